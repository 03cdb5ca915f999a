//! What a game lays over a board: a hint, and the moment of winning.

use crate::geometry::{Point, Rect};
use crate::path::Path;
use crate::{Board, Colour, Pen, Scene, View};

const GOLD: Colour = Colour::rgb(0xf0a800);
/// The share of a win's motion that each cell takes. The cells start one after another.
const CELL_SHARE: f64 = 0.45;
/// More cells than this would take longer than a frame to draw.
const MAX_CELEBRATED_CELLS: usize = 150;
/// The directions in which sparks fly.
const SPARKS: [Point; 6] = [(0.0, -1.0), (0.87, -0.5), (0.87, 0.5), (0.0, 1.0), (-0.87, 0.5), (-0.87, -0.5)];

/// A hint and a win, either of which may be absent. Cells have the coordinates that the judge gives them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Overlay {
    /// Where a hint says to look.
    pub look: Vec<(i32, i32)>,
    /// The cell of a hint's move, and a short sign for what to do there.
    pub next_move: Option<((i32, i32), String)>,
    /// The win to celebrate, which is animated by the view's `motion`.
    pub win: Option<Win>,
}

/// How well a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    /// At par, or under it.
    Par,
    /// Right, but with more strokes than par.
    OverPar,
}

impl Overlay {
    /// Adds itself to the `scene` that `board` has drawn for this view.
    pub fn draw(&self, scene: &mut Scene, board: &dyn Board, view: &View) {
        let colour = view.theme.ours();
        let pixel = 1.0 / scene.scale;
        board.show_where_to_look(scene, view, &self.look);
        if let Some((cell, sign)) = &self.next_move
            && let Some(rect) = board.place_of(view, *cell)
        {
            board.explain_hint(scene, view, &self.look);
            let radius = 10.0 * pixel;
            let corner =
                board.sign_place(rect).unwrap_or((rect.right() + 2.0 * pixel, rect.top - 2.0 * pixel));
            scene.frame(rect, 4.0 * pixel, Pen::solid(colour, 3.0 * pixel));
            scene.disc(corner, radius, colour);
            scene.label(corner, sign, 1.3 * radius, view.theme.paper);
        }
        if let Some(win) = self.win.filter(|_| view.motion < 1.0) {
            celebrate(scene, board, view, win);
        }
    }
}

/// A wave runs through the winning cells. At par it throws sparks.
fn celebrate(scene: &mut Scene, board: &dyn Board, view: &View, win: Win) {
    let cells = board.winning_cells();
    let stride = cells.len() / MAX_CELEBRATED_CELLS + 1;
    for (index, &cell) in cells.iter().enumerate().step_by(stride) {
        let start = (1.0 - CELL_SHARE) * index as f64 / cells.len() as f64;
        let age = (view.motion - start) / CELL_SHARE;
        let Some(rect) = board.place_of(view, cell).filter(|_| 0.0 < age && age < 1.0) else { continue };
        // This rises from 0 to 1 and falls back.
        let amount = 4.0 * age * (1.0 - age);
        board.draw_pulse(scene, rect, amount);
        if win == Win::Par {
            draw_sparks(scene, rect, age);
        }
    }
}

fn draw_sparks(scene: &mut Scene, rect: Rect, age: f64) {
    let (x, y) = rect.centre();
    let size = rect.shorter_side().max(28.0 / scene.scale);
    let near = size * (0.45 + 0.9 * age * age);
    let far = size * (0.55 + 0.9 * age);
    let mut rays = Path::new();
    for (dx, dy) in SPARKS {
        rays.line((x + dx * near, y + dy * near), (x + dx * far, y + dy * far));
    }
    scene.stroke(&mut rays, Pen::solid(GOLD.faded(1.0 - age * age), 3.0 / scene.scale));
}
