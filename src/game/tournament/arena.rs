//! An arena: whoever is ready is paired, and the most points win.

use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::TimeDelta;

use super::{NewPairing, Roster};
use crate::game::{Pace, Tally, Timestamp, Verdict};
use crate::rules::{BySide, Side};

pub const MAX_GAMES_PER_PAIR: u32 = 3;
pub const READY_FOR: TimeDelta = TimeDelta::minutes(10);

/// Returns how long after an arena's end a game may still finish and count.
pub fn overtime(pace: Pace) -> TimeDelta {
    match pace {
        Pace::Blitz | Pace::Live => TimeDelta::minutes(10),
        Pace::Slow => TimeDelta::days(3),
    }
}

/// One entrant's arena so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ArenaScore {
    pub tally: Tally,
    /// The order of the game that brought their latest points.
    reached: u32,
    /// Games as Purple, less games as Navy.
    purple_surplus: i32,
    last_rival: Option<usize>,
}

impl ArenaScore {
    pub fn points(&self) -> u32 {
        2 * self.tally.wins + self.tally.ties
    }
}

/// What the pairings so far say of each entrant and each pair.
struct History {
    scores: Vec<ArenaScore>,
    /// How many of its games each pair has used up. The lower entrant number comes first in a key.
    meetings: HashMap<Pair, u32>,
}

type Pair = (usize, usize);

impl History {
    fn of(roster: &Roster) -> History {
        let mut scores = vec![ArenaScore::default(); roster.entrants.len()];
        let mut meetings = HashMap::new();
        for pairing in &roster.pairings {
            let BySide { purple, navy } = pairing.entrants;
            // A short game is a pair's last, or a friend could hand over points by resigning.
            let is_short = pairing.decision.is_some_and(|decision| decision.is_short);
            *meetings
                .entry((purple.min(navy), purple.max(navy)))
                .or_default() += if is_short { MAX_GAMES_PER_PAIR } else { 1 };
            for side in Side::BOTH {
                let score = &mut scores[pairing.entrants[side]];
                score.last_rival = Some(pairing.entrants[!side]);
                score.purple_surplus += if side == Side::Purple { 1 } else { -1 };
                if let (Some(decision), Some(outcome)) = (pairing.decision, pairing.outcome()) {
                    let verdict = Verdict::of(outcome, side);
                    score.tally.count(verdict);
                    if verdict != Verdict::Loss {
                        score.reached = decision.order;
                    }
                } else if pairing.decision.is_some_and(|decision| decision.both_lost) {
                    score.tally.count(Verdict::Loss);
                }
            }
        }
        History { scores, meetings }
    }

    fn may_meet(&self, (one, other): Pair) -> bool {
        let met = self.meetings.get(&(one.min(other), one.max(other)));
        met.is_none_or(|&times| times < MAX_GAMES_PER_PAIR)
    }

    /// Returns whether either would have the same rival twice running.
    fn is_repeat(&self, (one, other): Pair) -> bool {
        self.scores[one].last_rival == Some(other) || self.scores[other].last_rival == Some(one)
    }

    fn gap(&self, (one, other): Pair) -> u32 {
        self.scores[one]
            .points()
            .abs_diff(self.scores[other].points())
    }
}

fn ready_entrants(roster: &Roster, busy: &[usize]) -> Vec<usize> {
    (0..roster.entrants.len())
        .filter(|&entrant| roster.entrants[entrant].ready_since.is_some())
        .filter(|entrant| roster.is_in(*entrant) && !busy.contains(entrant))
        .collect()
}

/// Pairs as many ready entrants as possible, and marks them as no longer ready.
///
/// Every possible pair is ranked: new rivals before repeats, then the nearest in score, then the
/// longest wait. Taking them in that order leaves no two waiting who could meet.
pub fn pair(roster: &mut Roster, busy: &[usize]) -> Vec<NewPairing> {
    let history = History::of(roster);
    let ready_since = |entrant: usize| roster.entrants[entrant].ready_since;
    let ready = ready_entrants(roster, busy);

    let mut candidates = Vec::new();
    for (index, &one) in ready.iter().enumerate() {
        candidates.extend(ready[index + 1..].iter().map(|&other| (one, other)));
    }
    candidates.retain(|&pair| history.may_meet(pair));
    candidates.sort_by_cached_key(|&pair| {
        (
            history.is_repeat(pair),
            history.gap(pair),
            ready_since(pair.0).min(ready_since(pair.1)),
        )
    });

    let mut pairs = Vec::new();
    for (one, other) in candidates {
        if roster.entrants[one].ready_since.is_some()
            && roster.entrants[other].ready_since.is_some()
        {
            roster.entrants[one].ready_since = None;
            roster.entrants[other].ready_since = None;
            pairs.push((one, other));
        }
    }
    while break_up_a_repeat(&mut pairs, &history) {}
    pairs.into_iter().map(|pair| seat(pair, &history)).collect()
}

/// Breaks up a pair that has just met, by swapping partners with another pair. Returns whether it
/// did.
fn break_up_a_repeat(pairs: &mut [Pair], history: &History) -> bool {
    let is_fresh = |pair: &Pair| history.may_meet(*pair) && !history.is_repeat(*pair);
    for repeat in 0..pairs.len() {
        if !history.is_repeat(pairs[repeat]) {
            continue;
        }
        let (a, b) = pairs[repeat];
        let mut swaps = Vec::new();
        for (other, &(c, d)) in pairs
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != repeat)
        {
            swaps.extend([(other, [(a, c), (b, d)]), (other, [(a, d), (b, c)])]);
        }
        let nearest = swaps
            .into_iter()
            .filter(|(_, swapped)| swapped.iter().all(is_fresh))
            .min_by_key(|(_, swapped)| history.gap(swapped[0]) + history.gap(swapped[1]));
        if let Some((other, swapped)) = nearest {
            [pairs[repeat], pairs[other]] = swapped;
            return true;
        }
    }
    false
}

/// Assigns colours. Purple goes to whoever has had it less.
fn seat((one, other): Pair, history: &History) -> NewPairing {
    let mut entrants = BySide {
        purple: one,
        navy: other,
    };
    if history.scores[one].purple_surplus > history.scores[other].purple_surplus {
        entrants = entrants.swapped();
    }
    NewPairing {
        entrants,
        node: None,
        replays: None,
    }
}

fn expires_at(ready_since: Timestamp, started_at: Timestamp) -> Timestamp {
    ready_since.max(started_at) + READY_FOR
}

/// Clears each readiness that has lasted too long, and returns those entrants. Time spent on a game
/// in another tournament does not count.
pub(super) fn expire_readiness(
    roster: &mut Roster,
    busy: &[usize],
    started_at: Timestamp,
    now: Timestamp,
) -> Vec<usize> {
    let mut expired = Vec::new();
    for (number, entrant) in roster.entrants.iter_mut().enumerate() {
        match entrant.ready_since {
            Some(_) if busy.contains(&number) => entrant.ready_since = Some(now),
            Some(since) if expires_at(since, started_at) <= now => {
                (entrant.ready_since, entrant.awaits_rival) = (None, true);
                expired.push(number);
            }
            _ => {}
        }
    }
    expired
}

pub(super) fn next_expiry(roster: &Roster, started_at: Timestamp) -> Option<Timestamp> {
    let ready_since = roster
        .entrants
        .iter()
        .filter_map(|entrant| entrant.ready_since);
    ready_since.min().map(|since| expires_at(since, started_at))
}

/// Returns those whose readiness has expired, and who could meet someone who is ready now. Each is
/// returned once.
pub(super) fn find_rivals_for_expired(roster: &mut Roster, busy: &[usize]) -> Vec<usize> {
    let (history, ready) = (History::of(roster), ready_entrants(roster, busy));
    let mut found = Vec::new();
    for (number, entrant) in roster.entrants.iter_mut().enumerate() {
        if entrant.awaits_rival && ready.iter().any(|&rival| history.may_meet((number, rival))) {
            entrant.awaits_rival = false;
            found.push(number);
        }
    }
    found
}

/// Returns whether this entrant has played, and may meet none of the others who are still in.
pub fn has_nobody_left(roster: &Roster, entrant: usize) -> bool {
    let history = History::of(roster);
    let is_possible =
        |other| other != entrant && roster.is_in(other) && history.may_meet((entrant, other));
    history.scores[entrant].last_rival.is_some() && !(0..roster.entrants.len()).any(is_possible)
}

/// Returns each entrant with their score, best first. Equal points go to whoever reached them
/// first, and those who played stand above those who did not.
pub fn standings(roster: &Roster) -> Vec<(usize, ArenaScore)> {
    let mut standings: Vec<_> = History::of(roster).scores.into_iter().enumerate().collect();
    standings.retain(|&(entrant, _)| roster.is_listed(entrant));
    standings.sort_by_key(|(_, score)| {
        (
            Reverse(score.points()),
            score.tally.games() == 0,
            score.reached,
        )
    });
    standings
}

/// Returns the entrants who have points, best first.
pub(super) fn scorers(roster: &Roster) -> Vec<usize> {
    standings(roster)
        .into_iter()
        .filter(|(_, score)| score.points() > 0)
        .map(|(entrant, _)| entrant)
        .collect()
}
