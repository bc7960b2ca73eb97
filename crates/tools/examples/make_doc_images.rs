//! Redraws `docs/images/` from one seeded game.

use std::time::Instant;

use mancala_bot::unstable::game::{Game, GameId, Mode, NewGame, PlayerId, Timestamp};
use mancala_bot::unstable::view::Language;
use mancala_engine::Side;
use mancala_engine::puzzles::PuzzleId;
use mancala_engine::solver::{Solver, TableSizes};
use mancala_engine::{Evaluator, Level, Review};
use mancala_render::{Picture, Scene};
use mancala_tools::repository_path;

/// The README gives this one's answer.
const PUZZLE: PuzzleId = PuzzleId(2132);

fn main() -> std::io::Result<()> {
    let terms = NewGame::classic(Mode::Ladder(Level::Smart), 5);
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
    let solver = Solver::new(TableSizes::STANDARD);
    let review = Review::compute(
        Evaluator::Perfect(&solver),
        game.record.start(),
        game.record.sowings(),
        Instant::now() + Review::TIME_LIMIT,
    );

    let puzzle = Scene::at_rest(&PUZZLE.puzzle().unwrap().start, &[]);

    let folder = repository_path("docs/images");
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
