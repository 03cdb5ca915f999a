//! A network as the fewest straight strokes, so that it looks grown and paints quickly.

use fairway_core::slime::{Adjacency, Cell};

use super::bounds::Bounds;
use super::viewport::Viewport;
use crate::geometry::Point;

// Sets of directions have one bit for each of `Cell::STEPS`, so opposite directions are four bits apart.
const STRAIGHT: u8 = 0b0101_0101;
/// One of each pair of opposite directions. A run is followed only this way, so it is found once.
const FORWARD: u8 = 0b0000_1111;

pub struct Tendrils {
    /// The ends of each straight run. A lone cell is a run of no length.
    runs: Vec<[Cell; 2]>,
}

impl Tendrils {
    pub fn new(network: &Adjacency) -> Self {
        let links: Vec<u8> = (0..network.cells.len()).map(|at| links(network.directions(at))).collect();
        let mut runs = Vec::new();
        for (at, &cell) in network.cells.iter().enumerate() {
            if links[at] == 0 {
                runs.push([cell, cell]);
            }
            // A run starts here in each direction that has a link forward and none backward.
            let backward = links[at] >> 4;
            let mut starts = links[at] & !backward & FORWARD;
            while starts != 0 {
                let direction = starts.trailing_zeros() as usize;
                let mut end = at;
                while let Some(next) = network.neighbour(end, direction)
                    && links[end] >> direction & 1 == 1
                {
                    end = next;
                }
                runs.push([cell, network.cells[end]]);
                starts &= starts - 1;
            }
        }
        Self { runs }
    }

    /// The runs that show, clipped to the view, since a canvas loses precision far outside it.
    pub fn in_view(&self, viewport: &Viewport) -> Vec<[Point; 2]> {
        let visible @ Bounds { low, high } = viewport.visible();
        let steps_outside = |end: Cell| {
            end.distance(Cell::new(end.x.clamp(low.x, high.x), end.y.clamp(low.y, high.y))) as i32
        };
        let clip = |&[from, to]: &[Cell; 2]| {
            let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
            let head = steps_outside(from);
            let tail = steps_outside(to);
            let start = from.step((head * dx, head * dy));
            let end = to.step((-tail * dx, -tail * dy));
            ((head + tail) as u32 <= from.distance(to))
                .then(|| [viewport.centre_of(start), viewport.centre_of(end)])
        };
        self.runs.iter().filter(|&&[from, to]| visible.overlaps(from, to)).filter_map(clip).collect()
    }
}

/// The directions in which to draw a link. A diagonal is left out where two straight links go round it.
fn links(neighbours: u8) -> u8 {
    let straight = neighbours & STRAIGHT;
    neighbours & !straight.rotate_left(1) & !straight.rotate_right(1)
}
