//! An exact, fast solver for the Kakao "Friends 4 Block" puzzle.
//!
//! A board travels one way: a [`board::Source`] is checked and copied into a [`board::Grid`], and
//! a [`kernel::Backend`] plays its rounds.
//!
//! ```
//! use friends4block::board::{Grid, Lines, Scratch};
//! use friends4block::{kernel::Backend, pace::Pace};
//!
//! let lines = Lines::new(&["CCBDE", "AAADE", "AAABF", "CCBBF"])?;
//! let (mut room, mut pace) = (Scratch::default(), Pace::unwatched());
//! let grid = Grid::read(&lines, &mut room, None, &mut pace)?;
//! assert_eq!(Backend::fastest().count(&grid, &mut pace)?.removed, 14);
//! # Ok::<(), friends4block::error::Error>(())
//! ```

pub mod batch;
pub mod board;
pub mod error;
pub mod game;
pub mod kernel;
pub mod memory;
pub mod pace;
#[cfg(feature = "python")]
mod python;
