//! Pictures are compared as decoded pixels, since their bytes change with the compressor.

use image::RgbImage;
use mancala_bot::rules::{Hole, Pit, Position, Side, Sowing, Stones};
use mancala_bot::unstable::engine::Level;
use mancala_bot::unstable::game::{Ending, GameRecord};
use mancala_bot::unstable::render::draw::layout;
use mancala_bot::unstable::render::{Picture, Scene};
use mancala_bot::unstable::view::Language;

use crate::game_between;
use crate::random_game;

fn png(position: &Position, sowings: &[Sowing], ending: Option<Ending>) -> Vec<u8> {
    Language::english().draw(&Picture::Board(Scene::new(position, sowings, ending)))
}

fn pixels(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// Returns whether two boards differ inside this hole's bowl.
fn differ_at(one: &RgbImage, other: &RgbImage, hole: Hole) -> bool {
    let (x, y) = layout::bowl(hole);
    (0..60 * 60)
        .map(|n| (x as u32 - 30 + n % 60, y as u32 - 30 + n / 60))
        .any(|(x, y)| one.get_pixel(x, y) != other.get_pixel(x, y))
}

#[test]
fn no_board_is_over_85_kb() {
    let crowded = [
        "6 6 6 6 0 0 0 6 6 6 6 0 0 0 navy",
        "20 1 1 1 1 1 0 20 1 1 1 0 0 0 purple",
        "1 0 0 0 0 0 45 2 0 0 0 0 0 0 navy",
    ];
    let mut sizes = Vec::from(crowded.map(|line| png(&line.parse().unwrap(), &[], None).len()));
    for seed in 0..20 {
        let record = game_between([Level::Seedling, Level::Smart], Stones::Four, seed);
        // As against the computer: the player's last sowing, and the whole reply.
        let mut so_far = GameRecord::new(*record.start());
        for sowing in record.sowings() {
            so_far.sow(sowing.pit).unwrap();
            sizes.push(png(&sowing.after, so_far.since_last_by(Side::Purple), None).len());
        }
    }
    assert!(
        sizes.iter().all(|&size| size <= 85_000),
        "{:?}",
        sizes.iter().max()
    );
}

fn holes_of(side: Side) -> impl Iterator<Item = Hole> {
    Pit::sowing_order(side)
        .map(|pit| Hole::Pit(side, pit))
        .into_iter()
        .chain([Hole::Store(side)])
}

#[test]
fn a_stone_shows_in_its_own_hole_and_no_other() {
    let base = [1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0];
    let draw = |holes| {
        pixels(&png(
            &Position::new(holes, Side::Purple).unwrap(),
            &[],
            None,
        ))
    };
    let holes: Vec<Hole> = Side::BOTH.into_iter().flat_map(holes_of).collect();
    let plain = draw(base);
    for (index, &hole) in holes.iter().enumerate() {
        let fuller = draw(std::array::from_fn(|n| base[n] + u8::from(n == index)));
        assert_eq!(
            holes
                .iter()
                .copied()
                .filter(|&other| differ_at(&plain, &fuller, other))
                .collect::<Vec<_>>(),
            [hole]
        );
    }
    let (navy_a, purple_f) = (
        layout::bowl(Hole::Pit(Side::Navy, Pit::A)),
        layout::bowl(Hole::Pit(Side::Purple, Pit::F)),
    );
    assert!(
        navy_a.0 < purple_f.0 && navy_a.1 < purple_f.1,
        "Navy is on top, and A is on the left"
    );
}

#[test]
fn a_capture_is_marked_in_both_pits_and_each_ending_looks_different() {
    let capture = "1 2 4 0 3 5 8 3 2 6 1 4 2 7 purple"
        .parse::<Position>()
        .unwrap()
        .sow(Pit::B)
        .unwrap();
    let [marked, unmarked] =
        [&[capture][..], &[]].map(|sowings| pixels(&png(&capture.after, sowings, None)));
    assert!(Side::BOTH.into_iter().all(|side| differ_at(
        &marked,
        &unmarked,
        Hole::Pit(side, Pit::D)
    )));
    let endings = [
        None,
        Some(Ending::Resigned(Side::Navy)),
        Some(Ending::Resigned(Side::Purple)),
        Some(Ending::TimedOut(Side::Navy)),
        Some(Ending::Cancelled),
    ];
    let looks: std::collections::HashSet<_> = endings
        .map(|ending| pixels(&png(&capture.after, &[], ending)).into_raw())
        .into();
    assert_eq!(looks.len(), endings.len());
}

#[test]
fn a_replay_has_a_frame_for_every_stone_fits_2_mb_and_ends_on_the_final_board() {
    for record in [random_game(1), random_game(2)] {
        let file =
            Language::english().draw(&Picture::Replay(record.clone(), Some(Ending::PlayedOut)));
        assert!(
            file.len() <= 2_000_000,
            "{} sowings took {} bytes",
            record.sowings().len(),
            file.len()
        );
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&file[..]).unwrap();
        let (mut shown, mut frames) = (
            RgbImage::new(decoder.width().into(), decoder.height().into()),
            0,
        );
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let (left, top, width) = (
                u32::from(frame.left),
                u32::from(frame.top),
                u32::from(frame.width),
            );
            for (n, pixel) in (0..)
                .zip(frame.buffer.chunks(4))
                .filter(|(_, pixel)| pixel[3] > 0)
            {
                shown.put_pixel(
                    left + n % width,
                    top + n / width,
                    [pixel[0], pixel[1], pixel[2]].into(),
                );
            }
            frames += 1;
        }
        assert!(
            frames
                > record
                    .sowings()
                    .iter()
                    .map(|sowing| usize::from(sowing.stones) + 1)
                    .sum::<usize>()
        );
        assert!(
            shown
                == pixels(&png(
                    record.position(),
                    record.turns().next_back().unwrap(),
                    Some(Ending::PlayedOut)
                ))
        );
    }
}

#[test]
fn the_players_own_sowing_is_marked_as_well_as_the_reply() {
    let own = Position::opening(Stones::Four).sow(Pit::A).unwrap();
    let reply = own.after.sow(Pit::F).unwrap();
    let [both, only_reply] =
        [&[own, reply][..], &[reply]].map(|sowings| pixels(&png(&reply.after, sowings, None)));
    assert!(differ_at(
        &both,
        &only_reply,
        Hole::Pit(Side::Purple, Pit::A)
    ));
}

/// After a change of look, run with `UPDATE_GOLDEN=1`, and look at the new files.
#[test]
fn pictures_match_their_golden_images() {
    let opening = Position::opening(Stones::Four);
    let game = random_game(7);
    let capture = game
        .sowings()
        .iter()
        .find(|sowing| sowing.capture.is_some())
        .unwrap();
    let last_turn = game.turns().next_back().unwrap();
    for (name, drawn) in [
        ("opening", png(&opening, &[], None)),
        ("capture", png(&capture.after, &[*capture], None)),
        (
            "result",
            png(game.position(), last_turn, Some(Ending::PlayedOut)),
        ),
        (
            "rules",
            Language::english().draw(&Picture::BeforeAndAfter(*capture)),
        ),
    ] {
        let path = format!(
            "{}/tests/data/golden/{name}.png",
            env!("CARGO_MANIFEST_DIR")
        );
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::write(&path, &drawn).unwrap();
        }
        let (drawn, golden) = (pixels(&drawn), pixels(&std::fs::read(&path).unwrap()));
        assert_eq!(drawn.dimensions(), golden.dimensions(), "{name}");
        // Another processor may round a few edge pixels differently.
        let differing = drawn
            .pixels()
            .zip(golden.pixels())
            .filter(|(one, other)| one != other)
            .count();
        assert!(differing <= 20, "{differing} pixels differ from {path}");
    }
}

#[test]
fn an_animated_board_plays_once_and_begins_and_ends_on_the_new_position() {
    let game = random_game(3);
    let sowings = &game.sowings()[4..7];
    let scene = Scene::new(&sowings[2].after, sowings, None);
    let gif = Language::english().draw(&Picture::Animated(scene.clone(), sowings.to_vec()));
    assert!(
        !gif.windows(8).any(|bytes| bytes == b"NETSCAPE"),
        "it loops"
    );

    let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = vec![0; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in frame.buffer.chunks(frame.width.into()).enumerate() {
            let start = (usize::from(frame.top) + y) * width + usize::from(frame.left);
            for (x, &pixel) in row
                .iter()
                .enumerate()
                .filter(|(_, pixel)| Some(**pixel) != frame.transparent)
            {
                shown[start + x] = pixel;
            }
        }
        frames.push((shown.clone(), frame.delay));
    }
    let (last, delay) = frames.pop().unwrap();
    assert!(frames[0].0 == last && frames[1].0 != last && delay == 60_000);
}
