//! A keyboard on the floor, whose keys show the clues.

mod keys;
mod layout;
mod marks;

use fairway_core::InputError;
use fairway_core::doorknob::{Spot, Spots};
use fairway_core::hidden::{self, Clue, ClueState, Puzzle};
use layout::{Extent, Layout};
use marks::Notes;

use crate::doorknob::draw_knob;
use crate::geometry::{Point, Rect, between};
use crate::path::Path;
use crate::{Board, Colour, Drawn, Pen, Scene, Target, View};

// The stages of a win, as shares of its motion: the keys are pressed in turn, a line travels from each key to its
// knob, and that knob catches fire.
const PRESS_SHARE: f64 = 0.55;
const TRAVEL_SHARE: f64 = 0.2;
const IGNITE_SHARE: f64 = 0.25;

/// The clues, with someone's knobs and pencil marks.
pub struct HiddenBoard {
    puzzle: Puzzle,
    knobs: Spots,
    ours: Spots,
    is_won: bool,
    notes: Notes,
    extent: Extent,
}

impl HiddenBoard {
    /// Shows `knobs`. Our own are shown only by a view that compares.
    pub fn new(puzzle: Puzzle, knobs: &[Spot], ours: &[Spot]) -> Self {
        let is_won = hidden::check(&puzzle, knobs).ok;
        let knobs = knobs.iter().copied().collect();
        let extent = Extent::of(&puzzle, knobs);
        Self { puzzle, knobs, ours: ours.iter().copied().collect(), is_won, notes: Notes::default(), extent }
    }

    fn clues_at(&self, cells: &[(i32, i32)]) -> Vec<Clue> {
        self.puzzle.clues().iter().copied().filter(|clue| cells.contains(&clue.key().spot().cell())).collect()
    }

    /// The cells of the floor that show no clue and no knob.
    fn bare_cells(&self) -> Spots {
        self.puzzle.free_cells() - self.knobs
    }

    fn draw_notes(&self, scene: &mut Scene, layout: Layout, view: &View) {
        let mut unmet = self.puzzle.clues().to_vec();
        unmet.retain(|clue| clue.state(self.knobs) == ClueState::Unmet);
        marks::draw_crosses(scene, layout, self.notes.empty & self.bare_cells(), view.theme.shade(0.62));
        let open = self.puzzle.open_cells();
        for spot in (self.notes.maybe & self.bare_cells()).iter() {
            // A knob in a cell that is not open would break a clue, so such a cell names no keys.
            let clues = if open.contains(spot) { &unmet[..] } else { &[] };
            marks::draw_maybe(scene, layout, spot, clues, view.theme.ink, view.theme);
        }
    }

    fn draw_play(&self, scene: &mut Scene, layout: Layout, view: &View) {
        self.draw_notes(scene, layout, view);
        for &clue in self.puzzle.clues() {
            keys::draw_clue(scene, layout.spot(clue.key().spot()), clue, clue.state(self.knobs), view.theme);
        }
        let picked_cell = view.picked.as_ref().map(|picked| picked.cell);
        for clue in self.clues_at(picked_cell.as_slice()) {
            marks::draw_reach(
                scene,
                layout,
                clue,
                self.puzzle.free_cells(),
                self.notes.empty,
                view.theme.accent,
            );
            scene.frame(layout.spot(clue.key().spot()).inset(1.0), 7.0, Pen::solid(view.theme.ink, 2.5));
        }
        for knob in self.knobs.iter() {
            draw_knob(scene, square_in(layout.spot(knob)), 0.0);
        }
    }

    /// One key after another is pressed. A line travels from each to its knob, and the first to arrive lights it.
    fn draw_win(&self, scene: &mut Scene, layout: Layout, view: &View) {
        let clues = self.puzzle.clues();
        let since_press = |index: usize| view.motion - PRESS_SHARE * index as f64 / clues.len() as f64;
        for (index, &clue) in clues.iter().enumerate() {
            let state = if since_press(index) > 0.0 { ClueState::Met } else { ClueState::Unmet };
            keys::draw_clue(scene, layout.spot(clue.key().spot()), clue, state, view.theme);
        }
        for knob in self.knobs.iter() {
            let mut blaze: f64 = 0.0;
            for (index, clue) in clues.iter().enumerate().filter(|(_, clue)| clue.ring().contains(knob)) {
                let travelled = since_press(index) / TRAVEL_SHARE;
                if 0.0 < travelled && travelled < 1.0 {
                    let from = layout.spot(clue.key().spot()).centre();
                    let to = between(from, layout.spot(knob).centre(), travelled);
                    scene.stroke(Path::new().line(from, to), Pen::solid(view.theme.accent, 4.0));
                }
                blaze = blaze.max((since_press(index) - TRAVEL_SHARE) / IGNITE_SHARE);
            }
            let blaze = if view.motion < 1.0 { blaze.min(1.0) } else { 1.0 };
            // A flame is taller than its knob, and must stay within the board.
            let place = square_in(layout.spot(knob));
            draw_knob(scene, place.inset(0.1 * place.width * blaze), blaze);
        }
    }
}

fn square_in(place: Rect) -> Rect {
    Rect::around(place.centre(), place.shorter_side(), place.shorter_side())
}

impl Drawn for Puzzle {
    fn board(
        &self,
        answer: Option<&Vec<Spot>>,
        ours: Option<&Vec<Spot>>,
    ) -> Result<Box<dyn Board>, InputError> {
        let knobs = match answer.or(ours) {
            Some(knobs) => knobs.clone(),
            None => hidden::solve(self)?.cells,
        };
        Ok(Box::new(HiddenBoard::new(self.clone(), &knobs, ours.map_or(&[], Vec::as_slice))))
    }
}

impl Board for HiddenBoard {
    fn height(&self, width: f64) -> f64 {
        self.extent.height(width)
    }

    fn accent(&self) -> Colour {
        Colour::rgb(0x6b3fb0)
    }

    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene {
        let layout = Layout::new(view, self.extent);
        let mut scene = Scene::new(1.0);
        keys::draw_floor(&mut scene, layout, self.puzzle.floor(), self.knobs, view.theme);
        if self.is_won {
            self.draw_win(&mut scene, layout, view);
        } else {
            self.draw_play(&mut scene, layout, view);
        }
        if view.compare {
            for knob in self.ours.iter() {
                let place = layout.spot(knob);
                scene.ring(place.centre(), 0.46 * place.shorter_side(), Pen::dashed(view.theme.ours(), 3.0));
            }
        }
        for place in marked.iter().filter_map(|&cell| self.place_of(view, cell)) {
            scene.mark_fault(place.inset(1.5), view.theme);
        }
        if let Some(rect) = layout.targets().cursor(view) {
            scene.mark_cursor(rect, view.theme);
        }
        scene
    }

    fn set_pencil_marks(&mut self, notes: &str) {
        self.notes = Notes::read(notes);
    }

    /// Frames the cells, because a tint would hardly show on a clue's key.
    fn show_where_to_look(&self, scene: &mut Scene, view: &View, look: &[(i32, i32)]) {
        for place in look.iter().filter_map(|&cell| self.place_of(view, cell)) {
            scene.frame(place, 8.0, Pen::solid(view.theme.ours(), 4.5));
        }
    }

    /// The sign stands at the bottom of the cell, because at a corner it would cover the name of the next key.
    fn sign_place(&self, cell: Rect) -> Option<Point> {
        let (x, _) = cell.centre();
        Some((x, cell.bottom() - 6.0))
    }

    /// One clue shows its reach, and which of its cells are cleared. Several show the open cells that meet them.
    fn explain_hint(&self, scene: &mut Scene, view: &View, look: &[(i32, i32)]) {
        let layout = Layout::new(view, self.extent);
        let colour = view.theme.ours();
        let open = self.puzzle.open_cells();
        let clues = self.clues_at(look);
        let rings =
            clues.iter().fold(Spots::default(), |cells, clue| cells | clue.ring()) & self.bare_cells();
        if let [clue] = clues[..] {
            marks::draw_reach(scene, layout, clue, self.puzzle.free_cells(), rings - open, colour);
            marks::draw_crosses(scene, layout, rings - open, colour);
            for spot in (rings & open).iter() {
                scene.panel(layout.spot(spot).inset(2.0), 4.0, view.theme.paper.mix(colour, 0.3));
            }
        } else {
            for spot in (rings & open).iter() {
                marks::draw_maybe(scene, layout, spot, &clues, colour, view.theme);
            }
        }
    }

    fn target_at(&self, view: &View, point: Point) -> Option<Target> {
        Layout::new(view, self.extent).targets().at(point)
    }

    fn move_cursor(&self, view: &View, by: (i32, i32)) -> Option<Target> {
        Layout::new(view, self.extent).targets().step(view, by, None)
    }

    fn place_of(&self, view: &View, cell: (i32, i32)) -> Option<Rect> {
        Spot::try_from(cell).ok().map(|spot| Layout::new(view, self.extent).spot(spot))
    }

    fn winning_cells(&self) -> Vec<(i32, i32)> {
        self.knobs.cells()
    }
}
