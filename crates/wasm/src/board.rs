//! The exports for a board of any kind.

use fairway_draw::{Camera, Overlay, Purpose, ReplayStep, Target, View, Win};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::convert::{from_plain, to_typed};
use crate::error::JsResult;
use crate::input::pairs_of;
use crate::painter;

/// A board to paint and point at. Its scene stays on this side of the boundary.
#[wasm_bindgen]
pub struct Board {
    board: Box<dyn fairway_draw::Board>,
    marked: Vec<(i32, i32)>,
    overlay: Overlay,
}

impl Board {
    pub fn new(board: Box<dyn fairway_draw::Board>) -> Self {
        Self { board, marked: Vec::new(), overlay: Overlay::default() }
    }

    /// The view's camera after a `change`. A board that cannot be panned has no camera.
    fn changed_camera(
        &self,
        view: Ts<View>,
        change: impl Fn(Camera, &View) -> Camera,
    ) -> JsResult<Option<Ts<Camera>>> {
        let view: View = from_plain(view)?;
        let camera = view.camera.or_else(|| self.board.fit(&view, &[]));
        camera.map(|camera| to_typed(&change(camera, &view))).transpose()
    }
}

#[wasm_bindgen]
impl Board {
    pub fn height(&self, width: f64) -> f64 {
        self.board.height(width)
    }

    /// Marks the cells of a fault, given as flat pairs.
    pub fn mark(&mut self, cells: &[i32]) {
        self.marked = pairs_of(cells);
    }

    #[wasm_bindgen(js_name = arrangeForGame)]
    pub fn arrange_for_game(&mut self) {
        self.board.arrange(Purpose::Game);
    }

    #[wasm_bindgen(js_name = arrangeForFigure)]
    pub fn arrange_for_figure(&mut self) {
        self.board.arrange(Purpose::Figure);
    }

    #[wasm_bindgen(js_name = setPencilMarks)]
    pub fn set_pencil_marks(&mut self, notes: &str) {
        self.board.set_pencil_marks(notes);
    }

    /// Marks the cells to `look` at, and points at a `cell` with a sign. Both are flat pairs, and may be empty.
    pub fn hint(&mut self, look: &[i32], cell: &[i32], sign: String) {
        self.overlay.look = pairs_of(look);
        self.overlay.next_move = pairs_of(cell).first().map(|&cell| (cell, sign));
    }

    /// Makes the board animate a win, at par or over it. If `is_par` is undefined, it animates edits again.
    pub fn celebrate(&mut self, is_par: Option<bool>) {
        self.overlay.win = is_par.map(|is_par| if is_par { Win::Par } else { Win::OverPar });
    }

    pub fn seek(&mut self, step: Option<usize>) -> JsResult<Ts<ReplayStep>> {
        to_typed(&self.board.seek(step))
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d, view: Ts<View>) -> JsResult<()> {
        let view: View = from_plain(view)?;
        let mut scene = self.board.draw(&view, &self.marked);
        self.overlay.draw(&mut scene, self.board.as_ref(), &view);
        Ok(painter::paint(context, &scene, &view)?)
    }

    #[wasm_bindgen(js_name = targetAt)]
    pub fn target_at(&self, view: Ts<View>, x: f64, y: f64) -> JsResult<Option<Ts<Target>>> {
        self.board.target_at(&from_plain(view)?, (x, y)).as_ref().map(to_typed).transpose()
    }

    #[wasm_bindgen(js_name = targetsAlong)]
    pub fn targets_along(
        &self,
        view: Ts<View>,
        from_x: f64,
        from_y: f64,
        to_x: f64,
        to_y: f64,
    ) -> JsResult<Vec<Ts<Target>>> {
        let targets = self.board.targets_along(&from_plain(view)?, (from_x, from_y), (to_x, to_y));
        targets.iter().map(to_typed).collect()
    }

    #[wasm_bindgen(js_name = moveCursor)]
    pub fn move_cursor(&self, view: Ts<View>, right: i32, down: i32) -> JsResult<Option<Ts<Target>>> {
        self.board.move_cursor(&from_plain(view)?, (right, down)).as_ref().map(to_typed).transpose()
    }

    /// The camera that shows the marked cells, or everything.
    #[wasm_bindgen(js_name = fittedCamera)]
    pub fn fitted_camera(&self, view: Ts<View>, marked: bool) -> JsResult<Option<Ts<Camera>>> {
        let cells = if marked { &self.marked[..] } else { &[] };
        self.board.fit(&from_plain(view)?, cells).as_ref().map(to_typed).transpose()
    }

    #[wasm_bindgen(js_name = isLost)]
    pub fn is_lost(&self, view: Ts<View>) -> JsResult<bool> {
        Ok(self.board.is_lost(&from_plain(view)?))
    }

    /// The camera after a zoom by `factor` that brings what was at one point to another.
    #[wasm_bindgen(js_name = movedCamera)]
    pub fn moved_camera(
        &self,
        view: Ts<View>,
        from_x: f64,
        from_y: f64,
        to_x: f64,
        to_y: f64,
        factor: f64,
    ) -> JsResult<Option<Ts<Camera>>> {
        self.changed_camera(view, |camera, view| camera.moved(view, (from_x, from_y), (to_x, to_y), factor))
    }

    /// The camera after a pan that just brings a cell into view.
    #[wasm_bindgen(js_name = revealingCamera)]
    pub fn revealing_camera(&self, view: Ts<View>, x: i32, y: i32) -> JsResult<Option<Ts<Camera>>> {
        self.changed_camera(view, |camera, view| camera.revealing(view, (x, y)))
    }

    pub fn svg(&self) -> String {
        fairway_draw::svg(self.board.as_ref())
    }

    #[wasm_bindgen(js_name = svgAsSeen)]
    pub fn svg_as_seen(&self, view: Ts<View>) -> JsResult<String> {
        Ok(fairway_draw::svg_as_seen(self.board.as_ref(), &from_plain(view)?, &self.marked))
    }
}
