//! A dish of agar with oat flakes and yellow tendrils.

mod grid;
mod lens;
mod life;
mod raster;
mod tendrils;

use fairway_core::slime::{Adjacency, Cell};
use lens::{Lens, bounds, meets};
use life::Life;
use raster::Raster;
use tendrils::Tendrils;

use crate::geometry::{Point, Rect};
use crate::path::Path;
use crate::{Board, Camera, Colour, Scene, Target, Theme, View, Zone};

/// With more strokes and foods than this in view, tracing them could outlast a frame.
const MOST_TRACED: usize = 120;
const MOST_MARKED: usize = 400;

pub struct SlimeBoard {
    eaten: Vec<Cell>,
    uneaten: Vec<Cell>,
    shown: Tendrils,
    ours: Tendrils,
    bounds: [Cell; 2],
}

impl SlimeBoard {
    /// Shows the network `shown`, and `ours` over it when the view compares them.
    pub fn new(food: &[Cell], shown: &[Cell], ours: &[Cell]) -> Self {
        let network = Adjacency::new(shown);
        let (eaten, uneaten) = food.iter().partition(|&&cell| network.position(cell).is_some());
        let bounds = bounds(food.iter().chain(shown).copied());
        Self {
            eaten,
            uneaten,
            shown: Tendrils::new(&network),
            ours: Tendrils::new(&Adjacency::new(ours)),
            bounds,
        }
    }

    fn lens(&self, view: &View) -> Lens {
        let camera = view.camera.unwrap_or_else(|| Lens::fit(view, self.bounds));
        Lens { camera, frame: Rect::new(0.0, 0.0, view.width, view.height) }
    }

    fn life(&self, lens: &Lens, view: &View) -> Life {
        let corners = lens.corners();
        let in_view = |cells: &[Cell]| {
            cells
                .iter()
                .filter(|&&cell| meets(corners, cell, cell))
                .map(|&cell| lens.centre_of(cell))
                .collect()
        };
        Life {
            tendrils: self.shown.in_view(lens),
            ours: if view.compare { self.ours.in_view(lens) } else { Vec::new() },
            eaten: in_view(&self.eaten),
            uneaten: in_view(&self.uneaten),
            scale: lens.camera.scale,
            theme: view.theme,
        }
    }
}

fn agar(theme: Theme) -> Colour {
    theme.tint(0.11)
}

fn target(cell: Cell) -> Option<Target> {
    Some(Target { zone: Zone::Dish, cell: cell.into(), name: String::new() })
}

impl Board for SlimeBoard {
    fn height(&self, width: f64) -> f64 {
        if View::is_narrow(width) { width } else { 0.68 * width }
    }

    fn accent(&self) -> Colour {
        Colour::rgb(0x4a7012)
    }

    fn draw(&self, view: &View, marked: &[(i32, i32)]) -> Scene {
        let (lens, theme) = (self.lens(view), view.theme);
        let mut scene = Scene::new(1.0);
        let life = self.life(&lens, view);
        match view.pixel_ratio.filter(|_| life.parts() > MOST_TRACED) {
            Some(ratio) => {
                let mut raster = Raster::new(lens.frame, ratio, agar(theme));
                life.plot(&mut raster, ratio);
                scene.backdrop = Some(raster.bitmap);
                grid::draw_lines(&mut scene, &lens, ratio, theme);
            }
            None => {
                scene.fill(Path::new().rect(lens.frame), agar(theme));
                grid::draw_lines(&mut scene, &lens, view.pixel_ratio.unwrap_or(1.0), theme);
                life.trace(&mut scene);
            }
        }
        grid::draw_numbers(&mut scene, &lens, theme);
        grid::draw_rim(&mut scene, lens.frame, theme);
        let corners = lens.corners();
        let faults = marked.iter().map(|&cell| Cell::from(cell)).filter(|&cell| meets(corners, cell, cell));
        faults.take(MOST_MARKED).for_each(|cell| scene.mark_fault(lens.rect_of(cell), theme));
        if let Some(cursor) = &view.cursor {
            scene.mark_cursor(lens.rect_of(cursor.cell.into()), theme);
        }
        scene
    }

    /// Zoomed far out a food is drawn larger than its cell, and all of it can be hit.
    fn target_at(&self, view: &View, point: Point) -> Option<Target> {
        let lens = self.lens(view);
        let cell = lens.cell_at(point);
        let reach = (4.0 / lens.camera.scale) as u32;
        let food =
            self.eaten.iter().chain(&self.uneaten).copied().filter(|food| food.distance(cell) <= reach);
        target(food.min_by_key(|food| food.distance(cell)).unwrap_or(cell))
    }

    fn step(&self, view: &View, (right, down): (i32, i32)) -> Option<Target> {
        let lens = self.lens(view);
        let next = view.cursor.as_ref().map(|cursor| Cell::from(cursor.cell).step((right, -down)));
        target(lens.cell_at(next.map_or(lens.frame.centre(), |cell| lens.centre_of(cell))))
    }

    fn fit(&self, view: &View, cells: &[(i32, i32)]) -> Option<Camera> {
        Some(Lens::fit(
            view,
            if cells.is_empty() { self.bounds } else { bounds(cells.iter().map(|&cell| cell.into())) },
        ))
    }
}
