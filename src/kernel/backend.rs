//! The back ends that this CPU can run, and the choice of one.

use super::{Observer, Portable, Score, count_in_place, play};
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use crate::board::{Checked, Unchecked};
use crate::error::Result;
use crate::poll::Poller;

/// A way to run the kernel. Holding one proves that this CPU can run it.
#[derive(Clone, Copy)]
pub enum Backend {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable,
}

#[derive(Debug, thiserror::Error)]
#[error("{why}; this CPU can run {}", Backend::available().map(Backend::name).collect::<Vec<_>>().join(", "))]
pub struct UnknownBackend {
    why: &'static str,
}

/// Evaluates `$work` with the [`Cpu`](super::cpu::Cpu) of a back end.
macro_rules! with_cpu {
    ($backend:expr, |$cpu:ident| $work:expr) => {
        match $backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512($cpu) => $work,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2($cpu) => $work,
            Backend::Portable => {
                let $cpu = Portable;
                $work
            }
        }
    };
}

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        ["avx512", "avx2", "portable"].into_iter().filter_map(|name| Self::named(name).ok())
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    pub fn named(name: &str) -> Result<Self, UnknownBackend> {
        let backend = match name {
            #[cfg(target_arch = "x86_64")]
            "avx512" => Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            "avx2" => Avx2::detect().map(Self::Avx2),
            #[cfg(not(target_arch = "x86_64"))]
            "avx512" | "avx2" => Err("that needs an x86-64 CPU"),
            "portable" => Ok(Self::Portable),
            _ => Err("there is no such back end"),
        };
        backend.map_err(|why| UnknownBackend { why })
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            Self::Portable => "portable",
        }
    }

    /// Plays all the rounds of a board.
    #[inline(always)]
    pub fn count(self, board: &Checked, poller: &mut Poller) -> Result<Score> {
        self.play(board, &mut (), poller)
    }

    /// Like [`count`](Self::count), and tells `observer` of each round.
    #[inline(always)]
    pub fn play(
        self,
        board: &Checked,
        observer: &mut impl Observer,
        poller: &mut Poller,
    ) -> Result<Score> {
        with_cpu!(self, |cpu| play(cpu, board, observer, poller))
    }

    /// Plays a small board where it lies. Gives `None` if it must be copied and checked first.
    #[inline(always)]
    pub fn count_in_place(self, rows: &impl Unchecked) -> Option<Score> {
        with_cpu!(self, |cpu| count_in_place(cpu, rows))
    }
}
