//! The opening book: Kalah's early boards, solved ahead by the tool `make_book`.

/// The records, in key order: a board's big-endian key, and then an [`Entry`]. An Avalanche board's
/// key is never among them.
static RECORDS: &[[u8; 10]] = include_bytes!("../../assets/book.bin").as_chunks().0;

pub struct Entry {
    /// The mover's exact share of the stones in play.
    pub share: u8,
    /// A pit that attains that share, from 0 in sowing order.
    pub best_pit: u8,
}

pub fn entry(key: u64) -> Option<Entry> {
    let key = key.to_be_bytes();
    let found = RECORDS.binary_search_by(|record| record[..8].cmp(&key));
    let [.., share, best_pit] = RECORDS[found.ok()?];
    Some(Entry { share, best_pit })
}
