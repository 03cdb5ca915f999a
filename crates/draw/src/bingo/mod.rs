//! A daubed card beside its calls.

mod calls;
mod card;
mod layout;

use fairway_core::InputError;
use fairway_core::bingo::{self, Call, Card, Pattern, Puzzle, Shape, Square};
use layout::Layout;

use crate::geometry::{Point, Rect};
use crate::{Board, Colour, Drawn, Pen, Purpose, ReplayStep, Scene, Target, Theme, View, Zone};

/// A card beside the calls.
pub struct BingoBoard {
    puzzle: Puzzle,
    ours: Card,
    shown: Card,
    /// How many calls have been made: all of them, or as many as a replay has reached.
    calls_made: usize,
    /// Whether it has the layout of a game. A figure has that layout too.
    has_game_layout: bool,
    /// Whether the card is someone's answer, which they may be filling in.
    is_answer: bool,
}

impl BingoBoard {
    /// Shows `answer`, or our own card if there is none.
    pub fn new(puzzle: Puzzle, answer: Option<Card>) -> Self {
        let ours = bingo::solve(&puzzle).card;
        Self {
            calls_made: puzzle.calls.len(),
            puzzle,
            ours,
            shown: answer.unwrap_or(ours),
            has_game_layout: false,
            is_answer: answer.is_some(),
        }
    }

    /// Our winning numbers, each in the corner of its square.
    fn draw_ours(&self, scene: &mut Scene, layout: Layout, theme: Theme) {
        let win = bingo::first_win(&self.puzzle, &self.ours).map_or(Shape::default(), |(_, shape)| shape);
        for square in win.numbered() {
            let rect = layout.square(square);
            let tag = Rect::new(rect.left + 3.0, rect.bottom() - 23.0, 30.0, 20.0);
            scene.frame(rect.inset(5.0), 6.0, Pen::dashed(theme.ours(), 2.5));
            scene.panel(tag, 6.0, theme.ours());
            scene.label(tag.centre(), &self.ours[square], 15.0, theme.paper);
        }
    }
}

fn square_at((row, column): (i32, i32)) -> Square {
    (row as usize, column as usize)
}

impl Drawn for Puzzle {
    fn board(&self, answer: Option<&Card>, _: Option<&Card>) -> Result<Box<dyn Board>, InputError> {
        Ok(Box::new(BingoBoard::new(self.clone(), answer.copied())))
    }
}

impl Board for BingoBoard {
    fn height(&self, width: f64) -> f64 {
        Layout::height(width, self.has_game_layout)
    }

    fn accent(&self) -> Colour {
        Colour::rgb(0x3050b8)
    }

    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene {
        let layout = Layout::new(view, self.has_game_layout);
        let theme = view.theme;
        let calls = &self.puzzle.calls;
        let win = bingo::first_win(&self.puzzle, &self.shown).filter(|&(turn, _)| turn <= self.calls_made);
        let played = &calls[..win.map_or(self.calls_made, |(turn, _)| turn)];
        let mut scene = Scene::new(layout.scale);
        card::draw(&mut scene, layout, &self.shown, played, win.map(|(_, shape)| shape), view);
        // A painted pattern has no name to describe it, so its squares are outlined on the card.
        if let Some(Pattern::Painted(shape)) = self.puzzle.pattern {
            let outline = Pen::solid(theme.shade(0.55), 2.0);
            for square in shape.squares() {
                scene.frame(layout.square(square).inset(4.5), 5.0, outline);
            }
        }
        calls::draw_rail(&mut scene, layout, calls, played.len(), win.is_some(), theme);
        calls::draw_numbers(&mut scene, layout, calls, played.len(), theme);
        if self.has_game_layout {
            calls::draw_turns(&mut scene, layout, played, &self.shown, theme);
        }
        if view.compare {
            self.draw_ours(&mut scene, layout, theme);
        }
        for &cell in marked {
            scene.mark_fault(layout.square(square_at(cell)).inset(4.0), theme);
        }
        if let Some(Target { zone: Zone::Square, cell, .. }) = view.picked {
            scene.frame(layout.square(square_at(cell)).inset(6.0), 6.0, Pen::dashed(theme.ink, 3.0));
        }
        if let Some(Target { zone: Zone::Ball, cell: (number, _), .. }) = view.picked
            && let Some(index) = calls.iter().position(|call| i32::from(call.number()) == number)
            && let Some(rect) = layout.ball(index)
        {
            scene.ring(rect.centre(), 0.53 * rect.shorter_side(), Pen::dashed(theme.ink, 3.0));
        }
        if let Some(rect) = layout.targets(calls).cursor(view) {
            scene.mark_cursor(rect, theme);
        }
        scene
    }

    fn seek(&mut self, step: Option<usize>) -> ReplayStep {
        self.calls_made = step.unwrap_or(usize::MAX).min(self.puzzle.calls.len());
        let calls = &self.puzzle.calls[..self.calls_made];
        calls.last().map_or(ReplayStep::Start, |call| ReplayStep::Call {
            turn: calls.len(),
            call: call.to_string(),
            tally: Call::tally(calls).to_vec(),
            missing: bingo::missing_letters(&self.puzzle.shapes(), calls),
        })
    }

    fn target_at(&self, view: &View, point: Point) -> Option<Target> {
        Layout::new(view, self.has_game_layout).targets(&self.puzzle.calls).at(point)
    }

    fn arrange(&mut self, _: Purpose) {
        self.has_game_layout = (1..=layout::MAX_GAME_CALLS).contains(&self.puzzle.calls.len());
    }

    fn place_of(&self, view: &View, cell: (i32, i32)) -> Option<Rect> {
        Some(Layout::new(view, self.has_game_layout).square(square_at(cell)))
    }

    fn winning_cells(&self) -> Vec<(i32, i32)> {
        bingo::first_win(&self.puzzle, &self.shown).map_or(Vec::new(), |(_, shape)| shape.cells())
    }

    fn draw_pulse(&self, scene: &mut Scene, place: Rect, amount: f64) {
        let radius = (0.4 + 0.3 * amount) * place.shorter_side();
        scene.disc(place.centre(), radius, card::DAUB.faded(0.5 * amount));
    }

    fn move_cursor(&self, view: &View, by: (i32, i32)) -> Option<Target> {
        let start = self.is_answer.then_some(Zone::Square);
        Layout::new(view, self.has_game_layout).targets(&self.puzzle.calls).step(view, by, start)
    }
}
