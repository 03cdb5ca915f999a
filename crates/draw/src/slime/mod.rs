//! A dish of agar with oat flakes and yellow tendrils.

mod bounds;
mod foreground;
mod grid;
mod mould;
mod network;
mod raster;
mod sketch;
mod spanning;
mod spread;
mod tendrils;
mod viewport;

use std::cell::OnceCell;

use bounds::Bounds;
use fairway_core::InputError;
use fairway_core::slime::{self, Cell, Comparison, Puzzle};
use foreground::Foreground;
use mould::{Bead, Link};
use network::Network;
use raster::Raster;
use spread::Spread;
use viewport::Viewport;

use crate::geometry::{Point, Rect};
use crate::{Board, Camera, Colour, Drawn, Purpose, ReplayStep, Scene, Shape, Target, Theme, View, Zone};

/// A replay grows cell by cell up to this size, and food by food beyond it.
const MAX_ANIMATED_CELLS: usize = 20_000;
const MAX_MARKED_FAULTS: usize = 400;
/// A point this near to a food hits it.
const FOOD_REACH_PIXELS: f64 = 4.0;
/// A point is in a cell's corner if its distances from the centre, across and down, add up to more cells than this.
const CORNER_DISTANCE: f64 = 0.62;
/// The puzzle is lost from sight when it is drawn this many times smaller than would fit.
const LOST_ZOOM: f64 = 4.0;
/// The board is square in a view that is narrower than this many CSS pixels.
const NARROW_WIDTH: f64 = 560.0;

/// A dish with its food and a network.
pub struct SlimeBoard {
    food: Vec<Cell>,
    /// The whole network.
    cells: Vec<Cell>,
    /// All of those cells, or as many as a replay has reached.
    shown: Network,
    ours: Network,
    bounds: Bounds,
    /// Worked out for the first replay.
    spread: Option<Spread>,
    /// How many foods a replay has reached.
    replay_step: Option<usize>,
    /// Worked out when the spanning tree is first shown.
    comparison: OnceCell<Comparison>,
    has_axes: bool,
}

impl SlimeBoard {
    /// Shows the network `shown`, and `ours` over it when the view compares them.
    pub fn new(food: &[Cell], shown: &[Cell], ours: &[Cell]) -> Self {
        Self {
            food: food.to_vec(),
            cells: shown.to_vec(),
            shown: Network::new(food, shown),
            ours: Network::new(&[], ours),
            bounds: Bounds::around(food.iter().chain(shown).copied()),
            spread: None,
            replay_step: None,
            comparison: OnceCell::new(),
            has_axes: true,
        }
    }

    /// The network part of the way from one step of a replay to the next.
    fn network_between_steps(&self, motion: f64) -> Option<Network> {
        let spread = self.spread.as_ref()?;
        let step = self.replay_step?;
        let from = spread.sizes[step.checked_sub(1)?];
        let to = spread.sizes[step];
        let size = from + ((to - from) as f64 * motion) as usize;
        (size < to && to + self.food.len() < MAX_ANIMATED_CELLS)
            .then(|| Network::new(&self.food, &spread.cells[..size]))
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

    fn foreground(&self, viewport: &Viewport, view: &View) -> Foreground {
        let visible = viewport.visible();
        let in_view = |cells: &[Cell]| {
            cells
                .iter()
                .filter(|&&cell| visible.contains(cell))
                .map(|&cell| viewport.centre_of(cell))
                .collect()
        };
        let between_steps = self.network_between_steps(view.motion);
        let network = between_steps.as_ref().unwrap_or(&self.shown);
        let tendrils = network.strokes(viewport, view.pixel_ratio);
        let links = if viewport.camera.scale >= grid::COUNTABLE_SCALE {
            tendrils.iter().flat_map(|&run| links_of(run, viewport)).collect()
        } else {
            Vec::new()
        };
        Foreground {
            tendrils,
            links,
            ours: if view.compare { self.ours.strokes(viewport, view.pixel_ratio) } else { Vec::new() },
            eaten: in_view(&network.eaten),
            uneaten: in_view(&network.uneaten),
            scale: viewport.camera.scale,
            theme: view.theme,
        }
    }
}

/// A straight run, cell by cell.
fn links_of(run: [Point; 2], viewport: &Viewport) -> impl Iterator<Item = Link> {
    let [from, to] = run.map(|end| viewport.cell_at(end));
    let steps = from.distance(to) as i32;
    let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    let bead = move |step: i32| {
        let cell = from.step((step * dx, step * dy));
        Bead { cell, centre: viewport.centre_of(cell) }
    };
    (0..steps.max(1)).map(move |step| [bead(step), bead(step + 1)])
}

fn agar(theme: Theme) -> Colour {
    theme.tint(0.11)
}

fn target(cell: Cell) -> Target {
    Target { zone: Zone::Dish, cell: cell.into(), name: String::new() }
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
        if width < NARROW_WIDTH { width } else { 0.68 * width }
    }

    fn accent(&self) -> Colour {
        Colour::rgb(0x4a7012)
    }

    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene {
        let viewport = self.viewport(view);
        let theme = view.theme;
        let mut scene = Scene::new(1.0);
        let foreground = self.foreground(&viewport, view);
        match view.pixel_ratio {
            Some(ratio) if foreground.is_crowded() => {
                let mut raster = Raster::new(viewport.frame, ratio, agar(theme));
                foreground.plot(&mut raster, ratio);
                scene.backdrop = Some(raster.bitmap);
                self.draw_grid(&mut scene, &viewport, view);
            }
            _ => {
                scene.shapes.push(Shape::Block { rect: viewport.frame, colour: agar(theme) });
                self.draw_grid(&mut scene, &viewport, view);
                if foreground.is_too_crowded_to_print() {
                    foreground.sketch(&mut scene, viewport.frame);
                } else {
                    foreground.trace(&mut scene);
                }
            }
        }
        if self.has_axes {
            grid::draw_numbers(&mut scene, &viewport, theme);
        }
        if view.spanning_tree {
            let comparison = self.comparison.get_or_init(|| Comparison::new(&self.food, &self.cells));
            spanning::draw(&mut scene, comparison, &viewport, theme);
            spanning::draw_legend(&mut scene, comparison, self.cells.len(), viewport.frame, theme);
        }
        grid::draw_rim(&mut scene, viewport.frame, theme);
        let visible = viewport.visible();
        let faults = marked.iter().map(|&cell| Cell::from(cell)).filter(|&cell| visible.contains(cell));
        for cell in faults.take(MAX_MARKED_FAULTS) {
            scene.mark_fault(viewport.rect_of(cell), theme);
        }
        if let Some(cursor) = &view.cursor {
            scene.mark_cursor(viewport.rect_of(cursor.cell.into()), theme);
        }
        scene
    }

    fn seek(&mut self, step: Option<usize>) -> ReplayStep {
        let Some(step) = step else {
            if self.replay_step.is_some() {
                self.replay_step = None;
                self.shown = Network::new(&self.food, &self.cells);
            }
            return ReplayStep::Start;
        };
        let spread = self.spread.get_or_insert_with(|| Spread::new(&self.food, &self.cells));
        let wanted = spread.sizes.len() - 1;
        let foods = step.min(wanted);
        self.replay_step = Some(foods);
        let cells = &spread.cells[..spread.sizes[foods]];
        self.shown = Network::new(&self.food, cells);
        cells.last().map_or(ReplayStep::Start, |&at| ReplayStep::Spread {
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
        let reach = (FOOD_REACH_PIXELS / viewport.camera.scale) as u32;
        let food = self.food.iter().copied().filter(|food| food.distance(cell) <= reach);
        let nearest_food = food.min_by_key(|food| food.distance(cell));
        Some(target(nearest_food.unwrap_or(cell)))
    }

    fn clips_corner(&self, view: &View, point: Point) -> bool {
        let (x, y) = self.viewport(view).grid_point(point);
        (x - x.round()).abs() + (y - y.round()).abs() > CORNER_DISTANCE
    }

    fn move_cursor(&self, view: &View, (right, down): (i32, i32)) -> Option<Target> {
        let viewport = self.viewport(view);
        let next = view.cursor.as_ref().map(|cursor| Cell::from(cursor.cell).step((right, -down)));
        let point = next.map_or(viewport.frame.centre(), |cell| viewport.centre_of(cell));
        // Going by way of a point keeps the cell within the limit on coordinates.
        Some(target(viewport.cell_at(point)))
    }

    fn arrange(&mut self, purpose: Purpose) {
        self.has_axes = purpose != Purpose::Game;
    }

    fn place_of(&self, view: &View, cell: (i32, i32)) -> Option<Rect> {
        let viewport = self.viewport(view);
        viewport.visible().contains(cell.into()).then(|| viewport.rect_of(cell.into()))
    }

    fn winning_cells(&self) -> Vec<(i32, i32)> {
        self.cells.iter().map(|&cell| cell.into()).collect()
    }

    fn draw_pulse(&self, scene: &mut Scene, place: Rect, amount: f64) {
        let radius = (0.3 + 0.45 * amount) * place.width;
        scene.disc(place.centre(), radius, foreground::SLIME.faded(0.85 * amount));
    }

    fn is_lost(&self, view: &View) -> bool {
        let viewport = self.viewport(view);
        let is_in_view = |&food: &Cell| viewport.frame.contains(viewport.centre_of(food));
        let is_too_small = LOST_ZOOM * viewport.camera.scale < Viewport::fit(view, self.bounds).scale;
        is_too_small || !self.food.iter().any(is_in_view)
    }

    fn fit(&self, view: &View, cells: &[(i32, i32)]) -> Option<Camera> {
        let bounds = if cells.is_empty() {
            self.bounds
        } else {
            Bounds::around(cells.iter().map(|&cell| cell.into()))
        };
        Some(Viewport::fit(view, bounds))
    }
}
