//! Solutions that are right but for one mistake, which is named. `none` makes no mistake.

use tripuz_reference::aqua::{self, Grid};
use tripuz_reference::{fifteen, model};

/// `stress` must catch each of these in its default number of runs, and shrink it to at most 4×4.
pub const MISTAKES: [(&str, &str); 9] = [
    ("aqua", "bursts-one-at-a-time"),
    ("aqua", "swaps-row-and-column"),
    ("aqua", "drops-pass-a-full-blister"),
    ("fifteen", "ignores-the-blanks-row"),
    ("treasure", "breaks-both-walls"),
    ("treasure", "players-share-a-cell"),
    ("treasure", "never-shoots-a-wall"),
    ("treasure", "prints-the-longest-loss"),
    ("treasure", "rocket-flies-through-a-wall"),
];

/// Further mistakes, which `stress` must catch too. A package's secret tests must defeat them all.
pub const OTHER_MISTAKES: [(&str, &str); 10] = [
    ("aqua", "keeps-the-last-boards-cells"),
    ("aqua", "stops-after-300-seconds"),
    ("treasure", "calls-a-game-of-100-turns-a-draw"),
    ("fifteen", "repeats-the-first-answer"),
    ("treasure", "both-players-carry-the-chest"),
    ("treasure", "chest-can-be-taken-again"),
    ("treasure", "chest-stops-a-rocket"),
    ("treasure", "never-passes"),
    ("treasure", "never-shoots-the-border"),
    ("treasure", "sees-only-its-own-walls"),
];

pub fn answer(puzzle: &str, mistake: &str, input: &str) -> String {
    match puzzle {
        _ if mistake == "ends-lines-with-a-space" => {
            answer(puzzle, "none", input).replace('\n', " \n")
        }
        _ if mistake == "ends-lines-with-crlf" => {
            answer(puzzle, "none", input).replace('\n', "\r\n")
        }
        _ if mistake == "adds-a-blank-line" => answer(puzzle, "none", input) + "\n",
        "sliding" => crate::sliding::answer(mistake, input),
        "treasure" if mistake == "none" => model::treasure::answer(input),
        "treasure" => crate::mistaken_treasure::answer(mistake, input),
        "aqua" if mistake == "none" => model::aqua::answer(input),
        "fifteen" if mistake == "none" => model::fifteen::answer(input),
        _ => {
            let mut numbers = input
                .split_whitespace()
                .map(|word| word.parse::<usize>().unwrap());
            let mut next = || numbers.next().unwrap();
            let mut array = [[0; 20]; 20];
            let answers: Vec<_> = (1..=next())
                .map(|case| match puzzle {
                    "aqua" => aqua_case(mistake, case, &mut next, &mut array),
                    _ => fifteen_case(mistake, case, &mut next),
                })
                .collect();
            if mistake == "repeats-the-first-answer" {
                answers[0].repeat(answers.len())
            } else {
                answers.concat()
            }
        }
    }
}

fn crash() -> ! {
    eprintln!("out of bounds");
    std::process::exit(9)
}

fn fifteen_case(mistake: &str, case: usize, next: &mut dyn FnMut() -> usize) -> String {
    if mistake == "crashes-from-case-1001" && case > 1000 {
        crash();
    }
    let mut tiles = [(); 16].map(|()| next() as u8);
    if mistake == "ignores-the-blanks-row" {
        tiles.sort_by_key(|&tile| tile == 0);
    }
    if fifteen::solvable(&tiles) {
        "Yes\n"
    } else {
        "No\n"
    }
    .into()
}

/// `array` outlasts the case, as a global one does.
fn aqua_case(
    mistake: &str,
    case: usize,
    next: &mut dyn FnMut() -> usize,
    array: &mut [[u8; 20]; 20],
) -> String {
    let (size, row, column) = (next(), next() - 1, next() - 1);
    let grid: Grid = (0..size)
        .map(|_| (0..size).map(|_| next() as u8).collect())
        .collect();
    let cleared = match mistake {
        "crashes-from-size-5" if size >= 5 => crash(),
        "crashes-from-size-12" if size >= 12 => crash(),
        "crashes-from-40-blisters"
            if grid.concat().iter().filter(|&&drops| drops > 0).count() >= 40 =>
        {
            crash()
        }
        "keeps-the-last-boards-cells" => {
            for (kept, row) in array.iter_mut().zip(&grid) {
                kept[..size].copy_from_slice(row);
            }
            let whole: Grid = array.iter().map(|row| row.to_vec()).collect();
            let cleared = aqua::play(&whole, row, column).cleared;
            if cleared {
                *array = [[0; 20]; 20];
            }
            cleared
        }
        "stops-after-300-seconds" => {
            let outcome = aqua::play(&grid, row, column);
            outcome.cleared && outcome.seconds <= 300
        }
        "swaps-row-and-column" => aqua::play(&grid, column, row).cleared,
        "bursts-one-at-a-time" | "drops-pass-a-full-blister" => {
            clears(mistake, grid, (row, column))
        }
        _ => aqua::play(&grid, row, column).cleared,
    };
    format!(
        "Case {case}: {}\n",
        if cleared {
            "Yes! Good job ZWC!"
        } else {
            "No! Please try again ZWC!"
        }
    )
}

fn clears(mistake: &str, mut grid: Grid, click: (usize, usize)) -> bool {
    grid[click.0][click.1] += 1;
    loop {
        let at_once = if mistake == "bursts-one-at-a-time" {
            1
        } else {
            usize::MAX
        };
        let full: Vec<_> = aqua::cells(&grid)
            .filter(|&(r, c)| grid[r][c] >= 4)
            .take(at_once)
            .collect();
        if full.is_empty() {
            return grid.concat().iter().all(|&drops| drops == 0);
        }
        full.iter().for_each(|&(r, c)| grid[r][c] = 0);
        for (from, way) in full
            .into_iter()
            .flat_map(|from| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| (from, way)))
        {
            let mut path = std::iter::successors(aqua::landing(&grid, from, way), |&at| {
                aqua::landing(&grid, at, way)
            });
            if let Some((r, c)) =
                path.find(|&(r, c)| mistake != "drops-pass-a-full-blister" || grid[r][c] < 4)
            {
                grid[r][c] += 1;
            }
        }
    }
}
