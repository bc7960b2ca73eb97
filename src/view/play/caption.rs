//! The words in pictures.

use crate::engine::Level;
use crate::game::{Game, Seat};
use crate::render::Caption;
use crate::rules::Side;
use crate::view::text::spans::Joined;
use crate::view::{Text, View};

/// What a picture calls the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Colours,
    YouAndNavy,
    YouAndLevel(Level),
    YouAndCoach,
}

impl Naming {
    /// Returns the naming for a game's own player. Only a game against the computer says "you".
    pub fn of(game: &Game) -> Naming {
        match game.seats.navy {
            Seat::Computer(level) => Naming::YouAndLevel(level),
            Seat::Coach(_) => Naming::YouAndCoach,
            Seat::Member(_) | Seat::SameDevice | Seat::Erased => Naming::Colours,
        }
    }
}

/// Translates a caption.
pub fn words(view: View, naming: Naming, caption: &Caption) -> Text {
    let name = |side| name(view, naming, side);
    let you = |side| naming != Naming::Colours && side == Side::Purple;
    // Says what a side does. The message may call that side "you".
    macro_rules! about {
        ($side:ident, $id:literal $($variables:tt)*) => {
            say!(view, $id, name = name($side), you = you($side) $($variables)*)
        };
    }
    match *caption {
        Caption::Text(ref words) => words.clone().into(),
        Caption::Side(side) => name(side),
        Caption::ToMove(side) => about!(side, "picture-to-move"),
        Caption::FreeTurn(side) => about!(side, "picture-free-turn"),
        Caption::Sows(side, pit) => about!(side, "picture-sows", pit),
        Caption::Captures(side, stones) => about!(side, "picture-captures", stones),
        Caption::Sweeps(side, stones) => about!(side, "picture-sweeps", stones),
        Caption::Sowed {
            side,
            ref pits,
            clipped,
            captured,
        } => {
            let pits = text![
                if clipped { "… " } else { "" },
                pits.iter().copied().joined(", ")
            ];
            let mut facts = vec![about!(side, "picture-sowed", pits)];
            if captured > 0 {
                facts.push(say!(view, "picture-captured", stones = captured));
            }

            facts.joined(" · ")
        }
        Caption::Swept(side, stones) => {
            text![name(side), " · ", say!(view, "picture-swept", stones)]
        }
        Caption::PlayedAndBest { side, played, best } => {
            let sowed = about!(side, "picture-sowed", pits = played);
            text![sowed, " · ", say!(view, "picture-best-is", pit = best)]
        }
        Caption::Played => say!(view, "picture-played"),
        Caption::Best => say!(view, "picture-best"),
        Caption::Hint => say!(view, "picture-hint"),

        Caption::Wins { side, own, rival } => {
            about!(side, "picture-wins", score = text![own, "–", rival])
        }
        Caption::WinsByResignation(side) => {
            say!(view, "picture-wins-by-resignation", name = name(side))
        }
        Caption::WinsByForfeit(side) => say!(view, "picture-wins-by-forfeit", name = name(side)),
        Caption::WinsOnTime(side) => say!(view, "picture-wins-on-time", name = name(side)),
        Caption::WinsByStore(side) => say!(view, "picture-wins-by-store", name = name(side)),
        Caption::Tie(stones) => say!(view, "picture-tie", stones),
        Caption::TieByStore => say!(view, "picture-tie-by-store"),
        Caption::NoResult => say!(view, "picture-no-result"),
        Caption::BestMoves { side, best, made } => text![
            name(side),
            " · ",
            say!(view, "picture-best-moves", best, made)
        ],
        Caption::LevelAxis => say!(view, "picture-level-axis"),
        Caption::MoveAxis => say!(view, "picture-move-axis"),
        Caption::BiggestMistake => say!(view, "picture-biggest-mistake"),
    }
}

fn name(view: View, naming: Naming, side: Side) -> Text {
    match (side, naming) {
        (Side::Purple, Naming::Colours) => say!(view, "picture-purple"),
        (Side::Purple, _) => say!(view, "picture-you"),
        (Side::Navy, Naming::YouAndLevel(level)) => {
            say!(view, "picture-level", level = level.number())
        }
        (Side::Navy, Naming::YouAndCoach) => say!(view, "picture-coach"),
        (Side::Navy, Naming::Colours | Naming::YouAndNavy) => {
            say!(view, "picture-navy")
        }
    }
}
