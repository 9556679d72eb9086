//! Turns the bytes of a file into text: UTF-8, UTF-16 with its byte order mark, or CP949.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, UTF_8};

use crate::error::{Error, Result};

/// So many bytes that are not ASCII settle the encoding. One that is damaged later costs only itself.
const SAMPLE: usize = 256;

/// Takes a file a piece at a time. The first piece that is not ASCII settles the encoding.
#[derive(Default)]
pub struct Decoder(Option<encoding_rs::Decoder>);

impl Decoder {
    /// Bytes that make no character become U+FFFD.
    pub fn decode(&mut self, piece: &[u8], is_last: bool) -> Result<String> {
        let mut decoder_of_ascii = UTF_8.new_decoder();
        let decoder = match &mut self.0 {
            None if piece.is_ascii() => &mut decoder_of_ascii,
            chosen => chosen.get_or_insert_with(|| decoder_for(piece)),
        };
        let mut text = String::new();
        text.try_reserve(decoder.max_utf8_buffer_length(piece.len()).ok_or(Error::OutOfMemory)?)?;
        let _all_was_read = decoder.decode_to_string(piece, &mut text, is_last);
        Ok(text)
    }

    pub fn is_cp949(&self) -> bool {
        self.0.as_ref().is_some_and(|decoder| decoder.encoding() == EUC_KR)
    }
}

/// A byte order mark overrules the guess. Any other code page is read as UTF-8, which shows that it
/// is not text: a wrong guess would turn one cell into two without a sign.
fn decoder_for(piece: &[u8]) -> encoding_rs::Decoder {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = piece.iter().enumerate().filter(|(_, byte)| !byte.is_ascii()).nth(SAMPLE);
    detector.feed(&piece[..end.map_or(piece.len(), |(place, _)| place)], false);
    let guess = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    if guess == EUC_KR { EUC_KR.new_decoder() } else { UTF_8.new_decoder() }
}
