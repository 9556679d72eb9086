//! A board that is a Python sequence of rows.
//!
//! Signal handlers and other threads may change the sequence while it is read, so each row is
//! fetched afresh, owned while in use, and measured again.

use std::cell::OnceCell;

use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{
    PyByteArray, PyBytes, PyDict, PyInt, PyList, PyString, PyTuple, string::PyStringData,
};
use smallvec::SmallVec;

use super::errors::{Failure, Outcome};
use super::{raw, refusals};
use crate::board::{Bytes, Cell, Checker, MAX_SIDE, Shape, Size, Source, trim};
use crate::error::{Error, Fault, Place};
use crate::pace::Pace;

/// The cells of one row, which stay on the stack for a small board.
pub type Cells = SmallVec<[Cell; 40]>;

/// Room for the cells of a row of `len` items, a few of which may be trailing white space.
pub fn room_for_row(row: usize, len: usize) -> Outcome<Cells> {
    if len > MAX_SIDE + 1000 {
        return Err(Place::Row(row).has(Fault::TooWide).into());
    }
    let mut cells = Cells::new();
    cells.try_reserve_exact(len).map_err(|_| Error::OutOfMemory)?;
    Ok(cells)
}

/// Whether `object[0]`, `object[1]` and so on are its items in order.
pub fn is_sequence(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        return Ok(true);
    }
    Ok(raw::is_indexable(object) && !object.hasattr(raw::text(object.py(), "keys")?)?)
}

pub struct Rows<'a, 'py> {
    reader: Reader<'a, 'py>,
    shape: Shape,
}

/// Evaluates `$body` with the items of a row, and the function that makes each a [`Cell`].
macro_rules! with_row {
    ($reader:expr, $index:expr, |$items:ident, $cell:ident| $body:expr) => {{
        let row = $reader.fetch($index)?;
        if let Ok(text) = row.cast::<PyString>() {
            match raw::code_points(text)? {
                PyStringData::Ucs1($items) => with_row!(@ $cell = Cell::from_char, $body),
                PyStringData::Ucs2($items) => with_row!(@ $cell = Cell::from_char, $body),
                PyStringData::Ucs4($items) => with_row!(@ $cell = Cell::from_char, $body),
            }
        } else if let Ok(bytes) = row.cast::<PyBytes>() {
            let $items = bytes.as_bytes();
            with_row!(@ $cell = Cell::from_byte, $body)
        } else {
            let $items = &$reader.cells($index, &row)?[..];
            with_row!(@ $cell = std::convert::identity, $body)
        }
    }};
    (@ $cell:ident = $function:expr, $body:expr) => {{
        let $cell = $function;
        $body
    }};
}

impl<'a, 'py> Rows<'a, 'py> {
    pub fn new(board: &'a Bound<'py, PyAny>, stated: Option<Size>) -> Outcome<Self> {
        let reader = Reader { board, huge: OnceCell::new() };
        let shape = match length(board)? {
            rows @ 1..=MAX_SIDE => with_row!(reader, 0, |items, cell| {
                let items = trim(items, cell);
                Shape::new(rows, items.len(), stated, || Cell::excerpt(items, cell))
            }),
            rows => Shape::new(rows, 0, stated, String::new),
        }?;
        Ok(Self { reader, shape })
    }
}

impl Source for Rows<'_, '_> {
    type Error = Failure;

    fn shape(&self) -> Shape {
        self.shape
    }

    fn copy(&self, cells: &mut [u8], pace: &mut Pace) -> Outcome<Option<Bytes>> {
        let width = self.shape.columns();
        for index in 0..self.shape.rows() {
            let row = self.reader.fetch(index)?;
            let Some(bytes) = raw::one_byte_cells(&row) else { return Ok(None) };
            pace.tick(64 + bytes.len())?;
            let bytes = bytes.trim_ascii_end();
            if bytes.len() != width {
                return Ok(None);
            }
            cells[index * width..][..width].copy_from_slice(bytes);
        }
        Ok(Some(Bytes::Text))
    }

    fn spell(&self, checker: &mut Checker) -> Outcome<()> {
        for index in 0..self.shape.rows() {
            with_row!(self.reader, index, |items, cell| checker.row(items, cell))?;
        }
        Ok(())
    }
}

struct Reader<'a, 'py> {
    board: &'a Bound<'py, PyAny>,
    /// A number for each integer of the board that is past 64 bits.
    huge: OnceCell<Bound<'py, PyAny>>,
}

impl<'py> Reader<'_, 'py> {
    /// A row, as a `str`, `bytes` or another sequence.
    fn fetch(&self, index: usize) -> Outcome<Bound<'py, PyAny>> {
        let row = item(self.board, index, Place::Board)?;
        if row.is_instance_of::<PyByteArray>() {
            return Ok(row.py().get_type::<PyBytes>().call1((row,))?);
        }
        Ok(row)
    }

    fn cells(&self, index: usize, row: &Bound<'py, PyAny>) -> Outcome<Cells> {
        if !is_sequence(row)? {
            return Err(Failure::wrong_type(
                Place::Row(index),
                row,
                "a row is a str, bytes, or a list of characters or of integers",
            ));
        }
        let len = length(row)?;
        let mut cells = room_for_row(index, len)?;
        for column in 0..len {
            cells.push(
                self.cell(&item(row, column, Place::Row(index))?, Place::Cell(index, column))?,
            );
        }
        Ok(cells)
    }

    fn cell(&self, item: &Bound<'py, PyAny>, place: Place) -> Outcome<Cell> {
        if let Ok(text) = item.cast::<PyString>() {
            return match raw::code_points(text)? {
                PyStringData::Ucs1(items) => only(items, Cell::from_char, place),
                PyStringData::Ucs2(items) => only(items, Cell::from_char, place),
                PyStringData::Ucs4(items) => only(items, Cell::from_char, place),
            };
        }
        if let Ok(bytes) = item.cast::<PyBytes>() {
            return only(bytes.as_bytes(), Cell::from_byte, place);
        }
        // NumPy's own counts as the `bool` that `tolist` would give. As an index it would warn.
        if !item.is_instance_of::<PyInt>()
            && matches!(item.get_type().name()?.to_str()?, "bool" | "bool_")
        {
            return Ok(Cell::Integer(item.is_truthy()?.into()));
        }
        match item.extract::<i64>() {
            Ok(value) => Ok(Cell::Integer(value)),
            Err(error) if error.is_instance_of::<PyOverflowError>(item.py()) => {
                Ok(Cell::Huge(self.number(item)?))
            }
            Err(error) if error.is_instance_of::<PyTypeError>(item.py()) => odd_cell(item, place),
            Err(error) => Err(error.into()),
        }
    }

    #[cold]
    fn number(&self, huge: &Bound<'py, PyAny>) -> PyResult<u32> {
        let py = huge.py();
        let fresh = py.get_type::<PyDict>().call0()?;
        let numbers = self.huge.get_or_init(|| fresh);
        let value = huge.call_method0(raw::text(py, "__index__")?)?;
        numbers
            .call_method1(raw::text(py, "setdefault")?, (value, raw::integer(py, numbers.len()?)?))?
            .extract()
    }
}

/// A cell that is neither a string nor an integer.
#[cold]
fn odd_cell(item: &Bound<'_, PyAny>, place: Place) -> Outcome<Cell> {
    match item.get_type().name()?.to_str()? {
        "MaskedConstant" => Err(refusals::masked(place)),
        _ => Err(Failure::wrong_type(place, item, "a cell is one character or an integer")),
    }
}

/// The one character of a string that stands for a cell.
pub fn only<T: Copy>(items: &[T], cell: impl Fn(T) -> Cell, place: Place) -> Outcome<Cell> {
    match items {
        &[item] => Ok(cell(item)),
        _ => Err(Failure::value(
            place,
            format_args!("is {}, but a cell is exactly one character", Cell::excerpt(items, cell)),
        )),
    }
}

/// `len(sequence)`, where a length past counting is past every limit.
fn length(sequence: &Bound<'_, PyAny>) -> PyResult<usize> {
    match sequence.len() {
        Err(error) if error.is_instance_of::<PyOverflowError>(sequence.py()) => Ok(usize::MAX),
        other => other,
    }
}

fn item<'py>(
    sequence: &Bound<'py, PyAny>,
    index: usize,
    place: Place,
) -> Outcome<Bound<'py, PyAny>> {
    raw::item(sequence, index).map_err(|error| {
        if error.is_instance_of::<PyIndexError>(sequence.py()) {
            Failure::value(
                place,
                "became shorter while it was being read; pass a copy that nothing else changes",
            )
        } else {
            error.into()
        }
    })
}
