//! The judge format, from bytes to answers: a line `m n`, and then m rows of n cells.
//!
//! This takes only cases that have one reading and break no rule, and gives no error of its own.
//! It stops before any other, which the reader in `_text` then reads or refuses.

use crate::board::{Bytes, Cell, Checked, Encoder, Scratch, Shape, Source, Span};
use crate::board::{SMALL_ROOM, Stated};
use crate::error::{Error, Result};
use crate::kernel::Backend;
use crate::memory;
use crate::poll::Poller;

/// The cases at the start of some text.
pub struct Run {
    /// For each case, its answer and the lines from its start to that of the next.
    pub cases: Vec<(u32, u32)>,
    /// The bytes that they take.
    pub length: usize,
}

/// Only the size of the next case shows that a board has ended, so the last case is always left.
pub fn solve_run(text: &[u8], backend: Backend, poller: &mut Poller) -> Result<Run> {
    const SHORTEST: usize = "1 1\nA\n".len();
    let mut run = Run { cases: memory::room_for(text.len() / SHORTEST)?, length: 0 };
    let mut small = [0; SMALL_ROOM];
    let mut room = Scratch::new(&mut small);
    let mut next = Rows::under_their_size(text);
    while let Some(rows) = next {
        let Some(after) = rows.text.get(rows.shape.rows() * rows.stride()..) else { break };
        let gap = after.strip_prefix(rows.ending);
        let rest = gap.unwrap_or(after);
        next = Rows::under_their_size(rest);
        if next.is_none() {
            break;
        }
        let board = match Checked::read(&rows, &mut room, None, poller) {
            Err(Error::Board(_)) => break,
            checked => checked?,
        };
        let lines = 1 + rows.shape.rows() + usize::from(gap.is_some());
        run.cases.push((backend.count(&board, poller)?.removed, lines as u32));
        run.length = text.len() - rest.len();
    }
    Ok(run)
}

struct Rows<'a> {
    shape: Shape,
    /// LF or CRLF, as the size's line has.
    ending: &'a [u8],
    /// From the first row on.
    text: &'a [u8],
}

impl<'a> Rows<'a> {
    #[inline(always)]
    fn under_their_size(text: &'a [u8]) -> Option<Self> {
        let (m, text) = side(text)?;
        let (n, text) = side(text.strip_prefix(b" ")?)?;
        let (ending, text) = match text {
            [b'\n', ..] => text.split_at(1),
            [b'\r', b'\n', ..] => text.split_at(2),
            _ => return None,
        };
        Some(Self { shape: Shape::new(m, n, Stated::NOTHING, Vec::new).ok()?, ending, text })
    }

    fn stride(&self) -> usize {
        self.shape.columns() + self.ending.len()
    }

    /// The cells of each line, if it ends just after them.
    #[inline(always)]
    fn each(&self) -> impl Iterator<Item = Option<&'a [u8]>> {
        let (width, is_crlf) = (self.shape.columns(), self.ending.len() == 2);
        self.text.chunks_exact(self.stride()).take(self.shape.rows()).map(move |line| {
            let ends = line.last() == Some(&b'\n') && (!is_crlf || line[width] == b'\r');
            ends.then_some(&line[..width])
        })
    }
}

/// A number of up to five digits that is not 0, and what follows it.
#[inline(always)]
fn side(text: &[u8]) -> Option<(usize, &[u8])> {
    let count = text.iter().take(5).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = text.split_at(count);
    let value = digits.iter().fold(0, |value, digit| 10 * value + usize::from(digit - b'0'));
    (value > 0).then_some((value, rest))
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
            let Some(row) = row else { return Ok(None) };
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
        // A line that does not fit is given as no cells, which the rules refuse.
        self.each().try_for_each(|row| encoder.row(row.unwrap_or_default(), Cell::from_byte))
    }
}
