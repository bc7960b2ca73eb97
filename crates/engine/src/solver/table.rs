//! The transposition table: proved bounds on shares, shared between threads without locks.
//!
//! A slot is one word that holds all of the key not implied by its bucket, so a hit is never a
//! collision.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use super::hardware;
use crate::packed::{PackedBoard, RuleSet};

/// The mover's share lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// Where a board belongs in the table.
#[derive(Clone, Copy, Default)]
pub struct Address {
    bucket: usize,
    tag: u64,
}

// A slot's fields, from its low bits: lower (6), upper (6), effort (5), era (3), tag (44).
const EFFORT_SHIFT: u32 = 12;
const GENERATION_SHIFT: u32 = 17;
const TAG_SHIFT: u32 = 20;
const KEY_BITS: u32 = 61;

pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    tag_bits: u32,
    generation: AtomicU8,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> TranspositionTable {
        let bucket_bits = ((megabytes << 20) / size_of::<Bucket>()).ilog2();
        let tag_bits = KEY_BITS - bucket_bits;
        assert!(
            tag_bits + TAG_SHIFT <= u64::BITS,
            "the table is too small for its slots to hold a whole key"
        );
        TranspositionTable {
            buckets: hardware::large_table(1 << bucket_bits, Bucket::default),
            tag_bits,
            generation: AtomicU8::new(0),
        }
    }

    /// Begins a new era for each tableful of nodes searched. Slots from older eras are the first to
    /// be replaced, so old games cannot clog the table.
    pub fn age(&self, nodes: u64) {
        self.generation
            .store((nodes / (4 * self.buckets.len() as u64)) as u8, Relaxed);
    }

    /// Returns a board's address, and starts prefetching its bucket.
    #[inline(always)]
    pub fn address<R: RuleSet>(&self, board: PackedBoard<R>) -> Address {
        // Multiplying by an odd number and folding the high half down are both one to one.
        let scramble = |key: u64| key.wrapping_mul(0x2545_f491_4f6c_dd1d) & ((1 << KEY_BITS) - 1);
        let key = board.key();
        let mixed = scramble(key ^ key >> 29);
        let bucket = (mixed >> self.tag_bits) as usize;
        hardware::prefetch(&self.buckets[bucket]);
        Address {
            bucket,
            tag: mixed & ((1 << self.tag_bits) - 1),
        }
    }

    #[inline(always)]
    pub fn probe(&self, address: Address, stones: i32) -> Bounds {
        let mut found = 0;
        for slot in &self.buckets[address.bucket].0 {
            let slot = slot.load(Relaxed);
            found = if slot >> TAG_SHIFT == address.tag {
                slot
            } else {
                found
            };
        }
        // `upper` is kept as its distance from `stones`, so that an empty slot claims nothing.
        Bounds {
            lower: (found & 63) as i32,
            upper: stones - (found >> 6 & 63) as i32,
        }
    }

    /// Stores bounds in the board's own slot if it has one, or else in the slot that cost least to
    /// prove.
    #[inline(always)]
    pub fn store(&self, address: Address, stones: i32, bounds: Bounds, nodes: u64) {
        let generation = u64::from(self.generation.load(Relaxed) & 7);
        let slots = &self.buckets[address.bucket].0;
        let mut effort = u64::from((nodes + 1).ilog2().min(31));
        let mut cheapest = u64::MAX;
        for (index, slot) in (0..).zip(slots) {
            let slot = slot.load(Relaxed);
            let own = slot >> TAG_SHIFT == address.tag;
            let spent = slot >> EFFORT_SHIFT & 31;
            let age = generation.wrapping_sub(slot >> GENERATION_SHIFT) & 7;
            let keep_score = if own {
                0
            } else {
                1 + spent.saturating_sub(2 * age)
            };
            effort = if own { effort.max(spent) } else { effort };
            cheapest = cheapest.min(keep_score << 2 | index);
        }
        let bounds = bounds.lower as u64 | ((stones - bounds.upper) as u64) << 6;
        let slot = address.tag << TAG_SHIFT
            | generation << GENERATION_SHIFT
            | effort << EFFORT_SHIFT
            | bounds;
        slots[(cheapest & 3) as usize].store(slot, Relaxed);
    }
}
