//! The kinds of block on one board, and the letters that show them.

use super::Cell;
use crate::error::Fault;

/// The character that shows each code.
pub type Letters = [char; 256];

/// The cell that each code stands for. Code 0 is the empty cell.
pub struct Palette {
    cells: [Cell; 256],
    kinds: u8,
}

impl Palette {
    pub(super) const EMPTY: Self = Self { cells: [Cell::EMPTY; 256], kinds: 0 };

    pub(super) fn kinds(&self) -> u8 {
        self.kinds
    }

    #[inline]
    pub(super) fn cell(&self, code: u8) -> Cell {
        self.cells[usize::from(code)]
    }

    #[cold]
    pub(super) fn find_or_add(&mut self, cell: Cell) -> Result<u8, Fault> {
        if let Some(code) = (0..=self.kinds).find(|&code| self.cell(code) == cell) {
            return Ok(code);
        }
        if let Some(fault) = cell.fault() {
            return Err(fault);
        }
        if self.kinds > 0 && self.cell(1).is_integer() != cell.is_integer() {
            return Err(Fault::Mixed);
        }
        self.kinds = self.kinds.checked_add(1).ok_or(Fault::TooManyKinds)?;
        self.cells[usize::from(self.kinds)] = cell;
        Ok(self.kinds)
    }

    /// Characters show as themselves, and integers by the first of these rules that fits them all.
    pub fn letters(&self) -> Letters {
        let rules: [fn(u32, Cell) -> Option<char>; 4] = [
            |_, cell| if let Cell::Char(code) = cell { char::from_u32(code) } else { None },
            |_, cell| {
                small_integer(cell)
                    .filter(|&value| value < 26)
                    .map(|value| char::from(b'A' + value))
            },
            |_, cell| small_integer(cell).filter(u8::is_ascii_alphabetic).map(char::from),
            // A to Z, a to z, and then the Hangul syllables with no final consonant: 가, 개, 갸...
            |order, _| match order {
                ..26 => char::from_u32('A' as u32 + order),
                26..52 => char::from_u32('a' as u32 + order - 26),
                52.. => char::from_u32('가' as u32 + 28 * (order - 52)),
            },
        ];
        let mut letters = ['.'; 256];
        let blocks = &self.cells[1..=usize::from(self.kinds)];
        for rule in rules {
            let shown = (0..).zip(blocks).map(|(order, &cell)| rule(order, cell));
            if letters[1..]
                .iter_mut()
                .zip(shown)
                .all(|(letter, shown)| shown.map(|shown| *letter = shown).is_some())
            {
                break;
            }
        }
        letters
    }
}

fn small_integer(cell: Cell) -> Option<u8> {
    if let Cell::Integer(value) = cell { value.try_into().ok() } else { None }
}
