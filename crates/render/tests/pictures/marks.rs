//! What a board says about the last turn.

use mancala_engine::{
    Ending, GameRecord, Hole, Level, Pit, Position, Side, Sowing, Stones, avalanche_starts,
};
use mancala_render::unstable::layout;
use mancala_render::{Mark, Picture, Scene};

use crate::decoded::{Decoded, decode};
use crate::draw;
use crate::seeded_games::random_game;

/// Returns the sowings that each board of some seeded games of Kalah and of Avalanche shows.
fn presses(seeds: u64) -> Vec<Vec<Sowing>> {
    let avalanche = |seed| {
        let mut record = GameRecord::new(avalanche_starts::pick(seed, -2));
        while let Some(sowing) = Level::Seedling.choose(record.position(), seed) {
            record.sow(sowing.pit).unwrap();
        }
        record
    };
    let mut presses = Vec::new();
    for game in (0..seeds).flat_map(|seed| [random_game(seed), avalanche(seed)]) {
        let chunks = game.sowings().chunk_by(|_, next| next.side == Side::Navy);
        presses.extend(chunks.map(<[Sowing]>::to_vec));
    }
    presses
}

fn scene(sowings: &[Sowing]) -> Scene {
    Scene::new(&sowings[sowings.len() - 1].after, sowings, None)
}

fn play(start: Position, pits: &[Pit]) -> Vec<Sowing> {
    let mut record = GameRecord::new(start);
    for &pit in pits {
        record.sow(pit).unwrap();
    }
    record.sowings().to_vec()
}

fn origins(scene: &Scene) -> Vec<(Hole, &str)> {
    let origins = scene.marks.iter().filter_map(|mark| match mark {
        Mark::Origin { hole, order } => Some((*hole, order.as_str())),
        _ => None,
    });
    origins.collect()
}

/// Returns each hole of the trail, and whether it ends there.
fn trail(scene: &Scene) -> Vec<(Hole, bool)> {
    let steps = scene.marks.iter().filter_map(|mark| match *mark {
        Mark::Trail { hole, is_last, .. } => Some((hole, is_last)),
        _ => None,
    });
    steps.collect()
}

fn robbed(scene: &Scene) -> Vec<(Hole, u8)> {
    let pits = scene.marks.iter().filter_map(|mark| match *mark {
        Mark::Captured(hole, stones) => Some((hole, stones)),
        _ => None,
    });
    pits.collect()
}

fn pixels(scene: &Scene) -> Decoded {
    decode(&draw(&Picture::Board(scene.clone())))
}

/// Returns whether a point lies on a hole's count, or in its bowl when that holds stones.
fn is_on_stones_or_count(scene: &Scene, hole: Hole, (x, y): (f32, f32)) -> bool {
    let (bowl, plate) = (layout::bowl(hole), layout::count_plate(hole));
    let (width, height) = layout::count_plate_size(hole);
    let beyond_axis = ((y - bowl.1).abs() - layout::stretch(hole)).max(0.0);
    let is_in_bowl = (x - bowl.0).hypot(beyond_axis) <= layout::BOWL_RADIUS;
    let is_on_plate = (x - plate.0).abs() <= width / 2.0 && (y - plate.1).abs() <= height / 2.0;
    is_on_plate || is_in_bowl && scene.stones(hole) > 0
}

#[test]
fn no_mark_covers_a_stone_or_a_count() {
    for (n, sowings) in presses(12).iter().enumerate() {
        let first = &sowings[0];
        let best = first.before.legal_pits().next().unwrap();
        let marked = match n % 8 {
            0 => scene(sowings).with_hint(first.pit),
            1 => Scene::advice(first, &[best]),
            _ => scene(sowings),
        };
        let mut bare = marked.clone();
        bare.marks.retain(|mark| matches!(mark, Mark::Glow(_)));
        let (with, without) = (pixels(&marked), pixels(&bare));
        assert_eq!(with == without, marked == bare, "a mark was not drawn");
        for index in (0..with.pixels.len()).filter(|&n| with.pixels[n] != without.pixels[n]) {
            let point = (
                (index % with.width) as f32 + 0.5,
                (index / with.width) as f32 + 0.5,
            );
            let covered = Hole::all().find(|&hole| is_on_stones_or_count(&marked, hole, point));
            assert_eq!(covered, None, "at {point:?} of {marked:?}");
        }
    }
}

#[test]
fn only_the_last_turn_has_origins_and_only_its_last_sowing_a_trail() {
    let opening = Position::opening(Stones::Four);
    let scene = scene(&play(opening, &[Pit::A, Pit::D, Pit::A]));
    let navy = |pit| Hole::Pit(Side::Navy, pit);
    assert_eq!(origins(&scene), [(navy(Pit::A), "2"), (navy(Pit::D), "1")]);
    let mut steps = vec![(Hole::Store(Side::Navy), false)];
    steps.extend(
        [Pit::A, Pit::B, Pit::C, Pit::D].map(|pit| (Hole::Pit(Side::Purple, pit), pit == Pit::D)),
    );
    assert_eq!(trail(&scene), steps);
}

#[test]
fn a_pit_sown_twice_in_a_chain_has_both_numbers() {
    let start = "4 0 0 0 2 1 17 4 4 4 4 4 4 0 purple".parse().unwrap();
    let scene = scene(&play(start, &[Pit::F, Pit::E, Pit::F]));
    let purple = |pit| Hole::Pit(Side::Purple, pit);
    assert_eq!(
        origins(&scene),
        [(purple(Pit::E), "2"), (purple(Pit::F), "1, 3")]
    );
}

#[test]
fn a_lone_sowing_or_relay_is_marked_where_it_began_and_ended_with_no_number() {
    let mut longest_relay = 0;
    for sowing in presses(20).concat() {
        if sowing.after.turn().is_none() {
            continue;
        }
        let scene = scene(&[sowing]);
        assert_eq!(origins(&scene), [(Hole::Pit(sowing.side, sowing.pit), "")]);
        let mut ends = trail(&scene);
        assert!(ends.len() < Hole::COUNT, "a lap is drawn once");
        ends.retain(|&(_, is_last)| is_last);
        assert_eq!(ends, [(sowing.last, true)]);
        longest_relay = longest_relay.max(sowing.lifts);
    }
    assert!(longest_relay >= 10);
}

#[test]
fn each_store_shows_what_it_gained_since_the_player_last_looked() {
    let scene = scene(&play(Position::opening(Stones::Four), &[Pit::F, Pit::A]));
    for side in Side::BOTH {
        assert!(scene.marks.contains(&Mark::Gained(side, 1)), "{side}");
    }
}

#[test]
fn a_robbed_pit_is_marked_until_a_stone_falls_into_it() {
    let start: Position = "1 2 4 0 3 5 8 3 2 6 1 4 2 7 purple".parse().unwrap();
    let after_reply = |reply| robbed(&scene(&play(start, &[Pit::B, reply])));
    assert_eq!(after_reply(Pit::A), [(Hole::Pit(Side::Navy, Pit::D), 6)]);
    assert_eq!(after_reply(Pit::E), []);
}

#[test]
fn a_board_in_play_has_no_word_on_a_pit() {
    for sowings in presses(20) {
        let marks = scene(&sowings).marks;
        assert!(!marks.iter().any(|mark| matches!(mark, Mark::Tag { .. })));
    }
}

#[test]
fn a_finished_board_has_its_result_and_no_marks() {
    for sowings in presses(20) {
        let position = sowings[sowings.len() - 1].after;
        let ending = position.turn().map(Ending::Resigned);
        let scene = Scene::new(&position, &sowings, ending);
        assert!(scene.banner.is_some());
        assert!(
            matches!(scene.marks[..], [] | [Mark::Crown(_)]),
            "{scene:?}"
        );
    }
}
