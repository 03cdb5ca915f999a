//! A map from cells to numbers. Cells are kept in small square tiles, so that a walk along a network
//! mostly stays in the tile of its last step and needs no hashing.

use rustc_hash::FxHashMap;

use crate::slime::Cell;

pub const NONE: u32 = u32::MAX;
const TILE_BITS: i32 = 2;
const TILE_SIDE: i32 = 1 << TILE_BITS;

pub struct CellIndex {
    places: FxHashMap<Cell, u32>,
    tiles: Vec<[u32; (TILE_SIDE * TILE_SIDE) as usize]>,
}

/// Tiles that were lately looked up, with their places. No two tiles that touch share a slot.
#[derive(Default)]
pub struct Bookmarks([Option<(Cell, u32)>; 4]);

impl Bookmarks {
    #[inline(always)]
    fn place(&mut self, tile: Cell, look_up: impl FnOnce() -> u32) -> usize {
        match &mut self.0[(tile.x & 1 | (tile.y & 1) << 1) as usize] {
            &mut Some((last, place)) if last == tile => place as usize,
            slot => slot.insert((tile, look_up())).1 as usize,
        }
    }
}

#[inline]
fn split(Cell { x, y }: Cell) -> (Cell, usize) {
    let within = |at: i32| at & (TILE_SIDE - 1);
    (Cell::new(x >> TILE_BITS, y >> TILE_BITS), (within(y) * TILE_SIDE + within(x)) as usize)
}

impl CellIndex {
    pub fn with_room_for(cells: usize) -> Self {
        let tiles = cells / TILE_SIDE as usize;
        Self {
            places: FxHashMap::with_capacity_and_hasher(tiles, Default::default()),
            tiles: Vec::with_capacity(tiles),
        }
    }

    /// The cell's number, which is [`NONE`] until it is set. `bookmarks` must not have been used by `get`.
    #[inline]
    pub fn entry(&mut self, cell: Cell, bookmarks: &mut Bookmarks) -> &mut u32 {
        let (tile, within) = split(cell);
        let place = bookmarks.place(tile, || {
            *self.places.entry(tile).or_insert_with(|| {
                self.tiles.push([NONE; _]);
                self.tiles.len() as u32 - 1
            })
        });
        &mut self.tiles[place][within]
    }

    /// The cell's number, or [`NONE`].
    #[inline(always)]
    pub fn get(&self, cell: Cell, bookmarks: &mut Bookmarks) -> u32 {
        let (tile, within) = split(cell);
        let place = bookmarks.place(tile, || self.places.get(&tile).copied().unwrap_or(NONE));
        self.tiles.get(place).map_or(NONE, |numbers| numbers[within])
    }
}
