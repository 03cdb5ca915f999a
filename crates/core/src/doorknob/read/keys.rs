//! Reads the keys that are pressed.

use crate::doorknob::{Key, Keys};
use crate::limits;
use crate::message::{Problem, Remark};
use crate::text::{Remarks, Scan, UNDECODED, characters, excerpt, refuse, tidied};
use crate::value::{Look, Next, Refused, Value, show, walk};

pub fn scan<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Keys> {
    let mut typed = Typed::default();
    tidied(text, |text| typed.add(text.trim_end_matches('\n')))?;
    Ok(typed.finish(remarks))
}

/// Takes a number, or a list of texts and numbers, as the characters that they are written with.
pub fn take<V: Value>(value: &V, remarks: &mut Remarks) -> Result<Keys, Refused> {
    let wrong_type = |text: String| Problem::WrongType { name: "keys".into(), text };
    if matches!(value.look(), Look::List { is_bytes: true, .. }) {
        return Err(wrong_type("bytes".into()).into());
    }
    let mut typed = Typed::default();
    walk(value, |item, look| {
        match look {
            Look::Text(text) => tidied(&text, |text| typed.add(text))?,
            Look::Number(number) if number.is_finite() => typed.add(&number.to_string())?,
            Look::List { is_bytes: false, .. } => return Ok(Next::Enter),
            _ => return Err(wrong_type(show(item))),
        }
        Ok(Next::Pass)
    })?;
    Ok(typed.finish(remarks))
}

#[derive(Default)]
struct Typed {
    keys: Vec<Key>,
    cyrillic: usize,
    skipped: usize,
    first_skipped: Option<String>,
}

impl Typed {
    fn add<'a>(&mut self, text: &'a str) -> Scan<'a, ()> {
        for (symbol, at) in characters(text) {
            match Key::new(symbol).or_else(|| Key::from_cyrillic(symbol).inspect(|_| self.cyrillic += 1)) {
                Some(_) if self.keys.len() == limits::KEYS => {
                    return refuse(at, Problem::TooManyKeys { limit: limits::KEYS });
                }
                Some(key) => self.keys.push(key),
                // It may have been a Cyrillic letter, and skipping it would lose a press.
                None if symbol == UNDECODED => return refuse(at, Problem::Undecodable {}),
                None => {
                    self.skipped += 1;
                    self.first_skipped.get_or_insert_with(|| excerpt(at));
                }
            }
        }
        Ok(())
    }

    fn finish(self, remarks: &mut Remarks) -> Keys {
        if self.cyrillic > 0 {
            remarks.add(Remark::CyrillicKeys { count: self.cyrillic });
        }
        if let Some(text) = self.first_skipped {
            remarks.add(Remark::KeysSkipped { count: self.skipped, text });
        }
        Keys(self.keys)
    }
}
