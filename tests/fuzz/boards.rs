//! The cargo-fuzz target: the board rules and every back end, against naive versions of both.

#![no_main]

#[path = "../support/naive.rs"]
mod naive;

use std::collections::BTreeSet;

use friends4block::board::{Array, Axis, Grid, Layout, Lines, Memory, Scratch, Source, Stated};
use friends4block::error::{Error, Result};
use friends4block::kernel::{Backend, Score};
use friends4block::{game::Game, pace::Pace};
use unicode_segmentation::UnicodeSegmentation;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    agree(&text.split('/').map(String::from).collect::<Vec<_>>());
    agree(&dense(data, |letter| char::from(b'A' + letter % 58)));
    agree(&dense(data, |letter| char::from(b'!' + letter % 94)));
    agree(&dense(data, |letter| char::from_u32(0xAC00 + 43 * u32::from(letter)).unwrap()));
});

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
    let expected = legal(rows).map(naive::rounds);
    let score = expected
        .as_ref()
        .map(|rounds| Score { removed: rounds.concat().len() as u32, rounds: rounds.len() as u32 });
    for backend in Backend::available() {
        assert_eq!(Lines::new(rows).and_then(|lines| count(backend, &lines)).ok(), score);
        assert_eq!(rounds(backend, rows).ok(), expected);
        // An array pads its rows with NULs.
        if !rows.concat().contains('\0') {
            assert_eq!(count_as_an_array(backend, rows).ok(), score);
        }
    }
}

fn count(backend: Backend, source: &impl Source<Error = Error>) -> Result<Score> {
    let (mut room, mut pace) = (Scratch::default(), Pace::unwatched());
    backend.count(&Grid::read(source, &mut room, None, &mut pace)?, &mut pace)
}

struct Stored(Vec<u8>);

impl Memory for Stored {
    fn gather(&self, start: isize, stride: isize, size: usize, into: &mut [u8]) {
        for (step, piece) in (0..).zip(into.chunks_exact_mut(size)) {
            piece.copy_from_slice(&self.0[(start + step * stride) as usize..][..size]);
        }
    }
}

/// The rows as NumPy holds strings: four bytes a character, and all of one length.
fn count_as_an_array(backend: Backend, rows: &[String]) -> Result<Score> {
    let size = 4 * rows.iter().map(|row| row.chars().count()).max().unwrap_or(0).max(1);
    let padded = |row: &String| {
        let bytes = row.chars().flat_map(|cell| u32::from(cell).to_le_bytes());
        bytes.chain(std::iter::repeat(0)).take(size).collect::<Vec<_>>()
    };
    let stored = Stored(rows.iter().flat_map(padded).collect());
    let axes = [Axis { len: 1, stride: 0 }, Axis { len: rows.len(), stride: size as isize }];
    let layout = Layout::new(b"<w", size, &axes).expect("an array of strings");
    count(backend, &Array::new(&stored, &layout, 0, Stated::NOTHING)?)
}

fn rounds(backend: Backend, rows: &[String]) -> Result<Vec<Vec<(usize, usize)>>> {
    let (mut room, mut pace, lines) = (Scratch::default(), Pace::unwatched(), Lines::new(rows)?);
    let grid = Grid::read(&lines, &mut room, Some(&mut ['.'; 256]), &mut pace)?;
    let (game, width) = (Game::play(backend, &grid, &mut pace)?, lines.shape().columns());
    let sorted = |round| {
        let places: BTreeSet<usize> =
            game.cells(round).iter().map(|&place| place as usize).collect();
        places.into_iter().map(|place| (place / width, place % width)).collect()
    };
    Ok((0..game.rounds()).map(sorted).collect())
}
