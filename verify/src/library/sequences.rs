//! Taking lists, tuples and texts apart, and putting them together.

use std::cmp::Ordering;

use cgt::{Integer, budget};

use super::function::{Function, bind};
use super::relations::matches;
use super::table::compare;
use crate::value::{Answer, Argument, Range, Refusal, Value};

/// A list, a range with an end, a tuple or a text.
struct Sequence(Value);

impl Argument for Sequence {
    const KIND: &str = "a list, a tuple or a text";

    fn from_value(value: &Value) -> Option<Sequence> {
        let is_one = match value {
            Value::List(_) | Value::Tuple(_) | Value::Text(_) => true,
            Value::Range(range) => range.last.is_some(),
            _ => false,
        };
        is_one.then(|| Sequence(value.clone()))
    }
}

/// The range in a slice, whose end may be left open.
struct Slice(Range);

impl Argument for Slice {
    const KIND: &str = "an integer or a range";

    fn from_value(value: &Value) -> Option<Slice> {
        if let Value::Range(range) = value { Some(Slice(Range::clone(range))) } else { None }
    }
}

type Given<T = Value> = Result<T, Refusal>;

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("[]", |list: Sequence, slice: Slice| list.slice(&slice.0)),
        bind("[]", |list: Sequence, index: Integer| list.get(&index)),
        bind("++", |a: &str, b: &str| {
            budget::reserve(a.len() + b.len());
            [a, b].concat()
        }),
        bind("++", |a: Vec<Value>, b: Vec<Value>| {
            budget::reserve(2 * (size_of_val(&a[..]) + size_of_val(&b[..])));
            Value::from_iter(a.into_iter().chain(b))
        }),
        bind("size", |list: Sequence| list.size()),
        bind("contains", |list: Sequence, x: Value| list.find(&x).map(|index| index.is_some())),
        bind("index_of", |list: Sequence, x: Value| {
            list.find(&x)?
                .ok_or_else(|| undefined("no entry equals it; test with `contains` first"))
        }),
        bind("reverse", |list: Sequence| list.changed(|entries| entries.reverse())),
        bind("replace", |list: Sequence, index: Integer, x: Value| {
            let place = list.place(&index)?;
            list.changed(|entries| entries[place] = x)
        }),
        bind("remove", |list: Sequence, index: Integer| {
            let place = list.place(&index)?;
            list.changed(|entries| _ = entries.remove(place))
        }),
        bind("sort", |list: Sequence| {
            let mut entries = list.entries();
            sort(&mut entries)?;
            list.with_entries(entries)
        }),
        bind("split", |text: &str, separator: &str| match separator {
            "" => Err("the separator is empty; a text's characters are `t[i] for i in 0..size(t)`"),
            _ => {
                let parts = text.split(separator).inspect(|part| budget::reserve(2 * part.len()));
                Ok(Value::from_iter(parts.map(|part| Value::from(part.to_owned()))))
            }
        }),
    ]
}

fn undefined(why: impl Into<String>) -> Refusal {
    Refusal::Undefined(why.into())
}

impl Sequence {
    fn size(&self) -> Integer {
        match &self.0 {
            Value::List(entries) | Value::Tuple(entries) => entries.len().into(),
            Value::Text(text) => text.chars().count().into(),
            Value::Range(range) => range.size().unwrap_or(Integer::ZERO),
            _ => unreachable!("nothing else is a sequence"),
        }
    }

    fn noun(&self) -> &'static str {
        match self.0 {
            Value::Tuple(_) => "tuple",
            Value::Text(_) => "text",
            _ => "list",
        }
    }

    fn outside(&self, index: &Integer) -> Refusal {
        let (noun, size) = (self.noun(), self.size());
        undefined(format!(
            "the index {index} is outside a {noun} of size {size}, whose entries count from 0"
        ))
    }

    fn place(&self, index: &Integer) -> Given<usize> {
        index.to_usize().filter(|_| *index < self.size()).ok_or_else(|| self.outside(index))
    }

    fn get(&self, index: &Integer) -> Given {
        let place = self.place(index)?;
        Ok(match &self.0 {
            Value::List(entries) | Value::Tuple(entries) => entries[place].clone(),
            Value::Text(text) => text.chars().nth(place).expect("the place is inside").into(),
            Value::Range(range) => (&range.start + index).into(),
            _ => unreachable!("nothing else is a sequence"),
        })
    }

    fn slice(&self, Range { start, last }: &Range) -> Given {
        let size = self.size();
        let end = last.as_ref().map_or_else(|| size.clone(), |last| last + Integer::ONE);
        if *start < 0 || *start > size {
            return Err(self.outside(start));
        }
        if end > size {
            return Err(self.outside(&(end - Integer::ONE)));
        }
        if end < *start {
            return Err(undefined(format!(
                "the slice starts at index {start}, and ends before that"
            )));
        }
        let [start, end] = [start, &end].map(|index| index.to_usize().unwrap_or(usize::MAX));
        match &self.0 {
            Value::Text(text) => String::from_iter(text.chars().take(end).skip(start)).into_value(),
            Value::List(entries) => Ok(entries[start..end].iter().cloned().collect()),
            _ => self.with_entries(self.entries()[start..end].to_vec()),
        }
    }

    /// Where the first entry is that equals `x`.
    fn find(&self, x: &Value) -> Given<Option<usize>> {
        if let Value::Text(text) = &self.0 {
            let Value::Text(part) = x else { return Err(Refusal::Mismatch(1, String::KIND)) };
            return Ok(text.find(&***part).map(|end| text[..end].chars().count()));
        }
        for (place, entry) in self.entries().iter().enumerate() {
            budget::checkpoint();
            if matches(entry, x)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn entries(&self) -> Vec<Value> {
        match &self.0 {
            Value::Tuple(entries) => entries.to_vec(),
            Value::Text(text) => {
                budget::reserve(text.len() * size_of::<Value>());
                text.chars().inspect(|_| budget::checkpoint()).map(Value::from).collect()
            }
            list => Vec::from_value(list).expect("a list's entries are values"),
        }
    }

    /// A sequence of the same kind, with a change to its entries.
    fn changed(&self, change: impl FnOnce(&mut Vec<Value>)) -> Given {
        let mut entries = self.entries();
        change(&mut entries);
        self.with_entries(entries)
    }

    fn with_entries(&self, entries: Vec<Value>) -> Given {
        match self.0 {
            Value::Tuple(_) if entries.len() < 2 => {
                Err(undefined("a tuple has at least two entries; use a list"))
            }
            Value::Tuple(_) => Ok(Value::Tuple(entries.into_iter().collect())),
            Value::Text(_) => {
                let entries = entries.iter().inspect(|_| budget::checkpoint());
                match entries.map(String::from_value).collect::<Option<String>>() {
                    Some(text) => text.into_value(),
                    None => Err(undefined("the entries of a text are texts, such as `\"x\"`")),
                }
            }
            _ => Ok(entries.into_iter().collect()),
        }
    }
}

/// A merge sort, since the standard one may panic if some two entries turn out to be confused. The
/// order is transitive, so if each entry ends up at most the next, no two are confused.
fn sort(entries: &mut Vec<Value>) -> Given<()> {
    if entries.len() < 2 {
        return Ok(());
    }
    budget::reserve(2 * size_of_val(&entries[..]));
    let mut back = entries.split_off(entries.len() / 2);
    let mut front = std::mem::take(entries);
    sort(&mut front)?;
    sort(&mut back)?;
    let (mut front, mut back) = (front.into_iter().peekable(), back.into_iter().peekable());
    while let Some((a, b)) = front.peek().zip(back.peek()) {
        budget::checkpoint();
        entries.extend(if order(a, b)?.is_le() { front.next() } else { back.next() });
    }
    entries.extend(front.chain(back));
    Ok(())
}

fn order(a: &Value, b: &Value) -> Given<Ordering> {
    let fault = |what| undefined(format!("`{}` and `{}` {what}", a.quote(), b.quote()));
    match (a, b) {
        (Value::Text(a), Value::Text(b)) => Ok(a.cmp(b)),
        (Value::List(these), Value::List(those)) | (Value::Tuple(these), Value::Tuple(those)) => {
            for (a, b) in these.iter().zip(those.iter()) {
                let order = budget::step(|| order(a, b))?;
                if order.is_ne() {
                    return Ok(order);
                }
            }
            Ok(these.len().cmp(&those.len()))
        }
        _ => match compare(a, b) {
            Err(Refusal::Mismatch(..)) => Err(fault("have no order")),
            order => order?.ok_or_else(|| fault("are confused, so neither comes first")),
        },
    }
}
