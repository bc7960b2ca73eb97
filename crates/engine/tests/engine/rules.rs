use mancala_engine::unstable::{Avalanche, Kalah, PackedBoard, RuleSet};
use mancala_engine::{Hole, IllegalMove, Outcome, Pit, Position, Rules, SetupError, Side, Stones};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::positions::any_position;
use crate::{holes, json_lines, random_game, side};

#[test]
fn every_openspiel_game_replays_the_same() {
    let mut sowings = 0;
    for game in json_lines(include_str!("../data/games.jsonl")) {
        let mut position = Position::opening(Stones::Four);
        for (pit, after) in game["moves"]
            .as_array()
            .unwrap()
            .iter()
            .zip(game["after"].as_array().unwrap())
        {
            position = position
                .sow(
                    Pit::sowing_order(position.turn().unwrap())[pit.as_u64().unwrap() as usize - 1],
                )
                .unwrap()
                .after;
            let mut expected = holes(&after["board"]);
            if after["side"].is_null() {
                // OpenSpiel leaves the last board unswept.
                expected = [0; 14];
                [expected[6], expected[13]] =
                    serde_json::from_value(game["score"].clone()).unwrap();
            }
            assert_eq!(
                (position.holes(), position.turn()),
                (expected, side(&after["side"])),
                "game {}",
                game["id"]
            );
            sowings += 1;
        }
        assert_eq!(
            position.outcome(),
            Some(side(&game["winner"]).map_or(Outcome::Tied, Outcome::Won))
        );
    }
    assert_eq!(sowings, 17_331);
}

#[test]
fn a_sowings_events_lead_from_its_first_position_to_its_last() {
    for game in 1..300_usize {
        let rules = [Rules::Kalah, Rules::Avalanche][game % 2];
        let mut position = Position::opening(Stones::Four).with_rules(rules);
        for step in 0.. {
            let choices: Vec<_> = position.sowings().collect();
            if choices.is_empty() {
                break;
            }
            let sowing = choices[(game * (step + game) / 3) % choices.len()];
            let mut holes = position.holes();
            for event in sowing.events() {
                event.apply(sowing.side, &mut holes);
            }
            assert_eq!(holes, sowing.after.holes(), "{sowing:?}");
            position = sowing.after;
        }
    }
}

/// Counts, for each depth: sequences, and those that end the game, end in the store, and capture.
fn perft(position: &Position, counts: &mut [[u64; 4]]) {
    let Some((here, deeper)) = counts.split_first_mut() else {
        return;
    };
    for pit in position.legal_pits() {
        let sowing = position.sow(pit).unwrap();
        let events = [
            true,
            sowing.after.turn().is_none(),
            sowing.last == Hole::Store(sowing.side),
            sowing.capture.is_some(),
        ];
        for (count, happened) in here.iter_mut().zip(events) {
            *count += u64::from(happened);
        }
        perft(&sowing.after, deeper);
    }
}

fn check_perft(depth: usize) {
    let table: Value = serde_json::from_str(include_str!("../data/perft.json")).unwrap();
    for (stones, key) in [(Stones::Four, "4"), (Stones::Three, "3")] {
        let mut counts = vec![[0; 4]; depth];
        perft(&Position::opening(stones), &mut counts);
        let expected = (0..depth).map(|row| {
            ["leaves", "ended", "in_store", "captures"]
                .map(|column| table[key][row][column].as_u64().unwrap())
        });
        assert_eq!(counts, expected.collect::<Vec<_>>());
    }
}

#[test]
fn perft_agrees_to_depth_10() {
    check_perft(10);
}

#[test]
#[ignore = "slow: takes most of a minute"]
fn perft_agrees_to_depth_12() {
    check_perft(12);
}

#[test]
fn the_cases_that_other_programs_got_wrong() {
    for (case, before, pit, after) in [
        (
            "facing pit empty",
            "1 0 4 4 4 4 7 4 4 4 4 0 4 4 purple",
            Pit::A,
            "0 1 4 4 4 4 7 4 4 4 4 0 4 4 navy",
        ),
        (
            "Navy's store skipped",
            "2 2 2 2 2 8 8 2 2 2 2 2 2 10 purple",
            Pit::F,
            "3 2 2 2 2 0 9 3 3 3 3 3 3 10 navy",
        ),
        (
            "Purple's store skipped",
            "2 2 2 2 2 2 10 2 2 2 2 2 8 8 navy",
            Pit::A,
            "3 3 3 3 3 3 10 3 2 2 2 2 0 9 purple",
        ),
        (
            "thirteen come home",
            "13 2 2 2 2 2 5 2 2 2 2 2 3 7 purple",
            Pit::A,
            "0 3 3 3 3 3 11 3 3 3 3 3 0 7 navy",
        ),
        (
            "fourteen refill the pit",
            "14 2 2 2 2 2 5 2 2 2 2 2 2 7 purple",
            Pit::A,
            "1 4 3 3 3 3 6 3 3 3 3 3 3 7 navy",
        ),
        (
            "last stone in the store",
            "0 0 0 0 0 1 22 2 2 2 1 0 0 18 purple",
            Pit::F,
            "0 0 0 0 0 0 23 0 0 0 0 0 0 25 over",
        ),
        (
            "tie after the sweep",
            "0 0 0 0 0 1 23 1 1 1 1 0 0 20 purple",
            Pit::F,
            "0 0 0 0 0 0 24 0 0 0 0 0 0 24 over",
        ),
        (
            "capture empties the rival",
            "1 0 0 0 0 3 19 0 0 0 0 4 0 21 purple",
            Pit::A,
            "0 0 0 0 0 0 27 0 0 0 0 0 0 21 over",
        ),
    ] {
        let sowing = before.parse::<Position>().unwrap().sow(pit).unwrap();
        assert_eq!(
            (sowing.after.to_string().as_str(), sowing.free_turn()),
            (after, false),
            "{case}"
        );
    }
}

#[test]
fn illegal_positions_and_moves_are_refused() {
    assert_eq!(
        Position::new([4; 14], Side::Purple),
        Err(SetupError::TooManyStones(56))
    );
    assert_eq!(
        Position::new([1, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 9], Side::Purple),
        Err(SetupError::Finished(Side::Navy))
    );
    assert_eq!(
        Position::opening(Stones::Four)
            .sow(Pit::C)
            .unwrap()
            .after
            .sow(Pit::C),
        Err(IllegalMove::EmptyPit(Pit::C))
    );
    assert_eq!(
        random_game(0).position().sow(Pit::A),
        Err(IllegalMove::GameOver)
    );
}

fn packed<R: RuleSet>(position: &Position, mover: Side) -> PackedBoard<R> {
    let row = |side| Pit::sowing_order(side).map(|pit| position.stones(Hole::Pit(side, pit)));
    PackedBoard::from_rows(row(mover), row(!mover))
}

fn check_packed_sowings<R: RuleSet>(position: &Position) {
    let side = position.turn().unwrap();
    let board = packed::<R>(position, side);
    assert_eq!(board.moves().count(), position.legal_pits().count());
    assert_eq!(board.move_count() as usize, position.legal_pits().count());
    for pit in board.moves() {
        let (step, sowing) = (
            board.sow(pit),
            position.sow(Pit::sowing_order(side)[pit]).unwrap(),
        );
        let banked = sowing.after.stones(Hole::Store(side)) - position.stones(Hole::Store(side));
        assert_eq!(step.gain, i32::from(banked));
        let next = sowing
            .after
            .turn()
            .map(|mover| (packed(&sowing.after, mover), sowing.free_turn()));
        assert_eq!((!step.over).then_some((step.next, step.again)), next);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn stones_are_conserved_and_the_report_accounts_for_each(position in any_position()) {
        for sowing in position.legal_pits().map(|pit| position.sow(pit).unwrap()) {
            prop_assert_eq!(sowing.after.holes().iter().sum::<u8>(), position.holes().iter().sum::<u8>());
            prop_assert_eq!((sowing.path().count(), sowing.path().last()), (sowing.stones.into(), Some(sowing.last)));
            for side in Side::BOTH {
                let dropped = sowing.path().filter(|&hole| hole == Hole::Store(side)).count() as u8;
                let captured = sowing.capture.filter(|_| side == sowing.side).map_or(0, |capture| capture.stones());
                let swept = sowing.sweep.filter(|sweep| sweep.side == side).map_or(0, |sweep| sweep.stones());
                prop_assert_eq!(sowing.after.stones(Hole::Store(side)), position.stones(Hole::Store(side)) + dropped + captured + swept);
            }
        }
    }

    #[test]
    fn the_searches_board_sows_as_the_rules_do(position in any_position()) {
        check_packed_sowings::<Kalah>(&position);
        check_packed_sowings::<Avalanche>(&position.with_rules(Rules::Avalanche));
    }

    #[test]
    fn the_same_stones_have_another_key_in_avalanche(position in any_position()) {
        prop_assert!(packed::<Avalanche>(&position, Side::Purple).key() >= 1 << 60);
    }

    #[test]
    fn a_boards_key_can_be_read_back_so_no_two_share_one(position in any_position()) {
        let board = packed::<Kalah>(&position, Side::Purple);
        let bits: String = format!("{:b}", board.key()).chars().rev().collect();
        let pits: Vec<u8> = bits.split_terminator('1').map(|zeros| zeros.len() as u8).collect();
        prop_assert!(board.key() < 1 << 60);
        prop_assert_eq!(pits, board.pits());
    }
}
