//! What every group says of many boards near one, for a survey.

use tripuz_core::sliding::Problem;

use super::database::Database;
use super::key::{Key, Slide};
use super::lookup::{Lookups, ROOM, Reader};
use super::partitions::Group;
use super::slots::{slides_of, source_of};
use crate::cpu::Instructions;
use crate::geometry::each;
use crate::opening::Opening;
use crate::search::{TILES, tiles_of};

/// For each group, its distance after each of the openings. It is fast if they are sorted. `keys`
/// are the groups' keys for the problem's board.
pub fn distances_after(
    database: &Database,
    problem: &Problem,
    (groups, keys): (&[Group], Vec<Key>),
    openings: &[Opening],
    instructions: Instructions,
) -> Vec<Vec<u8>> {
    // For each tile, the groups that it is in, and what its moves do to them.
    let mut members: [Vec<(usize, [Slide; 4])>; TILES] = Default::default();
    for (index, group) in groups.iter().enumerate() {
        for (tile, slides) in slides_of(database, group) {
            members[tile].push((index, slides));
        }
    }
    let sources = |cell| Vec::from_iter(groups.iter().map(|one| source_of(database, one, cell)));
    let sources = Vec::from_iter(each(database.geometry.all()).map(sources));
    let reader = Reader::new(database, groups.iter(), instructions);
    let mut list = Lookups::default();

    // The keys, the tiles and the blank after each move of the last opening. The next shares the
    // first of them.
    let mut boards = vec![(keys, tiles_of(problem), problem.board().blank())];
    let (mut last, mut distances) = (Opening::default(), vec![Vec::new(); groups.len()]);
    for &opening in openings {
        boards.truncate(opening.shared_with(last) + 1);
        for step in opening.moves().skip(boards.len() - 1) {
            let (mut keys, mut tiles, blank) = boards[boards.len() - 1].clone();
            let target = (problem.size().neighbour(blank, step)).expect("the moves are legal");
            let (tile, sources) = (tiles[usize::from(target)], &sources[usize::from(target)]);
            for moved in members[usize::from(tile)].chunks(ROOM) {
                for (at, &(index, slides)) in moved.iter().enumerate() {
                    list.requests.keys[at] = keys[index].after(slides[step as usize]);
                    list.requests.sources[at] = sources[index];
                }
                reader.answer(&mut list, moved.len());
                for (&(index, _), &key) in moved.iter().zip(&list.requests.keys) {
                    keys[index] = key;
                }
            }
            tiles.swap(target.into(), blank.into());
            boards.push((keys, tiles, target));
        }
        for (distances, key) in distances.iter_mut().zip(&boards[opening.held()].0) {
            distances.push(key.distance());
        }
        last = opening;
    }
    distances
}

#[cfg(test)]
mod tests {
    use tripuz_core::sliding::{Goal, Size};

    use super::*;
    use crate::geometry::Geometry;
    use crate::opening::tests::sorted_walks;
    use crate::path::after;
    use crate::pdb::Patterns;
    use crate::pdb::tests::open;

    #[test]
    fn following_the_moves_gives_the_distances_of_the_board_that_they_lead_to() {
        let size = Size::new(5, 5).unwrap();
        let geometry = Geometry::new(size, 24);
        let database = open(geometry, Patterns::cut(&geometry, 3, 4), None);
        let groups = &database.partitions(24).groups[..];
        let keys =
            |problem: &Problem| Vec::from_iter(groups.iter().map(database.assessor(problem)));
        let problem = Problem::from(Goal::BlankLast.board(size));
        let (openings, cpu) = (sorted_walks(problem.board()), Instructions::detect());

        let found = distances_after(
            &database,
            &problem,
            (groups, keys(&problem)),
            &openings,
            cpu,
        );
        for (node, opening) in openings.iter().enumerate() {
            let board = after(problem.board(), &Vec::from_iter(opening.moves()));
            let expected = keys(&problem.with_board(board));
            let found = found.iter().map(|distances| distances[node]);
            assert!(found.eq(expected.iter().map(Key::distance)));
        }
    }
}
