//! What a line is: rows, a name before them, a title, or something that only looks like one of those.

use tripuz_core::sliding::Notation;

use super::word::{self, Token, is_tiles};

pub enum Kind<'a> {
    /// Nothing that an empty row of a spreadsheet would not have.
    Blank,
    /// A line of a drawn grid, or of a table in Markdown.
    Rule,
    /// The first `name` tokens are a name. The rest are rows, or only brackets.
    Rows {
        name: usize,
    },
    Title,
    Moves,
    /// Tiles and single letters. If there are only letters, it may be a table's header.
    Lettered {
        has_tiles: bool,
    },
    /// A title with tiles in it, from this word on. It may hide a board, or be a mistyped row.
    TextAndTiles(&'a str),
}

pub fn of<'a>(text: &str, tokens: &[Token<'a>]) -> Kind<'a> {
    let words: Vec<_> = tokens.iter().filter_map(Token::word).collect();
    let is_rule = |c: char| c.is_whitespace() || word::is_box(c) || "+-|:=".contains(c);
    if text.chars().all(|c| c.is_whitespace() || ",;".contains(c)) {
        return Kind::Blank;
    } else if text.chars().all(is_rule) && text.trim() != "-" {
        return Kind::Rule;
    } else if let Some(name) = name_length(tokens, &words) {
        let (head, rest) = tokens.split_at(name);
        let is_board = |run: &Vec<&str>| run.len() >= 2 || word::packed(run[0]).is_some();
        let has_words = rest.iter().any(|token| token.word().is_some());
        return match hidden_tiles(head, 4) {
            Some(first) => Kind::TextAndTiles(first),
            None if !has_words || runs(rest).iter().any(is_board) => Kind::Rows { name },
            None => title(tokens),
        };
    }
    let Some(first_text) = words.iter().position(|word| !is_tiles(word)) else {
        return Kind::Rows { name: 0 };
    };
    let is_letter = |word: &str| word.len() == 1 && word.starts_with(char::is_alphabetic);
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let text_word = words[first_text];
    let letters = text_word.chars().filter(|c| c.is_alphabetic()).count();
    let is_mistyped = text_word.starts_with(|c: char| c.is_ascii_digit()) && letters < 3;
    if Notation::Blank.count(text).is_ok_and(|moves| moves >= 2) {
        Kind::Moves
    } else if words.len() >= 2 && words.iter().all(|word| is_tiles(word) || is_letter(word)) {
        let has_tiles = !words.iter().all(|word| is_letter(word));
        Kind::Lettered { has_tiles }
    } else if word::size(text_word).is_some()
        || letters > 0 && !is_mistyped && !words[..first_text].iter().any(has_digit)
    {
        title(tokens)
    } else {
        Kind::Rows { name: 0 }
    }
}

/// A name ends with the last `:` or `=`, or before a bracket, as in `start = array([`.
fn name_length(tokens: &[Token], words: &[&str]) -> Option<usize> {
    if words.len() >= 2 && words[..2].iter().all(|word| is_tiles(word)) {
        let after_first = tokens.iter().skip_while(|token| token.word().is_none());
        if !matches!(after_first.take(2).last(), Some(Token::Colon(_))) {
            return None;
        }
    }
    let is_text = |token: &Token| token.word().is_some_and(|word| !is_tiles(word));
    let colon = tokens.iter().rposition(|t| matches!(t, Token::Colon(_)));
    let text = tokens
        .iter()
        .rposition(is_text)
        .filter(|&at| Some(at) > colon);
    let bracket = text.and_then(|at| {
        let is_name = tokens[at].word()?.contains(char::is_alphabetic);
        let open = tokens[at..]
            .iter()
            .position(|&token| token == Token::Open)?;
        // Text inside brackets is a mistyped tile.
        (is_name && !tokens[..at].contains(&Token::Open)).then_some(at + open)
    });
    bracket.or(colon.map(|at| at + 1))
}

fn title<'a>(tokens: &[Token<'a>]) -> Kind<'a> {
    hidden_tiles(tokens, 2).map_or(Kind::Title, Kind::TextAndTiles)
}

/// The first word of a run of four tiles, of a last run of `at_end`, or of a board in one word.
fn hidden_tiles<'a>(tokens: &[Token<'a>], at_end: usize) -> Option<&'a str> {
    let mut words = tokens.iter().filter_map(Token::word);
    let last = words.clone().next_back()?;
    let is_last = |run: &[&str]| run.last().is_some_and(|word| std::ptr::eq(*word, last));
    let is_row = |run: &Vec<&str>| {
        let has_number = run.iter().any(|word| word::tile(word) > Some(0));
        has_number && (run.len() >= 4 || run.len() >= at_end && is_last(run))
    };
    let ends_in_board = |word: &&str| {
        let mut ends = [9, 16]
            .into_iter()
            .filter_map(|len| word.get(word.len().checked_sub(len)?..));
        ends.any(|end| word::packed(end).is_some_and(|tiles| (1..9).all(|t| tiles.contains(&t))))
    };
    let run = runs(tokens).into_iter().find(is_row);
    run.map(|run| run[0]).or_else(|| words.find(ends_in_board))
}

/// The stretches of tiles that only spaces and delimiters part.
fn runs<'a>(tokens: &[Token<'a>]) -> Vec<Vec<&'a str>> {
    let ends_run = |token: &Token| match token {
        Token::Word(word) => !is_tiles(word),
        _ => !matches!(token, Token::Delimiter(_)),
    };
    let words = |run: &[Token<'a>]| run.iter().filter_map(Token::word).collect::<Vec<_>>();
    let runs = tokens.split(ends_run).map(words);
    runs.filter(|run| !run.is_empty()).collect()
}
