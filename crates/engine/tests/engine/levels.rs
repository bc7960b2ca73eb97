use mancala_engine::{Level, best_line};
use mancala_engine::{Outcome, Pit, Position, Side, Stones};

use crate::{game_between, random_game};

#[test]
fn mastermind_knows_that_turns_need_not_alternate() {
    let position: Position = "0 0 1 0 1 0 21 0 1 0 1 2 0 21 navy".parse().unwrap();
    for seed in 0..20 {
        assert_eq!(
            Level::Mastermind.choose(&position, seed).unwrap().pit,
            Pit::sowing_order(Side::Navy)[4]
        );
    }
}

#[test]
fn smart_counts_captures_sweeps_and_free_turns() {
    for (position, pit) in [
        ("4 4 4 4 4 4 0 4 4 4 4 4 4 0 purple", Pit::C),
        ("1 0 4 4 4 4 7 4 4 4 4 2 4 2 purple", Pit::A),
        ("1 0 0 0 0 1 19 0 0 0 0 1 0 21 purple", Pit::A),
    ] {
        assert!(
            (0..20).all(|seed| Level::Smart
                .choose(&position.parse().unwrap(), seed)
                .unwrap()
                .pit
                == pit),
            "{position}"
        );
    }
}

#[test]
fn seedling_picks_each_pit_about_equally_often() {
    let mut picks = [0; 6];
    for seed in 0..6000 {
        let sowing = Level::Seedling
            .choose(&Position::opening(Stones::Four), seed)
            .unwrap();
        picks[sowing.pit as usize] += 1;
    }
    assert!(
        picks.iter().all(|count| (900..1100).contains(count)),
        "{picks:?}"
    );
}

#[test]
fn each_level_beats_the_one_below_from_second_place() {
    for (levels, least_wins) in [
        ([Level::Seedling, Level::Smart], 950),
        ([Level::Smart, Level::Mastermind], 900),
    ] {
        let won = |&seed: &u64| {
            game_between(levels, Stones::Four, seed)
                .position()
                .outcome()
                == Some(Outcome::Won(Side::Navy))
        };
        let wins = (0..1000).filter(won).count();
        assert!(wins >= least_wins, "{levels:?}: {wins}");
    }
}

#[test]
fn the_best_line_is_as_good_as_trying_everything() {
    fn most(position: &Position, seed: u64) -> u8 {
        match position.turn() {
            None => position.holes()[6],
            Some(Side::Navy) => most(&Level::Smart.choose(position, seed).unwrap().after, seed),
            Some(Side::Purple) => position
                .legal_pits()
                .map(|pit| most(&position.sow(pit).unwrap().after, seed))
                .max()
                .unwrap(),
        }
    }
    let mut checked = 0;
    for seed in 0..60 {
        let small = |position: &Position| position.holes()[6] + position.holes()[13] >= 30;
        if let Some(position) = random_game(seed)
            .sowings()
            .iter()
            .map(|sowing| sowing.before)
            .find(small)
        {
            assert_eq!(
                best_line(&position, seed).stones,
                most(&position, seed),
                "{position}"
            );
            checked += 1;
        }
    }
    assert!(checked > 50);
}
