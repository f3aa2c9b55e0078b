//! The tables are right, and so is what comes out of the cache, whatever has happened to it.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet, VecDeque};
use std::fs;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use tripuz_core::fifteen::{self, Partition};
use tripuz_core::sliding::{Board, Goal, Move, Problem, Size};
use tripuz_reference::sliding::Puzzle;

use super::database::{index, peak_bytes};
use super::offsets::TableOffsets;
use super::partitions::Partitions;
use super::placement::Placement;
use super::shapes::Shapes;
use super::views::View;
use super::{Database, Patterns};
use crate::config::{Methods, Tables};
use crate::event::Observer;
use crate::geometry::{Geometry, each};
use crate::search::{Context, Pruners, Record};
use crate::threads::{CancellableLock, ThreadBudget};
use crate::{Budget, path, with_tables};

pub fn open(geometry: Geometry, patterns: Patterns, folder: Option<&Path>) -> Database {
    let (threads, callback) = (ThreadBudget::new(Some(2)), &mut |_: crate::Event<'_>| {
        Continue(())
    });
    let database = Database::empty(geometry, &patterns).unwrap();
    (database.fill(folder, true, &threads, &Observer::new(callback))).unwrap()
}

/// What the core builds for the same groups as [`fives`].
static FIVES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut table = vec![0; Partition::FIVES.table_len()];
    let mut scratch = vec![0; Partition::FIVES.scratch_len()];
    fifteen::Patterns::build(&Partition::FIVES, &mut table, &mut scratch, |_, _| ());
    table
});

/// Opens small tables for the 15-puzzle, which must be right, and gives their file.
#[track_caller]
fn fives(folder: &Path) -> PathBuf {
    let geometry = Geometry::new(Size::FIFTEEN, 15);
    let patterns = Patterns::drawn(&geometry, "abbb aabb accc acc.");
    let database = open(geometry, patterns, Some(folder));
    assert!(database.bytes[..database.offsets.len()] == FIVES[..]);
    folder.join(&database.offsets.file_name)
}

/// The fewest moves of the tiles that belong in `homes`, from each placement of them and the blank.
/// A placement has the home of each of those tiles in its cell, and `u8::MAX` in the others.
fn plain_distances(geometry: &Geometry, homes: u32) -> HashMap<Vec<u8>, u16> {
    let known = |cell: u8| {
        if homes >> cell & 1 == 1 || cell == geometry.home {
            cell
        } else {
            u8::MAX
        }
    };
    let (mut distances, mut queue) = (
        HashMap::new(),
        VecDeque::from([((0..geometry.cells()).map(known).collect::<Vec<_>>(), 0)]),
    );
    while let Some((tiles, distance)) = queue.pop_front() {
        if distances.contains_key(&tiles) {
            continue;
        }
        let blank = tiles
            .iter()
            .position(|&tile| tile == geometry.home)
            .unwrap();
        for from in Move::ALL
            .into_iter()
            .filter_map(|step| geometry.size.neighbour(blank as u8, step))
        {
            let mut next = tiles.clone();
            next.swap(blank, from.into());
            match next[blank] {
                u8::MAX => queue.push_front((next, distance)),
                _ => queue.push_back((next, distance + 1)),
            }
        }
        distances.insert(tiles, distance);
    }
    distances
}

/// The tables are built for one home of the blank, and used for another too, and in every view.
#[test]
fn each_distance_is_that_of_a_plain_search() {
    let mut views = HashSet::new();
    for (size, homes, tiles) in [
        ("5x2", [9, 0], 4),
        ("4x3", [7, 11], 3),
        ("3x2", [3, 2], 5),
        ("3x3", [8, 2], 3),
        ("5x5", [12, 4], 2),
    ] {
        let [first, second] = homes.map(|home| Geometry::new(size.parse().unwrap(), home));
        let database = open(first, Patterns::cut(&first, tiles, 2), None);
        for geometry in [first, second] {
            let usable = Partitions::usable(&geometry, &database.patterns, &database.views);
            // The last group of each view.
            let groups: HashMap<_, _> = usable.iter().map(|group| (group.view, group)).collect();
            for group in groups.into_values() {
                views.insert(group.view);
                let (table, view) = (
                    &database.offsets.tables[group.table],
                    &database.views[group.view],
                );
                for (tiles, distance) in plain_distances(&geometry, group.tiles) {
                    let find =
                        |tile| view.name(tiles.iter().position(|&t| t == tile).unwrap() as u8);
                    let placement = Placement::new(table.homes, find(geometry.home), |home| {
                        find(view.real(home))
                    });
                    assert_eq!(
                        database.distance(table, placement),
                        distance,
                        "{size}: {tiles:?}"
                    );
                }
            }
        }
    }
    assert_eq!(views.len(), 8);
}

#[test]
fn every_goal_has_tables_within_8_gb_whose_partitions_have_each_tile_once() {
    let sizes =
        (2..=12).flat_map(|rows| (2..=rows).filter_map(move |columns| Size::new(rows, columns)));
    for size in sizes.filter(|size| (10..=25).contains(&size.cells())) {
        let (views, corner) = (Vec::from_iter(View::all(size)), Geometry::new(size, 0));
        // This asserts that the largest groups' shapes fit the directory.
        let largest = Patterns::choose(&corner, Tables::Large).unwrap().sizes[0];
        let shapes = Shapes::new(&corner, 1..=largest as usize);
        for (home, tables) in (0..size.cells() as u8)
            .flat_map(|home| [(home, Tables::Standard), (home, Tables::Large)])
        {
            let geometry = Geometry::new(size, home);
            let patterns = Patterns::choose(&geometry, tables).unwrap();
            let bytes = peak_bytes(&TableOffsets::new(&geometry, &patterns, &shapes));
            assert!(bytes <= 8_000_000_000, "{size}, {home}: {bytes}");
            let Partitions { groups, all } = Partitions::find(&geometry, &patterns, &views);
            assert!(
                all.len() > if size.cells() == 25 { 30 } else { 1 },
                "{size}"
            );
            for partition in all {
                assert!(partition.len() <= 4, "a node has room for no more");
                let mut tiles: Vec<u8> = (partition.iter())
                    .flat_map(|&group| each(groups[group].tiles))
                    .collect();
                tiles.sort();
                let expected = (0..geometry.cells()).filter(|&cell| cell != home);
                assert!(tiles.into_iter().eq(expected), "{size}");
            }
        }
    }
}

/// The 24-puzzle's large tables take minutes to build. These are like them: groups of five sizes,
/// in many partitions, among which a survey chooses.
#[test]
fn groups_of_many_sizes_give_the_length_of_the_plain_search() {
    let (size, mut rng) = (Size::new(6, 3).unwrap(), fastrand::Rng::with_seed(1));
    let geometry = Geometry::new(size, 17);
    let mut patterns = Patterns::cut(&geometry, 5, 4);
    for picture in [
        "aaa aaa bbb bbc ccc cd.",
        "aab aab ccb ccb ddb dd.",
        "aaa bbb bbb ccd ccd dd.",
    ] {
        patterns.all.extend(Patterns::drawn(&geometry, picture).all);
    }
    let database = open(geometry, patterns, None);

    let (callback, threads) = (
        &mut |_: crate::Event<'_>| Continue(()),
        ThreadBudget::new(Some(1)),
    );
    let found = RefCell::new(None);
    let context = Context {
        limits: Budget::default().start(size),
        methods: &Methods {
            survey_at: 20,
            ..Methods::default()
        },
        pruners: &Pruners::default(),
        threads: &threads,
        large_frontier: &CancellableLock::default(),
        observer: &Observer::new(callback),
        next_bound: &|next, _| Some(next.bound),
        found: &|solved, moves| *found.borrow_mut() = Some((*solved, moves)),
    };
    let goal = Goal::BlankLast.board(size);
    let puzzle = Puzzle {
        columns: 3,
        goal: goal.tiles().into(),
    };
    for steps in 10..50 {
        let tiles = puzzle.scrambled(&mut rng, steps);
        let problem = Problem::new(Board::new(size, &tiles).unwrap(), goal).unwrap();
        let record = &mut Record::new(&problem);
        with_tables::search(&context, &database, problem, record);
        let (solved, mut moves) = found.take().expect("nothing stops it");
        if solved != problem {
            moves = path::reversed(&moves);
        }
        assert!(puzzle.is_solved_by(
            &tiles,
            &String::from_iter(moves.iter().map(Move::to_string))
        ));
        assert_eq!(moves.len(), puzzle.shortest(&tiles));
    }
}

/// Users keep these files. If their layout changes, so must the version.
#[test]
fn the_format_of_version_1_is_fixed() {
    let folder = tempfile::tempdir().unwrap();
    let checksum = |path: PathBuf| {
        let file = fs::read(path).unwrap();
        assert!(file.starts_with(b"tripuz tables 1\n"));
        (
            file.len(),
            u128::from_le_bytes(*file[16..].first_chunk().unwrap()),
        )
    };
    assert_eq!(
        checksum(fives(folder.path())),
        (365_160, 0x1afe16cd0f65f12d99174dbbc89b06c6)
    );
    for (size, name, expected) in [
        (
            "4x4",
            "fifteen-standard.v1",
            (35_061_392, 0x232f5a3308e3982347c5f582dc81b591),
        ),
        (
            "4x3",
            "sliding-4x3-aef59a8e29eef1b1.v1",
            (433_952, 0x8742ce93b77f770428b7a9fbe589f8d8),
        ),
    ] {
        let size: Size = size.parse().unwrap();
        let geometry = Geometry::new(size, size.cells() as u8 - 1);
        let database = open(
            geometry,
            Patterns::choose(&geometry, Tables::Standard).unwrap(),
            Some(folder.path()),
        );
        assert_eq!(
            (
                &*database.offsets.file_name,
                checksum(folder.path().join(&database.offsets.file_name))
            ),
            (name, expected)
        );
    }
}

/// These are the last release's names. Another name would mean a rebuild.
#[test]
fn the_files_of_earlier_releases_are_still_looked_for() {
    for (size, tables, name) in [
        ("4x4", Tables::Large, "fifteen-large.v1"),
        ("6x3", Tables::Large, "sliding-6x3-71c2476a88cb9a3b.v1"),
        ("5x4", Tables::Standard, "sliding-5x4-92f815db5e023d54.v1"),
        ("5x4", Tables::Large, "sliding-5x4-61d0fe803341b7e9.v1"),
        ("7x3", Tables::Large, "sliding-7x3-2c31cb0e47b49beb.v1"),
        ("6x4", Tables::Standard, "sliding-6x4-eabf6205ecbd71e8.v1"),
        ("5x5", Tables::Standard, "sliding-5x5-0eb3313ca7718d52.v1"),
    ] {
        let size: Size = size.parse().unwrap();
        let geometry = Geometry::new(size, size.cells() as u8 - 1);
        let (_, offsets) = index(&geometry, &Patterns::choose(&geometry, tables).unwrap());
        assert_eq!(offsets.file_name, name);
    }
}

#[test]
fn a_sound_file_is_read_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = fives(&folder.path().join("new/folder"));
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(UNIX_EPOCH).unwrap();
    fives(&folder.path().join("new/folder"));
    assert_eq!(fs::metadata(path).unwrap().modified().unwrap(), UNIX_EPOCH);
}

#[test]
fn a_damaged_or_cut_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = fives(folder.path());
    let sound = fs::read(&path).unwrap();
    let flipped = [0, 14, 20, 40, sound.len() / 2, sound.len() - 1].map(|at| {
        let mut bytes = sound.clone();
        bytes[at] ^= 1;
        bytes
    });
    let resized = [
        vec![],
        sound[..10].into(),
        sound[..sound.len() - 1].into(),
        [&sound[..], b"x"].concat(),
    ];
    for bytes in flipped.into_iter().chain(resized) {
        fs::write(&path, bytes).unwrap();
        assert!(fs::read(fives(folder.path())).unwrap() == sound);
    }
}

#[test]
fn a_folder_that_cannot_be_written_only_costs_time() {
    // Permissions would not stop root; a file in the way stops everybody.
    let file = tempfile::NamedTempFile::new().unwrap();
    let name = fives(&file.path().join("below"));

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(name.file_name().unwrap())).unwrap();
    fives(folder.path());
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        1,
        "no temporary file is left"
    );
}

#[test]
fn writers_at_the_same_time_do_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..5).for_each(|_| drop(fs::write(fives(folder.path()), &FIVES[..]))));
        }
    });
}

#[test]
fn a_file_gets_the_usual_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let plain = fs::File::create(folder.path().join("plain")).unwrap();
    let cached = fs::metadata(fives(folder.path())).unwrap();
    assert_eq!(
        cached.permissions(),
        plain.metadata().unwrap().permissions()
    );
}

#[test]
fn what_a_killed_writer_left_is_finished_by_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let path = fives(folder.path());
    let sound = fs::read(&path).unwrap();
    for left in [&sound[..1000], &[&sound[..], b"too long"].concat()] {
        fs::remove_file(&path).unwrap();
        fs::write(path.with_extension("part"), left).unwrap();
        assert!(fs::read(fives(folder.path())).unwrap() == sound);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
