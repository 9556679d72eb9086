//! The cargo-fuzz target: the board rules and every back end, against naive versions of both.

#![no_main]

#[path = "../support/in_place.rs"]
mod in_place;
#[path = "../support/naive.rs"]
mod naive;
#[path = "../support/stored.rs"]
mod stored;

use std::collections::BTreeSet;

use friends4block::board::Scratch;
use friends4block::error::Result;
use friends4block::kernel::{Backend, Score};
use friends4block::{game::Game, poll::Poller};
use in_place::LaidOut;
use unicode_segmentation::UnicodeSegmentation;

libfuzzer_sys::fuzz_target!(init: name_the_back_ends(), |data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    agree(&text.split('/').map(String::from).collect::<Vec<_>>());
    agree(&dense(data, |letter| char::from(b'A' + letter % 58)));
    agree(&dense(data, |letter| char::from(b'!' + letter % 94)));
    agree(&dense(data, |letter| char::from_u32(0xAC00 + 43 * u32::from(letter)).unwrap()));
});

fn name_the_back_ends() {
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    eprintln!("back ends: {}", names.join(", "));
}

/// A board of up to four letters, as raw text would seldom be a large one with squares.
fn dense(data: &[u8], letter: fn(u8) -> char) -> Vec<String> {
    let Some((&[width, a, b, c, d], rest)) = data.split_first_chunk() else { return Vec::new() };
    let letters = [a, b, c, d].map(letter);
    let cells: Vec<char> = rest
        .iter()
        .flat_map(|byte| [0, 2, 4, 6].map(|by| letters[usize::from(byte >> by & 3)]))
        .collect();
    cells.chunks_exact(usize::from(width % 70) + 1).map(String::from_iter).collect()
}

/// The cells of a board, if it keeps the rules.
fn legal(rows: &[String]) -> Option<Vec<Vec<char>>> {
    let rows: Vec<Vec<char>> = rows.iter().map(|row| row.trim_end().chars().collect()).collect();
    let kinds: BTreeSet<char> = rows.concat().into_iter().filter(|&cell| cell != '.').collect();
    let blocks = kinds.iter().all(|&cell| {
        !(cell.is_whitespace()
            || cell.is_control()
            || "@-".contains(cell)
            || format!("A{cell}{cell}A").graphemes(true).count() < 4)
    });
    let stands = rows.windows(2).all(|pair| {
        pair[0].len() == pair[1].len()
            && pair[0].iter().zip(&pair[1]).all(|(&upper, &lower)| upper == '.' || lower != '.')
    });
    (blocks && stands && kinds.len() <= 255).then_some(rows)
}

fn agree(rows: &[String]) {
    // An array drops the NULs at the end of a row.
    let rows: Vec<String> = rows.iter().map(|row| row.trim_end_matches('\0').into()).collect();
    let expected = legal(&rows).map(naive::rounds);
    let score = expected
        .as_ref()
        .map(|rounds| Score { removed: rounds.concat().len() as u32, rounds: rounds.len() as u32 });
    let laid_out = LaidOut::new(&rows, b'A', rows.len() % 3);
    for backend in Backend::available() {
        assert_eq!(count(backend, &rows).ok(), score);
        let in_place = laid_out.as_ref().and_then(|rows| backend.count_in_place(&rows.board()));
        assert!(in_place.is_none() || in_place == score);
        assert_eq!(rounds(backend, &rows).ok(), expected);
    }
}

fn count(backend: Backend, rows: &[String]) -> Result<Score> {
    backend.count(&stored::read(rows, &mut Scratch::default(), None)?, &mut Poller::new(&|| Ok(())))
}

fn rounds(backend: Backend, rows: &[String]) -> Result<Vec<Vec<(usize, usize)>>> {
    let mut scratch = Scratch::default();
    let board = stored::read(rows, &mut scratch, Some(&mut ['.'; 256]))?;
    let game = Game::play(backend, &board, &mut Poller::new(&|| Ok(())))?;
    let width = game.shape().columns();
    let sorted = |round| {
        let places: BTreeSet<usize> =
            game.cells(round).iter().map(|&place| place as usize).collect();
        places.into_iter().map(|place| (place / width, place % width)).collect()
    };
    Ok((0..game.rounds()).map(sorted).collect())
}
