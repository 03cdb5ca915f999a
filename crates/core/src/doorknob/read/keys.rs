//! Reads the keys that are pressed.

use crate::doorknob::{Key, Keys};
use crate::limits;
use crate::message::{Problem, Remark};
use crate::text::{Remarks, Scan, UNDECODED, characters, excerpt, refuse, with_tidied};
use crate::value::{Look, Next, Refused, Value, show, walk};

pub fn scan<'a>(text: &'a str, remarks: &mut Remarks) -> Scan<'a, Keys> {
    let mut collector = Collector::default();
    with_tidied(text, |text| collector.add(text.trim_end_matches('\n')))?;
    Ok(collector.finish(remarks))
}

/// Takes a number, or a list of texts and numbers, as the characters that they are written with.
pub fn take<V: Value>(value: &V, remarks: &mut Remarks) -> Result<Keys, Refused> {
    let wrong_type = |text: String| Problem::WrongType { name: "keys".into(), text };
    if matches!(value.look(), Look::List { is_bytes: true, .. }) {
        return Err(wrong_type("bytes".into()).into());
    }
    let mut collector = Collector::default();
    walk(value, |item, look| {
        match look {
            Look::Text(text) => with_tidied(&text, |text| collector.add(text))?,
            Look::Number(number) if number.is_finite() => collector.add(&number.to_string())?,
            Look::List { is_bytes: false, .. } => return Ok(Next::Enter),
            _ => return Err(wrong_type(show(item))),
        }
        Ok(Next::Continue)
    })?;
    Ok(collector.finish(remarks))
}

#[derive(Default)]
struct Collector {
    keys: Vec<Key>,
    cyrillic_count: usize,
    skipped_count: usize,
    first_skipped: Option<String>,
}

impl Collector {
    fn add<'a>(&mut self, text: &'a str) -> Scan<'a, ()> {
        for (symbol, at) in characters(text) {
            let mut key = Key::new(symbol);
            if key.is_none() {
                key = Key::from_cyrillic(symbol);
                if key.is_some() {
                    self.cyrillic_count += 1;
                }
            }
            match key {
                Some(_) if self.keys.len() == limits::KEYS => {
                    return refuse(at, Problem::TooManyKeys { limit: limits::KEYS });
                }
                Some(key) => self.keys.push(key),
                // It may have been a Cyrillic letter, and skipping it would lose a press.
                None if symbol == UNDECODED => return refuse(at, Problem::Undecodable {}),
                None => {
                    self.skipped_count += 1;
                    self.first_skipped.get_or_insert_with(|| excerpt(at));
                }
            }
        }
        Ok(())
    }

    fn finish(self, remarks: &mut Remarks) -> Keys {
        if self.cyrillic_count > 0 {
            remarks.add(Remark::CyrillicKeys { count: self.cyrillic_count });
        }
        if let Some(text) = self.first_skipped {
            remarks.add(Remark::KeysSkipped { count: self.skipped_count, text });
        }
        Keys(self.keys)
    }
}
