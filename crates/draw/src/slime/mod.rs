//! A dish of agar with oat flakes and yellow tendrils.

mod grid;
mod growth;
mod life;
mod mould;
mod raster;
mod sketch;
mod spanning;
mod tendrils;
mod viewport;

use std::cell::OnceCell;

use fairway_core::InputError;
use fairway_core::slime::{self, Cell, Comparison, Puzzle};
use growth::{Growth, Spread};
use life::Life;
use mould::{Bead, Link};
use raster::Raster;
use viewport::{Viewport, bounds, meets};

use crate::geometry::{Point, Rect};
use crate::{Board, Camera, Colour, Drawn, Moment, Purpose, Scene, Shape, Target, Theme, View, Zone};

/// A replay grows cell by cell up to this size, and food by food beyond it.
const MOST_ANIMATED: usize = 20_000;
const MOST_MARKED: usize = 400;

/// A dish with its food and a network.
pub struct SlimeBoard {
    food: Vec<Cell>,
    network: Vec<Cell>,
    /// All of the network, or as much as a replay has come to.
    growth: Growth,
    ours: Growth,
    bounds: [Cell; 2],
    /// Worked out for the first replay.
    spread: Option<Spread>,
    step: Option<usize>,
    /// Worked out when the spanning tree is first shown.
    comparison: OnceCell<Comparison>,
    has_axes: bool,
}

impl SlimeBoard {
    /// Shows the network `shown`, and `ours` over it when the view compares them.
    pub fn new(food: &[Cell], shown: &[Cell], ours: &[Cell]) -> Self {
        Self {
            food: food.to_vec(),
            network: shown.to_vec(),
            growth: Growth::new(food, shown),
            ours: Growth::new(&[], ours),
            bounds: bounds(food.iter().chain(shown).copied()),
            spread: None,
            step: None,
            comparison: OnceCell::new(),
            has_axes: true,
        }
    }

    /// The network part of the way from one step of a replay to the next.
    fn growing(&self, motion: f64) -> Option<Growth> {
        let (spread, step) = (self.spread.as_ref()?, self.step?);
        let (from, to) = (spread.sizes[step.checked_sub(1)?], spread.sizes[step]);
        let size = from + ((to - from) as f64 * motion) as usize;
        (size < to && to + self.food.len() < MOST_ANIMATED)
            .then(|| Growth::new(&self.food, &spread.cells[..size]))
    }

    fn viewport(&self, view: &View) -> Viewport {
        let camera = view.camera.unwrap_or_else(|| Viewport::fit(view, self.bounds));
        Viewport { camera, frame: Rect::new(0.0, 0.0, view.width, view.height) }
    }

    fn draw_grid(&self, scene: &mut Scene, viewport: &Viewport, view: &View) {
        let pixel_ratio = view.pixel_ratio.unwrap_or(1.0);
        grid::draw_lines(scene, viewport, pixel_ratio, view.theme);
        if self.has_axes {
            grid::draw_axes(scene, viewport, pixel_ratio, view.theme);
        }
    }

    fn life(&self, viewport: &Viewport, view: &View) -> Life {
        let corners = viewport.corners();
        let in_view = |cells: &[Cell]| {
            cells
                .iter()
                .filter(|&&cell| meets(corners, cell, cell))
                .map(|&cell| viewport.centre_of(cell))
                .collect()
        };
        let growing = self.growing(view.motion);
        let growth = growing.as_ref().unwrap_or(&self.growth);
        let tendrils = growth.strokes(viewport, view.pixel_ratio);
        let is_countable = viewport.camera.scale >= grid::COUNTABLE;
        Life {
            links: tendrils
                .iter()
                .filter(|_| is_countable)
                .flat_map(|&run| links_of(run, viewport))
                .collect(),
            tendrils,
            ours: if view.compare { self.ours.strokes(viewport, view.pixel_ratio) } else { Vec::new() },
            eaten: in_view(&growth.eaten),
            uneaten: in_view(&growth.uneaten),
            scale: viewport.camera.scale,
            theme: view.theme,
        }
    }
}

/// A straight run, cell by cell.
fn links_of(run: [Point; 2], viewport: &Viewport) -> impl Iterator<Item = Link> {
    let [from, to] = run.map(|end| viewport.cell_at(end));
    let (steps, (dx, dy)) = (from.distance(to) as i32, ((to.x - from.x).signum(), (to.y - from.y).signum()));
    let bead = move |step: i32| {
        let cell = from.step((step * dx, step * dy));
        Bead { cell, at: viewport.centre_of(cell) }
    };
    (0..steps.max(1)).map(move |step| [bead(step), bead(step + 1)])
}

fn agar(theme: Theme) -> Colour {
    theme.tint(0.11)
}

fn target(cell: Cell) -> Option<Target> {
    Some(Target { zone: Zone::Dish, cell: cell.into(), name: String::new() })
}

impl Drawn for Puzzle {
    fn board(
        &self,
        answer: Option<&Vec<Cell>>,
        ours: Option<&Vec<Cell>>,
    ) -> Result<Box<dyn Board>, InputError> {
        Ok(Box::new(match (answer, ours) {
            (Some(answer), ours) => SlimeBoard::new(self.food(), answer, ours.map_or(&[], Vec::as_slice)),
            (None, Some(ours)) => SlimeBoard::new(self.food(), ours, &[]),
            (None, None) => SlimeBoard::new(self.food(), &slime::solve(self)?.cells, &[]),
        }))
    }
}

impl Board for SlimeBoard {
    fn height(&self, width: f64) -> f64 {
        if View::is_narrow(width) { width } else { 0.68 * width }
    }

    fn accent(&self) -> Colour {
        Colour::rgb(0x4a7012)
    }

    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene {
        let (viewport, theme) = (self.viewport(view), view.theme);
        let mut scene = Scene::new(1.0);
        let life = self.life(&viewport, view);
        match view.pixel_ratio.filter(|_| life.is_crowded()) {
            Some(ratio) => {
                let mut raster = Raster::new(viewport.frame, ratio, agar(theme));
                life.plot(&mut raster, ratio);
                scene.backdrop = Some(raster.bitmap);
                self.draw_grid(&mut scene, &viewport, view);
            }
            None => {
                scene.shapes.push(Shape::Block { rect: viewport.frame, colour: agar(theme) });
                self.draw_grid(&mut scene, &viewport, view);
                if life.is_too_crowded_to_print() {
                    life.sketch(&mut scene, viewport.frame);
                } else {
                    life.trace(&mut scene);
                }
            }
        }
        if self.has_axes {
            grid::draw_numbers(&mut scene, &viewport, theme);
        }
        if view.spanning_tree {
            let comparison = self.comparison.get_or_init(|| Comparison::new(&self.food, &self.network));
            spanning::draw(&mut scene, comparison, &viewport, theme);
            spanning::draw_key(&mut scene, comparison, self.network.len(), viewport.frame, theme);
        }
        grid::draw_rim(&mut scene, viewport.frame, theme);
        let corners = viewport.corners();
        let faults = marked.iter().map(|&cell| Cell::from(cell)).filter(|&cell| meets(corners, cell, cell));
        faults.take(MOST_MARKED).for_each(|cell| scene.mark_fault(viewport.rect_of(cell), theme));
        if let Some(cursor) = &view.cursor {
            scene.mark_cursor(viewport.rect_of(cursor.cell.into()), theme);
        }
        scene
    }

    fn seek(&mut self, step: Option<usize>) -> Moment {
        let Some(step) = step else {
            if self.step.take().is_some() {
                self.growth = Growth::new(&self.food, &self.network);
            }
            return Moment::Start;
        };
        let spread = self.spread.get_or_insert_with(|| Spread::new(&self.food, &self.network));
        let wanted = spread.sizes.len() - 1;
        let foods = *self.step.insert(step.min(wanted));
        let cells = &spread.cells[..spread.sizes[foods]];
        self.growth = Growth::new(&self.food, cells);
        cells.last().map_or(Moment::Start, |&at| Moment::Spread {
            foods,
            wanted,
            at: at.into(),
            size: cells.len(),
        })
    }

    /// Zoomed far out a food is drawn larger than its cell, and all of it can be hit.
    fn target_at(&self, view: &View, point: Point) -> Option<Target> {
        let viewport = self.viewport(view);
        let cell = viewport.cell_at(point);
        let reach = (4.0 / viewport.camera.scale) as u32;
        let food = self.food.iter().copied().filter(|food| food.distance(cell) <= reach);
        target(food.min_by_key(|food| food.distance(cell)).unwrap_or(cell))
    }

    fn clips_corner(&self, view: &View, point: Point) -> bool {
        let (x, y) = self.viewport(view).grid_point(point);
        (x - x.round()).abs() + (y - y.round()).abs() > 0.62
    }

    fn step(&self, view: &View, (right, down): (i32, i32)) -> Option<Target> {
        let viewport = self.viewport(view);
        let next = view.cursor.as_ref().map(|cursor| Cell::from(cursor.cell).step((right, -down)));
        target(viewport.cell_at(next.map_or(viewport.frame.centre(), |cell| viewport.centre_of(cell))))
    }

    fn arrange(&mut self, purpose: Purpose) {
        self.has_axes = purpose != Purpose::Game;
    }

    fn place_of(&self, view: &View, cell: (i32, i32)) -> Option<Rect> {
        let viewport = self.viewport(view);
        meets(viewport.corners(), cell.into(), cell.into()).then(|| viewport.rect_of(cell.into()))
    }

    fn winning_cells(&self) -> Vec<(i32, i32)> {
        self.network.iter().map(|&cell| cell.into()).collect()
    }

    fn swell(&self, scene: &mut Scene, place: Rect, amount: f64) {
        scene.disc(place.centre(), (0.3 + 0.45 * amount) * place.width, life::SLIME.faded(0.85 * amount));
    }

    fn is_lost(&self, view: &View) -> bool {
        let viewport = self.viewport(view);
        let is_in_view = |&food: &Cell| viewport.frame.contains(viewport.centre_of(food));
        let is_a_speck = 4.0 * viewport.camera.scale < Viewport::fit(view, self.bounds).scale;
        is_a_speck || !self.food.iter().any(is_in_view)
    }

    fn fit(&self, view: &View, cells: &[(i32, i32)]) -> Option<Camera> {
        Some(Viewport::fit(
            view,
            if cells.is_empty() { self.bounds } else { bounds(cells.iter().map(|&cell| cell.into())) },
        ))
    }
}
