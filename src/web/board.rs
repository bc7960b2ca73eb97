//! A screen's picture as the data of a live board.

use super::protocol::{
    BoardData, ClockData, EndingName, EventData, MarkData, PitData, SowingData, StatusData,
};
use super::screen::Viewer;
use crate::app::{Page, ReviewPage, ReviewStep};
use crate::game::learning::ExerciseState;
use crate::game::{Game, Seat, TimeControl, Verdict};
use crate::render::{Caption, Highlight, Mark, Picture, Scene, Tone};
use crate::rules::{Hole, Outcome, Side, Sowing, SowingEvent};
use crate::view::{Image, Screen, View};
use crate::view::{say, web};

/// Returns `None` for a screen with no picture.
pub fn data(view: View, viewer: Viewer, page: &Page, screen: &Screen) -> Option<BoardData> {
    let image = screen.image.as_ref()?;
    let scene = scene(page, &image.picture)?;
    let pits = pits(page, screen);
    let mut marks: Vec<MarkData> = scene
        .marks
        .iter()
        .map(|mark| mark_data(image, mark))
        .collect();
    marks.extend(pits.iter().filter_map(sign));
    if let Page::Review(review) = page {
        marks.extend(pit_values(review));
    }
    let status = |side: Side| StatusData {
        side: side.into(),
        text: image.caption(&scene.status_lines[side].caption),
        is_active: scene.status_lines[side].highlight != Highlight::Off,
    };
    let replay = match page {
        _ if scene.sowings.is_empty() => None,
        Page::Board(board) if !board.named.game.is_over() => Some(say!(view, "button-last-turn")),
        Page::Replay(_) | Page::Rules(_) | Page::Puzzle(_) if is_demonstration(page) => {
            Some(say!(view, "button-replay"))
        }
        _ => None,
    };
    Some(BoardData {
        holes: scene.holes.to_vec(),
        label: image.alt_text.clone(),
        pits,
        marks,
        statuses: Side::BOTH.map(status).into(),
        banner: scene.banner.as_ref().map(|banner| image.caption(banner)),
        ending: ending(viewer, page),
        clock: match page {
            Page::Board(board) => clock(&board.named.game),
            _ => None,
        },
        sowings: scene
            .sowings
            .iter()
            .map(|sowing| sowing_data(image, sowing))
            .collect(),
        is_demonstration: is_demonstration(page),
        replay_label: replay.map(|label| label.plain()),
    })
}

fn scene(page: &Page, picture: &Picture) -> Option<Scene> {
    let mut scene = match (picture, page) {
        (Picture::Board(scene) | Picture::Animated(scene, _), _) => scene.clone(),
        (Picture::BeforeAndAfter(sowing), _) => Scene::new(&sowing.after, &[*sowing], None),
        (Picture::Replay(record, ending) | Picture::LastTurn(record, ending), _) => Scene {
            sowings: record.sowings().to_vec(),
            ..Scene::new(record.position(), &[], *ending)
        },
        (Picture::Chart(..), Page::Review(review)) => {
            Scene::new(review.named.game.position(), &[], review.named.game.ending)
        }
        (Picture::Chart(..), _) => return None,
    };
    // Stepping forward through a review plays the sowing that is being left.
    if let Page::Review(review) = page {
        let all = review.named.game.record.sowings();
        let shown = review.step.as_ref().map_or(all.len(), |step| step.index);
        scene.sowings = Vec::from_iter(all[..shown].last().copied());
    }
    Some(scene)
}

fn is_demonstration(page: &Page) -> bool {
    match page {
        Page::Replay(_) | Page::Rules(_) | Page::BestLine(_) => true,
        Page::Puzzle(puzzle) => puzzle.solution.is_some() || puzzle.refutation.is_some(),
        _ => false,
    }
}

fn pits(page: &Page, screen: &Screen) -> Vec<PitData> {
    let mover = match page {
        Page::Board(board) => board.named.game.turn().unwrap_or(Side::Purple),
        _ => Side::Purple,
    };
    let buttons = screen.rows.iter().flatten();
    let pits = buttons.filter_map(|button| {
        Some(PitData {
            hole: Hole::Pit(mover, button.request.pit()?).index(),
            label: button.label.clone(),
            action: button.enabled.then(|| button.request.id()),
        })
    });
    pits.collect()
}

/// Returns the coach's sign for a pit, which follows the count in its label.
fn sign(pit: &PitData) -> Option<MarkData> {
    let (_, last_word) = pit.label.rsplit_once(' ')?;
    last_word.parse::<u8>().is_err().then(|| MarkData {
        hole: pit.hole,
        kind: "sign",
        text: last_word.into(),
    })
}

fn mark_data(image: &Image, mark: &Mark) -> MarkData {
    let (hole, kind, text) = match *mark {
        Mark::Glow(hole) => (hole, "glow", String::new()),
        Mark::Origin { hole, ref order } if order.is_empty() => (hole, "lifted", String::new()),
        Mark::Origin { hole, ref order } => (hole, "tag", order.clone()),
        Mark::Trail {
            hole,
            is_last: true,
            ..
        } => (hole, "trail last", String::new()),
        Mark::Trail { hole, .. } => (hole, "trail", String::new()),
        Mark::Captured(hole, stones) => (hole, "captured", format!("−{stones}")),
        Mark::Tag {
            hole,
            ref caption,
            tone,
        } => {
            let kind = match tone {
                Tone::Plain => "tag",
                Tone::Advice => "advice",
            };
            (hole, kind, image.caption(caption))
        }
        Mark::Gained(side, stones) => (Hole::Store(side), "gained", format!("+{stones}")),
        Mark::Crown(side) => (Hole::Store(side), "crown", "♛".into()),
    };
    MarkData {
        hole: hole.index(),
        kind,
        text,
    }
}

/// Returns the final score that each pit of a review's step leads to.
fn pit_values(page: &ReviewPage) -> Vec<MarkData> {
    let (
        Some(review),
        Some(ReviewStep {
            index,
            analysis: Some(analysis),
        }),
    ) = (&page.review, &page.step)
    else {
        return Vec::new();
    };
    let sowing = review.sowings[*index];
    let values = analysis
        .values
        .iter()
        .filter(|_| review.judges(sowing.side));
    let marks = values.map(|value| MarkData {
        hole: Hole::Pit(sowing.side, value.pit).index(),
        kind: "value",
        text: web::score(&sowing.before, value.lead, value.proved).plain(),
    });
    marks.collect()
}

fn ending(viewer: Viewer, page: &Page) -> Option<EndingName> {
    let is_won = match page {
        Page::Board(board) if board.named.game.is_over() => {
            let game = &board.named.game;
            match game
                .side_of(viewer.player)
                .filter(|_| game.seats.navy != Seat::SameDevice)
            {
                Some(side) => game.verdict(side) == Some(Verdict::Win),
                None => matches!(game.outcome(), Some(Outcome::Won(_))),
            }
        }
        Page::Lesson(lesson) if lesson.state != ExerciseState::Open => {
            lesson.state == ExerciseState::Passed
        }
        Page::Puzzle(puzzle) if puzzle.played.state != ExerciseState::Open => {
            puzzle.played.state == ExerciseState::Passed
        }
        _ => return None,
    };
    Some(if is_won {
        EndingName::Won
    } else {
        EndingName::Other
    })
}

fn clock(game: &Game) -> Option<ClockData> {
    let turn = game.turn().filter(|_| !game.position_was_refused())?;
    let (side, ends_at) = match game.policy().clock {
        TimeControl::EachMove { .. } => (turn, game.mode.versus()?.claimable_at()),
        TimeControl::Strict { .. } if game.awaits_claim() => (!turn, game.expiry()?.0),
        TimeControl::Strict { .. } => (turn, game.expiry()?.0),
        TimeControl::None | TimeControl::Deadline(_) => return None,
    };
    Some(ClockData {
        side: side.into(),
        ends_at: ends_at.0,
    })
}

fn sowing_data(image: &Image, sowing: &Sowing) -> SowingData {
    let (mover, store) = (sowing.side, Hole::Store(sowing.side).index());
    let mut events = Vec::new();
    for event in sowing.events() {
        match event {
            SowingEvent::Lift { pit, .. } => events.push(EventData::Lift {
                hole: Hole::Pit(mover, pit).index(),
            }),
            SowingEvent::Relay { hole, .. } => events.push(EventData::Lift { hole: hole.index() }),
            SowingEvent::Drop(hole) => events.push(EventData::Drop { hole: hole.index() }),
            SowingEvent::FreeTurn => events.push(EventData::FreeTurn {
                store,
                caption: image.caption(&Caption::FreeTurn(mover)),
            }),
            SowingEvent::Capture { pit, facing } => events.push(EventData::Capture {
                holes: [!mover, mover]
                    .map(|side| Hole::Pit(side, pit).index())
                    .into(),
                store,
                caption: image.caption(&Caption::Captures(mover, facing + 1)),
            }),
            // The page sweeps a whole row in one motion.
            SowingEvent::Sweep { side, pit, .. } => match events.last_mut() {
                Some(EventData::Sweep { holes, .. }) => holes.push(Hole::Pit(side, pit).index()),
                _ => events.push(EventData::Sweep {
                    side: side.into(),
                    holes: vec![Hole::Pit(side, pit).index()],
                    store: Hole::Store(side).index(),
                    caption: image.caption(&Caption::Sweeps(
                        side,
                        sowing.sweep.map_or(0, |sweep| sweep.stones()),
                    )),
                }),
            },
        }
    }
    SowingData {
        before: sowing.before.holes().to_vec(),
        side: mover.into(),
        caption: image.caption(&Caption::Sows(mover, sowing.pit)),
        events,
    }
}
