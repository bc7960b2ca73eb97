//! Level 3: alpha-beta to a fixed number of sowings.

use super::lookahead;
use super::packed::{AnyBoard, Kalah, PackedBoard};
use crate::rules::{Pit, Position};

pub const DEPTH: u8 = 8;

const IN_STORE: i32 = 4;
/// The score for each stone in a pit that can be sown without feeding the rival, and once more for
/// the pit, which is a spare move. Other stones score nothing: valuing them makes Mastermind hoard
/// and lose.
const IN_SAFE_PIT: i32 = 3;
const FOR_THE_MOVE: i32 = 4;
/// The bonus that ranks any finished win above any unfinished position.
const WIN: i32 = 1000;
const INFINITE: i32 = 10 * WIN;

/// Returns each legal pit's score. The best scores are exact; the others are only known to be lower.
pub fn scores(position: &Position, depth: u8) -> Vec<(Pit, i32)> {
    let Some(side) = position.turn() else {
        return Vec::new();
    };
    // A relay does not leave a pit safe, so in Avalanche only the stores are worth counting.
    let AnyBoard::Kalah(board) = AnyBoard::new(position, side) else {
        return lookahead::scores(position, depth);
    };
    let lead = position.lead(side).into();
    let mut best = -INFINITE;
    let mut scores = Vec::with_capacity(6);
    for pit in ordered(board) {
        // The window opens one below the best so far, so that a tie is seen as one.
        let score = score_sowing(board, lead, pit, depth, best - 1, INFINITE);
        best = best.max(score);
        scores.push((Pit::sowing_order(side)[pit], score));
    }
    scores.sort_unstable();
    scores
}

/// Returns the pits to try. Free turns come first, since they most often refute a line.
fn ordered(board: PackedBoard<Kalah>) -> impl Iterator<Item = usize> {
    let free = move |pit: &usize| usize::from(board.pit(*pit)) + pit == 6;
    board
        .moves()
        .filter(free)
        .chain(board.moves().filter(move |pit| !free(pit)))
}

fn score_sowing(
    board: PackedBoard<Kalah>,
    lead: i32,
    pit: usize,
    depth: u8,
    alpha: i32,
    beta: i32,
) -> i32 {
    let step = board.sow(pit);
    if step.over {
        finished(lead + 2 * step.gain - board.stones())
    } else if step.again {
        search(step.next, lead + step.gain, depth - 1, alpha, beta)
    } else {
        -search(step.next, -lead - step.gain, depth - 1, -beta, -alpha)
    }
}

fn search(board: PackedBoard<Kalah>, lead: i32, depth: u8, alpha: i32, beta: i32) -> i32 {
    if depth == 0 {
        return unfinished(board, lead);
    }
    let mut best = -INFINITE;
    for pit in ordered(board) {
        best = best.max(score_sowing(board, lead, pit, depth, alpha.max(best), beta));
        if best >= beta {
            break;
        }
    }
    best
}

fn finished(lead: i32) -> i32 {
    WIN * lead.signum() + IN_STORE * lead
}

fn unfinished(board: PackedBoard<Kalah>, lead: i32) -> i32 {
    let row = |pits: &[u8]| -> i32 {
        let safe = pits
            .iter()
            .zip([6, 5, 4, 3, 2, 1])
            .filter(|&(&stones, to_store)| (1..=to_store).contains(&stones));
        safe.map(|(&stones, _)| i32::from(stones) + 1).sum()
    };
    let pits = board.pits();
    IN_STORE * lead + IN_SAFE_PIT * (row(&pits[..6]) - row(&pits[6..])) + FOR_THE_MOVE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;
    use crate::rules::{Side, Stones};

    fn minimax(position: &Position, side: Side, depth: u8) -> i32 {
        let lead = position.lead(side).into();
        let replies = position
            .sowings()
            .map(|sowing| minimax(&sowing.after, side, depth - 1));
        match position.turn() {
            None => finished(lead),
            Some(mover) if depth == 0 => {
                unfinished(
                    PackedBoard::from_rows(position.row(mover), position.row(!mover)),
                    position.lead(mover).into(),
                ) * if mover == side { 1 } else { -1 }
            }
            Some(mover) if mover == side => replies.max().unwrap(),
            Some(_) => replies.min().unwrap(),
        }
    }

    #[test]
    fn pruned_search_finds_the_same_best_pits_as_plain_minimax() {
        for seed in 0..40 {
            let mut position = Position::opening(if seed % 2 == 0 {
                Stones::Four
            } else {
                Stones::Three
            });
            let depth = if seed == 0 {
                DEPTH
            } else {
                1 + (seed % 5) as u8
            };
            while let Some(side) = position.turn() {
                let plain: Vec<_> = position
                    .sowings()
                    .map(|s| (s.pit, minimax(&s.after, side, depth - 1)))
                    .collect();
                let best = plain.iter().map(|&(_, score)| score).max().unwrap();
                let top = |all: Vec<(Pit, i32)>| {
                    all.into_iter()
                        .filter(|&(_, score)| score >= best)
                        .collect::<Vec<_>>()
                };
                assert_eq!(
                    top(scores(&position, depth)),
                    top(plain),
                    "{position} at depth {depth}"
                );
                position = Level::Seedling.choose(&position, seed).unwrap().after;
            }
        }
    }
}
