//! A board that is a list or tuple of rows.
//!
//! Signal handlers and other threads may change it while it is read, so each row is fetched
//! afresh, owned while in use, and measured again.

use std::cell::RefCell;
use std::convert::identity;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyString, string::PyStringData};

use super::adapt;
use super::objects::{Listed, code_points};
use crate::board::{
    Bytes, Cell, Encoder, MAX_ITEMS, MAX_SIDE, SHOWN, Shape, Source, Span, Stated, trim,
};
use crate::error::{Fault, Place, Result};
use crate::memory;
use crate::poll::Poller;
use crate::prefetch::{CACHE_LINE, prefetch_ahead};

/// The rows that are copied between one chance for signals and the next.
const BAND: usize = 32;

/// The work of fetching a row, beside that for its cells, and that of encoding one cell.
const WORK_A_ROW: usize = 64;
const WORK_TO_ENCODE: usize = 8;

/// Evaluates `$body` with the characters of a `str` or `bytes`, and the function that makes each
/// a [`Cell`]. Any other object gives `None`.
macro_rules! with_text {
    ($object:expr, |$items:ident, $cell:ident| $body:expr) => {
        if let Ok(text) = $object.cast::<PyString>() {
            Some(match code_points(text)? {
                PyStringData::Ucs1($items) => with_text!(@ $cell = Cell::from_char, $body),
                PyStringData::Ucs2($items) => with_text!(@ $cell = Cell::from_char, $body),
                PyStringData::Ucs4($items) => with_text!(@ $cell = Cell::from_char, $body),
            })
        } else {
            let bytes = $object.cast::<PyBytes>().ok().map(|bytes| bytes.as_bytes());
            bytes.map(|$items| with_text!(@ $cell = Cell::from_byte, $body))
        }
    };
    (@ $cell:ident = $function:expr, $body:expr) => {{
        let $cell = $function;
        $body
    }};
}

/// The same for any row of a [`Reader`].
macro_rules! with_row {
    ($reader:expr, $index:expr, $row:expr, |$items:ident, $cell:ident| $body:expr) => {{
        let mut row = $row;
        loop {
            if let Some(result) = with_text!(row, |$items, $cell| $body) {
                break result;
            }
            if let Some(cells) = $reader.cells($index, &row)? {
                let ($items, $cell) = (&cells[..], identity);
                break $body;
            }
            row = adapt::row(row.py(), &row, $index)?;
            if row.is_none() {
                return Err(Place::Row($index).has(Fault::TooWide).into());
            }
        }
    }};
}

pub struct ListBoard<'a, 'py> {
    rows: Listed<'a, 'py>,
    shape: Shape,
}

impl<'a, 'py> ListBoard<'a, 'py> {
    #[inline(always)]
    pub fn new(rows: Listed<'a, 'py>, stated: Stated) -> PyResult<Self> {
        let (height, width) = match rows.sides() {
            Some(sides) => sides,
            None => Reader::new(rows).sides()?,
        };
        let first_row = || Reader::new(rows).start_of_first_row().unwrap_or_default();
        let shape = Shape::new(height, width, stated, first_row)?;
        Ok(Self { rows, shape })
    }

    #[inline(never)]
    fn copy_bands(&self, cells: &mut [u8], poller: &mut Poller) -> Result<Option<Span>> {
        let height = self.shape.rows();
        let width = self.shape.columns();
        let mut span = Span::EMPTY;
        for top in (0..height).step_by(BAND) {
            poller.tick(BAND * (WORK_A_ROW + width))?;
            match self.rows.copy(top..height.min(top + BAND), width, &mut cells[top * width..]) {
                Some(band) => span = span.join(band),
                None => return Ok(None),
            }
        }
        Ok(Some(span))
    }
}

impl Source for ListBoard<'_, '_> {
    type Error = PyErr;

    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn copy(&self, cells: &mut [u8], poller: &mut Poller) -> PyResult<Option<(Bytes, Span)>> {
        let span = match self.shape.rows() {
            rows @ ..=BAND => self.rows.copy(0..rows, self.shape.columns(), cells),
            _ => self.copy_bands(cells, poller)?,
        };
        Ok(span.map(|span| (Bytes::Text, span)))
    }

    fn encode(&self, encoder: &mut Encoder, poller: &mut Poller) -> PyResult<()> {
        let reader = Reader::new(self.rows);
        for index in 0..self.shape.rows() {
            poller.tick(WORK_A_ROW + WORK_TO_ENCODE * self.shape.columns())?;
            let row = reader.row(index)?;
            prefetch_ahead(row.as_ptr());
            prefetch_ahead(row.as_ptr().wrapping_byte_add(CACHE_LINE));
            if Listed::of(&row).and_then(|row| row.encode(encoder)).is_none() {
                with_row!(reader, index, row, |items, cell| encoder.row(items, cell))?;
            }
        }
        Ok(())
    }
}

/// Reads rows of any kind, one cell at a time.
struct Reader<'a, 'py> {
    rows: Listed<'a, 'py>,
    /// The board's integers that are past 64 bits.
    huge: RefCell<Vec<Bound<'py, PyAny>>>,
}

impl<'a, 'py> Reader<'a, 'py> {
    fn new(rows: Listed<'a, 'py>) -> Self {
        Self { rows, huge: RefCell::default() }
    }

    #[inline(always)]
    fn row(&self, index: usize) -> Result<Bound<'py, PyAny>> {
        self.rows.get(index).ok_or_else(|| Place::Board.has(Fault::Shortened))
    }

    /// The number of rows, and of cells in the first.
    #[inline(never)]
    fn sides(&self) -> PyResult<(usize, usize)> {
        let rows = self.rows.count();
        if !(1..=MAX_SIDE).contains(&rows) {
            return Ok((rows, 0));
        }
        let first = self.row(0)?;
        Ok(match Listed::of(&first).and_then(Listed::width) {
            Some(width) => (rows, width),
            None => (rows, with_row!(self, 0, first, |items, cell| trim(items, cell).len())),
        })
    }

    #[cold]
    fn start_of_first_row(&self) -> PyResult<Vec<Cell>> {
        Ok(with_row!(self, 0, self.row(0)?, |items, cell| {
            trim(items, cell).iter().take(SHOWN + 1).map(|&item| cell(item)).collect()
        }))
    }

    /// The cells of a list or tuple that holds nothing but strings and integers.
    fn cells(&self, index: usize, row: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Cell>>> {
        let Some(row) = Listed::of(row) else { return Ok(None) };
        let len = row.count();
        if len > MAX_ITEMS {
            return Err(Place::Row(index).has(Fault::TooWide).into());
        }
        let mut cells = memory::with_capacity(len)?;
        for column in 0..len {
            let item = row.get(column).ok_or_else(|| Place::Row(index).has(Fault::Shortened))?;
            cells.push(match with_text!(item, |items, cell| Cell::from_string(items, cell)) {
                Some(cell) => cell.map_err(|fault| Place::Cell(index, column).has(fault))?,
                None if !item.is_exact_instance_of::<PyInt>() => return Ok(None),
                None => item.extract().map(Cell::Integer).or_else(|_| self.huge_cell(item))?,
            });
        }
        Ok(Some(cells))
    }

    /// Numbers a huge integer. Past the 256th it need not, as a board cannot hold so many kinds.
    #[cold]
    fn huge_cell(&self, item: Bound<'py, PyAny>) -> PyResult<Cell> {
        let mut huge = self.huge.borrow_mut();
        for (number, known) in (0..).zip(&*huge) {
            if number == 256 || known.eq(&item)? {
                return Ok(Cell::Huge(number));
            }
        }
        huge.push(item);
        Ok(Cell::Huge(huge.len() as u32 - 1))
    }
}
