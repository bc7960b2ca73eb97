//! The opening book: early boards solved ahead by the tool `make_book`.
//!
//! The file is a run of 10-byte records in key order: a big-endian [`PackedBoard::key`], then an
//! [`Entry`].

use crate::packed::{Kalah, PackedBoard};

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The mover's exact share of the stones in play.
    pub share: u8,
    /// A pit that attains that share, from 0 in sowing order.
    pub best_pit: u8,
}

#[derive(Clone, Copy)]
pub struct Book(&'static [[u8; 10]]);

impl Book {
    pub fn built_in() -> Book {
        Book(include_bytes!("../../assets/book.bin").as_chunks().0)
    }

    pub fn entry(self, board: PackedBoard<Kalah>) -> Option<Entry> {
        let key = board.key().to_be_bytes();
        let [.., share, best_pit] = self.0[self
            .0
            .binary_search_by(|record| record[..8].cmp(&key))
            .ok()?];
        Some(Entry { share, best_pit })
    }
}
