//! What a board picture shows, worked out from the game without touching a pixel.

pub mod caption;

use super::Caption;
use mancala_engine::Ending;
use mancala_engine::{BySide, Hole, Outcome, Pit, Position, Side, Sowing, SowingEvent};

/// Something drawn on or beside a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The pit may be sown.
    Glow(Hole),
    /// The pit was emptied by sowing it.
    Lifted(Hole),
    /// A stone was dropped here.
    Trail {
        hole: Hole,
        sower: Side,
    },
    /// The last stone fell here and captured.
    Capturing(Hole),
    /// This pit was robbed of this many stones.
    Captured(Hole, u8),
    Swept(Hole, u8),
    /// A label on the rim.
    Tag {
        hole: Hole,
        caption: Caption,
        tone: Tone,
    },
    Gained(Side, u8),
    Crown(Side),
}

impl Mark {
    fn is_tag_on(&self, hole: Hole) -> bool {
        matches!(*self, Mark::Tag { hole: tagged, .. } if tagged == hole)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Plain,
    Advice,
    Loss,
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
        let mut scene = Scene::after_sowings(position, sowings);
        match (ending, position.turn()) {
            (None, Some(side)) => scene.mark_choice(position, side, sowings),
            (Some(ending), _) => scene.mark_result(position, ending),
            (None, None) => scene.mark_result(position, Ending::PlayedOut),
        }
        scene
    }

    fn after_sowings(position: &Position, sowings: &[Sowing]) -> Scene {
        let mut scene = Scene::plain(position.holes());
        scene.sowings = sowings.to_vec();
        let sweep = sowings.last().and_then(|last| last.sweep);
        if let Some(sweep) = sweep {
            scene.status_lines[sweep.side].caption = Caption::Swept(sweep.side, sweep.stones());
        }
        let turns: Vec<&[Sowing]> = sowings
            .chunk_by(|one, next| one.side == next.side)
            .collect();
        for turn in &turns {
            let side = turn[0].side;
            let swept = sweep
                .filter(|sweep| sweep.side == side)
                .map_or(0, |sweep| sweep.stones());
            scene.status_lines[side].caption = summary(turn, swept);
        }
        // Mark the latest turn first, since a hole has room for only one sign and one tag.
        for turn in turns.iter().rev() {
            scene.mark_turn(turn);
        }
        scene
    }

    /// Returns the position before a sowing, with that sowing and the best one labelled.
    pub fn advice(played: &Sowing, best: Pit) -> Scene {
        let side = played.side;
        let mut scene = Scene::plain(played.before.holes());
        let played = played.pit;
        scene.highlight(side, Caption::PlayedAndBest { side, played, best });
        if best != played {
            scene.tag(Hole::Pit(side, played), Caption::Played, Tone::Plain);
        }
        scene.marks.push(Mark::Glow(Hole::Pit(side, best)));
        scene.tag(Hole::Pit(side, best), Caption::Best, Tone::Advice);
        scene
    }

    /// Tags this pit of Purple's as the one to sow.
    pub fn with_hint(mut self, pit: Pit) -> Scene {
        let hole = Hole::Pit(Side::Purple, pit);
        self.marks.retain(|mark| !mark.is_tag_on(hole));
        self.tag(hole, Caption::Hint, Tone::Advice);
        self
    }

    /// Builds a scene with nobody to move, for a lesson or puzzle that ended before its game did.
    pub fn at_rest(position: &Position, sowings: &[Sowing]) -> Scene {
        let mut scene = Scene::after_sowings(position, sowings);
        scene.mark_gains(position, sowings);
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

    fn mark_turn(&mut self, turn: &[Sowing]) {
        let mover = turn[0].side;
        let mut lifted = Vec::new();
        let mut captures = Vec::new();
        for event in turn.iter().flat_map(Sowing::events) {
            match event {
                SowingEvent::Lift { pit, .. } => lifted.push(pit),
                SowingEvent::Drop(hole) => {
                    let trail = Mark::Trail { hole, sower: mover };
                    if !self.marks.contains(&trail) {
                        self.marks.push(trail);
                    }
                }
                SowingEvent::FreeTurn | SowingEvent::Relay { .. } => {}
                SowingEvent::Capture { pit, facing } => captures.push((pit, facing)),
                SowingEvent::Sweep { side, pit, stones } => {
                    self.marks.push(Mark::Swept(Hole::Pit(side, pit), stones))
                }
            }
        }
        // Mark captures last, because each depends on what its bowl already shows.
        for (pit, facing) in captures {
            self.mark_capture(mover, pit, facing);
        }
        let last = turn[turn.len() - 1];
        if last.lifts > 1 && matches!(last.last, Hole::Pit(..)) {
            self.tag(last.last, Caption::Ended, Tone::Plain);
        }
        self.mark_lifts(mover, &lifted);
    }

    fn mark_capture(&mut self, mover: Side, pit: Pit, facing: u8) {
        let [capturing, captured] = [mover, !mover].map(|owner| Hole::Pit(owner, pit));
        if self.is_blank(capturing) {
            self.marks.push(Mark::Capturing(capturing));
        }
        if self.is_blank(captured) {
            self.marks.push(Mark::Captured(captured, facing));
        } else {
            self.tag(captured, Caption::Lost(facing), Tone::Loss);
        }
    }

    /// Marks the pits that a turn sowed, and in a chain their order.
    fn mark_lifts(&mut self, mover: Side, lifted: &[Pit]) {
        for pit in Pit::ALL {
            let hole = Hole::Pit(mover, pit);
            let orders: Vec<usize> = (1..=lifted.len())
                .filter(|order| lifted[order - 1] == pit)
                .collect();
            let caption = match orders[..] {
                [] => continue,
                [_] if lifted.len() == 1 => Caption::Sown,
                [only] => Caption::Order(only),
                [first, second] => Caption::TwoOrders(first, second),
                [first, .., last] => Caption::ManyOrders { first, last },
            };
            let has_arrow = self.is_blank(hole);
            if has_arrow {
                self.marks.push(Mark::Lifted(hole));
            }
            if lifted.len() > 1 || !has_arrow {
                self.tag(hole, caption, Tone::Plain);
            }
        }
    }

    /// Returns whether its bowl has neither stones nor a sign.
    fn is_blank(&self, hole: Hole) -> bool {
        let is_in_bowl = |mark: &Mark| matches!(*mark, Mark::Lifted(at) | Mark::Capturing(at) | Mark::Captured(at, _) | Mark::Swept(at, _) if at == hole);
        self.stones(hole) == 0 && !self.marks.iter().any(is_in_bowl)
    }

    /// Adds a tag to a hole, unless it has one.
    fn tag(&mut self, hole: Hole, caption: Caption, tone: Tone) {
        if !self.marks.iter().any(|mark| mark.is_tag_on(hole)) {
            self.marks.push(Mark::Tag {
                hole,
                caption,
                tone,
            });
        }
    }

    fn mark_choice(&mut self, position: &Position, mover: Side, sowings: &[Sowing]) {
        for pit in position.legal_pits() {
            self.marks.push(Mark::Glow(Hole::Pit(mover, pit)));
        }
        if sowings.last().is_some_and(Sowing::free_turn) {
            self.highlight(mover, Caption::FreeTurn(mover));
        } else {
            self.highlight(mover, Caption::ToMove(mover));
        }
        self.mark_gains(position, sowings);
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
        self.marks.retain(|mark| !matches!(mark, Mark::Tag { .. }));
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

fn summary(turn: &[Sowing], swept: u8) -> Caption {
    let skipped = turn.len().saturating_sub(LISTED);
    Caption::Sowed {
        side: turn[0].side,
        pits: turn[skipped..].iter().map(|sowing| sowing.pit).collect(),
        clipped: skipped > 0,
        captured: turn[turn.len() - 1]
            .capture
            .map_or(0, |capture| capture.stones()),
        swept,
    }
}
