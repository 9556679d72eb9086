//! What must be asked of an array itself, because its buffer would hide it.

use pyo3::prelude::*;

use super::errors::{Failure, Outcome};
use super::raw;
use crate::error::Place;

/// Refuses an array whose few bytes stand for more work than could ever be meant.
pub fn refuse_absurd(array: &Bound<'_, PyAny>, name: &str) -> Outcome<()> {
    let Some(shape) = numbers::<usize>(array, "shape")? else { return Ok(()) };
    let Some(strides) = numbers::<isize>(array, "strides")? else { return Ok(()) };
    let Some((&count, rest)) = shape.split_first() else { return Ok(()) };
    let each: f64 = rest.iter().map(|&len| len as f64).product();
    let spans = shape
        .iter()
        .zip(strides)
        .map(|(&len, stride)| len.saturating_sub(1) as f64 * stride.unsigned_abs() as f64);
    let stored = if each == 0.0 { 0.0 } else { 1.0 + spans.sum::<f64>() };
    if stored < count as f64 * each.max(1.0) && count as f64 * each.max(64.0) > 2_f64.powi(32) {
        let advice = "is past the limit for an array that only repeats its data, as a broadcast does; pass each board once";
        return Err(Failure::Value(
            Place::Board,
            format!("{name} has the shape {shape:?}, which {advice}"),
        ));
    }
    Ok(())
}

/// The indices of a masked array's first masked item.
pub fn first_masked(array: &Bound<'_, PyAny>) -> PyResult<Option<Vec<usize>>> {
    let name = |name| raw::text(array.py(), name);
    let Some(mask) = array.getattr_opt(name("mask")?)? else { return Ok(None) };
    if !mask.hasattr(name("argmax")?)? || !mask.call_method0(name("any")?)?.is_truthy()? {
        return Ok(None);
    }
    let mut flat: usize = mask.call_method0(name("argmax")?)?.extract()?;
    let mut indices = numbers::<usize>(array, "shape")?.unwrap_or_default();
    for index in indices.iter_mut().rev() {
        let len = (*index).max(1);
        (*index, flat) = (flat % len, flat / len);
    }
    Ok(Some(indices))
}

pub fn masked(place: Place) -> Failure {
    Failure::value(place, "is masked; fill the array first, with '.' for an empty cell")
}

/// The place in a board that these indices reach.
pub fn place(indices: &[usize]) -> Place {
    match *indices {
        [] => Place::Board,
        [row] => Place::Row(row),
        [row, column, ..] => Place::Cell(row, column),
    }
}

/// An attribute that is a tuple of integers, if there is one.
fn numbers<'py, T: FromPyObjectOwned<'py>>(
    array: &Bound<'py, PyAny>,
    name: &str,
) -> PyResult<Option<Vec<T>>> {
    let value = array.getattr_opt(raw::text(array.py(), name)?)?;
    let tuple = value.and_then(|value| value.cast_into::<pyo3::types::PyTuple>().ok());
    Ok(tuple.and_then(|tuple| tuple.iter().map(|item| item.extract().ok()).collect()))
}
