//! Input as people bring it gives the answers of the clean file.

use insta::assert_snapshot;

use crate::binary::{on_each, output, run};
use crate::published::{ALL, AQUA, FIFTEEN, TREASURE_LOSS, TREASURE_WIN};

#[track_caller]
fn same(puzzle: &str, clean: &str, form: impl AsRef<[u8]>) {
    let arguments = format!("solve {puzzle}");
    assert_eq!(
        output(&arguments, &form),
        output(&arguments, clean),
        "{}",
        form.as_ref().escape_ascii()
    );
}

#[test]
fn line_ends_and_encodings() {
    for (puzzle, clean) in ALL {
        let windows = clean.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        same(puzzle, clean, &windows);
        same(puzzle, clean, clean.replace('\n', "\r"));
        same(puzzle, clean, clean.trim_end());
        same(puzzle, clean, format!("{windows}\x1a"));
        same(puzzle, clean, format!("{}\x1a\r\n", clean.trim_end()));
        same(puzzle, clean, format!("\n \n{clean}\n\t\n"));
        same(puzzle, clean, &marked);
        same(
            puzzle,
            clean,
            marked
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>(),
        );
        same(
            puzzle,
            clean,
            marked
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn separators_between_numbers() {
    for (puzzle, clean) in [("aqua", AQUA), ("fifteen", FIFTEEN)] {
        for separator in ["   ", "\t", "\u{a0}", ",", ", ", ";", "\n", "\n\n", "],["] {
            same(puzzle, clean, clean.replace(' ', separator));
        }
        // A spreadsheet pads the count's row to the width of the others.
        same(
            puzzle,
            clean,
            clean.replacen('\n', ",,,\n", 1).replace(' ', ","),
        );
        let uncounted = clean.split_once('\n').unwrap().1;
        same(puzzle, clean, uncounted);
        same(
            puzzle,
            clean,
            format!(
                "[[{}]]",
                uncounted
                    .trim_end()
                    .replace('\n', "], [")
                    .replace(' ', ", ")
            ),
        );
    }
}

#[test]
fn the_blank_in_each_spelling() {
    let blank_first = "0 2 3 4\n1 6 7 8\n5 10 11 12\n9 13 14 15\n";
    for blank in ["x", "X", "_", "__", "-", "-1", "16"] {
        same(
            "fifteen",
            FIFTEEN,
            FIFTEEN.replace(" 0", &format!(" {blank}")),
        );
        same("fifteen", blank_first, blank_first.replacen('0', blank, 1));
    }
}

#[test]
fn a_maze_with_other_spaces() {
    for clean in [TREASURE_WIN, TREASURE_LOSS] {
        let spaced = clean.replace('.', " ");
        same("treasure", clean, &spaced);
        same("treasure", clean, clean.replace('.', "\u{a0}"));
        same("treasure", clean, spaced.replace('\n', "     \n"));
        same(
            "treasure",
            clean,
            spaced
                .lines()
                .map(|line| line.trim_end().to_owned() + "\n")
                .collect::<String>(),
        );
    }
}

#[test]
fn a_title_gets_a_warning_and_a_case_in_doubt_an_error() {
    let mazes = format!("Sample Input 1\n{TREASURE_WIN}Win 5\nM2\n\n  # next\n{TREASURE_LOSS}");
    let cut = "2\n\n 1  *\n\n\n    2";
    let titled = format!("样例输入\nxylophone\n{FIFTEEN}Yes\nNo\n");
    let wide = "1 2 3 4 5 6 7 8\n9 10 11 12 13 14 0 15\n".repeat(2);
    let unended = "2\n      \n 1  * \n      \n      \n    2 \n  ";
    let many = format!("{}1\n1 1 1\n3\n", "title\n".repeat(9));
    assert_snapshot!(
        on_each("judge treasure", &[&mazes, cut, unended])
            + &on_each("judge fifteen", &[&titled, &wide])
            + &on_each("judge aqua", &[&many])
    );
}

#[test]
fn a_title_need_not_be_utf8() {
    let ran = run("judge aqua", b"Entr\xe9e \xe9\n1\n1 1 1\n3\n");
    assert_eq!(
        (ran.code, ran.stdout.as_str()),
        (0, "Case 1: Yes! Good job ZWC!\n")
    );
}
