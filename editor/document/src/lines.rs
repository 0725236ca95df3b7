//! The line numbers of a text's bytes.

use std::sync::{Arc, OnceLock};

const BLOCK_BYTES: usize = 4096;

fn line_ends_in(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| **byte == b'\n').count()
}

/// The line of one byte. For many, [`Lines`] is quicker.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + line_ends_in(&text.as_bytes()[..offset.min(text.len())])
}

/// The line on which each block of one text starts. They are counted when a line is first asked for.
#[derive(Clone, Default)]
pub(crate) struct Lines(Arc<OnceLock<Vec<usize>>>);

impl Lines {
    pub(crate) fn line_at(&self, text: &str, offset: usize) -> usize {
        let starts = self.0.get_or_init(|| {
            let mut starts = vec![1];
            for block in text.as_bytes().chunks(BLOCK_BYTES) {
                starts.push(starts[starts.len() - 1] + line_ends_in(block));
            }
            starts
        });
        let offset = offset.min(text.len());
        let block = offset / BLOCK_BYTES;
        starts[block] + line_ends_in(&text.as_bytes()[block * BLOCK_BYTES..offset])
    }
}
