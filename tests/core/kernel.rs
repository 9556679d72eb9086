//! Every back end against a naive solver, round by round.

#[path = "../support/naive.rs"]
mod naive;
#[path = "../support/stored.rs"]
mod stored;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use friends4block::board::Scratch;
use friends4block::error::{Error, Result};
use friends4block::kernel::{Backend, Marks, Observer, Score};
use friends4block::poll::Poller;

struct Cells {
    height: usize,
    rounds: Vec<Vec<(usize, usize)>>,
}

impl Observer for Cells {
    fn round(&mut self, removed: impl Iterator<Item = Marks>, _: &mut Poller) -> Result<()> {
        let mut cells = Vec::new();
        for Marks { column, floor, bits } in removed {
            cells.extend(
                (0..64)
                    .filter(|bit| bits >> bit & 1 == 1)
                    .map(|bit| (self.height - 1 - floor - bit, column)),
            );
        }
        cells.sort();
        self.rounds.push(cells);
        Ok(())
    }
}

fn agree(rows: Vec<Vec<char>>) {
    let text: Vec<String> = rows.iter().map(String::from_iter).collect();
    let expected = naive::rounds(rows);
    let (mut room, mut poller) = (Scratch::default(), Poller::new(&|| Ok(())));
    let board = stored::read(&text, &mut room, None).unwrap();
    for backend in Backend::available() {
        let mut cells = Cells { height: text.len(), rounds: Vec::new() };
        backend.play(&board, &mut cells, &mut poller).unwrap();
        assert_eq!(cells.rounds, expected, "{} on {text:?}", backend.name());
        let Score { removed, rounds } = backend.count(&board, &mut poller).unwrap();
        assert_eq!((removed as usize, rounds as usize), (expected.concat().len(), expected.len()));
    }
}

/// Boards of a few letters, which differ in any of the planes, with some columns part empty.
fn boards(side: impl Strategy<Value = usize> + Clone) -> impl Strategy<Value = Vec<Vec<char>>> {
    let pools = ["ABC", "ABCDEFG", "AEIQYZ", "Aaz", "09", "A가😀<"]
        .map(|pool| pool.chars().collect::<Vec<_>>());
    let letters = prop::sample::select(pools.to_vec())
        .prop_flat_map(|pool| prop::collection::vec(prop::sample::select(pool), 1..5));
    (side.clone(), side, letters, any::<bool>()).prop_perturb(
        |(height, width, letters, ragged), mut rng| {
            let mut below = |limit: usize| rng.next_u32() as usize % limit;
            let tops: Vec<usize> =
                (0..width).map(|_| if ragged { below(height + 1) } else { 0 }).collect();
            (0..height)
                .map(|row| {
                    tops.iter()
                        .map(|&top| if row < top { '.' } else { letters[below(letters.len())] })
                        .collect()
                })
                .collect()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn tiny_boards_match_the_naive_solver(rows in boards(2..=16_usize)) {
        agree(rows);
    }

    #[test]
    fn small_boards_match_the_naive_solver(rows in boards(0..=32_usize)) {
        agree(rows);
    }

    #[test]
    fn boards_at_every_boundary_match_the_naive_solver(
        rows in boards(prop::sample::select(vec![2, 3, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 193]))
    ) {
        agree(rows);
    }
}

#[test]
fn a_lone_square_is_found_wherever_it_lies() {
    for (height, width) in [(2, 2), (6, 6), (5, 8), (16, 16), (9, 3), (32, 32), (131, 3), (3, 67)] {
        for corner in 0..(height - 1) * (width - 1) {
            let mut rows: Vec<Vec<char>> = (0..height)
                .map(|row| {
                    (0..width)
                        .map(|column| (b'A' + ((row * 7 + column) % 25) as u8) as char)
                        .collect()
                })
                .collect();
            for row in &mut rows[corner / (width - 1)..][..2] {
                row[corner % (width - 1)..][..2].fill('Z');
            }
            agree(rows);
        }
    }
}

#[test]
fn a_watcher_stops_a_long_game() {
    // Nested squares: each round brings the two halves of the next one together.
    let half = (0..50_000).map(|depth| if depth % 2 == 0 { "AA" } else { "BB" });
    let rows: Vec<String> = half.clone().chain(half.rev()).map(String::from).collect();
    let mut room = Scratch::default();
    let board = stored::read(&rows, &mut room, None).unwrap();
    assert_eq!(
        Backend::Portable.count(&board, &mut Poller::new(&|| Err(Error::Stopped))),
        Err(Error::Stopped)
    );
}
