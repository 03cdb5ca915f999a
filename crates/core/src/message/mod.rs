//! Everything that Fairway says. Each message serialises as a stable `code` with its `params`, so that
//! a page can say it in another language, and displays in English.

mod advice;
mod breach;
mod english;
mod problem;
mod remark;

pub use advice::Advice;
pub use breach::{Breach, Rule};
pub use problem::Problem;
pub use remark::Remark;
use serde::Serialize;

use crate::Field;

/// Something that was skipped or changed on the way, or is worth knowing about a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    /// The field that it is about.
    pub field: Field,
    /// What it says, as a code with parameters.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Remark"))]
    pub remark: Remark,
    /// What it says, in English.
    pub message: String,
}

impl Note {
    pub(crate) fn new(field: Field, remark: Remark) -> Self {
        Self { field, message: remark.to_string(), remark }
    }
}
