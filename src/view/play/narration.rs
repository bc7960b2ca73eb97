//! Sowings and positions in words, so that no game depends on its picture.

use crate::rules::{BySide, Pit, Position, Side, Sowing, SowingEvent};
use crate::view::text::names;
use crate::view::text::spans::Joined;
use crate::view::text::spans::narration;
use crate::view::text::words::{emblem, side_key, yes_or_no};
use crate::view::{Text, View};

/// Returns a line for each turn and one for a sweep, each after its side's emblem.
pub fn lines(view: View, sowings: &[Sowing], names: &BySide<Text>) -> Vec<Text> {
    let sentences_by_side = sentences(view, sowings, names);
    sentences_by_side
        .into_iter()
        .map(|(side, sentence)| narration(text![emblem(side), " ", sentence]))
        .collect()
}

/// Like [`lines`], as one paragraph with colours for names.
pub fn for_alt_text(view: View, sowings: &[Sowing]) -> Text {
    let sentences_by_side = sentences(view, sowings, &names::colours(view));
    sentences_by_side
        .into_iter()
        .map(|(_, sentence)| sentence)
        .collect::<Vec<_>>()
        .joined(" ")
}

fn sentences(view: View, sowings: &[Sowing], names: &BySide<Text>) -> Vec<(Side, Text)> {
    let mut sentences = Vec::new();
    for turn in sowings.chunk_by(|one, next| one.side == next.side) {
        let mut chain = sowing(view, &turn[0], sentences.is_empty());
        for next in &turn[1..] {
            chain = say!(
                view,
                "sowings-in-a-row",
                before = chain,
                next = sowing(view, next, false)
            );
        }
        let side = turn[0].side;
        sentences.push((
            side,
            say!(view, "turn-sowed", name = &names[side], sowings = chain),
        ));
    }
    sentences.extend(sowings.last().and_then(|last| sweep(view, last, names)));
    sentences
}

fn sowing(view: View, sowing: &Sowing, is_first: bool) -> Text {
    let mut words = Text::default();
    for event in sowing.events() {
        words = match event {
            SowingEvent::Lift { pit, stones } => say!(
                view,
                "sowing",
                pit = pit,
                stones = stones,
                first = yes_or_no(is_first)
            ),
            SowingEvent::FreeTurn => say!(view, "sowing-free-turn", sowing = words),
            SowingEvent::Capture { pit, facing } => say!(
                view,
                "sowing-capture",
                sowing = words,
                captured = facing + 1,
                at = pit
            ),
            // Drops are too many to tell, and a sweep has a sentence of its own.
            SowingEvent::Drop(_) | SowingEvent::Sweep { .. } => words,
        };
    }
    words
}

/// Returns the side that swept at the end of a sowing, and the sentence that says so.
fn sweep(view: View, sowing: &Sowing, names: &BySide<Text>) -> Option<(Side, Text)> {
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
        say!(
            view,
            "alt-side",
            side = side_key(side),
            pits = pits,
            store = position.store(side)
        )
    });
    let status = match turn {
        Some(side) => say!(view, "alt-to-move", side = side_key(side)),
        None => say!(view, "alt-game-over"),
    };
    [purple, navy, status].joined(" ")
}

/// One side's pits, each with the count facing it.
pub fn text_board(view: View, position: &Position, side: Side) -> Text {
    let mut sentences = vec![say!(view, "text-board-row", side = side_key(side))];
    for pit in Pit::ALL {
        let (stones, facing) = (position.pit(side, pit), position.pit(!side, pit));
        sentences.push(say!(
            view,
            "text-board-pit",
            pit = pit,
            stones = stones,
            facing = facing
        ));
    }
    for side in Side::BOTH {
        sentences.push(say!(
            view,
            "text-board-store",
            side = side_key(side),
            stones = position.store(side)
        ));
    }
    sentences.joined(" ")
}
