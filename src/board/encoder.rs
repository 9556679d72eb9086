//! Checks a board cell by cell, and numbers its kinds of block from 1.

use super::palette::Palette;
use super::{Cell, Letters, MAX_SIDE, Shape, Source, trim};
use crate::error::{Fault, Place, Result};
use crate::pace::Pace;

/// Takes the rows of one board from the top, and writes their codes.
pub struct Encoder<'a, 'w> {
    shape: Shape,
    cells: &'a mut [u8],
    pace: &'a mut Pace<'w>,
    palette: Palette,
    /// The code last seen for each hash of a cell: right nearly always, and checked each time.
    guesses: [u8; 256],
    rows: usize,
    empties: usize,
}

impl<'a, 'w> Encoder<'a, 'w> {
    /// Gives the number of kinds, and of blocks.
    #[inline(never)]
    pub(super) fn run<S: Source>(
        source: &S,
        cells: &'a mut [u8],
        letters: Option<&mut Letters>,
        pace: &'a mut Pace<'w>,
    ) -> Result<(u8, u32), S::Error> {
        let (shape, palette) = (source.shape(), Palette::EMPTY);
        let mut this = Self { shape, cells, pace, palette, guesses: [0; 256], rows: 0, empties: 0 };
        source.encode(&mut this)?;
        assert_eq!(this.rows, shape.rows(), "a source hands over all its rows, or fails");
        if let Some(letters) = letters {
            *letters = this.palette.letters();
        }
        Ok((this.palette.kinds(), (shape.area() - this.empties) as u32))
    }

    /// Takes the next row. `cell` says what each of its items is.
    pub fn row<T: Copy>(&mut self, items: &[T], cell: impl Fn(T) -> Cell + Copy) -> Result<()> {
        let (row, width) = (self.rows, self.shape.columns());
        self.pace.tick(64 + 32 * items.len())?;
        let items = trim(items, cell);
        if items.len() > MAX_SIDE {
            return Err(Place::Row(row).has(Fault::TooWide));
        }
        if items.len() != width {
            return Err(
                Place::Row(row).has(self.shape.misfit(items.len(), Cell::excerpt(items, cell)))
            );
        }
        for (column, &item) in items.iter().enumerate() {
            let code =
                self.code(cell(item)).map_err(|fault| Place::Cell(row, column).has(fault))?;
            let index = row * width + column;
            self.cells[index] = code;
            if code == 0 {
                self.empties += 1;
                if row > 0 && self.cells[index - width] != 0 {
                    return Err(Place::Cell(row - 1, column).has(Fault::Floating));
                }
            }
        }
        self.rows += 1;
        Ok(())
    }

    #[inline]
    fn code(&mut self, cell: Cell) -> Result<u8, Fault> {
        let key = match cell {
            Cell::Char(number) | Cell::Huge(number) => u64::from(number),
            Cell::Byte(byte) => u64::from(byte),
            Cell::Integer(value) => value as u64,
        };
        let guess = &mut self.guesses[(key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize];
        if self.palette.cell(*guess) != cell {
            *guess = self.palette.find_or_add(cell)?;
        }
        Ok(*guess)
    }
}
