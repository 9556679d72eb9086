//! Every back end against a naive solver, round by round.

#[path = "../support/in_place.rs"]
mod in_place;
#[path = "../support/naive.rs"]
mod naive;
#[path = "../support/sixteen_lanes.rs"]
mod sixteen_lanes;
#[path = "../support/stored.rs"]
mod stored;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};

use friends4block::board::{Bytes, Scratch, Shape, Storage};
use friends4block::error::{Error, Result};
use friends4block::kernel::{self, Backend, Marks, Observer, Score};
use friends4block::poll::Poller;
use in_place::LaidOut;
use sixteen_lanes::SixteenLanes;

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
    let score = Score { removed: expected.concat().len() as u32, rounds: expected.len() as u32 };
    let (mut scratch, mut poller) = (Scratch::default(), Poller::new(&|| Ok(())));
    let board = stored::read(&text, &mut scratch, None).unwrap();
    let no_cells = || Cells { height: text.len(), rounds: Vec::new() };
    for backend in Backend::available() {
        let mut cells = no_cells();
        backend.play(&board, &mut cells, &mut poller).unwrap();
        assert_eq!(cells.rounds, expected, "{} on {text:?}", backend.name());
        assert_eq!(backend.count(&board, &mut poller), Ok(score));
    }
    let mut cells = no_cells();
    assert_eq!(kernel::play(SixteenLanes, &board, &mut cells, &mut poller), Ok(score));
    assert_eq!(cells.rounds, expected, "sixteen lanes on {text:?}");
    agree_in_place(&text, score);
}

/// Only a plain board gets a score where it lies, and what lies around its rows changes nothing.
/// It must get one if its eight lowest rows hold its lowest and its highest letter.
fn agree_in_place(text: &[String], score: Score) {
    let span = |rows: &[String]| (rows.concat().chars().min(), rows.concat().chars().max());
    let cells = text.concat();
    let all_in = |first, last| cells.chars().all(|cell| (first..=last).contains(&cell));
    let is_plain = all_in('A', 'z') || all_in('0', '9');
    let fits_a_square = text.len() > 1 && text[0].len() > 1;
    let mut allowed = vec![(is_plain && fits_a_square).then_some(score)];
    if span(&text[text.len().saturating_sub(8)..]) != span(text) {
        allowed.push(None);
    }
    let like_a_cell = cells.bytes().next().unwrap_or_default();
    for (junk, gap) in [(0, 1), (u8::MAX, 2), (like_a_cell, 0), (like_a_cell, 3)] {
        let Some(laid_out) = LaidOut::new(text, junk, gap) else { return };
        for backend in Backend::available() {
            let found = backend.count_in_place(&laid_out.board());
            assert!(allowed.contains(&found), "{} on {text:?} amid {junk}", backend.name());
        }
        let found = kernel::count_in_place(SixteenLanes, &laid_out.board());
        assert!(allowed.contains(&found), "sixteen lanes on {text:?} amid {junk}");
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
fn every_size_matches_the_naive_solver_with_each_number_of_planes() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for letters in [*b"ABC", *b"ADG", *b"AMZ", *b"Aaz"] {
        for height in 1..=34 {
            for width in 1..=34 {
                let mut cell = || char::from(letters[rng.next_u32() as usize % 3]);
                agree((0..height).map(|_| (0..width).map(|_| cell()).collect()).collect());
            }
        }
    }
}

#[test]
fn one_odd_cell_anywhere_keeps_a_board_from_being_solved_in_place() {
    for (height, width) in [(2, 2), (7, 8), (9, 16), (16, 3), (17, 32), (25, 17), (32, 31)] {
        for place in 0..height * width {
            for odd in [b'@', b'{'] {
                let mut cells = vec![b'B'; height * width];
                cells[place] = odd;
                let rows = cells.chunks(width).map(|row| String::from_utf8_lossy(row).into());
                agree_in_place(&rows.collect::<Vec<_>>(), Score::default());
            }
        }
    }
}

#[test]
fn a_board_whose_loads_would_leave_its_storage_is_not_read_in_place() {
    let (bytes, shape) = ([b'A'; 100], Shape::small(4, 5).unwrap());
    let fits = |top| Storage::of(&bytes).board(top, 6, shape, Bytes::Text).is_some();
    let tops: Vec<usize> = (0..200).chain([usize::MAX]).filter(|&top| fits(top)).collect();
    assert_eq!(tops, Vec::from_iter(32 - 5..=100 - 3 * 6 - 5));
}

#[test]
fn a_lone_square_is_found_wherever_it_lies() {
    for (height, width) in
        [(2, 2), (6, 6), (5, 8), (16, 16), (9, 3), (17, 18), (32, 32), (131, 3), (3, 67)]
    {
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
    let mut scratch = Scratch::default();
    let board = stored::read(&rows, &mut scratch, None).unwrap();
    assert_eq!(
        Backend::Portable.count(&board, &mut Poller::new(&|| Err(Error::Stopped))),
        Err(Error::Stopped)
    );
}
