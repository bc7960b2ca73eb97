//! Why one pit is better than another. Each sentence names whose sowing and whose pit it means.

use crate::engine::reason::{Comparison, Reason, Source};
use crate::rules::{Pit, Position, Side};
use crate::view::text::names::Players;

use crate::view::text::words::final_score;
use crate::view::{Text, View};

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

    /// Returns why the better pit is better, in one sentence.
    pub fn why(&self, comparison: &Comparison) -> Option<Text> {
        let reason = &comparison.reason(self.position)?;
        let view = self.view;
        let (name, rival) = (&self.names[self.mover], &self.names[!self.mover]);
        let you = self.names.your_part(self.mover, "mover", "rival");
        let pit_or_nothing = |pit: Option<Pit>| pit.map(Text::from).unwrap_or_default();
        Some(match reason {
            Reason::Earns(turn) => say!(
                view,
                "reason-earns",
                you,
                name,
                rival,
                pits = view.in_order(&turn.pits),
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
                own = view.in_order(own),
                pits = view.in_order(&reply.pits),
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
                own = view.in_order(own),
                sweeper = &self.names[*side],
                stones = *banked
            ),
            &Reason::Later {
                side,
                source,
                better,
                worse,
            } => {
                let pits = (comparison.better.pits[0], comparison.worse.pits[0]);
                self.later(side, source, (pits.0, better), (pits.1, worse))
            }
        })
    }

    /// Says how many stones `side` banks from `source` after each pit, if the game is played out.
    fn later(
        &self,
        side: Side,
        source: Source,
        (best, better): (Pit, u8),
        (other, worse): (Pit, u8),
    ) -> Text {
        let (view, name, you) = (self.view, &self.names[side], self.names.is_you(side));
        match (source, side == self.mover) {
            (Source::Captures, true) => say!(
                view,
                "reason-captures-made",
                you,
                name,
                best,
                better,
                other,
                worse
            ),
            (Source::Captures, false) => say!(
                view,
                "reason-captures-suffered",
                you,
                name,
                best,
                better,
                other,
                worse
            ),
            (Source::Sowing, true) => {
                say!(view, "reason-sown", you, name, best, better, other, worse)
            }
            (Source::Sowing, false) => say!(
                view,
                "reason-sown-by-rival",
                you,
                name,
                best,
                better,
                other,
                worse
            ),
            (Source::Sweep, true) => {
                say!(view, "reason-swept", you, name, best, better, other, worse)
            }
            (Source::Sweep, false) => say!(
                view,
                "reason-swept-by-rival",
                you,
                name,
                best,
                better,
                other,
                worse
            ),
        }
    }
}
