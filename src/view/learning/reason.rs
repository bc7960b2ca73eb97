//! Why one pit is better than another. Each sentence names whose sowing and whose pit it means.

use crate::engine::reason::{Clue, Comparison, Reason, Source};
use crate::rules::{Pit, Position, Side};
use crate::view::text::names::Players;
use crate::view::text::spans::Joined;
use crate::view::text::words::final_score;
use crate::view::{Text, View};

/// A longer turn is quoted by its first pits only.
const MAX_QUOTED_PITS: usize = 4;

/// Explains a choice between two pits in one position.
pub struct Explainer<'a> {
    pub view: View<'a>,
    pub names: &'a Players,
    pub position: &'a Position,
    pub mover: Side,
}

impl Explainer<'_> {
    /// Returns the final score after each of two pits, given with the mover's lead.
    pub fn scores(&self, (best, high): (Pit, i8), (other, low): (Pit, i8)) -> Text {
        say!(
            self.view,
            "reason-scores",
            name = &self.names[self.mover],
            you = self.names.is_you(self.mover),
            best,
            high = final_score(self.position, high),
            other,
            low = final_score(self.position, low)
        )
    }

    /// Returns why the better pit is better. A reason that lies later in the game follows a clue to it.
    pub fn why(&self, comparison: &Comparison) -> Option<Text> {
        let reason = self.reason(comparison, &comparison.reason(self.position)?);
        Some(
            self.clue(comparison)
                .into_iter()
                .chain([reason])
                .joined(" "),
        )
    }

    /// Returns what is good about the best turn, in one sentence. It speaks of another pit only if it must.
    pub fn why_best(&self, turn: &[Pit], comparison: Option<&Comparison>) -> Option<Text> {
        let sowings = self.position.sow_all(turn.iter().copied());
        if let Some(capture) = sowings.last()?.capture {
            return Some(say!(
                self.view,
                "reason-best-captures",
                pit = turn[turn.len() - 1],
                stones = capture.stones(),
                at = capture.pit
            ));
        }
        if sowings[0].free_turn() {
            return Some(say!(self.view, "reason-free-turn", pit = turn[0]));
        }
        let comparison = comparison?;
        let reason = comparison.reason(self.position)?;
        self.clue(comparison)
            .or_else(|| Some(self.reason(comparison, &reason)))
    }

    fn clue(&self, comparison: &Comparison) -> Option<Text> {
        let (view, best, other) = (
            self.view,
            comparison.better.pits[0],
            comparison.worse.pits[0],
        );
        Some(match comparison.clue(self.position)? {
            Clue::Soon(reason) => self.reason(comparison, &reason),
            Clue::FreeTurn => say!(view, "reason-free-turn", pit = best),
            Clue::LaterCapture {
                first,
                side,
                capture,
            } => say!(
                view,
                "reason-later-capture",
                you = self.names.is_you(side),
                name = &self.names[side],
                first,
                stones = capture.stones(),
                at = capture.pit
            ),
            Clue::Gives(stones) => say!(view, "reason-gives", other, stones, best),
        })
    }

    fn turn(&self, pits: &[Pit]) -> Text {
        if pits.len() <= MAX_QUOTED_PITS {
            return self.view.in_order(pits);
        }
        text![pits[..MAX_QUOTED_PITS].iter().copied().joined(", "), "…"]
    }

    fn reason(&self, comparison: &Comparison, reason: &Reason) -> Text {
        let view = self.view;
        let (name, rival) = (&self.names[self.mover], &self.names[!self.mover]);
        let you = self.names.your_part(self.mover, "mover", "rival");
        let pit_or_nothing = |pit: Option<Pit>| pit.map(Text::from).unwrap_or_default();
        match reason {
            Reason::Earns(turn) => say!(
                view,
                "reason-earns",
                you,
                name,
                rival,
                pits = self.turn(&turn.pits),
                stones = turn.banked,
                captures = turn.capture.is_some(),
                at = pit_or_nothing(turn.capture)
            ),
            Reason::Allows { own, reply } => say!(
                view,
                "reason-allows",
                you,
                name,
                rival,
                own = self.turn(own),
                pits = self.turn(&reply.pits),
                stones = reply.banked,
                captures = reply.capture.is_some(),
                at = pit_or_nothing(reply.capture)
            ),
            Reason::Sweep { own, side, banked } => say!(
                view,
                "reason-sweep",
                you = match (self.names.is_you(self.mover), self.names.is_you(*side)) {
                    (true, true) => "both",
                    (true, false) => "mover",
                    (false, true) => "sweeper",
                    (false, false) => "neither",
                },
                name,
                own = self.turn(own),
                sweeper = &self.names[*side],
                stones = *banked
            ),
            &Reason::Later {
                side,
                source,
                better,
                worse,
            } => {
                let (best, other) = (comparison.better.pits[0], comparison.worse.pits[0]);
                // The pit that gives `side` more comes first.
                let ((first, more), (second, fewer)) = if side == self.mover {
                    ((best, better), (other, worse))
                } else {
                    ((other, worse), (best, better))
                };
                let (name, you) = (&self.names[side], self.names.is_you(side));
                match source {
                    Source::Captures => say!(
                        view,
                        "reason-captures",
                        you,
                        name,
                        first,
                        more,
                        second,
                        fewer
                    ),
                    Source::Sowing => {
                        say!(view, "reason-sown", you, name, first, more, second, fewer)
                    }
                    Source::Sweep => {
                        say!(view, "reason-swept", you, name, first, more, second, fewer)
                    }
                }
            }
        }
    }
}
