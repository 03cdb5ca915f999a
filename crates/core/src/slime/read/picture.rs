//! Reads cells drawn as a picture: `o` is food, `O` is food in the network, and `x` is any other cell of it.

use super::role::{Role, check_cell};
use crate::message::Problem;
use crate::slime::{Cell, CellSet};
use crate::text::picture::{Mark, is_list, visit_marks};
use crate::text::tokens::{Kind, Tokens};
use crate::text::{Remarks, Scan, excerpt, refuse};

/// The search for where a cropped picture fits is given up after this many matches for each food.
const MATCHES_PER_FOOD: usize = 32;

/// Whether the text has no digit and starts with a picture's marks. If it has strings, the first that is not
/// blank decides.
pub fn is_picture(text: &str) -> bool {
    let is_drawn = |text: &str| {
        let first_word = || text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        !text.bytes().any(|byte| byte.is_ascii_digit())
            && first_word().is_some_and(|word| word.chars().all(|c| "oOxX".contains(c)))
    };
    if !text.contains('"') && !text.contains('\'') {
        return is_drawn(text) && !is_list(text);
    }
    let mut tokens = Tokens::new(text);
    let string =
        tokens.find(|token| token.kind == Kind::Quoted && !token.text.trim_matches([' ', '.']).is_empty());
    // `"x"` may also be a name, before a colon or a number.
    string.is_some_and(|string| is_drawn(string.text))
        && tokens
            .find(|token| token.kind != Kind::Quoted)
            .is_none_or(|next| !matches!(next.kind, Kind::Colon | Kind::Number))
}

pub fn scan<'a>(text: &'a str, role: Role, remarks: &mut Remarks) -> Scan<'a, Vec<Cell>> {
    let is_answer = matches!(role, Role::Answer(_));
    let mut food = Vec::new();
    let mut network = Vec::new();
    visit_marks(text, remarks, &mut |Mark { row, column, symbol, text }| {
        let cell = Cell::new(column as i32, -(row as i32));
        match symbol {
            'o' | 'O' => food.push(cell),
            'x' | 'X' if is_answer => {}
            _ => {
                let marks = if is_answer { "O, x, o" } else { "o" }.into();
                return refuse(text, Problem::UnknownPictureMark { text: excerpt(text), marks });
            }
        }
        if symbol != 'o' {
            network.push(cell);
        }
        let within_limits = Role::Food.check_count(food.len()).and(role.check_count(network.len()));
        within_limits.or_else(|problem| refuse(text, problem))
    })?;

    let (cells, shift) = match role {
        // The origin is at the bottom left.
        Role::Food => {
            let shift = (0, food.last().map_or(0, |lowest| -lowest.y));
            (food, Some(shift))
        }
        Role::Answer(_) if network.is_empty() => return Ok(network),
        Role::Answer(puzzle) => (network, alignment(&food, puzzle.food())),
    };
    let Some(shift) = shift else { return refuse(text.trim(), Problem::PictureMisfit {}) };
    let cells: Vec<Cell> = cells.into_iter().map(|cell| cell.step(shift)).collect();
    for &cell in &cells {
        check_cell(cell).or_else(|problem| refuse(text.trim(), problem))?;
    }
    Ok(cells)
}

/// The one shift that lays the drawn food on the puzzle's. The picture may leave some food out.
fn alignment(drawn: &[Cell], food: &[Cell]) -> Option<(i32, i32)> {
    let shift = |from: &Cell, to: &Cell| (to.x - from.x, to.y - from.y);
    let is_food: CellSet = food.iter().copied().collect();
    // How many drawn foods land on real ones before the first that does not.
    let count_matches = |shift| drawn.iter().take_while(|cell| is_food.contains(&cell.step(shift))).count();
    if drawn.len() >= food.len() {
        let shift = shift(drawn.iter().min()?, food.iter().min()?);
        return (count_matches(shift) == drawn.len()).then_some(shift);
    }
    let anchor = drawn.first()?;
    let mut found = None;
    let mut budget = MATCHES_PER_FOOD * food.len();
    for shift in food.iter().map(|target| shift(anchor, target)) {
        let matches = count_matches(shift);
        budget = budget.checked_sub(matches)?;
        if matches == drawn.len() {
            if found.is_some() {
                return None;
            }
            found = Some(shift);
        }
    }
    found
}
