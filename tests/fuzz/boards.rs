//! The cargo-fuzz target: the board rules and every back end, against naive versions of both.

#![no_main]

#[path = "../support/naive.rs"]
mod naive;

use std::collections::BTreeSet;

use friends4block::board::{Grid, Lines, Scratch, Source};
use friends4block::error::Result;
use friends4block::{game::Game, kernel::Backend, pace::Pace};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    agree(&text.split('/').map(String::from).collect::<Vec<_>>());
    agree(&dense(data));
});

/// A board of up to four letters, as raw text would seldom be a large one with squares.
fn dense(data: &[u8]) -> Vec<String> {
    let Some((&[width, a, b, c, d], rest)) = data.split_first_chunk() else { return Vec::new() };
    let letters = [a, b, c, d].map(|letter| char::from(b'A' + letter % 58));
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
    let blocks = kinds
        .iter()
        .all(|&cell| !(cell.is_whitespace() || cell.is_control() || "@-".contains(cell)));
    let stands = rows.windows(2).all(|pair| {
        pair[0].len() == pair[1].len()
            && pair[0].iter().zip(&pair[1]).all(|(&upper, &lower)| upper == '.' || lower != '.')
    });
    (blocks && stands && kinds.len() <= 255).then_some(rows)
}

fn agree(rows: &[String]) {
    let expected = legal(rows).map(naive::rounds);
    for backend in Backend::available() {
        assert_eq!(
            count(backend, rows).ok(),
            expected.as_ref().map(|rounds| rounds.concat().len())
        );
        assert_eq!(rounds(backend, rows).ok(), expected);
    }
}

fn count(backend: Backend, rows: &[String]) -> Result<usize> {
    let (mut room, mut pace) = (Scratch::default(), Pace::unwatched());
    let grid = Grid::read(&Lines::new(rows)?, &mut room, None, &mut pace)?;
    Ok(backend.count(&grid, &mut pace)? as usize)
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
