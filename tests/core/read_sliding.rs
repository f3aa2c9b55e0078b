//! The plain forms of a sliding board, which need no allocation.

use tripuz_core::read::{ErrorKind, Reader};
use tripuz_core::sliding::Board;

use crate::read::outcome;

#[test]
fn rows_make_boards() {
    let text =
        "1 2/3 0\n5 2 3/4 x 1\n[[1, 2], [3, 0]]\n\n0 1 2\n3 4 5\n6 7 8 # c\n0 1 2 3 4 5 6 7 8";
    let (boards, _, error) = outcome(Reader::<Board>::new, text);
    let boards: Vec<_> = boards.iter().map(Board::to_string).collect();
    let square = "0 1 2/3 4 5/6 7 8";
    assert_eq!(
        boards,
        ["1 2/3 0", "5 2 3/4 0 1", "1 2/3 0", square, square]
    );
    assert_eq!(error, None);
}

#[test]
fn a_fault_gives_no_board() {
    for (text, kind) in [
        ("", ErrorKind::Empty),
        ("1 2 3 4 0 5", ErrorKind::Shape),
        ("0 1 2\n3 4 5\n6 7", ErrorKind::Shape),
        ("0 1 2\n3 4 5\n5 7 8", ErrorKind::Shape),
        ("1 2 3\n4 5 6", ErrorKind::Illegal),
        ("1 2/3 256", ErrorKind::OutOfRange),
        ("1 2\n3 0\nA B", ErrorKind::Syntax),
        (&"1 ".repeat(300), ErrorKind::Shape),
    ] {
        assert_eq!(outcome(Reader::<Board>::new, text).0, [], "{text}");
        assert_eq!(text.parse::<Board>().unwrap_err().kind(), kind, "{text}");
    }
    let sized = || Reader::with_size("2x3".parse().unwrap());
    assert!(sized().parse("1 2/3 4/5 0").is_err() && sized().parse("1 2 3/4 5 0").is_ok());
}
