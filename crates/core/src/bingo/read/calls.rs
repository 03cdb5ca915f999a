//! Reads calls from text that is not a table.

use super::column_of;
use super::entry::{Entry, Role};
use super::names::{LETTER_NAMES, names_calls, names_turns, newest_first_word};
use super::turns;
use crate::bingo::{Call, Calls};
use crate::message::{Problem, Remark};
use crate::text::counting::{counts_rows, number_in, start_of_count};
use crate::text::title::below_title;
use crate::text::tokens::{Gap, Kind, Tokens};
use crate::text::tree::{self, Item, span};
use crate::text::{Remarks, Scan, excerpt, is_one_of, number, offset, refuse, slice_between, word_around};

/// Enough for every call to have a turn and a label, with some to spare so that a repeated call is seen.
const MAX_ENTRIES: usize = 4 * Call::COUNT as usize;
/// What may stand between calls, besides commas and spaces.
const MARKS_BETWEEN_CALLS: &str = "-/.+&*•→_";

pub fn scan<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Calls> {
    let body = below_title(text, has_lettered_call, remarks);
    refuse_turns_alone(body)?;
    let mut reader = Reader::new(body, remarks);
    reader.newest_first = newest_first_word(&text[..offset(text, body)]);
    reader.read_all()?;
    let newest_first = reader.newest_first.or_else(|| reader.property_that_counts_down());
    let entries = turns::in_order(reader.entries, newest_first, remarks)?;
    let mut calls = Calls::default();
    for Entry { number, column, text, .. } in entries {
        calls.add(number, column, || text.into()).or_else(|problem| refuse(text, problem))?;
    }
    Ok(calls)
}

/// Refuses `1,` over `2,`: a column of turns beside one that is empty.
fn refuse_turns_alone(text: &str) -> Scan<'_, ()> {
    let turns = text
        .lines()
        .filter(|line| !line.is_empty())
        .map(|line| line.strip_suffix([',', ';', '\t']).unwrap_or(""));
    match turns.clone().next() {
        Some(first) if counts_rows(turns.clone()) && turns.count() > 1 => {
            let end = offset(text, first) + first.len() + 1;
            refuse(&text[end..end], Problem::EmptyCell {})
        }
        _ => Ok(()),
    }
}

/// Whether a line has a call with its letter, such as `B9` or `"B", 9`.
pub fn has_lettered_call(line: &str) -> bool {
    let unquoted = line.split(['"', '\'']).flat_map(Tokens::new);
    let mut tokens = unquoted.filter(|token| matches!(token.kind, Kind::Word | Kind::Number)).peekable();
    while let Some(token) = tokens.next() {
        if column_of(token.text).is_some() && tokens.peek().is_some_and(|next| next.kind == Kind::Number) {
            return true;
        }
    }
    false
}

/// The calls in one cell of a table, or in one text of a list.
pub fn entries<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Vec<Entry<'a>>> {
    let mut reader = Reader::new(text, remarks);
    reader.read_all()?;
    Ok(reader.entries)
}

struct Reader<'a, 'r> {
    text: &'a str,
    remarks: &'r mut Remarks,
    entries: Vec<Entry<'a>>,
    /// A letter that waits for its number.
    letter: Option<&'a str>,
    /// Counts the lines, and the brackets that hold several items.
    row: usize,
    /// The name and the number of each property that is skipped.
    skipped_properties: Vec<(&'a str, i64)>,
    /// A word in a title or a label that suggests that the newest call comes first.
    newest_first: Option<&'a str>,
}

impl<'a, 'r> Reader<'a, 'r> {
    fn new(text: &'a str, remarks: &'r mut Remarks) -> Self {
        Self {
            text,
            remarks,
            entries: Vec::new(),
            letter: None,
            row: 0,
            skipped_properties: Vec::new(),
            newest_first: None,
        }
    }

    fn read_all(&mut self) -> Scan<'a, ()> {
        let items = tree::parse(self.text, is_letter, self.remarks)?;
        // `Game: 5` over a list may be its title.
        if let [first, next, ..] = &items[..]
            && first.kind == Kind::Number
            && !first.name.is_empty()
            && !names_calls(first.name)
            && number_in(first.name).is_none()
            && next.gap == Gap::Line
        {
            return self.not_a_call(first.name);
        }
        self.refuse_date(&items)?;
        self.read(&items, 0)?;
        match self.letter {
            Some(without_number) => self.not_a_call(without_number),
            None => Ok(()),
        }
    }

    /// Refuses `10/03/24` or `8/75` where the calls are not all joined in that way.
    fn refuse_date(&self, items: &[Item<'a>]) -> Scan<'a, ()> {
        let words = items.chunk_by(|_, next| next.gap == Gap::Joined);
        let is_joined =
            |word: &&[Item]| word.len() > 2 && word[0].kind == Kind::Number && word[2].kind == Kind::Number;
        let is_plain = |word: &[Item]| !is_joined(&word) && word.iter().any(|item| item.kind == Kind::Number);
        match words.clone().find(is_joined) {
            Some(word) if word[1].kind == Kind::Mark && words.clone().any(is_plain) => {
                self.not_a_call(span(self.text, word))
            }
            _ => Ok(()),
        }
    }

    fn read(&mut self, items: &[Item<'a>], depth: usize) -> Scan<'a, ()> {
        let is_object = depth > 0 && items.iter().any(|item| names_calls(item.name));
        let mut is_skipping = false;
        for (at, item) in items.iter().enumerate() {
            if !item.name.is_empty() {
                is_skipping = is_object && item.kind != Kind::Counter && !is_known_name(item.name);
            }
            if is_skipping {
                if self.skipped_properties.len() < MAX_ENTRIES
                    && let Ok(number) = item.text.parse()
                {
                    self.skipped_properties.push((item.name, number));
                }
            } else if self.entries.len() < MAX_ENTRIES {
                if item.gap == Gap::Line && at > 0 && !is_object {
                    self.row += 1;
                }
                self.newest_first = self.newest_first.or_else(|| newest_first_word(item.name));
                self.read_item(item, &items[..at], depth)?;
            }
        }
        Ok(())
    }

    fn read_item(&mut self, item: &Item<'a>, before: &[Item], depth: usize) -> Scan<'a, ()> {
        let &Item { kind, text, name, .. } = item;
        let label = number_in(name).filter(|_| kind != Kind::Counter);
        if let Some(number) = label.and_then(|digits| digits.parse().ok()) {
            self.entries.push(Entry { role: Role::Label, column: None, number, text: name, row: self.row });
        }
        let is_among_turns = self.letter.is_none() && continues_turns(item, before);
        let is_hashed = self.letter.is_none() && before.last().is_some_and(is_hash);
        // `Total: 3` is not a call, though `Friday: 3` may open the list.
        let is_other_value =
            !before.is_empty() && !name.is_empty() && label.is_none() && !is_known_name(name);
        match kind {
            Kind::Counter => self.push(text, Role::Turn),
            Kind::Number | Kind::Quoted if names_turns(name) => self.push(text, Role::Turn),
            Kind::Number if is_among_turns => self.push(text, Role::Turn),
            Kind::Number if is_other_value => self.not_a_call(name),
            Kind::Number => self.push(text, if is_hashed { Role::Hashed } else { Role::Call }),
            Kind::Word if text.eq_ignore_ascii_case("and") => Ok(()),
            Kind::Word if self.letter.is_none() && column_of(text).is_some() => {
                self.letter = Some(text);
                Ok(())
            }
            Kind::Word => self.not_a_call(self.letter.unwrap_or(text)),
            Kind::Quoted => {
                let inside = tree::parse(text, is_letter, self.remarks)?;
                self.read(&inside, depth)
            }
            Kind::List if item.items.is_empty() && depth > 0 => refuse(text, Problem::EmptyCell {}),
            Kind::List => {
                if item.items.len() > 1 && !is_lettered_pair(item) {
                    self.row += 1;
                }
                self.read(&item.items, depth + 1)
            }
            // `B: 9` and `1 => 9` are fine, but a colon between numbers makes a time of day.
            Kind::Colon if text != ":" || self.letter.is_some() => Ok(()),
            Kind::Mark if is_hash(item) || MARKS_BETWEEN_CALLS.contains(text) => Ok(()),
            _ => self.not_a_call(text),
        }
    }

    /// The name of a skipped property, such as `id`, if it is one less in each object.
    fn property_that_counts_down(&self) -> Option<&'a str> {
        let counts_down = |name: &str| {
            let properties = self.skipped_properties.iter().filter(|&&(other, _)| other == name);
            let numbers = properties.map(|&(_, number)| number);
            let first = numbers.clone().next();
            start_of_count(numbers.map(Some)).is_some_and(|lowest| first > Some(lowest))
        };
        self.skipped_properties.iter().map(|&(name, _)| name).find(|name| counts_down(name))
    }

    fn push(&mut self, digits: &'a str, role: Role) -> Scan<'a, ()> {
        let letter = self.letter.take_if(|_| role == Role::Call);
        if letter.is_some_and(|letter| !letter.is_ascii()) {
            self.remarks.add(Remark::LookAlikeLetters {});
        }
        // After a letter, as in `B -9`, the dash is not a minus sign.
        let unsigned = if letter.is_some() { digits.trim_start_matches('-') } else { digits };
        self.entries.push(Entry {
            role,
            column: letter.and_then(column_of),
            number: number::parse_small(unsigned)?,
            text: slice_between(self.text, letter.unwrap_or(digits), digits),
            row: self.row,
        });
        Ok(())
    }

    fn not_a_call<T>(&self, part: &'a str) -> Scan<'a, T> {
        let word = word_around(self.text, part);
        refuse(word, Problem::NotACall { text: excerpt(word) })
    }
}

/// Whether an item goes on with a row that is named "Turn". Such a row holds turns, up to a call with a letter.
fn continues_turns(item: &Item, before: &[Item]) -> bool {
    let starts_run =
        |item: &&Item| item.gap == Gap::Line || item.kind != Kind::Number || !item.name.is_empty();
    item.name.is_empty()
        && item.gap != Gap::Line
        && before.iter().rfind(starts_run).is_some_and(|first| names_turns(first.name))
}

/// Any lone letter may be a call's, mistyped or not.
fn is_letter(word: &str) -> bool {
    word.chars().count() == 1 && word.chars().all(char::is_alphabetic)
}

fn is_hash(item: &Item) -> bool {
    item.is(Kind::Mark, "#") || item.is(Kind::Mark, "№")
}

/// `('N', 36)` is one call, so it does not count as a row.
fn is_lettered_pair(list: &Item) -> bool {
    matches!(&*list.items, [letter, _] if column_of(letter.text).is_some())
}

/// Whether a property of this name is read, as all those of `{ turn: 1, letter: "B", number: 9 }` are.
fn is_known_name(name: &str) -> bool {
    names_calls(name) || names_turns(name) || is_one_of(name, LETTER_NAMES)
}
