//! Reads Rust strings as a board, by way of an array such as NumPy would make of them.

use friends4block::board::{
    Array, Axis, Checked, Layout, Letters, Memory, Scratch, Stated, Storage,
};
use friends4block::{error::Result, poll::Poller};

struct Stored(Vec<u8>);

impl Memory for Stored {
    fn storage(&self) -> Option<Storage<'_>> {
        Some(Storage::of(&self.0))
    }

    fn gather(&self, start: isize, stride: isize, size: usize, into: &mut [u8]) {
        for (step, piece) in (0..).zip(into.chunks_exact_mut(size)) {
            piece.copy_from_slice(&self.0[(start + step * stride) as usize..][..size]);
        }
    }
}

/// Each character takes four bytes, and NULs pad the rows to one length.
pub fn read<'a>(
    rows: &[String],
    scratch: &'a mut Scratch,
    letters: Option<&mut Letters>,
) -> Result<Checked<'a>> {
    let size = 4 * rows.iter().map(|row| row.chars().count()).max().unwrap_or(0).max(1);
    let padded = |row: &String| {
        let bytes = row.chars().flat_map(|cell| u32::from(cell).to_le_bytes());
        bytes.chain(std::iter::repeat(0)).take(size).collect::<Vec<_>>()
    };
    let stored = Stored(rows.iter().flat_map(padded).collect());
    let axes = [Axis { len: 1, stride: 0 }, Axis { len: rows.len(), stride: size as isize }];
    let layout = Layout::new(b"<w", size, &axes).expect("an array of strings");
    let array = Array::new(&stored, &layout, 0, Stated::NOTHING)?;
    Checked::read(&array, scratch, letters, &mut Poller::new(&|| Ok(())))
}
