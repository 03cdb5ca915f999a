//! The core's tests, as one program so that they link once.

mod bingo;
mod cases;
mod doorknob;
mod every_kind;
mod forks;
mod hidden;
mod hints;
mod holes;
mod links;
mod more_food;
mod printed;
mod promises;
mod reading;
mod refusals;
mod round_trips;
mod runs;
mod search;
mod simpler;
mod slime;
mod slime_rules;
mod spellings;
mod strategies;
mod tables;
mod values;
