//! Sowings and positions in words, so that no game depends on its picture.

use crate::rules::{Hole, Pit, Position, Rules, Side, Sowing, SowingEvent};
use crate::view::text::names::{self, Players};
use crate::view::text::spans::Joined;

use crate::view::text::words::emblem;
use crate::view::{Text, View};

/// An Avalanche turn of more sowings than this is summed up.
const MAX_RELAYS_TOLD: usize = 3;

/// Returns a line for each turn and one for a sweep, each after its side's emblem.
pub fn lines(view: View, sowings: &[Sowing], names: &Players) -> Vec<Text> {
    let sentences_by_side = sentences(view, sowings, names);
    sentences_by_side
        .into_iter()
        .map(|(side, sentence)| text![emblem(side), " ", sentence])
        .collect()
}

/// Like [`lines`], as one paragraph with colours for names.
pub fn for_alt_text(view: View, sowings: &[Sowing]) -> Text {
    let sentences_by_side = sentences(view, sowings, &names::colours(view));
    sentences_by_side
        .into_iter()
        .map(|(_, sentence)| sentence)
        .joined(" ")
}

fn sentences(view: View, sowings: &[Sowing], names: &Players) -> Vec<(Side, Text)> {
    let mut sentences = Vec::new();
    for turn in sowings.chunk_by(|one, next| one.side == next.side) {
        let side = turn[0].side;
        let is_too_long = match turn[0].before.rules() {
            Rules::Kalah => false,
            Rules::Avalanche => turn.len() > MAX_RELAYS_TOLD,
        };
        if is_too_long {
            sentences.push((side, summary(view, turn, names)));
            continue;
        }
        let you = names.is_you(side);
        let mut chain = sowing(view, &turn[0], sentences.is_empty(), you);
        for next in &turn[1..] {
            chain = say!(
                view,
                "sowings-in-a-row",
                before = chain,
                next = sowing(view, next, false, you)
            );
        }
        sentences.push((
            side,
            say!(
                view,
                "turn-sowed",
                name = &names[side],
                you,
                sowings = chain
            ),
        ));
    }
    sentences.extend(sowings.last().and_then(|last| sweep(view, last, names)));
    sentences
}

/// Sums up a long turn. Its sweep, if any, has a sentence of its own.
fn summary(view: View, turn: &[Sowing], names: &Players) -> Text {
    let side = turn[0].side;
    let own_store = Hole::Store(side);
    let banked = turn
        .iter()
        .flat_map(Sowing::path)
        .filter(|&hole| hole == own_store)
        .count();
    say!(
        view,
        "turn-summed-up",
        name = &names[side],
        you = names.is_you(side),
        pits = turn.iter().map(|sowing| sowing.pit).joined(" "),
        stones = banked
    )
}

fn sowing(view: View, sowing: &Sowing, is_first: bool, you: bool) -> Text {
    let mut words = Text::default();
    for event in sowing.events() {
        words = match event {
            SowingEvent::Lift { pit, stones } => {
                let lift = say!(view, "sowing", pit, stones, first = is_first);
                if sowing.lifts > 1 {
                    say!(view, "sowing-relay", sowing = lift, lifts = sowing.lifts)
                } else {
                    lift
                }
            }
            SowingEvent::FreeTurn => say!(view, "sowing-free-turn", sowing = words),
            SowingEvent::Capture { pit, facing } => say!(
                view,
                "sowing-capture",
                you,
                sowing = words,
                captured = facing + 1,
                at = pit
            ),
            // Drops and relays are too many to tell, and a sweep has a sentence of its own.
            SowingEvent::Relay { .. } | SowingEvent::Drop(_) | SowingEvent::Sweep { .. } => words,
        };
    }
    words
}

/// Returns the side that swept at the end of a sowing, and the sentence that says so.
fn sweep(view: View, sowing: &Sowing, names: &Players) -> Option<(Side, Text)> {
    let (mut sweeper, mut pits, mut total) = (None, Vec::new(), 0);
    for event in sowing.events() {
        if let SowingEvent::Sweep { side, pit, stones } = event {
            sweeper = Some(side);
            pits.push(pit);
            total += stones;
        }
    }
    pits.sort();
    let side = sweeper?;
    Some((
        side,
        say!(
            view,
            "turn-swept",
            you = names.is_you(side),
            name = &names[side],
            stones = total,
            pits = view.all_of(&pits)
        ),
    ))
}

/// Returns the start of every board's alt text. Screen-reader users and other programs rely on its
/// exact form.
pub fn position_for_alt_text(view: View, position: &Position, turn: Option<Side>) -> Text {
    let [purple, navy] = Side::BOTH.map(|side| {
        let pits = Pit::ALL
            .map(|pit| position.pit(side, pit).to_string())
            .joined(", ");
        say!(view, "alt-side", side, pits, store = position.store(side))
    });
    let status = match turn {
        Some(side) => say!(view, "alt-to-move", side),
        None => say!(view, "alt-game-over"),
    };
    let (position, rules) = ([purple, navy, status].joined(" "), position.rules());
    say!(view, "alt-with-rules", position, rules)
}

/// One side's pits, each with the count facing it.
pub fn text_board(view: View, position: &Position, side: Side) -> Text {
    let mut sentences = vec![say!(view, "text-board-row", side)];
    for pit in Pit::ALL {
        let (stones, facing) = (position.pit(side, pit), position.pit(!side, pit));
        sentences.push(say!(view, "text-board-pit", pit, stones, facing));
    }
    for side in Side::BOTH {
        sentences.push(say!(
            view,
            "text-board-store",
            side,
            stones = position.store(side)
        ));
    }
    sentences.joined(" ")
}
