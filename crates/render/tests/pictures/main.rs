//! Pictures are compared as decoded pixels, since their bytes change with the compressor.

mod decoded;
mod marks;
#[path = "../../../engine/tests/engine/seeded_games.rs"]
mod seeded_games;

use mancala_engine::{Ending, Hole, Pit, Position, Side, Sowing, Stones};
use mancala_render::unstable::{layout, pile};
use mancala_render::{Picture, Scene};

use self::decoded::{Decoded, decode};
use self::seeded_games::random_game;

/// Draws a picture with its captions' names for words.
fn draw(picture: &Picture) -> Vec<u8> {
    picture.encode(&|caption| format!("{caption:?}"))
}

fn board(position: &Position, sowings: &[Sowing], ending: Option<Ending>) -> Decoded {
    decode(&draw(&Picture::Board(Scene::new(
        position, sowings, ending,
    ))))
}

/// Returns whether two boards differ inside this hole's bowl.
fn differ_at(one: &Decoded, other: &Decoded, hole: Hole) -> bool {
    let (x, y) = layout::bowl(hole);
    (0..60 * 60)
        .map(|n| (y as usize - 30 + n / 60) * one.width + x as usize - 30 + n % 60)
        .any(|n| one.pixels[n] != other.pixels[n])
}

#[test]
fn a_stone_shows_in_its_own_hole_and_no_other() {
    let base = [1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0];
    let draw = |holes| board(&Position::new(holes, Side::Purple).unwrap(), &[], None);
    let holes: Vec<Hole> = Hole::all().collect();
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
fn each_ending_looks_different() {
    let position = Position::opening(Stones::Four);
    let endings = [
        None,
        Some(Ending::Resigned(Side::Navy)),
        Some(Ending::Resigned(Side::Purple)),
        Some(Ending::TimedOut(Side::Navy)),
        Some(Ending::Cancelled),
    ];
    let looks: std::collections::HashSet<_> =
        endings.map(|ending| board(&position, &[], ending)).into();
    assert_eq!(looks.len(), endings.len());
}

#[test]
fn a_replay_has_a_frame_for_every_stone_fits_2_mb_and_ends_on_the_final_board() {
    for record in [random_game(1), random_game(2)] {
        let file = draw(&Picture::Replay(record.clone(), Some(Ending::PlayedOut)));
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
            Decoded {
                width: layout::WIDTH,
                pixels: vec![[0; 3]; layout::WIDTH * layout::HEIGHT],
            },
            0,
        );
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let (left, top, width) = (
                usize::from(frame.left),
                usize::from(frame.top),
                usize::from(frame.width),
            );
            for (n, pixel) in (0..)
                .zip(frame.buffer.chunks(4))
                .filter(|(_, pixel)| pixel[3] > 0)
            {
                shown.pixels[(top + n / width) * shown.width + left + n % width] =
                    [pixel[0], pixel[1], pixel[2]];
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
                == board(
                    record.position(),
                    record.turns().next_back().unwrap(),
                    Some(Ending::PlayedOut)
                )
        );
    }
}

#[test]
fn an_animated_board_plays_once_and_begins_and_ends_on_the_new_position() {
    let game = random_game(3);
    let sowings = &game.sowings()[4..7];
    let scene = Scene::new(&sowings[2].after, sowings, None);
    let gif = draw(&Picture::Animated(scene.clone(), sowings.to_vec()));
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

#[test]
fn every_stone_is_drawn_inside_its_bowl_and_hides_no_other() {
    for hole in [Hole::Pit(Side::Purple, Pit::A), Hole::Store(Side::Navy)] {
        for stones in 0..=48 {
            let (radius, points) = pile::arrange(hole, stones);
            assert_eq!(points.len(), usize::from(stones));
            for (n, &(x, y)) in points.iter().enumerate() {
                let beyond_axis = (y.abs() - layout::stretch(hole)).max(0.0);
                assert!(
                    x.hypot(beyond_axis) + radius as f32 <= layout::BOWL_RADIUS,
                    "{stones} in {hole:?}"
                );
                let gap = points[..n]
                    .iter()
                    .map(|other| (other.0 - x).hypot(other.1 - y))
                    .fold(f32::MAX, f32::min);
                assert!(
                    gap >= 1.85 * radius as f32,
                    "{stones} in {hole:?} are {gap} apart"
                );
            }
        }
    }
}
