//! An exact, fast solver for the Kakao "Friends 4 Block" puzzle.
//!
//! A board travels one way: a [`board::Source`] is copied and [`board::Checked`], and a
//! [`kernel::Backend`] plays its rounds.

pub mod batch;
pub mod board;
pub mod error;
pub mod game;
pub mod judge;
pub mod kernel;
pub mod memory;
pub mod poll;
pub mod prefetch;
#[cfg(feature = "python")]
mod python;
pub mod random;
pub mod text;
