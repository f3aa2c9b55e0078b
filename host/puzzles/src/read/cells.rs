//! The ways that spreadsheets, programs and keyboards write a cell, turned into the plain one.

use csv_core::ReaderBuilder;

use super::line::Line;

/// What a puzzle's text is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    /// A drawing, in which every column has meaning.
    Picture,
    Numbers,
    /// Numbers, and a blank.
    Tiles,
}

const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];

pub fn plain(line: Line, cells: Cells) -> Line {
    let is_plain = |byte: u8| byte.is_ascii_digit() || b" ,\t\n/".contains(&byte);
    if cells == Cells::Picture || line.is_cut || line.text().bytes().all(is_plain) {
        return line;
    }
    let narrow = line.chars(line.text()).map(|(c, place)| (narrow(c), place));
    let mut plain = plain_words(&unquoted(plain_comment(narrow.collect())), cells);
    plain.is_rewritten = line.is_rewritten || plain.text() != line.text();
    plain
}

/// The ASCII character for a full-width one, which Chinese and Japanese keyboards type.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => (u32::from(c) - u32::from('！') + u32::from('!')) as u8 as char,
        '、' => ',',
        '−' => '-',
        _ => c,
    }
}

/// A line that starts with `//` is a comment. A spreadsheet's error, such as `#REF!`, is not.
fn plain_comment(line: Line) -> Line {
    const ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    let text = line.text();
    let is_error = |at: usize| ERRORS.iter().any(|error| text[at..].starts_with(error));
    let (at, mark) = match text.find('#') {
        _ if text.trim_start().starts_with("//") => (text.len() - text.trim_start().len(), '#'),
        Some(at) if is_error(at) => (at, ' '),
        _ => return line,
    };
    let (before, after) = (line.chars(&text[..at]), line.chars(&text[at + 1..]));
    before
        .chain([(mark, line.place(&text[at..]))])
        .chain(after)
        .collect()
}

fn unquoted(line: Line) -> Line {
    let text = line.text();
    if text.contains(BRACKETS) || text.contains([':', '=']) {
        // In source code, quotes stand round a name, a tile or a whole board.
        let unquote = |(c, place)| (if matches!(c, '"' | '\'') { ' ' } else { c }, place);
        return line.chars(text).map(unquote).collect();
    }
    if !text.contains('"') {
        return line;
    }
    let mut outside_quotes = text.split('"').step_by(2).flat_map(str::bytes);
    let delimiter = outside_quotes.find(|byte| b",;\t".contains(byte));
    csv_fields(&line, delimiter.unwrap_or(b','))
}

/// The fields of a CSV record, with the delimiters still between them.
fn csv_fields(line: &Line, delimiter: u8) -> Line {
    let mut csv = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut fields, mut buffer) = (Line::default(), vec![0; line.text().len()]);
    let mut rest = line.text();
    while !rest.is_empty() {
        rest = rest.trim_start_matches(' ');
        let (_, read, written) = csv.read_field(rest.as_bytes(), &mut buffer);
        let Some((field, after)) = rest.split_at_checked(read).filter(|_| read > 0) else {
            break;
        };
        // The value is the field less some quotes, so each of its characters is found in turn.
        let mut source = line.chars(field);
        let value = String::from_utf8_lossy(&buffer[..written]);
        fields.extend(value.chars().filter_map(|c| source.find(|at| at.0 == c)));
        fields.extend(source.filter(|at| at.0 != '"'));
        rest = after;
    }
    fields
}

/// Writes `12.0` and `1.2E+01` as `12`, and a program's word for nothing as the blank.
fn plain_words(line: &Line, cells: Cells) -> Line {
    let text = line.text();
    let in_word = |c: char| c.is_alphanumeric() || ".+-_".contains(c);
    let has_blank = cells == Cells::Tiles && text.contains(|c: char| c.is_ascii_digit());
    let is_list = text.contains(BRACKETS);
    let mut plain = Line::default();
    for part in text.split_inclusive(|c| !in_word(c)) {
        let word = part.trim_end_matches(|c| !in_word(c));
        let number = match word {
            "None" | "null" | "nil" if has_blank => Some(0),
            _ => whole_number(word, is_list),
        };
        match number {
            Some(number) => {
                let place = line.place(word);
                plain.extend(number.to_string().chars().map(|c| (c, place)));
            }
            None => plain.extend(line.chars(word)),
        }
        plain.extend(line.chars(&part[word.len()..]));
    }
    plain
}

/// NumPy writes `12.` in its lists. Elsewhere that could be two tiles and a blank.
fn whole_number(word: &str, is_list: bool) -> Option<i32> {
    let has_point = word.contains('.') && (is_list || !word.ends_with('.'));
    let has_exponent = word.contains('+') && word.contains(['e', 'E']);
    let starts_with_digit =
        (word.strip_prefix('-').unwrap_or(word).bytes().next())?.is_ascii_digit();
    let value: f64 = word.parse().ok()?;
    let whole = value as i32;
    (starts_with_digit && (has_point || has_exponent) && f64::from(whole) == value).then_some(whole)
}
