//! A judge's files, from bytes to answers: the judge format, and a board in a cell of a table.
//!
//! This takes only text that has one reading and breaks no rule, and gives no error of its own.
//! It leaves any other to the reader in `_text`, which reads it or says what is wrong.

use crate::board::{Bytes, Cell, Checked, Encoder, Scratch, Shape, Source, Span};
use crate::board::{SMALL_BYTES, Stated, Storage};
use crate::error::{Error, Result};
use crate::kernel::{Backend, Score};
use crate::memory;
use crate::poll::Poller;

/// The cases at the start of some text.
pub struct Run {
    pub cases: Vec<Solved>,
    /// The bytes that they take.
    pub length: usize,
}

pub struct Solved {
    pub answer: u32,
    /// The lines from its start to that of the next case.
    pub height: u32,
}

/// A board ends at the size of the next, or at the end of a text that `is_whole`.
pub fn solve_run(
    text: &[u8],
    is_whole: bool,
    backend: Backend,
    poller: &mut Poller,
) -> Result<Run> {
    const SHORTEST: usize = "1 1\nA\n".len();
    let mut run = Run { cases: memory::with_capacity(text.len() / SHORTEST)?, length: 0 };
    let mut small = [0; SMALL_BYTES];
    let mut scratch = Scratch::new(&mut small);
    let mut next = size_line(text);
    while let Some((shape, ending, text_below)) = next {
        let rows = Rows { shape, stride: shape.columns() + ending.len(), text: text_below };
        if rows.count_ending_in(ending, shape.rows()) < shape.rows() {
            break;
        }
        let after = &text_below[shape.rows() * rows.stride..];
        let gap = after.strip_prefix(ending);
        let rest = gap.unwrap_or(after);
        next = size_line(rest);
        let is_the_last = is_whole && rest.is_empty();
        if next.is_none() && !is_the_last {
            break;
        }
        let score = match rows.count_in_place(text, backend) {
            Some(score) => score,
            None => match Checked::read(&rows, &mut scratch, None, poller) {
                Err(Error::Board(_)) => break,
                board => backend.count(&board?, poller)?,
            },
        };
        let height = 1 + shape.rows() + usize::from(gap.is_some());
        run.cases.push(Solved { answer: score.removed, height: height as u32 });
        run.length = text.len() - rest.len();
    }
    Ok(run)
}

/// The size on a line `m n`, the line's ending, and the text below it.
#[inline(always)]
fn size_line(text: &[u8]) -> Option<(Shape, &[u8], &[u8])> {
    let (m, text) = side(text)?;
    let (n, text) = side(text.strip_prefix(b" ")?)?;
    let (ending, text) = match text {
        [b'\n', ..] => text.split_at(1),
        [b'\r', b'\n', ..] => text.split_at(2),
        _ => return None,
    };
    Some((Shape::new(m, n, Stated::NOTHING, Vec::new).ok()?, ending, text))
}

/// A number of up to five digits that is not 0, and what follows it.
#[inline(always)]
fn side(text: &[u8]) -> Option<(usize, &[u8])> {
    let count = text.iter().take(5).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = text.split_at(count);
    let value = digits.iter().fold(0, |value, digit| 10 * value + usize::from(digit - b'0'));
    (value > 0).then_some((value, rest))
}

/// The score of a text such as `["AAB", "AAC"]`, as JSON or Python writes it.
///
/// The board must be small and plain, so that no cell can be a quote.
pub fn solve_list(list: &str, backend: Backend) -> Option<Score> {
    let [b'[', quote @ (b'"' | b'\''), text @ .., last_quote, b']'] = list.as_bytes() else {
        return None;
    };
    let n = text.iter().position(|byte| byte == quote)?;
    let separators: [&[u8]; 2] = [&[*quote, b',', b' ', *quote], &[*quote, b',', *quote]];
    let separator = separators.into_iter().find(|separator| text[n..].starts_with(separator))?;
    let stride = n + separator.len();
    let m = text.len().div_ceil(stride);
    let rows = Rows { shape: Shape::small(m, n)?, stride, text };

    let has_even_rows = text.len() == (m - 1) * stride + n;
    let is_well_formed = last_quote == quote && rows.count_ending_in(separator, m) == m - 1;
    // Rows of one cell could be the cells of one row, and a backslash starts an escape.
    let has_one_reading = n > 1 && !text.contains(&b'\\');
    if has_even_rows && is_well_formed && has_one_reading { rows.count_copy(backend) } else { None }
}

/// Rows that start `stride` bytes apart.
struct Rows<'a> {
    shape: Shape,
    stride: usize,
    text: &'a [u8],
}

impl Rows<'_> {
    /// The score of a small, plain board. `whole` is text that ends where these rows' text does.
    #[inline(always)]
    fn count_in_place(&self, whole: &[u8], backend: Backend) -> Option<Score> {
        let top = whole.len() - self.text.len();
        backend.count_in_place(&Storage::of(whole).board(
            top,
            self.stride,
            self.shape,
            Bytes::Text,
        )?)
    }

    /// The same for a board that may lie too near the start of its text to be loaded there.
    fn count_copy(&self, backend: Backend) -> Option<Score> {
        let mut small = [0; SMALL_BYTES];
        let mut poller = Poller::never_stopping();
        let mut scratch = Scratch::new(&mut small);
        let board = Checked::read(self, &mut scratch, None, &mut poller).ok()?;
        let is_plain = board.summary.empty != 0;
        backend.count(&board, &mut poller).ok().filter(|_| is_plain)
    }

    #[inline(always)]
    fn count_ending_in(&self, ending: &[u8], most: usize) -> usize {
        let ends = |row: &&[u8]| match *ending {
            [byte] => row.last() == Some(&byte),
            _ => row[self.shape.columns()..].iter().eq(ending),
        };
        self.text.chunks_exact(self.stride).take(most).take_while(ends).count()
    }

    #[inline(always)]
    fn each(&self) -> impl Iterator<Item = &[u8]> {
        let rows = self.text.chunks(self.stride).take(self.shape.rows());
        rows.map(|row| &row[..self.shape.columns()])
    }
}

impl Source for Rows<'_> {
    type Error = Error;

    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn copy(&self, cells: &mut [u8], _: &mut Poller) -> Result<Option<(Bytes, Span)>> {
        for (row, into) in self.each().zip(cells.chunks_exact_mut(self.shape.columns())) {
            match (row.first_chunk::<16>(), row.last_chunk::<16>()) {
                // Two halves that overlap are quicker than a call.
                (Some(first), Some(last)) if row.len() <= 32 => {
                    into[..16].copy_from_slice(first);
                    into[row.len() - 16..].copy_from_slice(last);
                }
                _ => into.copy_from_slice(row),
            }
        }
        Ok(Some((Bytes::Text, Span::of(cells))))
    }

    fn encode(&self, encoder: &mut Encoder, _: &mut Poller) -> Result<()> {
        self.each().try_for_each(|row| encoder.row(row, Cell::from_byte))
    }
}
