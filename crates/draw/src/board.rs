//! What every board can do.

use fairway_core::InputError;
use fairway_core::puzzle::Puzzle;
use serde::Serialize;

use crate::geometry::{Point, Rect, between};
use crate::path::Path;
use crate::{Camera, Colour, Scene, Target, View};

/// A kind of puzzle that has a board.
pub trait Drawn: Puzzle {
    /// The board with someone's `answer` on it, or else with ours. A caller that has already solved the puzzle
    /// passes that answer as `ours`, so that a slow puzzle is not solved again.
    ///
    /// # Errors
    /// If the puzzle has to be solved, and cannot be.
    fn board(
        &self,
        answer: Option<&Self::Answer>,
        ours: Option<&Self::Answer>,
    ) -> Result<Box<dyn Board>, InputError>;
}

/// A puzzle and an answer, ready to be drawn and pointed at.
pub trait Board {
    /// The height that suits this width, in CSS pixels. In a view of another height the board is fitted and centred.
    fn height(&self, width: f64) -> f64;

    /// The accent colour to use where no page gives one.
    fn accent(&self) -> Colour;

    /// `marked` holds the cells of a fault, as the judge gives them.
    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene;

    /// What lies at a point, given in CSS pixels from the top left.
    fn target_at(&self, view: &View, point: Point) -> Option<Target>;

    /// Whether a point only clips the corner of its target, as a diagonal stroke does on its way to the next.
    fn clips_corner(&self, _view: &View, _point: Point) -> bool {
        false
    }

    /// Each target that a stroke crosses after it leaves `from`. A quick drag skips many pixels between events.
    fn targets_along(&self, view: &View, from: Point, to: Point) -> Vec<Target> {
        const STRIDE_PIXELS: f64 = 3.0;
        let steps = ((to.0 - from.0).hypot(to.1 - from.1) / STRIDE_PIXELS).ceil();
        let frame = Rect::new(0.0, 0.0, view.width, view.height);
        let mut targets: Vec<Target> = (1..=steps as u32)
            .map(|step| between(from, to, f64::from(step) / steps))
            .filter(|&point| frame.contains(point) && !self.clips_corner(view, point))
            .filter_map(|point| self.target_at(view, point))
            .collect();
        targets.dedup();
        targets
    }

    /// Where the view's cursor goes when it moves `by` a step of `(right, down)`. If the view has no cursor, this
    /// is where one starts.
    fn move_cursor(&self, view: &View, by: (i32, i32)) -> Option<Target>;

    /// Shows our solution as it stands after so many steps, and says what the last of them did. With no
    /// step, shows all of it again.
    fn seek(&mut self, _step: Option<usize>) -> ReplayStep {
        ReplayStep::Start
    }

    /// Leaves out what is of no use for this purpose, so that the rest can be larger.
    fn arrange(&mut self, _purpose: Purpose) {}

    /// Takes the player's pencil marks, in the text that the page keeps them as.
    fn set_pencil_marks(&mut self, _notes: &str) {}

    /// Marks the cells at which a hint says to look. By default they are tinted.
    fn show_where_to_look(&self, scene: &mut Scene, view: &View, look: &[(i32, i32)]) {
        let mut region = Path::new();
        for rect in look.iter().filter_map(|&cell| self.place_of(view, cell)) {
            region.rect(rect.inset(1.0 / scene.scale));
        }
        scene.fill(&mut region, view.theme.ours().faded(0.28));
    }

    /// Where a hint's sign stands for this cell, if not at its top right corner.
    fn sign_place(&self, _cell: Rect) -> Option<Point> {
        None
    }

    /// Draws the reason for a hint's move. `look` holds the cells at which the hint said to look.
    fn explain_hint(&self, _scene: &mut Scene, _view: &View, _look: &[(i32, i32)]) {}

    /// Where a cell, as the judge names it, lies in the scene.
    fn place_of(&self, _view: &View, _cell: (i32, i32)) -> Option<Rect> {
        None
    }

    /// The cells that make the answer on show win, in the order in which to celebrate them.
    fn winning_cells(&self) -> Vec<(i32, i32)> {
        Vec::new()
    }

    /// Draws the winning cell at `place` again, enlarged by an `amount` from 0 to 1.
    fn draw_pulse(&self, _scene: &mut Scene, _place: Rect, _amount: f64) {}

    /// Whether the view is panned or zoomed so far away that the puzzle cannot be made out.
    fn is_lost(&self, _view: &View) -> bool {
        false
    }

    /// The camera that shows `cells`, or everything if there are none, on a board that can be panned.
    fn fit(&self, _view: &View, _cells: &[(i32, i32)]) -> Option<Camera> {
        None
    }
}

/// What a board is for, if not for editing its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A challenge. Its player points at cells, and needs no numbers for them.
    Game,
    /// A picture in an article, whose text may name cells by their numbers.
    Figure,
}

/// One step of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum ReplayStep {
    /// Nothing has happened yet.
    Start,
    /// A key is pressed.
    #[serde(rename_all = "camelCase")]
    Press {
        /// The key's symbol.
        key: String,
        /// The first of its nearest knobs, if the house has any.
        knob: Option<(i32, i32)>,
        /// How far that knob is.
        distance: u8,
        /// How many knobs are that far.
        tied: usize,
        /// Whether the knob burned before this press.
        was_burning: bool,
    },
    /// A number is called.
    Call {
        /// From 1.
        turn: usize,
        /// As in `B9`.
        call: String,
        /// The calls so far under each letter.
        tally: Vec<usize>,
        /// The letters that a win still needs.
        missing: Vec<String>,
    },
    /// The network has reached one more food.
    Spread {
        /// How many it has reached.
        foods: usize,
        /// How many it will reach.
        wanted: usize,
        /// The latest of them.
        at: (i32, i32),
        /// How many cells it has so far.
        size: usize,
    },
}
