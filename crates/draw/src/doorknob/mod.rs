//! A floor plan with brass knobs, over the keyboard that lights them.

mod columns;
mod house;
mod layout;
mod marks;

pub(crate) use columns::Columns;
use fairway_core::InputError;
use fairway_core::doorknob::{self, House, Key, Keys, Puzzle, Spot, Spots};
pub(crate) use house::{WOOD, draw_knob};
use layout::{Extent, Layout};

use crate::geometry::{Point, Rect, between};
use crate::path::Path;
use crate::{Board, Colour, Drawn, Pen, Purpose, ReplayStep, Scene, Target, View, Zone};

/// How far from a knob a finger may land.
const FINGER_PIXELS: f64 = 18.0;

/// A house above its keyboard.
pub struct DoorknobBoard {
    /// Every key that is pressed. During a replay, `puzzle` holds only those that have been pressed so far.
    all_keys: Keys,
    puzzle: Puzzle,
    ours: House,
    answer: Option<House>,
    extent: Extent,
}

impl DoorknobBoard {
    /// Shows `answer`, or our own if there is none.
    pub fn new(puzzle: Puzzle, answer: Option<House>) -> Self {
        Self {
            all_keys: puzzle.keys.clone(),
            ours: doorknob::solve(&puzzle).house,
            puzzle,
            answer,
            extent: Extent::WHOLE,
        }
    }

    /// The last press, whose path is traced. Over someone's answer none is traced, since that would give ours away.
    fn traced_key(&self) -> Option<Key> {
        self.puzzle.keys.0.last().copied().filter(|_| self.answer.is_none())
    }

    fn nearest_knobs(&self, key: Key) -> Spots {
        doorknob::press(self.puzzle.house, key).nearest
    }

    /// A knob's place among the knobs, in reading order.
    fn index_of(&self, knob: Spot) -> usize {
        self.puzzle.house.knobs().iter().take_while(|&other| other < knob).count()
    }

    fn draw_keyboard(&self, scene: &mut Scene, layout: Layout, view: &View) {
        scene.panel(layout.keyboard(), 16.0, view.theme.shade(0.07));
        let tally: Vec<(Key, usize)> = self.puzzle.keys.tally().collect();
        for key in Key::all() {
            let presses = tally.iter().find(|&&(pressed, _)| pressed == key).map_or(0, |&(_, count)| count);
            self.draw_key(scene, layout, key, presses, view);
        }
    }

    fn draw_key(&self, scene: &mut Scene, layout: Layout, key: Key, presses: usize, view: &View) {
        let theme = view.theme;
        let is_traced = self.traced_key() == Some(key) && !view.colour_keys;
        let knob_index = if view.colour_keys {
            self.nearest_knobs(key).first().map(|knob| self.index_of(knob))
        } else {
            None
        };
        let face = if view.colour_keys {
            knob_index.map_or(theme.paper, |index| theme.paper.mix(marks::hue(index), 0.4))
        } else if is_traced {
            theme.accent.mix(Colour::rgb(0xffdf6b), 1.0 - view.motion)
        } else if presses == 0 {
            theme.paper.mix(Colour::WHITE, 0.1)
        } else {
            theme.tint(0.24)
        };
        let base = layout.key(key).inset(4.0);
        let sink = if presses > 0 { 3.0 } else { 0.0 };
        let cap = Rect { top: base.top + sink, height: base.height - 4.0, ..base };
        scene.panel(Rect { height: base.height - sink, ..cap }, 10.0, face.mix(Colour::SOOT, 0.28));
        scene.panel(cap, 10.0, face);
        let ink = if is_traced { face.text_colour() } else { theme.ink };
        scene.label(cap.centre(), &key.symbol().to_ascii_uppercase(), 22.0 * layout.stretch, ink);
        if let Some(index) = knob_index {
            let inset = 5.0 + 6.0 * layout.stretch;
            marks::draw_knob_number(scene, layout, (cap.left + inset, cap.bottom() - inset), index);
        }
        if presses > 1 {
            let count = if presses > 99 { "99+".into() } else { format!("×{presses}") };
            let size = 12.0 * layout.stretch;
            scene.label((cap.right() - 1.25 * size, cap.top + 0.9 * size), &count, size, ink);
        }
    }

    /// The way from the key's spot to each nearest knob: along the row, then along the column.
    fn draw_trace(&self, scene: &mut Scene, layout: Layout, key: Key, view: &View) {
        let from @ (_, from_y) = layout.spot(key.spot()).centre();
        let accent = view.theme.accent;
        // Each of the two legs takes a third of the motion.
        let legs_drawn = 3.0 * view.motion;
        for (rank, knob) in self.nearest_knobs(key).iter().enumerate() {
            let to @ (to_x, _) = layout.spot(knob).centre();
            let corner = (to_x, from_y);
            let mut path = Path::new();
            path.line(from, between(from, corner, legs_drawn.min(1.0)));
            if legs_drawn > 1.0 {
                path.line_to(between(corner, to, (legs_drawn - 1.0).min(1.0)));
            }
            let pen = if rank == 0 { Pen::solid(accent, 4.0) } else { Pen::dashed(accent, 2.5) };
            scene.stroke(&mut path, pen);
        }
        marks::draw_key_on_floor(scene, layout, key, accent);
    }

    fn draw_knobs(&self, scene: &mut Scene, layout: Layout, house: House, view: &View) {
        let igniting = if view.motion < 1.0 { self.newly_lit_knob() } else { None };
        for knob in house.knobs().iter() {
            let blaze = if !house.burning().contains(knob) {
                0.0
            } else if igniting == Some(knob) {
                // Its flame grows in the second half of the motion.
                (2.0 * view.motion - 1.0).max(0.0)
            } else {
                1.0
            };
            draw_knob(scene, layout.spot(knob), blaze);
        }
    }

    /// Rings a knob and each key that can light it, on the keyboard and on the floor.
    fn draw_picked_knob(&self, scene: &mut Scene, layout: Layout, knob: Spot, view: &View) {
        let pen = Pen::solid(view.theme.accent, 4.0);
        for key in Key::all().filter(|&key| self.nearest_knobs(key).contains(knob)) {
            marks::draw_key_on_floor(scene, layout, key, view.theme.tint(0.45));
            scene.frame(layout.key(key).inset(4.0), 10.0, pen);
        }
        scene.frame(layout.spot(knob).inset(-2.0), 20.0, pen);
    }

    /// The centre of the nearest knob within a finger's reach, in CSS pixels. In an answer only knobs can be touched,
    /// so on a small board a touch just outside a knob's tile counts for that knob.
    fn knob_under_finger(&self, layout: Layout, (x, y): Point) -> Option<Point> {
        let mut nearest = None;
        let mut least_squared_distance = FINGER_PIXELS * FINGER_PIXELS;
        for knob in self.answer?.knobs().iter() {
            let (scene_x, scene_y) = layout.spot(knob).centre();
            let centre @ (knob_x, knob_y) = (scene_x * layout.scale, scene_y * layout.scale);
            let (dx, dy) = (knob_x - x, knob_y - y);
            let squared_distance = dx * dx + dy * dy;
            if squared_distance < least_squared_distance {
                nearest = Some(centre);
                least_squared_distance = squared_distance;
            }
        }
        nearest
    }

    /// The knob that the traced press lights, if it was cold until then.
    fn newly_lit_knob(&self) -> Option<Spot> {
        let knob = self.nearest_knobs(self.traced_key()?).first()?;
        let (_, earlier) = self.puzzle.keys.0.split_last()?;
        let before =
            doorknob::solve(&Puzzle { keys: Keys(earlier.to_vec()), house: self.puzzle.house }).house;
        (!before.burning().contains(knob)).then_some(knob)
    }
}

impl Drawn for Puzzle {
    fn board(&self, answer: Option<&House>, _: Option<&House>) -> Result<Box<dyn Board>, InputError> {
        Ok(Box::new(DoorknobBoard::new(self.clone(), answer.copied())))
    }
}

impl Board for DoorknobBoard {
    fn height(&self, width: f64) -> f64 {
        self.extent.height(width)
    }

    fn accent(&self) -> Colour {
        Colour::rgb(0xb8400f)
    }

    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene {
        let layout = Layout::new(view, self.extent);
        let theme = view.theme;
        let outcomes = view.outcome.map(|index| doorknob::outcomes(&self.puzzle, index + 1));
        let chosen_outcome = outcomes.as_ref().and_then(|outcomes| outcomes.houses.last().copied());
        let shown = self.answer.or(chosen_outcome).unwrap_or(self.ours);
        let mut scene = Scene::new(layout.scale);
        house::draw_plan(&mut scene, layout, shown.knobs(), theme);
        if layout.has_keyboard() {
            self.draw_keyboard(&mut scene, layout, view);
        }
        // A player must count the steps from the pressed keys, and without a keyboard nothing else shows them.
        if self.answer.is_some() || !layout.has_keyboard() {
            for (key, _) in self.puzzle.keys.tally() {
                marks::draw_key_on_floor(&mut scene, layout, key, theme.tint(0.85));
            }
        }
        if let Some(Target { zone: Zone::Floor, cell, .. }) = view.picked
            && let Ok(knob) = Spot::try_from(cell)
        {
            self.draw_picked_knob(&mut scene, layout, knob, view);
        }
        if outcomes.is_none()
            && let Some(key) = self.traced_key()
        {
            self.draw_trace(&mut scene, layout, key, view);
        }
        self.draw_knobs(&mut scene, layout, shown, view);
        if let Some(outcomes) = &outcomes {
            marks::draw_outcomes(&mut scene, layout, outcomes, theme);
        }
        if view.colour_keys {
            for (index, knob) in self.puzzle.house.knobs().iter().enumerate() {
                let rect = layout.spot(knob);
                marks::draw_knob_number(&mut scene, layout, (rect.left + 6.0, rect.bottom() - 10.0), index);
            }
        }
        if view.compare {
            for knob in self.ours.burning().iter() {
                scene.frame(layout.spot(knob).inset(-2.0), 20.0, Pen::dashed(theme.ours(), 3.0));
            }
        }
        for spot in marked.iter().filter_map(|&cell| Spot::try_from(cell).ok()) {
            scene.mark_fault(layout.spot(spot), theme);
        }
        if let Some(rect) = layout.targets().cursor(view) {
            scene.mark_cursor(rect, theme);
        }
        scene
    }

    fn seek(&mut self, step: Option<usize>) -> ReplayStep {
        self.puzzle.keys = Keys(self.all_keys.0.iter().copied().take(step.unwrap_or(usize::MAX)).collect());
        self.ours = doorknob::solve(&self.puzzle).house;
        let Some(key) = self.traced_key() else { return ReplayStep::Start };
        let doorknob::Press { nearest, distance } = doorknob::press(self.puzzle.house, key);
        let knob = nearest.cells().first().copied();
        let was_burning = self.newly_lit_knob().is_none();
        ReplayStep::Press { key: key.symbol().into(), knob, distance, tied: nearest.len(), was_burning }
    }

    fn target_at(&self, view: &View, point: Point) -> Option<Target> {
        let layout = Layout::new(view, self.extent);
        layout.targets().at(self.knob_under_finger(layout, point).unwrap_or(point))
    }

    fn arrange(&mut self, purpose: Purpose) {
        let knobs = self.puzzle.house.knobs().iter().chain(self.answer.unwrap_or(self.ours).knobs().iter());
        self.extent = Extent::of(purpose, &self.puzzle, knobs);
    }

    fn place_of(&self, view: &View, cell: (i32, i32)) -> Option<Rect> {
        let layout = Layout::new(view, self.extent);
        Spot::try_from(cell).ok().filter(|&spot| layout.shows(spot)).map(|spot| layout.spot(spot))
    }

    fn winning_cells(&self) -> Vec<(i32, i32)> {
        self.answer.unwrap_or(self.ours).burning().cells()
    }

    fn draw_pulse(&self, scene: &mut Scene, place: Rect, amount: f64) {
        draw_knob(scene, place.inset(-0.7 * place.width * amount), 1.0);
    }

    fn move_cursor(&self, view: &View, by: (i32, i32)) -> Option<Target> {
        Layout::new(view, self.extent).targets().step(view, by, None)
    }
}
