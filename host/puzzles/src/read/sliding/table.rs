//! The first board in some rows: how many of them it takes, and whether they make a board.

use tripuz_core::read::Place;
use tripuz_core::sliding::{Board, Size};

use super::row::{Row, Tile};
use crate::read::fault::Fault;

const MAX_SIDE: usize = Size::MAX_SIDE as usize;
const TOO_LARGE: &str = "a board has at most 16 rows and 16 columns";

pub struct Table {
    /// The board if no more rows follow, or why there is none.
    pub board: Result<Board, Fault>,
    /// The rows that it takes, a size line included.
    pub rows: usize,
    pub start: Place,
    /// The tiles in each row, as they were written. It is 0 if there is only a size line.
    pub width: usize,
    /// False if the blank is missing, or is the number of cells, which more rows could make a tile.
    pub has_blank: bool,
    /// Whether it is one line, whose size is known.
    pub is_complete: bool,
    /// Whether a blank line follows its first row. Then blank lines do not end it.
    pub is_double_spaced: bool,
    /// Whether more rows could change it.
    pub is_open: bool,
    /// What is wrong with the next row, if that was meant to go on with this board.
    pub misfit: Option<Fault>,
}

/// A size that is known apart from the rows.
#[derive(Clone, Copy)]
enum Stated<'a> {
    Given(Size),
    Line(Size, &'a Row),
}

impl Stated<'_> {
    fn size(self) -> Size {
        match self {
            Self::Given(size) | Self::Line(size, _) => size,
        }
    }
}

impl Table {
    /// There is at least one row. `3 2` can be a size line or the top of a narrow board, so both
    /// are tried.
    pub fn first(rows: &[Row], given: Option<Size>, is_picture: bool) -> Self {
        let plain = Self::read(rows, given.map(Stated::Given), is_picture);
        let header = &rows[0];
        let is_pair = header.len() == 2 && header.tiles.iter().all(|tile| tile.number >= 2);
        let is_column = header.len() == 1 && given.is_some();
        if !header.is_line || !is_pair && header.len() != 1 || is_column && plain.board.is_ok() {
            return plain;
        }
        let sized = Self::under(header, &rows[1..], given, is_picture);
        let is_open = plain.is_open || sized.is_open;
        match (&sized.board, &plain.board) {
            (Ok(_), _) => sized,
            (_, Ok(_)) => plain,
            _ if plain.rows >= 2 && (is_pair || is_column) => Self { is_open, ..plain },
            _ => Self { is_open, ..sized },
        }
    }

    /// The board under a size line.
    fn under(header: &Row, rows: &[Row], given: Option<Size>, is_picture: bool) -> Self {
        let side = |tile: &Tile| usize::try_from(tile.number).unwrap_or(0);
        let size = size(
            side(&header.tiles[0]),
            side(&header.tiles[header.len() - 1]),
        );
        let mut table = Self::read(
            rows,
            size.map(|size| Stated::Line(size, header)),
            is_picture,
        );
        let (start, line) = (header.start(), header.start().line);
        let refuse = |cause: String| Err(Fault::new(start, cause));
        table.board = match (rows, size, given) {
            ([count, row, ..], ..) if count.len() == 1 && row.len() > 1 && table.rows == 1 => {
                let (place, second) = (count.start(), count.start().line);
                match header.len() {
                    1 => refuse(format!(
                        "lines {line} and {second} are not rows of the board; remove them"
                    )),
                    _ => Err(Fault::new(
                        place,
                        format!("line {second} seems to be a count of boards; remove it"),
                    )),
                }
            }
            (_, None, _) if header.len() == 2 => refuse(TOO_LARGE.into()),
            (_, None, _) => refuse(format!(
                "expected a size from 2 to 16, found {}; {}",
                header.tiles[0].number,
                count_hint(header, &table)
            )),
            (_, Some(size), Some(given)) if size != given => {
                let cause = format!("OPTION says {given}, but the size line says {size}");
                Err(Fault::new(start, cause).about("size"))
            }
            ([], Some(size), _) => refuse(format!("no board follows the size line of {size}")),
            _ => table.board,
        };
        // A judge's input of two 15-puzzles starts as a 2x2 board on one line would.
        table.is_complete &= header.len() == 2 || table.width != 4;
        table.rows += 1;
        Self { start, ..table }
    }

    fn read(rows: &[Row], stated: Option<Stated>, is_picture: bool) -> Self {
        let mut draft = Draft {
            tiles: Vec::new(),
            rows: &[],
            stated,
            is_picture,
        };
        let whole = match rows {
            [first, second, ..] if first.len() < second.len() && first.fitted(second).is_some() => {
                Some(second)
            }
            _ => rows.first(),
        };
        let width = whole.map_or(0, Row::len);
        let (mut misfit, mut is_ragged) = (None, false);
        for (taken, row) in rows.iter().enumerate() {
            let Some(tiles) = whole.and_then(|whole| row.fitted(whole)) else {
                (misfit, is_ragged) = (Some(ragged(width, row)), !row.after_blank_line);
                break;
            };
            misfit = draft.repeat_that_ends(&tiles);
            if misfit.is_some() {
                break;
            }
            draft.tiles.extend(tiles);
            draft.rows = &rows[..=taken];
        }
        let (board, has_blank) = draft.board();
        let is_too_large = draft.tiles.len() > Size::MAX_CELLS
            || width > 1 && draft.rows.len() > MAX_SIDE
            || width > MAX_SIDE && board.is_err();
        Self {
            board: board.map_err(|fault| misfit.clone().filter(|_| is_ragged).unwrap_or(fault)),
            rows: draft.rows.len(),
            start: rows.first().map_or(Place::START, Row::start),
            width,
            has_blank,
            is_complete: draft.rows.len() == 1 && stated.is_some(),
            is_double_spaced: draft.rows.get(1).is_some_and(|row| row.after_blank_line),
            is_open: misfit.is_none() && !is_too_large,
            misfit,
        }
    }
}

/// Rows of one width, and their tiles.
struct Draft<'a> {
    tiles: Vec<Tile>,
    rows: &'a [Row],
    stated: Option<Stated<'a>>,
    is_picture: bool,
}

impl Draft<'_> {
    /// The first tile of `row` that is here already, if that shows that the board has ended. A
    /// faulty board is read to its end, so that its error can name the tile that is missing.
    fn repeat_that_ends(&self, row: &[Tile]) -> Option<Fault> {
        let is_repeat = |tile: &&Tile| self.tiles.iter().any(|old| old.number == tile.number);
        let first = row.iter().find(is_repeat)?;
        let is_over = match self.stated {
            Some(stated) if row.len() == 1 => self.tiles.len() >= stated.size().cells(),
            _ => {
                let is_mostly_repeats = 2 * row.iter().filter(is_repeat).count() > row.len();
                is_mostly_repeats && (self.rows.len() > 1 || row.len() > 4)
                    || self.board().0.is_ok()
            }
        };
        is_over.then(|| match first.number {
            ..=0 => Fault::new(first.place, "the blank appears twice"),
            tile => Fault::new(first.place, format!("{tile} appears twice")),
        })
    }

    /// The board, and whether its blank is written as a blank.
    fn board(&self) -> (Result<Board, Fault>, bool) {
        let has_blank = |tiles: &[Tile]| tiles.iter().any(|tile| tile.number <= 0);
        let filled = match self.rows {
            [row] if !has_blank(&self.tiles) && self.size(row.len() + 1).is_ok() => {
                row.with_blank_on_one_line()
            }
            _ => None,
        };
        let tiles = filled.as_ref().unwrap_or(&self.tiles);
        let board = self.size(tiles.len()).and_then(|size| {
            // A board that has lost its last row can have all the numbers up to its cells.
            let may_lack_blank = self.stated.is_some() || size.rows() == size.columns();
            match picture_of(size, tiles) {
                Some((board, _)) if self.is_picture => Ok(board),
                Some((_, Tile { number, place })) => {
                    let cause = format!(
                        "a {size} board has no tile {number}; is it mistyped, or is a row missing? \
                         If the tiles are numbered by their cell in a picture, use sliding with OPTION picture"
                    );
                    Err(Fault::new(place, cause).about("goal"))
                }
                None => board_of(size, tiles, has_blank(tiles), may_lack_blank),
            }
        });
        (board, has_blank(tiles))
    }

    /// The size of a board of these rows with that many cells.
    fn size(&self, cells: usize) -> Result<Size, Fault> {
        let (rows, start) = (self.rows.len(), self.tiles.first().map(|tile| tile.place));
        let start = start.unwrap_or(Place::START);
        let is_flat = rows <= 1 || rows == cells;
        let shown = match rows {
            0 | 1 => square(cells),
            _ => size(rows, cells / rows),
        };
        let found = || match is_flat {
            true => format!("there are {cells} numbers"),
            false => format!("the board is {rows}x{}", cells / rows),
        };
        match (self.stated, shown) {
            (Some(stated), _) if is_flat && stated.size().cells() == cells => Ok(stated.size()),
            (Some(stated), Some(shown)) if stated.size() == shown => Ok(shown),
            (None, Some(shown)) => Ok(shown),
            (Some(Stated::Given(size)), _) => {
                Err(Fault::new(start, format!("OPTION says {size}, but {}", found())).about("size"))
            }
            (Some(Stated::Line(size, header)), _) => {
                let is_fifteen = shown == Some(Size::FIFTEEN) && header.len() == 1;
                let hint = count_words(header, is_fifteen);
                let cause = format!("the size line says {size}, but {}; {hint}", found());
                Err(Fault::new(header.start(), cause))
            }
            (None, None) if is_flat => Err(lone_row(&self.tiles, start)),
            (None, None) => Err(Fault::new(start, TOO_LARGE)),
        }
    }
}

/// The board and its highest tile, if that is the number of cells and a lower number is absent.
fn picture_of(size: Size, tiles: &[Tile]) -> Option<(Board, Tile)> {
    let cells = size.cells() as i64;
    let find = |number| tiles.iter().find(|tile| tile.number == number);
    let (highest, absent) = (
        find(cells)?,
        (1..cells).find(|&number| find(number).is_none())?,
    );
    let renumbered = |tile: &Tile| {
        (tile.number.max(0) - i64::from(tile.number > absent))
            .try_into()
            .ok()
    };
    let numbers: Vec<u8> = tiles.iter().map(renumbered).collect::<Option<_>>()?;
    Some((
        Board::new(size, &numbers).ok()?.with_absent(absent as u8),
        *highest,
    ))
}

fn board_of(
    size: Size,
    tiles: &[Tile],
    has_blank: bool,
    may_lack_blank: bool,
) -> Result<Board, Fault> {
    let cells = size.cells() as i64;
    let has = |number| tiles.iter().any(|tile| tile.number == number);
    // With -1 for the blank, the tiles may count from 0.
    let shift = i64::from(has(-1) && has(0) && !has(cells - 1));
    // Beside a blank, the number of cells is more likely a wrong tile than a second blank.
    let most = cells - i64::from(has_blank);
    if let Some(Tile { number, place }) = tiles.iter().find(|tile| tile.number > most) {
        let cause =
            format!("a {size} board has no tile {number}; is it mistyped, or is a row missing?");
        return Err(Fault::new(*place, cause));
    }
    let number = |tile: &Tile| ((tile.number + shift).max(0) % cells) as u8;
    let numbers: Vec<_> = tiles.iter().map(number).collect();
    match Board::new(size, &numbers) {
        Ok(_) if !has_blank && !may_lack_blank => Err(Fault::new(
            tiles[0].place,
            format!("these rows have no blank; is a row missing? If {cells} is the blank, write it as 0 or give OPTION"),
        )
        .about("size")),
        Ok(board) => Ok(board),
        Err(error) => {
            let repeat = (0..tiles.len()).find(|&at| numbers[..at].contains(&numbers[at]));
            Err(Fault::new(tiles[repeat.unwrap_or(0)].place, error))
        }
    }
}

fn count_hint(header: &Row, table: &Table) -> String {
    let size = table.board.as_ref().map(Board::size);
    count_words(header, size.ok() == Some(Size::FIFTEEN))
}

fn count_words(header: &Row, is_fifteen: bool) -> String {
    let line = header.start().line;
    match is_fifteen {
        true => format!("line {line} seems to be a count, so this is input for the puzzle fifteen"),
        false => format!("if line {line} is a count of boards, remove it"),
    }
}

fn ragged(width: usize, row: &Row) -> Fault {
    let found = row.len();
    let cure = match width.abs_diff(found) {
        1 => "if the blank is left out, write it as 0",
        _ => "leave a blank line between boards",
    };
    let cause =
        format!("expected a row of {width} numbers like the one before, found {found}; {cure}");
    Fault::new(row.start(), cause)
}

/// Why one row is no board.
fn lone_row(tiles: &[Tile], start: Place) -> Fault {
    let len = tiles.len();
    let side = len.isqrt();
    let refuse = |cure: &str| {
        Fault::new(
            start,
            format!("a line of {len} numbers is not a board; {cure}"),
        )
    };
    let holds = square(side * side).filter(|&size| {
        let is_board = |tiles| board_of(size, tiles, true, false).is_ok();
        tiles.windows(size.cells()).any(is_board)
    });
    // Each tile of a longer board comes once, which an index or a length seldom does.
    let is_whole = (1..len as i64).all(|number| tiles.iter().any(|tile| tile.number == number));
    match (holds.filter(|_| !is_whole), len - side * side) {
        (Some(size), 1) => refuse(&format!(
            "it seems to hold a {size} board and one other column; remove that"
        )),
        (Some(size), 2) => refuse(&format!(
            "it seems to hold a {size} board and two other columns; remove those"
        )),
        (Some(size), others) => refuse(&format!(
            "it seems to hold a {size} board and {others} other columns; remove those"
        )),
        _ if len > Size::MAX_CELLS => refuse(TOO_LARGE),
        _ if square(len + 1).is_some() && tiles.iter().all(|tile| tile.number > 0) => {
            refuse("if the blank is left out, write it as 0")
        }
        _ if len > MAX_SIDE => refuse(&format!(
            "put '/' between its rows, or give OPTION ({TOO_LARGE})"
        ))
        .about("size"),
        _ => refuse("put '/' between its rows, or give OPTION").about("size"),
    }
}

fn size(rows: usize, columns: usize) -> Option<Size> {
    Size::new(rows.try_into().ok()?, columns.try_into().ok()?)
}

/// The square board with that many cells, if it may be written on one line.
pub fn square(cells: usize) -> Option<Size> {
    let side = cells.isqrt();
    size(side, side).filter(|size| side >= 3 && size.cells() == cells)
}
