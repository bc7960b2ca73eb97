//! A game or a turn as a GIF, one stone at a time. Each frame holds only what changed.

use std::borrow::Cow;

use super::art::{CLEAR, PALETTE};
use super::board;
use super::layout::{HEIGHT, WIDTH};
use crate::scene::{Highlight, Mark, Scene};
use crate::{Caption, Translator};
use mancala_engine::{Ending, GameRecord};
use mancala_engine::{Hole, Rules, Sowing, SowingEvent, Sweep};

// The time for each stone. GIF delays are in hundredths of a second.
const PER_STONE: u16 = 14;
const SHORT_PAUSE: u16 = 45;
const LONG_PAUSE: u16 = 110;
const FINAL_PAUSE: u16 = 500;
/// The shortest delay that clients honour. They stretch a shorter one.
const INSTANT: u16 = 2;
/// About the most frames that the relays of one GIF get, which keeps it to a few megabytes.
const MAX_RELAY_FRAMES: usize = 120;
const TEN_MINUTES: u16 = 60_000;

pub fn gif(record: &GameRecord, ending: Option<Ending>, translate: Translator) -> Vec<u8> {
    let mut frames = vec![(Scene::plain(record.start().holes()), LONG_PAUSE)];
    animate_all(record.sowings(), &mut frames);
    let last_turn = record.turns().next_back().unwrap_or_default();
    let last = Scene::new(record.position(), last_turn, ending);
    frames.push((last, FINAL_PAUSE));
    encode(&frames, true, translate)
        .expect("frames of the canvas's size can always be written to memory")
}

/// Plays the sowings that led to a scene. The first and last frames are the scene itself, so a
/// client that does not play the GIF, or loops it, still shows the true position.
pub fn animated_board(scene: &Scene, sowings: &[Sowing], translate: Translator) -> Vec<u8> {
    let mut frames = vec![(scene.clone(), INSTANT)];
    animate_all(sowings, &mut frames);
    // The legal pits glow throughout, since their buttons already work. It also saves drawing the
    // glow twice more.
    let glows = scene
        .marks
        .iter()
        .filter(|mark| matches!(mark, Mark::Glow(_)));
    for (frame, _) in &mut frames[1..] {
        frame.marks.splice(..0, glows.clone().cloned());
        // Navy's status line stays as it is too, except while Navy sows.
        if frame.status_lines.navy.highlight == Highlight::Off
            && scene.status_lines.navy.highlight == Highlight::Off
        {
            frame.status_lines.navy = scene.status_lines.navy.clone();
        }
    }
    frames.push((scene.clone(), TEN_MINUTES));
    encode(&frames, false, translate)
        .expect("frames of the canvas's size can always be written to memory")
}

fn animate_all(sowings: &[Sowing], frames: &mut Vec<(Scene, u16)>) {
    let relays: usize = sowings
        .iter()
        .map(|sowing| usize::from(sowing.lifts) - 1)
        .sum();
    for sowing in sowings {
        animate(sowing, relays.div_ceil(MAX_RELAY_FRAMES).max(1), frames);
    }
}

/// Adds a frame for each of a sowing's events. Avalanche has far more of those, so it gets a frame
/// only as a hand runs out, and of a relay only every `lifts_per_frame` times.
fn animate(sowing: &Sowing, lifts_per_frame: usize, frames: &mut Vec<(Scene, u16)>) {
    let is_avalanche = sowing.before.rules() == Rules::Avalanche;
    let mut lifts_left = usize::from(sowing.lifts);
    let mover = sowing.side;
    let mut scene = Scene::about_to(sowing);
    let mut in_hand = 0;
    let mut from = Hole::Pit(mover, sowing.pit);
    for event in sowing.events() {
        event.apply(mover, &mut scene.holes);
        let delay = match event {
            SowingEvent::Lift { stones, .. } | SowingEvent::Relay { stones, .. } => {
                in_hand = stones;
                scene.marks = vec![Mark::Origin {
                    hole: from,
                    order: String::new(),
                }];
                if is_avalanche {
                    continue;
                }
                SHORT_PAUSE
            }

            SowingEvent::Drop(hole) => {
                in_hand -= 1;
                scene.extend_trail(from, hole);
                from = hole;
                lifts_left -= usize::from(in_hand == 0);
                if is_avalanche && (in_hand > 0 || !lifts_left.is_multiple_of(lifts_per_frame)) {
                    continue;
                }
                if in_hand == 0 { SHORT_PAUSE } else { PER_STONE }
            }
            SowingEvent::FreeTurn => {
                scene.highlight(mover, Caption::FreeTurn(mover));
                SHORT_PAUSE
            }
            SowingEvent::Capture { pit, facing } => {
                scene.marks.extend([
                    Mark::Gained(mover, facing + 1),
                    Mark::Captured(Hole::Pit(!mover, pit), facing),
                ]);
                scene.status_lines[mover].caption = Caption::Captures(mover, facing + 1);
                LONG_PAUSE
            }
            SowingEvent::Sweep { side, .. } => {
                let total = sowing.sweep.map_or(0, Sweep::stones);
                scene = Scene::plain(scene.holes);
                scene.highlight(side, Caption::Sweeps(side, total));
                SHORT_PAUSE
            }
        };
        frames.push((scene.clone(), delay));
    }
}

fn encode(
    frames: &[(Scene, u16)],
    loops: bool,
    translate: Translator,
) -> Result<Vec<u8>, gif::EncodingError> {
    let palette = PALETTE.colours.as_flattened();
    let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, palette)?;
    if loops {
        encoder.set_repeat(gif::Repeat::Infinite)?;
    }
    let mut shown = vec![CLEAR; WIDTH * HEIGHT];
    for (scene, delay) in frames {
        let next = board::draw(scene, translate).pixels;
        encoder.write_frame(&gif::Frame {
            delay: *delay,
            ..difference(&shown, &next)
        })?;
        shown = next;
    }
    encoder.into_inner()
}

/// Returns the smallest rectangle that turns `shown` into `next`, clear wherever they agree.
fn difference(shown: &[u8], next: &[u8]) -> gif::Frame<'static> {
    let rows = || shown.chunks(WIDTH).zip(next.chunks(WIDTH));
    let (mut left, mut right, mut top, mut bottom) = (WIDTH - 1, 0, HEIGHT - 1, 0);
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        (top, bottom) = (top.min(y), y);
        left = (0..left).find(|&x| old[x] != new[x]).unwrap_or(left);
        right = (right..WIDTH).rfind(|&x| old[x] != new[x]).unwrap_or(right);
    }
    let (right, bottom) = (right.max(left), bottom.max(top));
    let mut pixels = Vec::new();
    for (old, new) in rows().take(bottom + 1).skip(top) {
        pixels.extend(
            old[left..=right]
                .iter()
                .zip(&new[left..=right])
                .map(|(old, &new)| if *old == new { CLEAR } else { new }),
        );
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(CLEAR),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Owned(pixels),
        ..gif::Frame::default()
    }
}
