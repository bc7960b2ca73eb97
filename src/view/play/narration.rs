//! Sowings and positions in words, so that no game depends on its picture.

use crate::rules::{BySide, Pit, Position, Side, Sowing};
use crate::view::View;
use crate::view::text::names;
use crate::view::text::words::{emblem, side_key, yes_or_no};

/// A line for each turn and one for a sweep, each after its side's emblem.
pub fn lines(view: View, sowings: &[Sowing], names: &BySide<String>) -> Vec<String> {
    let told = sentences(view, sowings, names);
    told.into_iter()
        .map(|(side, sentence)| format!("{} {sentence}", emblem(side)))
        .collect()
}

/// The same as one paragraph, with colours for names.
pub fn for_alt_text(view: View, sowings: &[Sowing]) -> String {
    let told = sentences(view, sowings, &names::colours(view));
    told.into_iter()
        .map(|(_, sentence)| sentence)
        .collect::<Vec<_>>()
        .join(" ")
}

fn sentences(view: View, sowings: &[Sowing], names: &BySide<String>) -> Vec<(Side, String)> {
    let mut sentences = Vec::new();
    for turn in sowings.chunk_by(|one, next| one.side == next.side) {
        let mut chain = sowing(view, &turn[0], true);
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
            say!(
                view,
                "turn-sowed",
                name = names[side].as_str(),
                sowings = chain
            ),
        ));
    }
    if let Some(sweep) = sowings.last().and_then(|last| last.sweep) {
        let pits: Vec<Pit> = Pit::ALL
            .into_iter()
            .filter(|&pit| sweep.pits[pit as usize] > 0)
            .collect();
        let name = names[sweep.side].as_str();
        sentences.push((
            sweep.side,
            say!(
                view,
                "turn-swept",
                name = name,
                stones = sweep.stones(),
                pits = view.all_of(&pits)
            ),
        ));
    }
    sentences
}

fn sowing(view: View, sowing: &Sowing, is_first: bool) -> String {
    let plain = say!(
        view,
        "sowing",
        pit = sowing.pit.to_string(),
        stones = sowing.stones,
        first = yes_or_no(is_first)
    );
    if let Some(capture) = sowing.capture {
        say!(
            view,
            "sowing-capture",
            sowing = plain,
            captured = capture.stones(),
            at = capture.pit.to_string(),
            facing = capture.facing
        )
    } else if sowing.free_turn() {
        say!(view, "sowing-free-turn", sowing = plain)
    } else {
        plain
    }
}

/// The start of every board's alt text. Screen-reader users and other programs rely on its exact form.
pub fn position_for_alt_text(view: View, position: &Position, turn: Option<Side>) -> String {
    let [purple, navy] = Side::BOTH.map(|side| {
        let pits = Pit::ALL
            .map(|pit| position.pit(side, pit).to_string())
            .join(", ");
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
    [purple, navy, status].join(" ")
}

/// One side's pits, each with the count facing it.
pub fn text_board(view: View, position: &Position, side: Side) -> String {
    let mut sentences = vec![say!(view, "text-board-row", side = side_key(side))];
    for pit in Pit::ALL {
        let (stones, facing) = (position.pit(side, pit), position.pit(!side, pit));
        sentences.push(say!(
            view,
            "text-board-pit",
            pit = pit.to_string(),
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
    sentences.join(" ")
}
