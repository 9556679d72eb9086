//! One cell as a caller wrote it, and which cells are blocks.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use arrayvec::ArrayString;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::Fault;

/// The cells of a row that a message shows.
pub const SHOWN: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A code point, which may be a surrogate.
    Char(u32),
    /// A byte that is not ASCII. Which character it is part of cannot be known.
    Byte(u8),
    Integer(i64),
    /// An integer past 64 bits. Equal integers of one board have equal numbers here.
    Huge(u32),
}

impl Cell {
    pub const EMPTY: Self = Self::Char('.' as u32);

    pub fn from_char(code: impl Into<u32>) -> Self {
        Self::Char(code.into())
    }

    pub fn from_byte(byte: u8) -> Self {
        if byte.is_ascii() { Self::from_char(byte) } else { Self::Byte(byte) }
    }

    /// The one character of a string that stands for a cell.
    #[inline]
    pub fn from_string<T: Copy>(items: &[T], cell: impl Fn(T) -> Self) -> Result<Self, Fault> {
        match items {
            &[item] => Ok(cell(item)),
            _ => Err(Self::first_to_join(items, &cell).map_or_else(
                || Fault::NotOneCharacter(Self::excerpt(items, &cell)),
                |(_, fault)| fault,
            )),
        }
    }

    /// A slot below 256, and a hash. Together they tell any two cells apart, as integers have slots
    /// of their own, and multiplying by an odd number loses nothing.
    #[inline(always)]
    pub(super) fn hash(self) -> (usize, u64) {
        let (first_slot, key) = match self {
            Self::Char(code) => (0, u64::from(code)),
            Self::Byte(byte) => (0, 1 << 32 | u64::from(byte)),
            Self::Huge(number) => (0, 2 << 32 | u64::from(number)),
            Self::Integer(value) => (128, value as u64),
        };
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (first_slot + (hash >> 57) as usize, hash)
    }

    pub(super) fn is_integer(self) -> bool {
        matches!(self, Self::Integer(_) | Self::Huge(_))
    }

    pub fn is_space(self) -> bool {
        matches!(self, Self::Char(code) if char::from_u32(code).is_some_and(char::is_whitespace))
    }

    /// Why this cell may not stand in a row, if it may not.
    pub(super) fn fault(self) -> Option<Fault> {
        match self {
            Self::Char(code) => match char::from_u32(code) {
                None => Some(Fault::NoCharacter(code)),
                Some(mark @ ('@' | '-')) => Some(Fault::EmptyMark(mark)),
                Some(space) if space.is_whitespace() => Some(Fault::WhiteSpace(code)),
                Some(control) if control.is_control() => Some(Fault::Control(code)),
                Some(_) => self.joins(),
            },
            Self::Byte(byte) => Some(Fault::NotAscii(byte)),
            Self::Integer(_) | Self::Huge(_) => None,
        }
    }

    /// The fault of a code point that Unicode draws as one with its neighbour.
    fn joins(self) -> Option<Fault> {
        /// Code points lately seen to stand alone. Asking Unicode takes as long as a small game.
        static ALONE: [AtomicU32; 128] = [const { AtomicU32::new(0) }; _];

        let Self::Char(code @ 0x80..) = self else { return None };
        let slot = &ALONE[self.hash().0];
        if slot.load(Relaxed) == code {
            return None;
        }
        let (letter, mut text) = (char::from_u32(code)?, ArrayString::<10>::new());
        ['A', letter, letter, 'A'].into_iter().for_each(|letter| text.push(letter));
        if text.graphemes(true).count() < 4 {
            return Some(Fault::Joins(code));
        }
        slot.store(code, Relaxed);
        None
    }

    /// Such a code point makes a row look shorter than it is, so it is blamed before any length.
    pub(super) fn first_to_join<T: Copy>(
        row: &[T],
        cell: impl Fn(T) -> Self,
    ) -> Option<(usize, Fault)> {
        let mut shown = row.iter().take(SHOWN).enumerate();
        shown.find_map(|(column, &item)| Some((column, cell(item).joins()?)))
    }

    /// The start of a row, for a message. Nothing in it can act on a terminal.
    pub fn excerpt<T: Copy>(row: &[T], cell: impl Fn(T) -> Self) -> String {
        let shown = row.iter().take(SHOWN).map(|&item| cell(item));
        let parts: Vec<String> = shown.clone().map(Self::text).collect();
        let more = if row.len() > SHOWN { "..." } else { "" };
        if shown.clone().any(Self::is_integer) {
            format!("[{}]{more}", parts.join(", "))
        } else {
            format!("'{}'{more}", parts.concat())
        }
    }

    fn text(self) -> String {
        match self {
            Self::Char(code) => match char::from_u32(code) {
                Some('"') => "\"".into(),
                Some(letter) => letter.escape_debug().to_string(),
                None => format!("\\u{{{code:x}}}"),
            },
            Self::Byte(byte) => format!("\\x{byte:02x}"),
            Self::Integer(value) => value.to_string(),
            Self::Huge(_) => "...".into(),
        }
    }
}

/// A row without the white space after its last cell.
#[inline]
pub fn trim<T: Copy>(mut row: &[T], cell: impl Fn(T) -> Cell) -> &[T] {
    while let [rest @ .., last] = row
        && cell(*last).is_space()
    {
        row = rest;
    }
    row
}
