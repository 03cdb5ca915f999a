//! A map from cells to numbers. Cells are kept in small square tiles, so that a walk along a network
//! mostly stays in the tile of its last step and needs no hashing.

use rustc_hash::FxHashMap;

use crate::slime::Cell;

pub const NONE: u32 = u32::MAX;
const TILE_BITS: i32 = 2;
const TILE_SIDE: i32 = 1 << TILE_BITS;

pub struct CellIndex {
    /// The position in `tiles` of each tile that has been made.
    positions: FxHashMap<Cell, u32>,
    tiles: Vec<[u32; (TILE_SIDE * TILE_SIDE) as usize]>,
}

/// The tiles that were looked up last, with their positions. No two tiles that touch share a slot.
#[derive(Default)]
pub struct TileCache([Option<(Cell, u32)>; 4]);

impl TileCache {
    #[inline(always)]
    fn position(&mut self, tile: Cell, look_up: impl FnOnce() -> u32) -> usize {
        let parity = tile.x & 1 | (tile.y & 1) << 1;
        match &mut self.0[parity as usize] {
            &mut Some((last, position)) if last == tile => position as usize,
            slot => {
                let position = look_up();
                *slot = Some((tile, position));
                position as usize
            }
        }
    }
}

/// A cell's tile, and its position within that tile.
#[inline]
fn split(Cell { x, y }: Cell) -> (Cell, usize) {
    let within = |at: i32| at & (TILE_SIDE - 1);
    (Cell::new(x >> TILE_BITS, y >> TILE_BITS), (within(y) * TILE_SIDE + within(x)) as usize)
}

impl CellIndex {
    pub fn with_capacity(cells: usize) -> Self {
        let tiles = cells / TILE_SIDE as usize;
        Self {
            positions: FxHashMap::with_capacity_and_hasher(tiles, Default::default()),
            tiles: Vec::with_capacity(tiles),
        }
    }

    /// The cell's number, which is [`NONE`] until it is set.
    /// `cache` must not have been used by `get`, which also caches that a tile is missing.
    #[inline]
    pub fn entry(&mut self, cell: Cell, cache: &mut TileCache) -> &mut u32 {
        let (tile, within) = split(cell);
        let position = cache.position(tile, || {
            *self.positions.entry(tile).or_insert_with(|| {
                self.tiles.push([NONE; _]);
                self.tiles.len() as u32 - 1
            })
        });
        &mut self.tiles[position][within]
    }

    /// The cell's number, or [`NONE`].
    #[inline(always)]
    pub fn get(&self, cell: Cell, cache: &mut TileCache) -> u32 {
        let (tile, within) = split(cell);
        let position = cache.position(tile, || self.positions.get(&tile).copied().unwrap_or(NONE));
        self.tiles.get(position).map_or(NONE, |numbers| numbers[within])
    }
}
