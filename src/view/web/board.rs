//! The board that a screen shows: its stones, its marks, and the sowings to play out.

use super::builder::Builder;
use super::data::{BoardData, EventData, MarkData, MarkKind, MoveData, PitData, SowingData};
use crate::app::Request;
use crate::engine::advice::Analysis;
use crate::render::{Mark, Scene};
use crate::rules::{Hole, Pit, Position, Side, Sowing, SowingEvent};
use crate::view::play::board::alt_text;
use crate::view::play::caption::{self, Naming};
use crate::view::text::words::{DOT, final_score};
use crate::view::{Text, View};

impl BoardData {
    /// Returns a board on which nothing can be pressed.
    pub fn new(view: View, position: &Position, scene: &Scene, near: Side) -> BoardData {
        let turn = position.turn().filter(|_| scene.banner.is_none());
        BoardData {
            holes: scene.holes.to_vec(),
            near: near.into(),
            label: alt_text(view, position, turn, &scene.sowings)
                .plain()
                .trim_end()
                .into(),
            pits: Vec::new(),
            marks: scene
                .marks
                .iter()
                .filter_map(|each| mark(view, each))
                .collect(),
            sowings: scene.sowings.iter().map(sowing).collect(),
            is_demonstration: false,
            is_slow: false,
            ending: None,
        }
    }

    /// Lets the viewer sow the mover's pits. `sign` may mark a pit for what it does.
    pub fn offer_pits(
        &mut self,
        builder: &Builder,
        position: &Position,
        sign: impl Fn(&Sowing) -> Option<&'static str>,
        request: impl Fn(Pit) -> Request,
    ) {
        let Some(mover) = position.turn() else { return };
        for pit in Pit::ALL {
            let (hole, sowing) = (Hole::Pit(mover, pit).index(), position.sow(pit).ok());
            let mut label = text![pit, DOT, position.pit(mover, pit)].plain();
            if let Some(sign) = sowing.as_ref().and_then(&sign) {
                label = format!("{label} {sign}");
                self.mark(hole, MarkKind::Sign, sign.into());
            }
            let action = sowing.map(|_| builder.action(request(pit)));
            self.pits.push(PitData {
                hole,
                label,
                action,
            });
        }
    }

    /// Marks each of the mover's pits with the final score that it leads to, and the best as such.
    pub fn show_values(&mut self, position: &Position, analysis: &Analysis) {
        let Some(mover) = position.turn() else { return };
        let best = analysis.best_pits();
        for value in &analysis.values {
            let kind = if best.contains(&value.pit) {
                MarkKind::BestValue
            } else {
                MarkKind::Value
            };
            let score = text![
                if value.proved { "" } else { "≈" },
                final_score(position, value.lead)
            ];
            self.mark(Hole::Pit(mover, value.pit).index(), kind, score);
        }
    }

    pub fn mark(&mut self, hole: usize, kind: MarkKind, text: Text) {
        let text = text.plain();
        self.marks.push(MarkData { hole, kind, text });
    }
}

impl MoveData {
    /// Returns a move that shows `shown` when it is chosen.
    pub fn new(sowing: &Sowing, shown: &Position) -> MoveData {
        MoveData {
            side: sowing.side.into(),
            pit: sowing.pit.to_string(),
            holes: shown.holes().to_vec(),
            grade: None,
            address: None,
        }
    }

    /// Returns the entry that comes before a list's first move.
    pub fn first(shown: &Position, address: Request) -> MoveData {
        MoveData {
            side: Side::Purple.into(),
            pit: String::new(),
            holes: shown.holes().to_vec(),
            grade: None,
            address: Some(address.id()),
        }
    }
}

/// Converts a picture's mark. The page lights the pits that its viewer can sow, and shows the result
/// itself.
fn mark(view: View, mark: &Mark) -> Option<MarkData> {
    let (hole, kind, text) = match *mark {
        Mark::Glow(_) | Mark::Crown(_) => return None,
        Mark::Origin { hole, ref order } => (hole, MarkKind::Origin, order.clone()),
        Mark::Trail {
            hole,
            is_last: true,
            ..
        } => (hole, MarkKind::TrailEnd, String::new()),
        Mark::Trail { hole, .. } => (hole, MarkKind::Trail, String::new()),
        Mark::Captured(hole, stones) => (hole, MarkKind::Captured, format!("−{stones}")),
        Mark::Gained(side, stones) => (Hole::Store(side), MarkKind::Gained, format!("+{stones}")),
        Mark::Tag {
            hole, ref caption, ..
        } => (
            hole,
            MarkKind::Advice,
            caption::words(view, Naming::Colours, caption).plain(),
        ),
    };
    let hole = hole.index();
    Some(MarkData { hole, kind, text })
}

pub fn sowing(sowing: &Sowing) -> SowingData {
    let (mover, store) = (sowing.side, Hole::Store(sowing.side).index());
    let mut events = Vec::new();
    for event in sowing.events() {
        match event {
            SowingEvent::Lift { pit, .. } => events.push(EventData::Lift {
                hole: Hole::Pit(mover, pit).index(),
            }),
            SowingEvent::Relay { hole, .. } => events.push(EventData::Lift { hole: hole.index() }),
            SowingEvent::Drop(hole) => events.push(EventData::Drop { hole: hole.index() }),
            SowingEvent::FreeTurn => events.push(EventData::FreeTurn { store }),
            SowingEvent::Capture { pit, .. } => {
                let holes = [!mover, mover]
                    .map(|side| Hole::Pit(side, pit).index())
                    .into();
                events.push(EventData::Capture { holes, store });
            }
            // The page sweeps a whole row in one motion.
            SowingEvent::Sweep { side, pit, .. } => match events.last_mut() {
                Some(EventData::Sweep { holes, .. }) => holes.push(Hole::Pit(side, pit).index()),
                _ => events.push(EventData::Sweep {
                    holes: vec![Hole::Pit(side, pit).index()],
                    store: Hole::Store(side).index(),
                }),
            },
        }
    }
    SowingData {
        before: sowing.before.holes().to_vec(),
        side: mover.into(),
        events,
    }
}
