//! What programs put round a case changes neither the case nor the place of its error.

use std::fmt::Debug;

use serde_json::{Value, json};
use tripuz_puzzles::Puzzle;
use tripuz_puzzles::aqua::Aqua;
use tripuz_puzzles::fifteen::Fifteen;
use tripuz_puzzles::sliding::Sliding;
use tripuz_puzzles::treasure::Treasure;

use crate::{outcome, read, reader, refused, sliding};

const AQUA: &str = "1\n2 1 2\n3 3\n0 2\n";
const FIFTEEN: &str = "2 6 3 4\n1 0 7 8\n5 9 11 12\n13 10 14 15\n";
const SLIDING: &str = "4 1 3 7\n2 0 5 6\n";

#[track_caller]
fn same<P: Puzzle<Case: PartialEq + Debug>>(clean: &str, form: &str) {
    let expected = outcome(reader::<P>, clean);
    assert_eq!((expected.0.len(), &expected.2), (1, &None));
    assert_eq!(outcome(reader::<P>, form), expected, "{form}");
}

fn rows(clean: &str) -> Vec<Vec<u32>> {
    let row = |line: &str| line.split(' ').map(|n| n.parse().unwrap()).collect();
    clean.lines().map(row).collect()
}

fn in_every_table<P: Puzzle<Case: PartialEq + Debug>>(clean: &str) {
    let cells: [fn(&u32) -> String; 6] = [
        |n| format!("\"{n}\""),
        |n| format!(" \"{n}\""),
        |n| format!("{n}.0"),
        |n| format!("{n}.000E+00"),
        |n| format!("\"{n}.0\""),
        |n| {
            n.to_string()
                .chars()
                .map(|c| char::from_u32(c as u32 + 0xfee0).unwrap())
                .collect()
        },
    ];
    for (cell, delimiter) in cells
        .iter()
        .flat_map(|cell| [",", ";", "\t"].map(|d| (cell, d)))
    {
        let row =
            |row: &Vec<u32>| row.iter().map(cell).collect::<Vec<_>>().join(delimiter) + "\r\n";
        same::<P>(clean, &rows(clean).iter().map(row).collect::<String>());
    }
    let indented = format!("{:#}", json!(rows(clean)));
    for form in [
        format!("```\n{clean}```"),
        format!("~~~ json\n{indented}\n~~~\n"),
        indented,
    ] {
        same::<P>(clean, &form);
    }
}

#[test]
fn every_puzzle_is_read_in_every_wrapping() {
    in_every_table::<Aqua>(AQUA);
    in_every_table::<Fifteen>(FIFTEEN);
    in_every_table::<Sliding>(SLIDING);
    let maze = "2\n -\n|1  *\n\n\n    2|\n\n";
    same::<Treasure>(maze, &format!("```text\n{maze}```"));
}

#[test]
fn a_board_is_found_in_an_object() {
    fn each<P: Puzzle<Case: PartialEq + Debug>>(clean: &str) {
        let rows = rows(clean);
        let flat = rows.concat();
        let with_null: Vec<_> = flat.iter().map(|&n| (n > 0).then_some(n)).collect();
        let as_text: Vec<_> = flat.iter().map(u32::to_string).collect();
        let sized = |tiles: Value| json!({"rows": rows.len(), "cols": 4, "tiles": tiles});
        for object in [
            json!({"name": "b [1]", "board": rows, "moves": ["U"], "solution": [1, 5, 9], "id": 7}),
            json!([{"state": clean}]),
            json!({"easy": rows}),
            sized(json!(with_null)),
            sized(json!(as_text)),
        ] {
            same::<P>(clean, &object.to_string());
            same::<P>(clean, &format!("{object:#}\n"));
        }
    }
    each::<Fifteen>(FIFTEEN);
    each::<Sliding>(SLIDING);
    same::<Sliding>(SLIDING, "{\n\"board\" : [4, 1, 3, 7,\n2, 0, 5, 6]\n}");
    same::<Sliding>(SLIDING, &format!("// 2 rows\n{SLIDING}"));
    let python = format!("{:#}", json!(rows(FIFTEEN))).replace(" 0,", " None,");
    same::<Fifteen>(FIFTEEN, &python);
    same::<Sliding>(SLIDING, "[[4. 1. 3. 7.]\n [2. 0. 5. 6.]]");
    same::<Sliding>(SLIDING, "[['4', '1', '3', '7'], ['2', ' ', '5', '6']]");
    same::<Sliding>(SLIDING, "{\n  {4, 1, 3, 7},\n  {2, 0, 5, 6},\n};");
}

#[test]
fn an_error_has_its_place_in_the_users_own_text() {
    refused::<Aqua>(
        "```\n\"1\",\"1\",\"1\"\n \"4\"",
        &["line 3, column 3, case 1", "found 4"],
    );
    refused::<Aqua>(
        r#"{"grid": [[1, 1, 1], [3]]}"#,
        &["line 1, column 10", "JSON object"],
    );
    refused::<Fifteen>(
        "[\n [\n  1,\n  77\n ]\n]",
        &["line 4, column 3", "found 77"],
    );
    refused::<Sliding>("1,2,3\n4,5,0\n#N/A,7,8", &["line 3"]);
    refused::<Fifteen>(&format!("#REF!{}{FIFTEEN}", &FIFTEEN[1..]), &["line 1"]);
    refused::<Sliding>("1.0,2.0\n0.0,2.5", &["line 2, column 5", "must be whole"]);
    refused::<Sliding>(
        "{\"é\": 1,\n \"board\": [[1, 2],\n[2, 0]]}",
        &["line 3, column 2", "twice"],
    );
    refused::<Sliding>(
        "{\n \"board\": [1, 2,]\n}",
        &["line 2, column 17", "not JSON: trailing comma"],
    );
    refused::<Sliding>("{\"board\": [[1, 2], [3, 0]]", &["not JSON"]);
    refused::<Sliding>("{\"name\": \"mine\"}", &["no 'board'"]);

    let (due, _, error) = sliding(r#"[{"board": "1 2/3 0"}, {"board": "1 2/3 3"}]"#);
    assert!(due.len() == 1 && error.unwrap().contains("column 41, case 2"));
}

#[test]
fn a_long_input_is_read_whole_and_keeps_its_lines() {
    let quoted = format!(
        "\"{}\"\n",
        FIFTEEN.trim().replace(' ', "\",\"").replace('\n', "\"\n\"")
    );
    for board in [FIFTEEN, &quoted] {
        let text = board.repeat(100) + "1 2 99";
        let (boards, _, error) = outcome(reader::<Fifteen>, &text);
        assert!(boards.len() == 100 && error.unwrap().starts_with("line 401, column 5, case 101"));
    }
    let line = json!(vec![rows(FIFTEEN); 5000]).to_string();
    assert_eq!(read(reader::<Fifteen>(), [line.as_bytes()]).0.len(), 5000);
    assert_eq!(sliding(&line).0.len(), 5000);
    let flat = FIFTEEN.replace('\n', " ").repeat(5000);
    assert_eq!(read(reader::<Fifteen>(), [flat.as_bytes()]).0.len(), 5000);
}

#[test]
fn input_past_a_limit_is_refused() {
    refused::<Sliding>(&"7".repeat(200_000), &["a line has at most"]);
    refused::<Sliding>(
        &format!("{{\"board\": [\n{}", "1,\n".repeat(400_000)),
        &["1 MiB"],
    );
    let deep = format!("{}[1,2,3,0]{}", "{\"a\":".repeat(5000), "}".repeat(5000));
    refused::<Sliding>(&deep, &["too deeply"]);
}
