//! Levels 1 to 3: how often each beats the one below, and how long a sowing takes.

mod common;

use std::time::Duration;

use mancala_engine::{GameRecord, Level, Outcome, Side, Stones};

use common::seeded_games::game_between;
use common::{percentile, timed};

fn main() {
    for levels in [
        [Level::Seedling, Level::Smart],
        [Level::Smart, Level::Mastermind],
    ] {
        let games: Vec<GameRecord> = (0..1000)
            .map(|seed| game_between(levels, Stones::Four, seed))
            .collect();
        let wins = games
            .iter()
            .filter(|game| game.position().outcome() == Some(Outcome::Won(Side::Navy)))
            .count();
        let replies = games
            .iter()
            .flat_map(GameRecord::sowings)
            .filter(|sowing| sowing.side == Side::Navy);
        let times: Vec<Duration> = replies
            .map(|sowing| timed(|| std::hint::black_box(levels[1].choose(&sowing.before, 0))).1)
            .collect();
        let [median, slowest] = [50, 100].map(|percent| percentile(&times, percent));
        println!(
            "{} as Navy beats {} in {wins} of 1000; a sowing takes a median {median:.2?}, at most {slowest:.2?}",
            levels[1], levels[0]
        );
        assert!(wins > 900, "a level hardly beats the one below");
    }
}
