//! Checks a board that is not plain, and numbers its kinds of block from 1.

use wide::u8x16;

use super::palette::Palette;
use super::{Cell, Letters, MAX_SIDE, Shape, Source, Span, trim};
use crate::error::{Error, Fault, Place, Result};
use crate::poll::Poller;

/// Takes the rows of one board from the top, and writes their codes.
pub struct Encoder<'a> {
    shape: Shape,
    cells: &'a mut [u8],
    palette: &'a mut Palette,
    recent: &'a mut Recent,
    rows: usize,
    empties: usize,
}

/// Gives the number of kinds, and of blocks. `text` is the span of `cells`, if they already hold
/// the board as ASCII.
#[inline(never)]
pub(super) fn encode<S: Source>(
    source: &S,
    cells: &mut [u8],
    text: Option<Span>,
    letters: Option<&mut Letters>,
    poller: &mut Poller,
) -> Result<(u8, u32), S::Error> {
    let (shape, palette) = (source.shape(), &mut Palette::default());
    palette.takes_joiners = shape.has_joiners();
    let quickly = text.map(|span| kind_by_kind(shape, cells, span, palette, poller)).transpose()?;
    let empties = if let Some(empties) = quickly.flatten() {
        empties
    } else {
        let recent = &mut Recent::new();
        let mut encoder = Encoder { shape, cells, palette, recent, rows: 0, empties: 0 };
        source.encode(&mut encoder, poller)?;
        assert_eq!(encoder.rows, shape.rows(), "a source hands over all its rows, or fails");
        encoder.empties
    };
    if let Some(letters) = letters {
        *letters = palette.letters();
    }
    Ok((palette.kinds(), (shape.area() - empties) as u32))
}

impl Encoder<'_> {
    /// Takes the next row. `cell` says what each of its items is.
    #[inline(always)]
    pub fn row<T: Copy>(&mut self, items: &[T], cell: impl Fn(T) -> Cell + Copy) -> Result<()> {
        self.good_row(items, move |item| Some(cell(item))).ok_or_else(|| self.fault(items, cell))
    }

    /// Takes the next row, unless it breaks a rule or `cell` cannot say what an item is.
    #[inline(always)]
    pub fn good_row<T: Copy>(
        &mut self,
        items: &[T],
        cell: impl Fn(T) -> Option<Cell> + Copy,
    ) -> Option<()> {
        let width = self.shape.columns();
        let (items, rest) = items.split_at_checked(width)?;
        rest.iter().try_for_each(|&item| cell(item)?.is_space().then_some(()))?;
        let (above, row) = self.cells[..(self.rows + 1) * width].split_at_mut(self.rows * width);
        if self.recent.look_up(items, cell, row).is_none() {
            self.recent.learn(self.palette, items, cell, row)?;
        }
        if self.palette.has_empty() {
            self.empties += empties(&above[above.len().saturating_sub(width)..], row)?;
        }
        self.rows += 1;
        Some(())
    }

    /// The first thing that is wrong with the next row.
    #[cold]
    fn fault<T: Copy>(&mut self, items: &[T], cell: impl Fn(T) -> Cell + Copy) -> Error {
        let (row, width, items) = (self.rows, self.shape.columns(), trim(items, cell));
        if items.len() > MAX_SIDE {
            return Place::Row(row).has(Fault::TooWide);
        }
        if items.len() != width {
            return self.shape.misfit(row, items.len(), items, cell);
        }
        let above = row.checked_sub(1).map_or(&[][..], |row| &self.cells[row * width..]);
        let faults =
            items.iter().enumerate().map(|(column, &item)| match self.palette.code(cell(item)) {
                Err(fault) => Some(Place::Cell(row, column).has(fault)),
                Ok(code) => empties(above.get(column..=column).unwrap_or(&[]), &[code])
                    .is_none()
                    .then(|| Place::Cell(row - 1, column).has(Fault::Floating)),
            });
        faults.flatten().next().expect("a row that is not good has a fault")
    }
}

/// For each slot of [`Cell::hash`], the hash last seen there, and its code.
struct Recent {
    hashes: [u64; 256],
    codes: [u8; 256],
}

impl Recent {
    #[inline(always)]
    fn new() -> Self {
        let mut recent = Self { hashes: [0; _], codes: [0; _] };
        // No hash that belongs in a slot may be there to begin with.
        (recent.hashes[0], recent.hashes[128]) = (u64::MAX, u64::MAX);
        recent
    }

    /// Writes the codes of a row, if every cell of it is here.
    #[inline(always)]
    fn look_up<T: Copy>(
        &self,
        items: &[T],
        cell: impl Fn(T) -> Option<Cell>,
        row: &mut [u8],
    ) -> Option<()> {
        let code = |item| {
            let (slot, hash) = cell(item)?.hash();
            (self.hashes[slot] == hash).then(|| self.codes[slot])
        };
        // Six at a time, which spares most of the loop's own work.
        let ((sixes, rest), (codes, last)) = (items.as_chunks::<6>(), row.as_chunks_mut::<6>());
        for (codes, items) in codes.iter_mut().zip(sixes) {
            for k in 0..6 {
                codes[k] = code(items[k])?;
            }
        }
        last.iter_mut().zip(rest).try_for_each(|(to, &item)| code(item).map(|code| *to = code))
    }

    /// Writes the codes of any row whose cells keep the rules, and remembers them.
    #[inline(never)]
    fn learn<T: Copy>(
        &mut self,
        palette: &mut Palette,
        items: &[T],
        cell: impl Fn(T) -> Option<Cell>,
        row: &mut [u8],
    ) -> Option<()> {
        for (code, &item) in row.iter_mut().zip(items) {
            let cell = cell(item)?;
            let (slot, hash) = cell.hash();
            if self.hashes[slot] != hash {
                (self.hashes[slot], self.codes[slot]) = (hash, palette.code(cell).ok()?);
            }
            *code = self.codes[slot];
        }
        Some(())
    }
}

/// The number of empty cells among `codes`, or `None` if one has a block `above` it.
#[inline(always)]
fn empties(above: &[u8], codes: &[u8]) -> Option<usize> {
    let floats = above
        .iter()
        .zip(codes)
        .fold(0, |floats, (&above, &code)| floats | if code == 0 { above } else { 0 });
    let count = |part: &[u8]| part.iter().fold(0, |count, &code| count + u8::from(code == 0));
    (floats == 0).then(|| codes.chunks(224).map(|part| usize::from(count(part))).sum())
}

/// Encodes ASCII where it lies. Each pass gives the highest byte its code, and finds the next
/// highest. No block is as low as a code, so the passes end when only codes are left:
///
/// ```text
///     # ~ . # ~      # 1 . # 1      # 1 0 # 1      2 1 0 2 1
/// ```
///
/// Gives the number of empty cells, or `None` if there are too many kinds or a rule is broken.
fn kind_by_kind(
    shape: Shape,
    cells: &mut [u8],
    span: Span,
    palette: &mut Palette,
    poller: &mut Poller,
) -> Result<Option<usize>> {
    const LAST_CODE: u8 = b' ';
    const PART: usize = 1 << 12;
    let (area, width) = (shape.area(), shape.columns());
    if span.low <= LAST_CODE {
        return Ok(None);
    }
    cells[area..][..16].fill(0);
    let mut count = 0;
    for start in (0..area).step_by(PART) {
        let (end, mut highest) = (area.min(start + PART), span.high);
        while highest > LAST_CODE {
            poller.tick(PART / 16)?;
            let Ok(code @ ..=LAST_CODE) = palette.code(Cell::from_byte(highest)) else {
                return Ok(None);
            };
            let (kind, change) = (u8x16::splat(highest), u8x16::splat(highest ^ code));
            let mut highs = u8x16::MIN;
            for bytes in cells[start..end.next_multiple_of(16)].as_chunks_mut().0 {
                let old = u8x16::from_array(*bytes);
                let new = old ^ (old.simd_eq(kind) & change);
                (*bytes, highs) = (new.to_array(), highs.max(new));
            }
            highest = highs.reduce_max();
        }
        if palette.has_empty() {
            // The top row has nothing above it.
            let lower = width.clamp(start, end);
            let top = empties(&[], &cells[start..lower]);
            let rest = empties(&cells[lower.saturating_sub(width)..], &cells[lower..end]);
            let Some((top, rest)) = top.zip(rest) else { return Ok(None) };
            count += top + rest;
        }
    }
    Ok(Some(count))
}
