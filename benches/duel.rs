//! Whether the Daily Duel can always be won, how often by a memorised line, and how long its marks take.

mod common;

use std::collections::HashSet;

use chrono::NaiveDate;
use mancala_bot::rules::{Outcome, Pit, Side};
use mancala_bot::unstable::game::duel::{self, DailyStart};
use mancala_engine::rng::SeededRng;
use mancala_engine::{GameRecord, Level, best_line, costs_against_smart};

use common::{percentile, timed};

fn dates(count: usize) -> impl Iterator<Item = NaiveDate> {
    let first = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
    first.iter_days().take(count)
}

/// Returns whether Purple wins by playing `line`, skipping empty pits, and then its rightmost pit.
fn wins(line: &[Pit], start: DailyStart, date: NaiveDate) -> bool {
    let mut position = start.position(date);
    let mut line = line.iter();
    while let Some(side) = position.turn() {
        let sowing = match side {
            Side::Navy => duel::OPPONENT.choose(&position, duel::seed(date)),
            Side::Purple => line
                .find_map(|&pit| position.sow(pit).ok())
                .or_else(|| position.sow(position.legal_pits().last()?).ok()),
        };
        position = sowing.unwrap().after;
    }
    position.outcome() == Some(Outcome::Won(Side::Purple))
}

fn days_won(line: &[Pit], start: DailyStart) -> usize {
    dates(365).filter(|&date| wins(line, start, date)).count()
}

/// Changes one pit at a time, keeping each change that wins no fewer days. It fits the line to this
/// very year, which no player could do in advance.
fn fitted(mut line: Vec<Pit>, start: DailyStart) -> usize {
    let mut rng = SeededRng::new(b"fitted line ", 0);
    let mut most = days_won(&line, start);
    for _ in 0..2000 {
        let mut changed = line.clone();
        changed[rng.below(line.len())] = rng.pick(&Pit::ALL).unwrap();
        let won = days_won(&changed, start);
        if won >= most {
            (line, most) = (changed, won);
        }
    }
    most
}

/// Times the marks of duels played by each of the three quick levels in turn.
fn time_marks() {
    let time = |(index, date): (usize, NaiveDate)| {
        let (seed, player) = (duel::seed(date), Level::ALL[index % 3]);
        let mut record = GameRecord::new(DailyStart::Fair.position(date));
        while let Some(side) = record.position().turn() {
            let level = [player, duel::OPPONENT][side as usize];
            record
                .sow(level.choose(record.position(), seed).unwrap().pit)
                .unwrap();
        }
        timed(|| costs_against_smart(record.sowings(), seed)).1
    };
    let times: Vec<_> = dates(1000).enumerate().map(time).collect();
    println!(
        "the marks of 1,000 duels: a median {:.1?}, at most {:.1?}",
        percentile(&times, 50),
        percentile(&times, 100)
    );
}

fn main() {
    time_marks();
    for (start, days) in [
        (DailyStart::Fair, 3653),
        (DailyStart::Classic, 365),
        (DailyStart::Shuffled, 365),
    ] {
        let (lines, times): (Vec<_>, Vec<_>) = dates(days)
            .map(|date| timed(|| best_line(&start.position(date), duel::seed(date))))
            .unzip();
        let scores: Vec<u8> = lines.iter().map(|line| line.stones).collect();
        println!(
            "{start:?}, {days} dates: the best possible score is at least {}, found in a median {:.1?}, at most {:.1?}",
            percentile(&scores, 0),
            percentile(&times, 50),
            percentile(&times, 100)
        );

        assert!(percentile(&scores, 0) > 24, "a duel cannot be won");
        let distinct: HashSet<&[Pit]> = lines.iter().map(|line| &line.pits[..]).collect();
        let (most, line) = distinct
            .iter()
            .map(|&line| (days_won(line, start), line))
            .max()
            .unwrap();
        println!(
            "  of those dates' {} best lines, one wins {most} of 365 days, or {} once fitted to them",
            distinct.len(),
            fitted(line.to_vec(), start)
        );
    }
}
