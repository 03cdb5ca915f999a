use fairway_draw::{Camera, Moment, Target, View};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::{plain, unflatten};
use crate::{painter, view};

/// A board to paint and point at. Its scene stays on this side of the boundary.
#[wasm_bindgen]
pub struct Board {
    board: Box<dyn fairway_draw::Board>,
    marked: Vec<(i32, i32)>,
}

impl Board {
    pub fn new(board: impl fairway_draw::Board + 'static) -> Self {
        Self { board: Box::new(board), marked: Vec::new() }
    }
}

#[wasm_bindgen]
impl Board {
    pub fn height(&self, width: f64) -> f64 {
        self.board.height(width)
    }

    /// Marks the cells of a fault, given as flat pairs.
    pub fn mark(&mut self, cells: &[i32]) {
        self.marked = unflatten(cells).into_iter().map(Into::into).collect();
    }

    pub fn seek(&mut self, step: Option<usize>) -> Ts<Moment> {
        plain(&self.board.seek(step))
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d, view: Ts<View>) -> Result<(), JsValue> {
        let view = view::read(&view);
        painter::paint(context, &self.board.draw(&view, &self.marked), &view)
    }

    #[wasm_bindgen(js_name = targetAt)]
    pub fn target_at(&self, view: Ts<View>, x: f64, y: f64) -> Option<Ts<Target>> {
        self.board.target_at(&view::read(&view), (x, y)).as_ref().map(plain)
    }

    pub fn step(&self, view: Ts<View>, right: i32, down: i32) -> Option<Ts<Target>> {
        self.board.step(&view::read(&view), (right, down)).as_ref().map(plain)
    }

    /// The camera that shows the marked cells, or everything.
    pub fn fit(&self, view: Ts<View>, marked: bool) -> Option<Ts<Camera>> {
        self.board.fit(&view::read(&view), if marked { &self.marked } else { &[] }).as_ref().map(plain)
    }

    pub fn svg(&self) -> String {
        fairway_draw::svg(self.board.as_ref())
    }
}
