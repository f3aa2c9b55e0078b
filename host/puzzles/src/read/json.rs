//! The boards in a JSON document, as lines of lists.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use tripuz_core::moves::Excerpt;
use tripuz_core::read::Place;
use tripuz_core::sliding::Size;

use super::cells::{self, Cells};
use super::fault::Fault;
use super::heading::{self, Role};
use super::line::Line;

const MAX_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 16;

/// What a document holds.
pub enum Value {
    /// Lists with no object round them.
    Lines(Vec<Line>),
    Member(Member),
    Fault(Fault),
}

/// The boards under one key, with what the objects round them say.
pub struct Member {
    pub place: Place,
    pub boards: Vec<Line>,
    pub goal: Option<Vec<Line>>,
    pub size: Option<Size>,
    pub name: Option<String>,
}

/// Whether the line starts an object, or a list that is spread over lines. Other lists are read
/// as they stand.
pub fn starts(line: &str) -> bool {
    let is_list = |c: char| c == '[' || c.is_whitespace();
    match line.trim_start_matches(is_list).strip_prefix('{') {
        Some(rest) => matches!(rest.trim_start().chars().next(), None | Some('"')),
        None => line.trim() == "[",
    }
}

/// The lines from an opening bracket to the one that closes it.
#[derive(Default)]
pub struct Document {
    lines: Vec<Line>,
    bytes: usize,
    depth: isize,
    in_string: bool,
    is_escaped: bool,
}

impl Document {
    /// Adds a line, and says whether the document ends with it.
    pub fn push(&mut self, line: Line) -> bool {
        for byte in line.text().bytes() {
            match (byte, self.in_string) {
                _ if std::mem::take(&mut self.is_escaped) => {}
                (b'\\', true) => self.is_escaped = true,
                (b'"', _) => self.in_string ^= true,
                (b'[' | b'{', false) => self.depth += 1,
                (b']' | b'}', false) => self.depth -= 1,
                _ => {}
            }
        }
        self.bytes += line.text().len();
        self.lines.push(line);
        self.depth <= 0 || self.bytes > MAX_BYTES
    }

    pub fn values(self, cells: Cells) -> Vec<Value> {
        let chars = self.lines.iter().flat_map(|line| line.chars(line.text()));
        let source = &chars.collect::<Line>();
        let has_object = source.text().contains('{') && source.text().contains('"');
        let is_spread = (self.lines.iter()).all(|line| items(line.text()) <= 1);
        let is_too_long = self.bytes > MAX_BYTES;
        let mut walk = Walk {
            source,
            cells,
            found: Vec::new(),
        };
        let fault = match serde_json::from_str::<&RawValue>(source.text()) {
            Ok(list) if !has_object => return vec![Value::Lines(walk.lines(list.get()))],
            Ok(value) => walk.value(value.get(), Scope::default()).err(),
            // Other languages' lists, and very long ones, need no parser.
            Err(_) if !has_object && is_spread && !is_too_long => {
                return vec![Value::Lines(walk.lines(source.text()))];
            }
            Err(_) if !has_object && !is_spread => {
                let plain = |line| cells::plain(line, cells);
                return vec![Value::Lines(self.lines.into_iter().map(plain).collect())];
            }
            Err(_) if is_too_long => Some(walk.fault(
                source.text(),
                "a JSON document has at most 1 MiB; write one board to a line",
            )),
            Err(error) => Some(syntax_fault(source, error)),
        };
        walk.found.extend(fault.map(Value::Fault));
        walk.found
    }
}

fn syntax_fault(source: &Line, error: serde_json::Error) -> Fault {
    let text = source.text();
    // A full parse has the better message.
    let error = serde_json::from_str::<serde_json::Value>(text)
        .err()
        .unwrap_or(error);
    let line = text.split('\n').nth(error.line().saturating_sub(1));
    let line = line.unwrap_or(text);
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    Fault::new(source.place(rest), format!("this is not JSON: {cause}"))
}

/// What the objects round a value say of it.
#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    goal: Option<&'a str>,
    /// Only the nearest object's, since an outer one names a set of boards.
    name: Option<&'a str>,
    size: Option<Size>,
    depth: usize,
}

/// Values are the slices of `source` that `serde_json` has found, so they keep their places.
struct Walk<'a> {
    source: &'a Line,
    cells: Cells,
    found: Vec<Value>,
}

impl<'a> Walk<'a> {
    fn value(&mut self, value: &'a str, mut scope: Scope<'a>) -> Result<(), Fault> {
        scope.depth += 1;
        if scope.depth > MAX_DEPTH {
            return Err(self.fault(value, "this JSON is nested too deeply"));
        }
        if value.starts_with('{') {
            return self.object(value, scope);
        }
        if value.starts_with('[') && value.contains('{') {
            let items: Vec<&RawValue> = self.parse(value)?;
            return (items.iter()).try_for_each(|item| self.value(item.get(), scope));
        }
        self.found.push(Value::Member(Member {
            place: self.source.place(value),
            boards: self.lines(value),
            goal: scope.goal.map(|goal| self.lines(goal)),
            size: scope.size,
            name: scope.name.and_then(|name| serde_json::from_str(name).ok()),
        }));
        Ok(())
    }

    fn object(&mut self, object: &'a str, mut scope: Scope<'a>) -> Result<(), Fault> {
        let Members(members) = self.parse(object)?;
        let number = |keys: &[&str]| {
            let (_, value) = members.iter().find(|(key, _)| keys.contains(&&key[..]))?;
            value.trim_matches('"').parse().ok()
        };
        let sides = number(&["rows", "height"]).zip(number(&["columns", "cols", "width"]));
        scope.size = (sides.and_then(|(rows, columns)| Size::new(rows, columns))).or(scope.size);

        scope.name = members
            .iter()
            .find_map(|(key, value)| (key == "name").then_some(*value));

        let (mut boards, mut others, mut goals) = (Vec::new(), Vec::new(), 0);
        for (key, value) in &members {
            let is_list = value.starts_with(['[', '{']);
            match heading::role(&format!("{key}:")) {
                _ if key == "size" || key == "shape" => {
                    let sides = value.trim_matches(['"', '[', ']']).replace(',', "x");
                    // A lone number may be the side, the tiles or the cells.
                    scope.size =
                        (sides.parse().ok().filter(|_| sides.contains('x'))).or(scope.size);
                }
                // Of numbers, only an 8-puzzle's digits can be a board.
                _ if !is_list && !value.starts_with('"') && tile_digits(value) != 8 => {}
                Some(Role::Goal) if value.starts_with('{') => {
                    return Err(self.fault(value, "a goal is a list or a string, not an object"));
                }
                Some(Role::Goal) => (scope.goal, goals) = (Some(*value), goals + 1),
                Some(Role::Start) => boards.push(*value),
                _ if heading::is_board(key) && (is_list || tile_digits(value) >= 3) => {
                    boards.push(*value)
                }
                _ if is_list && tile_digits(value) >= 3 => others.push((key, *value)),
                _ => {}
            }
        }
        if goals > 1 {
            return Err(self.fault(object, "this object has more than one goal"));
        }
        // Beside a board, another list is its solution or the like, unless it has the same digits.
        let is_like_board = |value| {
            boards
                .iter()
                .any(|board| tile_digits(board) == tile_digits(value))
        };
        if let Some((key, value)) = others.iter().find(|(_, value)| is_like_board(value)) {
            let key = Excerpt::from(&key[..]);
            let cause = format!("{key} may be this board's goal; name it 'goal', or remove it");
            return Err(self.fault(value, cause));
        }
        if boards.is_empty() {
            boards.extend(others.iter().map(|(_, value)| *value));
        }
        if boards.is_empty() {
            return Err(self.fault(object, "this object has no 'board' or 'start'"));
        }
        (boards.into_iter()).try_for_each(|board| self.value(board, scope))
    }

    /// A list with a line end after each `]`, or the lines of a string. A flat list keeps its own
    /// line ends if they show rows.
    fn lines(&self, value: &'a str) -> Vec<Line> {
        let mut widths = value.lines().map(items).filter(|&width| width > 0);
        let is_even = (widths.next()).is_some_and(|first| first > 1 && widths.all(|w| w == first));
        let shows_rows = is_even && value.matches('[').count() == 1;
        let mut chars = self.source.chars(value).peekable();
        let (mut lines, mut line) = (Vec::new(), Line::default());
        while let Some((c, place)) = chars.next() {
            let is_line_end = c == '\\' && chars.next_if(|next| next.0 == 'n').is_some()
                || c == '\n' && shows_rows;
            let is_space = is_line_end || matches!(c, '\n' | '\t' | '"');
            line.push(if is_space { ' ' } else { c }, place);
            if c == ']' || is_line_end || chars.peek().is_none() {
                line.push('\n', place);
                line.is_rewritten = true;
                lines.push(cells::plain(std::mem::take(&mut line), self.cells));
            }
        }
        lines
    }

    fn parse<T: Deserialize<'a>>(&self, value: &'a str) -> Result<T, Fault> {
        serde_json::from_str(value).map_err(|_| self.fault(value, "a key here is not Unicode text"))
    }

    fn fault(&self, part: &str, cause: impl fmt::Display) -> Fault {
        Fault::new(self.source.place(part), cause)
    }
}

/// How many items of a list the line has.
fn items(line: &str) -> usize {
    let parts = line.split([',', ' ', '\t']);
    parts
        .filter(|item| item.contains(char::is_alphanumeric))
        .count()
}

/// The digits other than 0. All boards of one size have as many, however they write the blank.
fn tile_digits(value: &str) -> usize {
    value
        .bytes()
        .filter(|byte| matches!(byte, b'1'..=b'9'))
        .count()
}

/// An object's keys and values in their order. A map would drop a repeated key.
#[derive(Default)]
struct Members<'a>(Vec<(String, &'a str)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.push((key, value.get()));
        }
        Ok(self)
    }
}
