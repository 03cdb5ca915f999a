//! The sites, which are the points at which a shortest tree may fork, and tables of costs over them.
//!
//! In the turned plane, a run of forks can slide without lengthening the tree until it meets a line
//! through a food (Hanan). Forks must stay on cells, so they slide two units at a time and may stop one
//! short. The grid therefore has three lines for each food on each axis, however far apart they lie.
//! Of its points, only cells in the box around the food count: a fork outside it could move in and save a cell.

use wide::i16x8;

use super::extremes::Extremes;
use crate::order::ascending;
use crate::slime::Cell;
use crate::slime::plane::Point;

/// Twice a length in king's moves, which is Manhattan distance in the turned plane.
pub type Cost = i16;
/// The cost of one king's move.
pub const MOVE_COST: i32 = 2;
pub const INFINITE: Cost = Cost::MAX;
pub const LANES: usize = 8;

/// A cost for each site, eight to a vector.
pub type Table = [i16x8];

#[inline(always)]
pub fn cost_at(table: &Table, site: usize) -> Cost {
    table.get(site / LANES).map_or(INFINITE, |costs| costs.as_array()[site % LANES])
}

pub struct Grid {
    /// The `u` of each row and the `v` of each column. Padding repeats the last line.
    rows: Vec<i32>,
    columns: Vec<i32>,
    /// The points at which a tree may fork, as positions in `plane`. Padding repeats the last.
    sites: Vec<[u32; LANES]>,
    /// The site of each food.
    pub food_sites: Vec<usize>,
    pub extremes: Extremes,
    /// Room for a cost at every point, by rows and by columns.
    plane: Vec<i16x8>,
    transposed: Vec<i16x8>,
}

impl Grid {
    pub fn new(food: &[Cell]) -> Self {
        let points: Vec<Point> = food.iter().map(|&cell| cell.into()).collect();
        let rows = lines(&points, |point| point.u);
        let columns = lines(&points, |point| point.v);
        let is_padding = |lines: &[i32], at: usize| at > 0 && lines[at] == lines[at - 1];
        let is_in_range = |axis: fn(&Cell) -> i32, cell| {
            food.iter().any(|f| axis(f) <= axis(&cell)) && food.iter().any(|f| axis(f) >= axis(&cell))
        };

        let mut sites = Vec::new();
        let mut food_sites = vec![0; food.len()];
        for position in 0..rows.len() * columns.len() {
            let (row, column) = (position / columns.len(), position % columns.len());
            let point = Point { u: rows[row], v: columns[column] };
            let is_in_box =
                || is_in_range(|cell| cell.x, point.into()) && is_in_range(|cell| cell.y, point.into());
            if point.is_cell() && !is_padding(&rows, row) && !is_padding(&columns, column) && is_in_box() {
                if let Some(food) = points.iter().position(|&food| food == point) {
                    food_sites[food] = sites.len();
                }
                sites.push(position as u32);
            }
        }
        sites.resize(sites.len().next_multiple_of(LANES), sites[sites.len() - 1]);
        let plane = vec![i16x8::ZERO; rows.len() * columns.len() / LANES];
        Self {
            rows,
            columns,
            sites: sites.as_chunks().0.to_vec(),
            food_sites,
            extremes: Extremes::new(food),
            transposed: plane.clone(),
            plane,
        }
    }

    #[inline(always)]
    pub fn food_count(&self) -> usize {
        self.food_sites.len()
    }

    /// The number of vectors in a table.
    pub fn vectors(&self) -> usize {
        self.sites.len()
    }

    pub fn cell(&self, site: usize) -> Cell {
        let position = self.sites.as_flattened()[site] as usize;
        let (row, column) = (position / self.columns.len(), position % self.columns.len());
        Point { u: self.rows[row], v: self.columns[column] }.into()
    }

    /// Lowers each cost to the least of any site's cost plus the distance from there, one axis at a time.
    /// Gives the work done.
    pub fn distance_transform(&mut self, table: &mut Table) -> u64 {
        self.plane.fill(i16x8::splat(INFINITE));
        for (costs, positions) in
            table.iter().zip(&self.sites).filter(|(costs, _)| **costs != i16x8::splat(INFINITE))
        {
            for (&cost, &position) in costs.as_array().iter().zip(positions) {
                let in_plane =
                    &mut self.plane[position as usize / LANES].as_mut_array()[position as usize % LANES];
                *in_plane = cost.min(*in_plane);
            }
        }
        sweep(&mut self.plane, &self.rows);
        transpose(&self.plane, &mut self.transposed, self.rows.len());
        sweep(&mut self.transposed, &self.columns);
        transpose(&self.transposed, &mut self.plane, self.columns.len());
        for (costs, positions) in table.iter_mut().zip(&self.sites) {
            for (cost, &position) in costs.as_mut_array().iter_mut().zip(positions) {
                *cost = cost_at(&self.plane, position as usize);
            }
        }
        self.plane.len() as u64
    }
}

/// The lines on one axis, in order and padded to whole vectors: one through each food, and one on each side of it.
fn lines(foods: &[Point], axis: fn(&Point) -> i32) -> Vec<i32> {
    let all: Vec<i32> = foods.iter().map(axis).flat_map(|at| [at - 1, at, at + 1]).collect();
    let mut lines: Vec<i32> =
        ascending(all.iter().map(|&at| at.into())).into_iter().map(|index| all[index]).collect();
    lines.dedup();
    lines.resize(lines.len().next_multiple_of(LANES), lines[lines.len() - 1]);
    lines
}

/// The distance transform along one axis: a pass down the rows, and one back up.
fn sweep(table: &mut Table, rows: &[i32]) {
    let across = table.len() / rows.len();
    let gap = |row: usize| i16x8::splat(rows[row].abs_diff(rows[row - 1]).min(INFINITE as u32) as Cost);
    for row in 1..rows.len() {
        let (above, below) = table[(row - 1) * across..].split_at_mut(across);
        relax_row(above, below, gap(row));
    }
    for row in (1..rows.len()).rev() {
        let (above, below) = table[(row - 1) * across..(row + 1) * across].split_at_mut(across);
        relax_row(below, above, gap(row));
    }
}

#[inline(always)]
fn relax_row(from: &Table, to: &mut Table, gap: i16x8) {
    for at in 0..from.len().min(to.len()) {
        to[at] = to[at].min(from[at].saturating_add(gap));
    }
}

/// Works in square blocks of `LANES` by `LANES` costs.
fn transpose(from: &Table, to: &mut Table, rows: usize) {
    let across = from.len() / rows;
    let down = rows / LANES;
    for band in 0..down {
        for column in 0..across {
            let line = |line: usize| from[(band * LANES + line) * across + column];
            let block =
                i16x8::transpose([line(0), line(1), line(2), line(3), line(4), line(5), line(6), line(7)]);
            for line in 0..LANES {
                to[(column * LANES + line) * down + band] = block[line];
            }
        }
    }
}
