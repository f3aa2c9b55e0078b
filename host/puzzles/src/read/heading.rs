//! What a name or a title says about the board after it.

use tripuz_core::sliding::Goal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
    /// The heading is all there is, as in `goal: snail`.
    NamedGoal(Goal),
    /// As in `Goal: use few moves`, which may or may not describe a board.
    GoalInWords,
    /// It ends with that word, as `Here is the goal` and `near goal` do.
    MayBeGoal,
    /// The numbers are the cell of each tile, and not the tile in each cell.
    CellsOfTiles,
}

/// The refusal of [`Role::CellsOfTiles`].
pub const CELLS_OF_TILES: &str = "this heading says that the numbers are the cell of each tile, \
    but tripuz reads the tile in each cell; if they are that, remove the heading";

const BOARDS: &[&str] = &[
    "board",
    "state",
    "position",
    "configuration",
    "config",
    "grid",
    "puzzle",
    "matrix",
    "tiles",
    "layout",
    "array",
];
const FILLERS: &[&str] = &[
    "the", "is", "int", "const", "let", "var", "self", "np", "x", "s",
];
const STARTS: &[&str] = &[
    "start",
    "starting",
    "initial",
    "init",
    "begin",
    "source",
    "初始",
    "初始状态",
];
const GOALS: &[&str] = &["goal", "target", "目标", "目标状态"];
/// Alone on a line these are more likely a last word or a verdict.
const LIKELY_GOALS: &[&str] = &["end", "final", "finish", "solved", "desired", "destination"];

/// `line` may go on with a board after the heading.
pub fn role(line: &str) -> Option<Role> {
    line.find(char::is_alphabetic)?;
    let (name, rest) = match line.split_once([':', '=', '[', '(', '{']) {
        Some((name, rest)) => (words(name), Some(rest)),
        None => (words(line), None),
    };
    let has = |wanted: &[&str]| name.iter().any(|word| wanted.contains(&&word[..]));
    if has(&["tile", "tiles"]) && has(&["position", "positions", "location", "locations"]) {
        return Some(Role::CellsOfTiles);
    }
    let word = match name.iter().filter(|word| tells(word)).collect::<Vec<_>>()[..] {
        [word] => word,
        [.., last] if GOALS.contains(&&last[..]) => return Some(Role::MayBeGoal),
        _ => return None,
    };
    let is_name = rest.is_some() || has(BOARDS);
    let rest = rest.unwrap_or_default();
    if STARTS.contains(&&word[..]) {
        Some(Role::Start)
    } else if !(GOALS.contains(&&word[..]) || is_name && LIKELY_GOALS.contains(&&word[..])) {
        None
    } else if let Some(&goal) = Goal::ALL.iter().find(|goal| goal.name() == rest.trim()) {
        Some(Role::NamedGoal(goal))
    } else {
        let rest = rest.split('#').next().unwrap_or_default();
        let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let has_words = rest.split([' ', '-', ',', '.', '\n']).any(is_word);
        let is_code = line.contains(['[', '(', '{']);
        Some(if has_words && !is_code {
            Role::GoalInWords
        } else {
            Role::Goal
        })
    }
}

/// Whether the line has more than a name: a word after its `:`, or a board's worth of digits.
pub fn has_value(line: &str) -> bool {
    let (name, value) = line.split_once([':', '=']).unwrap_or((line, ""));
    value.contains(char::is_alphanumeric) || name.matches(char::is_numeric).count() > 3
}

/// Whether the name says only that this is a board, or several.
pub fn is_board(name: &str) -> bool {
    let is_board =
        |word: &String| BOARDS.contains(&&word[..]) || BOARDS.contains(&word.trim_end_matches('s'));
    let words = words(name);
    !words.is_empty() && words.iter().all(is_board)
}

fn tells(word: &str) -> bool {
    !BOARDS.contains(&word) && !FILLERS.contains(&word)
}

/// The words of `goal_state`, `Goal State 2` or `goalState`, in lower case.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in text.chars() {
        if last.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}
