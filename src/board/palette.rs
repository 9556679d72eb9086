//! The kinds of block on one board, and the letters that show them.

use arrayvec::ArrayVec;

use super::Cell;
use crate::error::Fault;

/// The character that shows each code.
pub type Letters = [char; 256];

/// The block that each code stands for, from 1. Code 0 is the empty cell.
#[derive(Default)]
pub struct Palette {
    blocks: ArrayVec<Cell, 255>,
    has_empty: bool,
    pub(super) takes_joiners: bool,
}

impl Palette {
    pub(super) fn kinds(&self) -> u8 {
        self.blocks.len() as u8
    }

    pub(super) fn has_empty(&self) -> bool {
        self.has_empty
    }

    /// A cell's code. Every kind of cell comes through here, and so meets the rules.
    #[cold]
    pub(super) fn code(&mut self, cell: Cell) -> Result<u8, Fault> {
        if cell == Cell::EMPTY {
            self.has_empty = true;
            return Ok(0);
        }
        if let Some(index) = self.blocks.iter().position(|&block| block == cell) {
            return Ok(index as u8 + 1);
        }
        if let Some(fault) = cell.fault()
            && !(self.takes_joiners && matches!(fault, Fault::Joins(_)))
        {
            return Err(fault);
        }
        if self.blocks.first().is_some_and(|first| first.is_integer() != cell.is_integer()) {
            return Err(Fault::Mixed);
        }
        self.blocks.try_push(cell).map_err(|_| Fault::TooManyKinds)?;
        Ok(self.kinds())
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
        for rule in rules {
            let shown = (0..).zip(&self.blocks).map(|(order, &cell)| rule(order, cell));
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
