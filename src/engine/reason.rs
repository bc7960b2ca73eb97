//! Why one pit is better than another, in terms that a beginner can check by counting.
//!
//! The solver knows which is better, but not why. So this looks one whole turn ahead for each side
//! after each pit, and reports the largest difference that it sees. Every reason is a claim about
//! sowings that can be played out; it need not be the whole of the solver's cause.

use crate::rules::{Capture, Pit, Position, Side, Sowing};

/// A threat to capture fewer is not worth a sentence.
const MIN_THREAT: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better pit begins this turn.
    Earns(TurnSummary),
    /// The worse pit, with the rest of its best turn in `own`, lets the rival play `reply`.
    Allows { own: Vec<Pit>, reply: TurnSummary },
    /// The worse pit empties the mover's row, and the rival sweeps this many stones.
    EmptiesRow { swept: u8 },
    /// How many stones each pit drops into the rival's row.
    Feeds { better: u8, worse: u8 },
    /// After the better pit, the mover could capture with `pit` if the rival did nothing.
    Threatens { pit: Pit, capture: Capture },
    /// How many of the mover's pits can then be sown without dropping a stone into the rival's row.
    KeepsSafePits { better: u8, worse: u8 },
}

/// A whole turn: any free turns, and the sowing that ends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnSummary {
    pub pits: Vec<Pit>,
    /// All that it adds to its player's store.
    pub banked: u8,
    pub capture: Option<Capture>,
    /// What its player sweeps, if it ends the game so.
    pub swept: Option<u8>,
}

/// The mover's best turn that begins with some pit, and the rival's best reply.
struct Variation {
    own: Vec<Sowing>,
    reply: Vec<Sowing>,
}

/// Returns why `better` beats `worse`, or `None` if there is no short reason or either pit is
/// empty.
pub fn explain(position: &Position, better: Pit, worse: Pit) -> Option<Reason> {
    let better = position.sow(better).ok()?;
    let worse = position.sow(worse).ok()?;
    if let Some(sweep) = worse.sweep.filter(|sweep| sweep.side != worse.side) {
        return Some(Reason::EmptiesRow {
            swept: sweep.stones(),
        });
    }
    tactical(better, worse).or_else(|| positional(better, worse))
}

/// Returns another pit, and why `best` beats it. It prefers the pit that looks best at a glance.
pub fn recommend(position: &Position, best: Pit) -> Option<(Pit, Reason)> {
    let mut others: Vec<Sowing> = position
        .sowings()
        .filter(|sowing| sowing.pit != best)
        .collect();
    others.sort_by_key(|sowing| std::cmp::Reverse(sowing.gain()));
    others
        .iter()
        .find_map(|other| Some((other.pit, explain(position, best, other.pit)?)))
}

/// Returns the turn that banks most for the side to move.
pub fn greediest_turn(position: &Position) -> Vec<Sowing> {
    let turns = position.sowings().flat_map(turns_from);
    turns
        .max_by_key(|turn| (net_gain(turn), std::cmp::Reverse(turn.len())))
        .unwrap_or_default()
}

/// Returns every whole turn that begins with this sowing.
pub fn turns_from(first: Sowing) -> Vec<Vec<Sowing>> {
    if !first.free_turn() {
        return vec![vec![first]];
    }
    let mut turns: Vec<Vec<Sowing>> = first.after.sowings().flat_map(turns_from).collect();
    for turn in &mut turns {
        turn.insert(0, first);
    }
    turns
}

fn tactical(better: Sowing, worse: Sowing) -> Option<Reason> {
    let (good, bad) = (variation(better), variation(worse));
    let earned = net_gain(&good.own) - net_gain(&bad.own);
    let allowed = net_gain(&bad.reply) - net_gain(&good.reply);
    let earns = notable(&good.own).map(Reason::Earns);
    let allows = notable(&bad.reply).map(|reply| Reason::Allows {
        own: pits(&bad.own),
        reply,
    });
    if earned + allowed > 0 {
        match (earns.clone(), allows) {
            (Some(earns), _) if earned >= allowed => return Some(earns),
            (_, Some(allows)) if allowed > 0 => return Some(allows),
            _ => {}
        }
    }
    let is_only_free_turn = better.free_turn() && !worse.free_turn();
    if earned > 0 || is_only_free_turn {
        earns
    } else {
        None
    }
}

fn positional(better: Sowing, worse: Sowing) -> Option<Reason> {
    let threat_size =
        |threat: Option<(Pit, Capture)>| threat.map_or(0, |(_, capture)| capture.stones());
    if let Some((pit, capture)) = threat(&better)
        && capture.stones() >= MIN_THREAT
        && capture.stones() > threat_size(threat(&worse))
    {
        return Some(Reason::Threatens { pit, capture });
    }
    if fed(&worse) > fed(&better) {
        return Some(Reason::Feeds {
            better: fed(&better),
            worse: fed(&worse),
        });
    }
    let [good, bad] = [better, worse].map(|sowing| safe_pits(&sowing.after, sowing.side));
    (good > bad).then_some(Reason::KeepsSafePits {
        better: good,
        worse: bad,
    })
}

fn variation(first: Sowing) -> Variation {
    let variations = turns_from(first).into_iter().map(|own| {
        let reply = greediest_turn(&own[own.len() - 1].after);
        Variation { own, reply }
    });
    let rank_key = |variation: &Variation| {
        (
            net_gain(&variation.own) - net_gain(&variation.reply),
            std::cmp::Reverse(variation.own.len()),
        )
    };
    variations
        .max_by_key(rank_key)
        .expect("a sowing begins at least one turn")
}

/// Returns how much a turn adds to its player's lead.
fn net_gain(turn: &[Sowing]) -> i8 {
    match (turn.first(), turn.last()) {
        (Some(first), Some(last)) => last.after.lead(first.side) - first.before.lead(first.side),
        _ => 0,
    }
}

/// Summarises a turn, if it has a free turn, a capture or a sweep.
fn notable(turn: &[Sowing]) -> Option<TurnSummary> {
    let last = turn.last()?;
    let swept = last
        .sweep
        .filter(|sweep| sweep.side == last.side)
        .map(|sweep| sweep.stones());
    if turn.len() == 1 && last.capture.is_none() && swept.is_none() {
        return None;
    }
    Some(TurnSummary {
        pits: pits(turn),
        banked: turn.iter().map(Sowing::gain).sum(),
        capture: last.capture,
        swept,
    })
}

fn pits(turn: &[Sowing]) -> Vec<Pit> {
    turn.iter().map(|sowing| sowing.pit).collect()
}

fn fed(sowing: &Sowing) -> u8 {
    sowing
        .path()
        .filter(|hole| hole.side() != sowing.side)
        .count() as u8
}

/// Returns the largest capture that the mover would have next, if the rival could pass.
fn threat(sowing: &Sowing) -> Option<(Pit, Capture)> {
    let passed = Position::new(sowing.after.holes(), sowing.side).ok()?;
    let captures = passed
        .sowings()
        .filter_map(|next| Some((next.pit, next.capture?)));
    captures.max_by_key(|(_, capture)| capture.stones())
}

fn safe_pits(position: &Position, side: Side) -> u8 {
    let pits = position.row(side).into_iter().zip([6, 5, 4, 3, 2, 1]);
    pits.filter(|&(stones, to_store)| (1..=to_store).contains(&stones))
        .count() as u8
}
