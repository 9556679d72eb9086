//! Lays rows of bytes out as a judge's file or an array would, to be solved where they lie.

use friends4block::board::{Bytes, InPlace, Shape, Storage, WINDOW};

/// A board whose rows have junk between them, and no more bytes around them than their loads need.
pub struct LaidOut {
    bytes: Box<[u8]>,
    shape: Shape,
    stride: usize,
}

impl LaidOut {
    /// Gives `None` unless the rows make a small rectangle. `gap` bytes of `junk` part them.
    pub fn new(rows: &[String], junk: u8, gap: usize) -> Option<Self> {
        let width = rows.first()?.len();
        let shape = Shape::small(rows.len(), width)?;
        if rows.iter().any(|row| row.len() != width) {
            return None;
        }
        let rows: Vec<&[u8]> = rows.iter().map(String::as_bytes).collect();
        let bytes = [vec![junk; WINDOW - width], rows.join(&vec![junk; gap][..])].concat();
        Some(Self { bytes: bytes.into(), shape, stride: width + gap })
    }

    pub fn board(&self) -> InPlace<'_> {
        let top = WINDOW - self.shape.columns();
        let board = Storage::of(&self.bytes).board(top, self.stride, self.shape, Bytes::Text);
        board.expect("every window lies in the bytes")
    }
}
