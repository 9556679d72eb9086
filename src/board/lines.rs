//! A board given as Rust strings, for tests and fuzzing without Python.

use super::{Bytes, Cell, Encoder, Shape, Source, Span, Stated, trim};
use crate::error::{Error, Result};
use crate::pace::Pace;

pub struct Lines<'a, S> {
    shape: Shape,
    rows: &'a [S],
}

impl<'a, S: AsRef<str>> Lines<'a, S> {
    pub fn new(rows: &'a [S]) -> Result<Self> {
        let first: Vec<char> = rows.first().map_or("", S::as_ref).chars().collect();
        let width = trim(&first, Cell::from_char).len();
        let shape = Shape::new(rows.len(), width, Stated::NOTHING, Vec::new)?;
        Ok(Self { shape, rows })
    }
}

impl<S: AsRef<str>> Source for Lines<'_, S> {
    type Error = Error;

    fn shape(&self) -> Shape {
        self.shape
    }

    fn copy(&self, cells: &mut [u8], _: &mut Pace) -> Result<Option<(Bytes, Span)>> {
        let width = self.shape.columns();
        for (index, row) in self.rows.iter().map(S::as_ref).enumerate() {
            if row.len() != width {
                return Ok(None);
            }
            cells[index * width..][..width].copy_from_slice(row.as_bytes());
        }
        Ok(Some((Bytes::Text, Span::of(cells))))
    }

    fn encode(&self, encoder: &mut Encoder, _: &mut Pace) -> Result<()> {
        for row in self.rows {
            encoder.row(&row.as_ref().chars().collect::<Vec<_>>(), Cell::from_char)?;
        }
        Ok(())
    }
}
