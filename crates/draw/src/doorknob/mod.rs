//! A floor plan with brass knobs, over the keyboard that lights them.

mod house;
mod layout;
mod marks;

use fairway_core::InputError;
use fairway_core::doorknob::{self, House, Key, Keys, Puzzle, Spot, Spots};
pub(crate) use house::{WOOD, draw_knob};
use layout::{Extent, Layout};

use crate::geometry::{Point, Rect, between};
use crate::path::Path;
use crate::{Board, Colour, Drawn, Moment, Pen, Purpose, Scene, Target, View, Zone};

/// How far from a knob a finger may land.
const FINGER_PIXELS: f64 = 18.0;

/// A house above its keyboard.
pub struct DoorknobBoard {
    /// All the keys, of which `puzzle` has those that a replay has come to.
    script: Keys,
    puzzle: Puzzle,
    ours: House,
    answer: Option<House>,
    extent: Extent,
}

impl DoorknobBoard {
    /// Shows `answer`, or our own if there is none.
    pub fn new(puzzle: Puzzle, answer: Option<House>) -> Self {
        Self {
            script: puzzle.keys.clone(),
            ours: doorknob::solve(&puzzle).house,
            puzzle,
            answer,
            extent: Extent::WHOLE,
        }
    }

    /// The press whose path is traced. Over someone's answer it would give ours away.
    fn traced_key(&self) -> Option<Key> {
        self.puzzle.keys.0.last().copied().filter(|_| self.answer.is_none())
    }

    fn nearest(&self, key: Key) -> Spots {
        doorknob::press(self.puzzle.house, key).nearest
    }

    /// A knob's place among the knobs, in reading order.
    fn number_of(&self, knob: Spot) -> usize {
        self.puzzle.house.knobs().iter().take_while(|&other| other < knob).count()
    }

    fn draw_keyboard(&self, scene: &mut Scene, layout: Layout, view: &View) {
        let theme = view.theme;
        scene.panel(layout.keyboard(), 16.0, theme.shade(0.07));
        let tally: Vec<(Key, usize)> = self.puzzle.keys.tally().collect();
        for key in Key::all() {
            let presses = tally.iter().find(|pressed| pressed.0 == key).map_or(0, |pressed| pressed.1);
            let is_traced = self.traced_key() == Some(key) && !view.colour_keys;
            let knob = if view.colour_keys {
                self.nearest(key).first().map(|knob| self.number_of(knob))
            } else {
                None
            };
            let face = match presses {
                _ if view.colour_keys => {
                    knob.map_or(theme.paper, |knob| theme.paper.mix(marks::hue(knob), 0.4))
                }
                _ if is_traced => theme.accent.mix(Colour::rgb(0xffdf6b), 1.0 - view.motion),
                0 => theme.paper.mix(Colour::WHITE, 0.1),
                _ => theme.tint(0.24),
            };
            let base = layout.key(key).inset(4.0);
            let sink = if presses > 0 { 3.0 } else { 0.0 };
            let cap = Rect { top: base.top + sink, height: base.height - 4.0, ..base };
            scene.panel(Rect { height: base.height - sink, ..cap }, 10.0, face.mix(Colour::SOOT, 0.28));
            scene.panel(cap, 10.0, face);
            let ink = if is_traced { face.legible() } else { theme.ink };
            scene.label(cap.centre(), &key.symbol().to_ascii_uppercase(), 22.0 * layout.stretch, ink);
            if let Some(knob) = knob {
                let inset = 5.0 + 6.0 * layout.stretch;
                marks::draw_number(scene, layout, (cap.left + inset, cap.bottom() - inset), knob);
            }
            if presses > 1 {
                let count = if presses > 99 { "99+".into() } else { format!("×{presses}") };
                let size = 12.0 * layout.stretch;
                scene.label((cap.right() - 1.25 * size, cap.top + 0.9 * size), &count, size, ink);
            }
        }
    }

    /// The way from the key's spot to each nearest knob: along the row, then along the column.
    fn draw_trace(&self, scene: &mut Scene, layout: Layout, key: Key, view: &View) {
        let (from, accent) = (layout.spot(key.spot()).centre(), view.theme.accent);
        for (rank, knob) in self.nearest(key).iter().enumerate() {
            let to = layout.spot(knob).centre();
            let corner: Point = (to.0, from.1);
            let mut path = Path::new();
            path.line(from, between(from, corner, (3.0 * view.motion).min(1.0)));
            if 3.0 * view.motion > 1.0 {
                path.line_to(between(corner, to, (3.0 * view.motion - 1.0).min(1.0)));
            }
            scene.stroke(
                &mut path,
                if rank == 0 { Pen::solid(accent, 4.0) } else { Pen::dashed(accent, 2.5) },
            );
        }
        marks::draw_pressed(scene, layout, key, accent);
    }

    /// Rings a knob and each key that can light it, on the keyboard and on the floor.
    fn draw_keys_of(&self, scene: &mut Scene, layout: Layout, knob: Spot, view: &View) {
        let pen = Pen::solid(view.theme.accent, 4.0);
        for key in Key::all().filter(|&key| self.nearest(key).contains(knob)) {
            marks::draw_pressed(scene, layout, key, view.theme.tint(0.45));
            scene.frame(layout.key(key).inset(4.0), 10.0, pen);
        }
        scene.frame(layout.spot(knob).inset(-2.0), 20.0, pen);
    }

    /// In an answer only knobs can be touched, so on a small board each takes the touches around its tile too.
    fn knob_under_finger(&self, layout: Layout, (x, y): Point) -> Option<Point> {
        let (mut nearest, mut reach) = (None, FINGER_PIXELS * FINGER_PIXELS);
        for knob in self.answer?.knobs().iter() {
            let (across, down) = layout.spot(knob).centre();
            let centre = (across * layout.scale, down * layout.scale);
            let distance = (centre.0 - x) * (centre.0 - x) + (centre.1 - y) * (centre.1 - y);
            if distance < reach {
                (nearest, reach) = (Some(centre), distance);
            }
        }
        nearest
    }

    /// The knob that the traced press lights, if it was cold until then.
    fn catching(&self) -> Option<Spot> {
        let knob = self.nearest(self.traced_key()?).first()?;
        let earlier = Keys(self.puzzle.keys.0.split_last()?.1.to_vec());
        let before = doorknob::solve(&Puzzle { keys: earlier, house: self.puzzle.house }).house;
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
        let (layout, theme) = (Layout::new(view, self.extent), view.theme);
        let outcomes = view.outcome.map(|index| doorknob::outcomes(&self.puzzle, index + 1));
        let shown =
            self.answer.or(outcomes.as_ref().and_then(|all| all.houses.last().copied())).unwrap_or(self.ours);
        let mut scene = Scene::new(layout.scale);
        house::draw_plan(&mut scene, layout, shown.knobs(), theme);
        if layout.has_keyboard() {
            self.draw_keyboard(&mut scene, layout, view);
        }
        // Whoever answers must count the steps from these places, and without a keyboard nothing else shows them.
        for (key, _) in self.puzzle.keys.tally().filter(|_| self.answer.is_some() || !layout.has_keyboard()) {
            marks::draw_pressed(&mut scene, layout, key, theme.tint(0.85));
        }
        if let Some(Target { zone: Zone::Floor, cell, .. }) = view.picked
            && let Ok(knob) = Spot::try_from(cell)
        {
            self.draw_keys_of(&mut scene, layout, knob, view);
        }
        if let Some(key) = self.traced_key().filter(|_| outcomes.is_none()) {
            self.draw_trace(&mut scene, layout, key, view);
        }
        let catching = if view.motion < 1.0 { self.catching() } else { None };
        for knob in shown.knobs().iter() {
            let blaze = match shown.burning().contains(knob) {
                true if catching == Some(knob) => (2.0 * view.motion - 1.0).max(0.0),
                is_burning => f64::from(u8::from(is_burning)),
            };
            draw_knob(&mut scene, layout.spot(knob), blaze);
        }
        if let Some(outcomes) = &outcomes {
            marks::draw_chances(&mut scene, layout, outcomes, theme);
        }
        for (number, knob) in self.puzzle.house.knobs().iter().enumerate().filter(|_| view.colour_keys) {
            let rect = layout.spot(knob);
            marks::draw_number(&mut scene, layout, (rect.left + 6.0, rect.bottom() - 10.0), number);
        }
        for knob in self.ours.burning().iter().filter(|_| view.compare) {
            scene.frame(layout.spot(knob).inset(-2.0), 20.0, Pen::dashed(theme.ours(), 3.0));
        }
        for spot in marked.iter().filter_map(|&cell| Spot::try_from(cell).ok()) {
            scene.mark_fault(layout.spot(spot), theme);
        }
        if let Some(rect) = layout.targets().cursor(view) {
            scene.mark_cursor(rect, theme);
        }
        scene
    }

    fn seek(&mut self, step: Option<usize>) -> Moment {
        self.puzzle.keys = Keys(self.script.0.iter().copied().take(step.unwrap_or(usize::MAX)).collect());
        self.ours = doorknob::solve(&self.puzzle).house;
        let Some(key) = self.traced_key() else { return Moment::Start };
        let doorknob::Press { nearest, distance } = doorknob::press(self.puzzle.house, key);
        let (knob, was_burning) = (nearest.cells().first().copied(), self.catching().is_none());
        Moment::Press { key: key.symbol().into(), knob, distance, tied: nearest.len(), was_burning }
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

    fn swell(&self, scene: &mut Scene, place: Rect, amount: f64) {
        draw_knob(scene, place.inset(-0.7 * place.width * amount), 1.0);
    }

    fn step(&self, view: &View, by: (i32, i32)) -> Option<Target> {
        Layout::new(view, self.extent).targets().step(view, by, None)
    }
}
