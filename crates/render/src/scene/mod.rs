//! What a board picture shows, worked out from the game without touching a pixel.

pub mod caption;

use super::Caption;
use mancala_engine::Ending;
use mancala_engine::{BySide, Hole, Outcome, Pit, Position, Side, Sowing};

/// Something drawn on or beside a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The pit may be sown.
    Glow(Hole),
    /// A sowing of the last turn began here. In a chain, `order` says which ones did, as digits.
    Origin { hole: Hole, order: String },
    /// One step of the last sowing: a stone fell into `hole`.
    Trail {
        from: Hole,
        hole: Hole,
        is_last: bool,
    },
    /// This pit was robbed of this many stones.
    Captured(Hole, u8),
    /// A hint's or a review's word, beside a pit.
    Tag {
        hole: Hole,
        caption: Caption,
        tone: Tone,
    },
    /// The side's store gained this many stones.
    Gained(Side, u8),
    /// The winner, who is named with the result.
    Crown(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Plain,
    Advice,
}

/// A side's status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusLine {
    pub caption: Caption,
    pub highlight: Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Highlight {
    Off,
    On,
    FreeTurn,
}

/// All that a board picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub holes: [u8; Hole::COUNT],
    pub marks: Vec<Mark>,
    pub status_lines: BySide<StatusLine>,
    /// The result, across the middle.
    pub banner: Option<Caption>,
    /// The sowings that led here, for a front end that can play them out.
    pub sowings: Vec<Sowing>,
}

/// The most pits of a chain that a status line has room to list.
const LISTED: usize = 6;

impl Scene {
    pub(super) fn plain(holes: [u8; Hole::COUNT]) -> Scene {
        let status_lines = BySide::from_fn(|side| StatusLine {
            caption: Caption::Side(side),
            highlight: Highlight::Off,
        });
        Scene {
            holes,
            marks: Vec::new(),
            status_lines,
            banner: None,
            sowings: Vec::new(),
        }
    }

    /// Builds the scene of a position and the sowings that led to it since the player last looked.
    pub fn new(position: &Position, sowings: &[Sowing], ending: Option<Ending>) -> Scene {
        match (ending, position.turn()) {
            (None, Some(mover)) => Scene::in_play(position, mover, sowings),
            _ => Scene::finished(position, sowings, ending.unwrap_or(Ending::PlayedOut)),
        }
    }

    fn in_play(position: &Position, mover: Side, sowings: &[Sowing]) -> Scene {
        let mut scene = Scene::at_rest(position, sowings);
        for pit in position.legal_pits() {
            scene.marks.push(Mark::Glow(Hole::Pit(mover, pit)));
        }
        if sowings.last().is_some_and(Sowing::free_turn) {
            scene.highlight(mover, Caption::FreeTurn(mover));
        } else {
            scene.highlight(mover, Caption::ToMove(mover));
        }
        scene
    }

    fn finished(position: &Position, sowings: &[Sowing], ending: Ending) -> Scene {
        let mut scene = Scene::plain(position.holes());
        scene.sowings = sowings.to_vec();
        if let Some(sweep) = sowings.last().and_then(|last| last.sweep) {
            scene.status_lines[sweep.side].caption = Caption::Swept(sweep.side, sweep.stones());
        }
        scene.mark_result(position, ending);
        scene
    }

    /// Returns the position before a sowing, with that sowing and every best one labelled.
    pub fn advice(played: &Sowing, best_pits: &[Pit]) -> Scene {
        let side = played.side;
        let mut scene = Scene::plain(played.before.holes());
        let played = played.pit;
        let best = match best_pits.first() {
            Some(&first) if !best_pits.contains(&played) => first,
            _ => played,
        };
        scene.highlight(side, Caption::PlayedAndBest { side, played, best });
        if best != played {
            scene.tag(Hole::Pit(side, played), Caption::Played, Tone::Plain);
        }
        for &pit in best_pits {
            scene.marks.push(Mark::Glow(Hole::Pit(side, pit)));
            scene.tag(Hole::Pit(side, pit), Caption::Best, Tone::Advice);
        }
        scene
    }

    /// Tags this pit of Purple's as the one to sow. The tag takes the place of the last turn's trail.
    pub fn with_hint(mut self, pit: Pit) -> Scene {
        self.marks
            .retain(|mark| !matches!(mark, Mark::Origin { .. } | Mark::Trail { .. }));
        self.tag(Hole::Pit(Side::Purple, pit), Caption::Hint, Tone::Advice);
        self
    }

    /// Builds a scene with nobody to move: a start, or a lesson or puzzle that ended before its game did.
    pub fn at_rest(position: &Position, sowings: &[Sowing]) -> Scene {
        if position.turn().is_none() {
            return Scene::finished(position, sowings, Ending::PlayedOut);
        }
        let mut scene = Scene::plain(position.holes());
        scene.sowings = sowings.to_vec();
        let mut turns = sowings.chunk_by(|one, next| one.side == next.side);
        for turn in turns.clone() {
            scene.status_lines[turn[0].side].caption = summary(turn);
        }
        if let Some(turn) = turns.next_back() {
            scene.mark_origins(turn);
            scene.mark_trail(&turn[turn.len() - 1]);
        }
        scene.mark_gains(position, sowings);
        scene.mark_capture(sowings);
        scene
    }

    /// Builds the scene just before a sowing, with its pit glowing.
    pub fn about_to(sowing: &Sowing) -> Scene {
        let Sowing { side, pit, .. } = *sowing;
        let mut scene = Scene::plain(sowing.before.holes());
        scene.highlight(side, Caption::Sows(side, pit));
        scene.marks.push(Mark::Glow(Hole::Pit(side, pit)));
        scene
    }

    /// Sets a side's status line, and highlights it.
    pub(crate) fn highlight(&mut self, side: Side, caption: Caption) {
        let highlight = match caption {
            Caption::FreeTurn(_) => Highlight::FreeTurn,
            _ => Highlight::On,
        };
        self.status_lines[side] = StatusLine { caption, highlight };
    }

    pub fn stones(&self, hole: Hole) -> u8 {
        self.holes[hole.index()]
    }

    /// Returns all the words on it, from the top down and then the tags.
    pub fn captions(&self) -> Vec<&Caption> {
        let mut captions = vec![&self.status_lines.navy.caption];
        captions.extend(&self.banner);
        captions.push(&self.status_lines.purple.caption);
        for mark in &self.marks {
            if let Mark::Tag { caption, .. } = mark {
                captions.push(caption);
            }
        }
        captions
    }

    fn mark_origins(&mut self, turn: &[Sowing]) {
        for pit in Pit::ALL {
            let numbers: Vec<usize> = (1..=turn.len())
                .filter(|number| turn[number - 1].pit == pit)
                .collect();
            let order = match numbers[..] {
                [] => continue,
                [_] if turn.len() == 1 => String::new(),
                [only] => only.to_string(),
                [first, second] => format!("{first}, {second}"),
                [first, .., last] => format!("{first}…{last}"),
            };
            let hole = Hole::Pit(turn[0].side, pit);
            self.marks.push(Mark::Origin { hole, order });
        }
    }

    fn mark_trail(&mut self, sowing: &Sowing) {
        let mut from = Hole::Pit(sowing.side, sowing.pit);
        for hole in sowing.path() {
            self.extend_trail(from, hole);
            from = hole;
        }
    }

    /// Makes this step the trail's last. A lap replaces the step that it repeats.
    pub(crate) fn extend_trail(&mut self, from: Hole, to: Hole) {
        self.marks.retain_mut(|mark| match mark {
            Mark::Trail { hole, is_last, .. } => {
                *is_last = false;
                *hole != to
            }
            _ => true,
        });
        self.marks.push(Mark::Trail {
            from,
            hole: to,
            is_last: true,
        });
    }

    /// Marks the pit that was robbed last, unless a stone has fallen into it since.
    fn mark_capture(&mut self, sowings: &[Sowing]) {
        let mut robbed = None;
        for sowing in sowings {
            robbed = match sowing.capture {
                Some(capture) => Some((Hole::Pit(!sowing.side, capture.pit), capture.facing)),
                None => robbed.filter(|(hole, _)| sowing.after.holes()[hole.index()] == 0),
            };
        }
        self.marks
            .extend(robbed.map(|(hole, stones)| Mark::Captured(hole, stones)));
    }

    fn tag(&mut self, hole: Hole, caption: Caption, tone: Tone) {
        self.marks.push(Mark::Tag {
            hole,
            caption,
            tone,
        });
    }

    fn mark_gains(&mut self, position: &Position, sowings: &[Sowing]) {
        let Some(first) = sowings.first() else { return };
        for side in Side::BOTH {
            let gain = position.store(side) - first.before.store(side);
            if gain > 0 {
                self.marks.push(Mark::Gained(side, gain));
            }
        }
    }

    fn mark_result(&mut self, position: &Position, ending: Ending) {
        self.banner = Some(match ending.outcome(position) {
            None => Caption::NoResult,
            Some(Outcome::Tied) if ending == Ending::PlayedOut => {
                Caption::Tie(position.store(Side::Purple))
            }
            Some(Outcome::Tied) => Caption::TieByStore,
            Some(Outcome::Won(side)) => {
                self.marks.push(Mark::Crown(side));
                match ending {
                    Ending::Resigned(_) => Caption::WinsByResignation(side),
                    Ending::Forfeited(_) => Caption::WinsByForfeit(side),
                    Ending::TimedOut(_) => Caption::WinsOnTime(side),
                    Ending::SavedByStore(_) => Caption::WinsByStore(side),
                    Ending::PlayedOut
                    | Ending::Cancelled
                    | Ending::Abandoned
                    | Ending::NotShown
                    | Ending::BothAbsent => Caption::Wins {
                        side,
                        own: position.store(side),
                        rival: position.store(!side),
                    },
                }
            }
        });
    }
}

fn summary(turn: &[Sowing]) -> Caption {
    let skipped = turn.len().saturating_sub(LISTED);
    Caption::Sowed {
        side: turn[0].side,
        pits: turn[skipped..].iter().map(|sowing| sowing.pit).collect(),
        clipped: skipped > 0,
        captured: turn[turn.len() - 1]
            .capture
            .map_or(0, |capture| capture.stones()),
    }
}
