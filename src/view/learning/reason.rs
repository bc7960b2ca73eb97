//! Why one pit is better than another, in a sentence that needs no names.

use crate::engine::reason::{Reason, TurnSummary};
use crate::rules::{Pit, Position};
use crate::view::text::words::{self, chain};
use crate::view::{Text, View};

/// Returns why the first pit of `line` is better than `worse`. With no short reason, it quotes the
/// line.
pub fn why(
    view: View,
    position: &Position,
    line: &[Pit],
    worse: Pit,
    reason: Option<&Reason>,
) -> Option<Text> {
    match reason {
        Some(reason) => Some(sentence(view, *line.first()?, worse, reason)),
        None => best_line(view, position, line),
    }
}

pub fn best_line(view: View, position: &Position, line: &[Pit]) -> Option<Text> {
    let sowings = position.sow_all(line.iter().copied());
    (sowings.len() > 1).then(|| say!(view, "reason-line", line = words::line(&sowings)))
}

fn sentence(view: View, better_pit: Pit, worse_pit: Pit, reason: &Reason) -> Text {
    let (better, worse) = (better_pit, worse_pit);
    match *reason {
        Reason::Earns(ref turn) => earns(view, turn),
        Reason::Allows { ref own, ref reply } => allows(view, chain(own), reply),
        Reason::EmptiesRow { swept } => {
            say!(view, "reason-empties-row", worse = worse, stones = swept)
        }
        Reason::Feeds {
            better: fewer,
            worse: more,
        } => {
            say!(
                view,
                "reason-feeds",
                worse = worse,
                stones = more,
                better = better,
                fewer = fewer
            )
        }
        Reason::Threatens { pit, capture } => say!(
            view,
            "reason-threatens",
            better = better,
            pit = pit,
            stones = capture.stones(),
            at = capture.pit
        ),
        Reason::KeepsSafePits {
            better: more,
            worse: fewer,
        } => {
            say!(
                view,
                "reason-safe-pits",
                better = better,
                pits = more,
                worse = worse,
                fewer = fewer
            )
        }
    }
}

fn earns(view: View, turn: &TurnSummary) -> Text {
    let pits = chain(&turn.pits);
    let free_turns = turn.pits.len() - 1;
    match (turn.swept, turn.capture) {
        (Some(stones), _) => say!(view, "reason-sweeps", pits = pits, stones = stones),
        (None, Some(capture)) => say!(
            view,
            "reason-captures",
            pits = pits,
            free = free_turns,
            stones = capture.stones(),
            at = capture.pit
        ),
        (None, None) => say!(
            view,
            "reason-chain",
            pits = pits,
            free = free_turns,
            stones = turn.banked
        ),
    }
}

fn allows(view: View, own: Text, reply: &TurnSummary) -> Text {
    let pits = chain(&reply.pits);
    match (reply.swept, reply.capture) {
        (Some(stones), _) => say!(
            view,
            "reason-allows-sweep",
            own = own,
            pits = pits,
            stones = stones
        ),
        (None, Some(capture)) => say!(
            view,
            "reason-allows-capture",
            own = own,
            pits = pits,
            stones = capture.stones(),
            at = capture.pit
        ),
        (None, None) => {
            say!(
                view,
                "reason-allows-chain",
                own = own,
                pits = pits,
                free = reply.pits.len() - 1,
                stones = reply.banked
            )
        }
    }
}
