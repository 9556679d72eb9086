//! Every unsafe read of a Python object. What this module exports is safe to use.

#![allow(unsafe_code, reason = "direct reads of Python objects")]

mod ascii;
mod board;
mod buffer;
pub mod c_api;
mod items;
mod layout;
mod listed;
mod still_list;

pub use board::Board;
pub use buffer::{Buffer, Holding};
pub use layout::{HAS_GIL, ObjectLayout, code_points};
pub use listed::Listed;
