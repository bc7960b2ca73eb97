//! Redraws `docs/images/` from one seeded game: `cargo run --release --example make_doc_images`.

use std::path::Path;
use std::time::Instant;

use mancala_bot::rules::{Side, Stones};
use mancala_bot::unstable::engine::puzzles::PuzzleId;
use mancala_bot::unstable::engine::solver::book::Book;
use mancala_bot::unstable::engine::solver::{Solver, TableSizes};
use mancala_bot::unstable::engine::{Evaluator, Level, Review};
use mancala_bot::unstable::game::{Game, GameId, Mode, NewGame, PlayerId, Timestamp};
use mancala_bot::unstable::render::{Picture, Scene};
use mancala_bot::unstable::view::Language;

/// The README gives this one's answer.
const PUZZLE: PuzzleId = PuzzleId(2132);

fn main() -> std::io::Result<()> {
    let terms = NewGame::from_opening(Mode::Ladder(Level::Smart), Stones::Four, 5);
    let seats = terms.seats_for(PlayerId(1)).unwrap();
    let mut game = Game::new(GameId(1), seats, terms, Timestamp(0));
    let mut board = None;
    while let Some(sowing) = Level::Smart.choose(game.position(), game.revision.into()) {
        game.play(Side::Purple, sowing.pit, Timestamp(0)).unwrap();
        let navy: Vec<_> = game
            .latest_sowings()
            .iter()
            .filter(|sowing| sowing.side == Side::Navy)
            .collect();
        let shows_a_chain_and_a_capture = navy.len() == 2 && navy[1].capture.is_some();
        if shows_a_chain_and_a_capture && board.is_none() {
            board = Some(Scene::new(
                game.position(),
                game.latest_sowings(),
                game.ending,
            ));
        }
    }
    let solver = Solver::new(TableSizes::STANDARD, Some(Book::built_in()));
    let review = Review::compute(
        Evaluator::Perfect(&solver),
        game.record.start(),
        game.record.sowings(),
        Instant::now() + Review::TIME_LIMIT,
    );

    let puzzle = Scene::at_rest(&PUZZLE.puzzle().unwrap().start, &[]);

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    for (name, picture) in [
        ("board.png", Picture::Board(board.unwrap())),
        ("puzzle.png", Picture::Board(puzzle)),
        ("review.png", Picture::Chart(review, Side::Purple)),
        (
            "replay.gif",
            Picture::Replay(game.record.clone(), game.ending),
        ),
    ] {
        std::fs::write(folder.join(name), Language::english().draw(&picture))?;
    }
    Ok(())
}
