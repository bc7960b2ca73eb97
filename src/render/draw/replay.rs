//! A whole game as a GIF, one stone at a time. Each frame holds only what changed.

use std::borrow::Cow;

use super::art::{CLEAR, PALETTE};
use super::board;
use super::layout::{HEIGHT, WIDTH};
use crate::game::{Ending, GameRecord};
use crate::render::scene::{Highlight, Mark, Scene, StatusLine};
use crate::render::{Caption, Translator};
use crate::rules::{Hole, Pit, Side, Sowing};

// In hundredths of a second.
const STONE: u16 = 14;
const BEAT: u16 = 45;
const EVENT: u16 = 110;
const RESULT: u16 = 500;

pub fn gif(record: &GameRecord, ending: Option<Ending>, translate: Translator) -> Vec<u8> {
    let mut frames = vec![(Scene::plain(record.start().holes()), EVENT)];
    for sowing in record.sowings() {
        animate(sowing, &mut frames);
    }
    let last_turn = record.turns().next_back().unwrap_or_default();
    frames.push((Scene::new(record.position(), last_turn, ending), RESULT));
    encode(&frames, translate).expect("frames of the canvas's size can always be written to memory")
}

fn animate(sowing: &Sowing, frames: &mut Vec<(Scene, u16)>) {
    let side = sowing.side;
    let origin = Hole::Pit(side, sowing.pit);
    let mut scene = Scene::about_to(sowing);
    scene.marks = vec![Mark::Lifted(origin)];
    scene.holes[origin.index()] = 0;
    frames.push((scene.clone(), BEAT));
    for (hole, left) in sowing.path().zip((0..sowing.stones).rev()) {
        scene.holes[hole.index()] += 1;
        scene.marks.retain(|mark| *mark != Mark::Lifted(hole));
        scene.marks.push(Mark::Trail { hole, sower: side });
        frames.push((scene.clone(), if left == 0 { BEAT } else { STONE }));
    }
    if sowing.free_turn() {
        scene.status_lines[side] = StatusLine {
            caption: Caption::FreeTurn(side),
            highlight: Highlight::FreeTurn,
        };
        frames.push((scene.clone(), BEAT));
    }
    if let Some(capture) = sowing.capture {
        let [capturing, captured] = [side, !side].map(|owner| Hole::Pit(owner, capture.pit));
        bank(&mut scene, capturing, side);
        bank(&mut scene, captured, side);
        scene.marks.extend([
            Mark::Gained(side, capture.stones()),
            Mark::Capturing(capturing),
            Mark::Captured(captured, capture.facing),
        ]);
        scene.status_lines[side].caption = Caption::Captures(side, capture.stones());
        frames.push((scene.clone(), EVENT));
    }
    if let Some(sweep) = sowing.sweep {
        scene = Scene::plain(scene.holes);
        scene.status_lines[sweep.side] = StatusLine {
            caption: Caption::Sweeps(sweep.side, sweep.stones()),
            highlight: Highlight::On,
        };
        for pit in Pit::sowing_order(sweep.side)
            .into_iter()
            .filter(|&pit| sweep.pits[pit as usize] > 0)
        {
            bank(&mut scene, Hole::Pit(sweep.side, pit), sweep.side);
            scene.marks.push(Mark::Swept(
                Hole::Pit(sweep.side, pit),
                sweep.pits[pit as usize],
            ));
            frames.push((scene.clone(), BEAT));
        }
    }
}

fn bank(scene: &mut Scene, from: Hole, side: Side) {
    scene.holes[Hole::Store(side).index()] += std::mem::take(&mut scene.holes[from.index()]);
}

fn encode(frames: &[(Scene, u16)], translate: Translator) -> Result<Vec<u8>, gif::EncodingError> {
    let mut encoder = gif::Encoder::new(
        Vec::new(),
        WIDTH as u16,
        HEIGHT as u16,
        PALETTE.colours.as_flattened(),
    )?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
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

/// The smallest rectangle that turns `shown` into `next`, clear wherever they agree.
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
