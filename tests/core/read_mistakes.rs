//! Input that could be misread: it gives the cases that were written, or an error and no others.

use tripuz_core::aqua::Case;
use tripuz_core::fifteen::Board;
use tripuz_core::read::Reader;
use tripuz_core::treasure::Position;
use tripuz_reference::{fifteen, lines};

use crate::read::outcome;

const LINE: &str = "2 6 3 4 1 0 7 8 5 9 11 12 13 10 14 15";
const ROWS: &str = "2 6 3 4\n1 0 7 8\n5 9 11 12\n13 10 14 15\n";
const LIST: &str = "[[2, 6, 3, 4], [1, 0, 7, 8], [5, 9, 11, 12], [13, 10, 14, 15]]";

fn board() -> Board {
    Board::new([2, 6, 3, 4, 1, 0, 7, 8, 5, 9, 11, 12, 13, 10, 14, 15]).unwrap()
}

/// The text gives no board, and an error with each of those parts.
#[track_caller]
fn refused(text: &str, parts: &[&str]) {
    let (boards, _, error) = outcome(Reader::<Board>::new, text);
    let error = error.expect(text);
    assert_eq!(boards, [], "{text}");
    assert!(
        parts.iter().all(|part| error.contains(part)),
        "{text}\n{error}"
    );
}

#[test]
fn labels_comments_and_other_blanks_are_read() {
    let mut forms = vec![
        format!("board = {LIST}"),
        format!("x = {}", LIST.replace("], ", "],\n     ")),
        format!("np.array({})", LIST.replace("], ", "],\n")),
        format!(
            "int a[4][4] = {};",
            LIST.replace('[', "{").replace(']', "}")
        ),
        format!("start: {ROWS}"),
        format!("face,{}", LINE.replace(' ', ",")),
        format!("\x1b[200~{ROWS}\x1b[201~"),
        ROWS.trim_end().replace('\n', "/"),
        ROWS.replace('\n', " # 1 2 3\n"),
        ROWS.replacen('\n', "#\n# a note\n", 1),
    ];
    let labels = [
        "first:",
        "first ",
        "Case 12: ",
        "Puzzle #2: ",
        "b1=",
        "盘面 ",
    ];
    forms.extend(labels.iter().map(|label| format!("{label}{LINE} # a note")));
    forms.extend(["-", "-1", "__"].map(|blank| ROWS.replace(" 0", &format!(" {blank}"))));
    for form in forms {
        for text in [
            format!("{form}\n{form}"),
            format!("2 # boards\n{form}\n{form}\n"),
        ] {
            assert_eq!(
                outcome(Reader::new, &text),
                (vec![board(); 2], vec![], None),
                "{text}"
            );
        }
    }
}

#[test]
fn a_title_with_numbers_is_still_a_title() {
    for title in [
        "Sample Input 1",
        "Round 1 2 3 4 5",
        "Time Limit: 2000/1000 MS (Java/Others)",
        "Date: 10/11/12",
        "Seeds: 17 18 19 20",
        "c1,c2,c3,c4",
        "commit 00112233445566ff",
        "Case 1: Yes! Good job ZWC!",
        &format!("# {LINE}"),
        &format!("old # {LINE}"),
    ] {
        let (boards, warnings, error) = outcome(Reader::new, &format!("{title}\n1\n{ROWS}{title}"));
        assert_eq!(
            (boards, warnings.len(), error),
            (vec![board()], 2, None),
            "{title}"
        );
        let (cases, warnings, error) =
            outcome(Reader::<Case>::new, &format!("{title}\n1\n1 1 1\n3\n"));
        assert_eq!(
            (cases.len(), warnings.len(), error),
            (1, 1, None),
            "{title}"
        );
    }
}

#[test]
fn a_line_that_holds_a_board_is_never_skipped() {
    refused(
        &format!("first: {}\n{LINE}", LINE.replace('6', "66")),
        &["line 1", "found 66"],
    );
    refused(
        &format!("first: {LINE} (easy)\n{LINE}"),
        &["line 1, column 47, case 1"],
    );
    refused(&format!("Case 21 {LINE}\n{LINE}"), &["17 numbers"]);
    refused("mine: 1 2 3 4 0 6 7 5 8\n", &["3×3"]);
    for cell in ["NaN", "n/a", "about 2"] {
        let text = format!("2\n{cell}{}{ROWS}", &ROWS[1..]);
        refused(&text, &["line 2, column 1, case 1", "a row with text"]);
    }
    refused("2634107859BCDAEF", &["the letter 'B'"]);
    for packed in ["F2634107859BCDAE", "mine: b634107859f2daec"] {
        refused(packed, &["hexadecimal"]);
    }
}

#[test]
fn a_board_of_another_size_gets_no_answer() {
    let mut rng = fastrand::Rng::with_seed(1);
    for side in [3, 5, 6, 7] {
        // Near the goal, a larger board starts with all the tiles of a 15-puzzle.
        let mut tiles: Vec<u8> = (1..side * side).chain([0]).collect();
        for _ in 0..10 {
            let rows = lines(tiles.chunks(side.into()));
            let shape = match side {
                3 => "looks like a 3×3".to_owned(),
                _ => format!("the rows have {side} numbers"),
            };
            for text in [
                rows.repeat(3),
                format!("{side}\n{rows}"),
                rows.replace('\n', "/"),
            ] {
                refused(&text, &[&shape]);
            }
            refused(
                &lines([&tiles[..]; 3]),
                &[&format!("looks like a {side}×{side}")],
            );
            rng.shuffle(&mut tiles);
        }
    }
    refused("1 2 3 4\n5 6 0 8\n9 10 7 11\n", &["looks like a 3×4"]);
    let words: Vec<_> = LINE.split(' ').collect();
    for (width, shape) in [(2, "8×2"), (8, "2×8")] {
        let rows: Vec<_> = words.chunks(width).map(|row| row.join(" ")).collect();
        refused(&rows.join("\n"), &["line 1, column 1, case 1", shape]);
        refused(&rows.join("/"), &[shape]);
    }
    refused("023145786\n", &["looks like a 3×3"]);
    refused("123405786\n123450786\n", &["looks like a 3×3"]);
    refused(&format!("4 4\n{ROWS}"), &["line 1,", "looks like a size"]);
    refused(
        "2 5\n1 2 3 4 5\n6 7 8 0 9\n",
        &["line 1,", "looks like a size"],
    );
}

#[test]
fn a_count_that_may_be_a_size_is_named() {
    let (boards, _, error) = outcome(Reader::<Board>::new, &format!("4\n{ROWS}"));
    assert_eq!(boards, [board()]);
    assert!(error.unwrap().ends_with("the count of 4 may be a size"));
}

#[test]
fn an_index_or_a_length_on_each_line_gets_no_answer() {
    let mut rng = fastrand::Rng::with_seed(2);
    for extra in 0..20 {
        for _ in 0..10 {
            let boards = [(); 3].map(|()| lines([&fifteen::random(&mut rng)[..]]));
            let indexed: String = boards
                .iter()
                .map(|board| format!("{extra} {board}"))
                .collect();
            refused(&indexed, &["line 1,", "case 1", "17 numbers"]);
        }
        refused(
            &format!("{LINE} {extra}\n"),
            &["line 1,", "case 1", "17 numbers"],
        );
    }
}

#[test]
fn a_blank_that_is_left_out_is_named() {
    let rows = ROWS.replace(" 0", "");
    for text in [
        &rows,
        &rows.repeat(2),
        &ROWS.replace(" 0", " ").replace(' ', ","),
    ] {
        refused(text, &["only the blank is missing", "write the blank as 0"]);
    }
    refused(&ROWS.replace(" 0", " *"), &["write the blank as 0"]);
}

#[test]
fn boards_may_be_wrapped_at_any_width() {
    let words: Vec<_> = LINE.split(' ').cycle().take(16 * 5).collect();
    for width in (1..=80).filter(|width| ![2, 8, 17].contains(width)) {
        let rows: Vec<_> = words.chunks(width).map(|row| row.join(" ")).collect();
        let (boards, warnings, error) = outcome(Reader::new, &format!("5\n{}", rows.join("\n")));
        assert_eq!(
            (boards, warnings, error),
            (vec![board(); 5], vec![], None),
            "{width}"
        );
    }
}

#[test]
fn an_aqua_board_that_is_wider_than_its_size_gets_no_answer() {
    let (cases, _, error) = outcome(Reader::<Case>::new, "2 1 1\n3 3 3\n3 3 3\n3 3 3\n");
    assert!(cases.is_empty() && error.is_some());
    let (cases, _, error) = outcome(Reader::<Case>::new, "a: 1 1 1 3 1 1 1 2 # two\n");
    assert_eq!((cases.len(), error), (2, None));
}

#[test]
fn a_maze_that_is_cut_in_its_last_row_is_refused() {
    let error = |text: &str| outcome(Reader::<Position>::new, text).2;
    let whole = "2\n -    \n|1  * \n      \n      \n    2|\n -  - ";
    for cut in 0..6 {
        let error = error(&whole[..whole.len() - cut]);
        assert_eq!(error.is_some_and(|text| text.contains("last row")), cut > 1);
    }
    assert_eq!(error("2\n -\n|1  *\n\n\n    2|\n -"), None);
}
