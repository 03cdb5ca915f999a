//! Fairway's boards as scenes of shapes. A canvas paints a scene, and [`svg`] prints the same one.
//!
//! ```
//! use fairway_core::doorknob;
//! use fairway_draw::{DoorknobBoard, svg};
//!
//! let puzzle = doorknob::read("hi".into(), "D    D".into())?.value;
//! assert!(svg(&DoorknobBoard::new(puzzle, None)).starts_with("<svg"));
//! # Ok::<(), fairway_core::InputError>(())
//! ```

mod bingo;
mod board;
mod camera;
mod doorknob;
mod geometry;
mod hidden;
mod overlay;
mod palette;
mod path;
mod scene;
mod slime;
mod svg;
mod target;
mod view;

pub use bingo::BingoBoard;
pub use board::{Board, Drawn, Purpose, ReplayStep};
pub use camera::Camera;
pub use doorknob::DoorknobBoard;
pub use geometry::{Point, Rect};
pub use hidden::HiddenBoard;
pub use overlay::{Overlay, Win};
pub use palette::{Colour, Theme};
pub use scene::{Bitmap, FONT_FAMILY, Pen, Scene, Shape};
pub use slime::SlimeBoard;
pub use svg::{svg, svg_as_seen};
pub use target::{Target, Zone};
pub use view::View;
