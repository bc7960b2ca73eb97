//! Redraws the README's puzzle.

use mancala_bot::unstable::view::Language;
use mancala_engine::puzzles::PuzzleId;
use mancala_render::{Picture, Scene};
use mancala_tools::repository_path;

/// The README gives this one's answer.
const PUZZLE: PuzzleId = PuzzleId(2132);

fn main() -> std::io::Result<()> {
    let picture = Picture::Board(Scene::at_rest(&PUZZLE.puzzle().unwrap().start, &[]));
    std::fs::write(
        repository_path("docs/images/puzzle.png"),
        Language::english().draw(&picture),
    )
}
