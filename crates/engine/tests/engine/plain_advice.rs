//! Checks every line that is quoted in hints, warnings, review steps and failed puzzles against the
//! plain solver.

use std::time::{Duration, Instant};

use mancala_engine::GameRecord;
use mancala_engine::advice::{self, Analysis, Judgement};
use mancala_engine::puzzles::{Puzzle, has_won};
use mancala_engine::reason::{Clue, Comparison, Reason, Source, TurnSummary, Variation};
use mancala_engine::solver::{Budget, Solver};
use mancala_engine::{Evaluator, Grade, Hole, Review, Side, SowingEvent, Strength};
use mancala_engine::{Pit, Position, Sowing, Stones};

use super::plain_solver::PlainSolver;

#[derive(Debug, Default)]
pub struct Counts {
    pub hints: usize,
    pub warnings: usize,
    pub steps: usize,
    pub puzzles: usize,
    pub comparisons: usize,
    pub with_a_short_reason: usize,
    pub grades: usize,
}

pub struct Checker<'a> {
    pub solver: &'a Solver,
    pub plain: PlainSolver,
    pub counts: Counts,
}

impl Checker<'_> {
    /// Checks the advice on each sowing of a game between two weak players, once few enough stones
    /// are in play.
    pub fn check_game(&mut self, seed: u64, max_in_play: u8) {
        let player = Strength::new(2 + (seed % 4) as u8).unwrap();
        let mut position = Position::opening(Stones::Four);
        let mut sowings = Vec::new();
        while let Some(sowing) = player.quick_choice(&position, seed) {
            sowings.push(sowing);
            position = sowing.after;
        }
        // Going backwards leaves each position's proof mostly in the tables.
        for played in sowings
            .iter()
            .rev()
            .filter(|played| played.before.in_play() <= max_in_play)
        {
            let best = self.check_hint(&played.before);
            self.check_warning(played);
            self.check_step(played, best);
            self.check_analysis_board(&played.before);
        }
        let first = sowings.partition_point(|played| played.before.in_play() > max_in_play);
        self.check_review(&sowings[first..]);
    }

    fn check_hint(&mut self, position: &Position) -> Pit {
        let hint = advice::hint(self.solver, position, &mut Budget::unlimited()).unwrap();
        self.check_line(position, &hint.line, self.value(position));
        for sowing in play_line(position, &hint.line) {
            let judgement = advice::judge(self.solver, &sowing, &mut Budget::unlimited());
            assert!(
                !matches!(judgement, Judgement::Warning(_)),
                "{position}: {hint:?}"
            );
        }
        if let Some(comparison) = &hint.comparison {
            assert!(
                comparison.better.pits.starts_with(&hint.line),
                "{position}: {hint:?}"
            );
            self.check_comparison(position, comparison);
        }
        self.counts.hints += 1;
        hint.line[0]
    }

    fn check_analysis_board(&mut self, position: &Position) {
        let mut analysis = Analysis::estimate(self.solver, position);
        analysis
            .deepen(self.solver, position, &mut Budget::unlimited())
            .unwrap();
        for value in &analysis.values {
            self.check_line(position, &[value.pit], value.lead);
        }
        self.check_line(position, &analysis.line, self.value(position));
        if let Some(comparison) = &analysis.comparison {
            self.check_comparison(position, comparison);
        }
    }

    fn check_warning(&mut self, played: &Sowing) {
        let Judgement::Warning(warning) =
            advice::judge(self.solver, played, &mut Budget::unlimited())
        else {
            return;
        };
        self.check_line(&played.before, &[warning.best], warning.before);
        self.check_line(&played.before, &[played.pit], warning.after);
        if let Some(comparison) = &warning.comparison {
            self.check_comparison(&played.before, comparison);
        }
        self.counts.warnings += 1;
    }

    fn check_step(&mut self, played: &Sowing, best: Pit) {
        let analysis = advice::analyse(
            Evaluator::Perfect(self.solver),
            played,
            best,
            &mut Budget::unlimited(),
        );
        let Some(comparison) = analysis
            .comparison
            .filter(|comparison| comparison.cost() > 0)
        else {
            return;
        };
        for value in &analysis.values {
            self.check_line(&played.before, &[value.pit], value.lead);
        }
        self.check_comparison(&played.before, &comparison);
        self.check_line(&played.before, &analysis.line, comparison.better.lead);
        self.counts.steps += 1;
    }

    pub fn check_failed_puzzle(&mut self, puzzle: &Puzzle) {
        let right = puzzle.solution()[0];
        let fails = |sowing: &Sowing| *sowing != right && !has_won(&sowing.after);
        let wrong = puzzle.start.sowings().find(fails).unwrap();
        let refutation = Comparison::prove(
            Evaluator::Perfect(self.solver),
            right,
            wrong,
            &mut Budget::unlimited(),
        )
        .unwrap();
        assert!(refutation.worse.lead <= 0, "{puzzle}");
        self.check_comparison(&puzzle.start, &refutation);
        self.counts.puzzles += 1;
    }

    fn value(&self, position: &Position) -> i8 {
        self.solver
            .value(position, position.turn().unwrap(), &mut Budget::unlimited())
            .unwrap()
    }

    fn check_comparison(&mut self, position: &Position, comparison: &Comparison) {
        let mover = position.turn().unwrap();
        assert!(
            !self
                .plain
                .can_force(position, mover, comparison.better.lead + 1),
            "{position}: {comparison:?}"
        );
        for Variation { pits, lead } in [&comparison.better, &comparison.worse] {
            self.check_line(position, pits, *lead);
        }
        let reason = comparison
            .reason(position)
            .expect("a worse pit has a reason");
        match reason {
            Reason::Earns(TurnSummary { banked, .. })
            | Reason::Allows {
                reply: TurnSummary { banked, .. },
                ..
            }
            | Reason::Sweep { banked, .. } => {
                assert!(
                    2 * banked as i8 > comparison.cost(),
                    "{position}: {reason:?}"
                );
                self.counts.with_a_short_reason += 1;
            }
            Reason::Later {
                side,
                source,
                better,
                worse,
            } => {
                let totals = [&comparison.better, &comparison.worse]
                    .map(|line| count_events(&play_line(position, &line.pits), side, source));
                assert_eq!(totals, [better, worse], "{position}: {reason:?}");
                assert!(
                    if side == mover {
                        better > worse
                    } else {
                        worse > better
                    },
                    "{position}: {reason:?}"
                );
            }
        }
        if let Some(Clue::LaterCapture {
            first,
            side,
            capture,
        }) = comparison.clue(position)
        {
            let line = [&comparison.better, &comparison.worse]
                .into_iter()
                .find(|line| line.pits[0] == first)
                .unwrap();
            let mut sowings = play_line(position, &line.pits).into_iter();
            assert!(sowings.any(|sowing| sowing.side == side && sowing.capture == Some(capture)));
        }
        self.counts.comparisons += 1;
    }

    /// Checks the value and the grade of each of a game's last sowings.
    fn check_review(&mut self, sowings: &[Sowing]) {
        let Some(first) = sowings.first() else { return };
        let deadline = Instant::now() + Duration::from_secs(3600);
        let review = Review::compute(
            Evaluator::Perfect(self.solver),
            &first.before,
            sowings,
            deadline,
        );
        for (n, played) in sowings.iter().enumerate() {
            let (before, after) = review.around(n);
            self.check_line(&played.before, &[played.pit], after);
            self.check_line(
                &played.before,
                &[review.evaluations[n].best.unwrap()],
                before,
            );
            assert!(
                !self
                    .plain
                    .can_force(&played.before, played.side, before + 1)
            );
            let is_decided = Side::BOTH
                .iter()
                .any(|&side| played.before.store(side) > 24);
            let expected = match (before, after) {
                _ if is_decided || played.before.legal_pits().count() == 1 => None,
                _ if before == after => Some(Grade::Best),
                (1.., ..=0) | (0, _) => Some(Grade::Mistake),
                _ => Some(Grade::Slip),
            };
            assert_eq!(review.grade(n), expected, "{}", played.before);
            self.counts.grades += 1;
        }
    }

    /// Checks that the mover's final lead is exactly `lead` after each sowing, which makes each
    /// after the first a best one.
    fn check_line(&mut self, position: &Position, pits: &[Pit], lead: i8) {
        let mover = position.turn().unwrap();
        for Sowing { after, .. } in play_line(position, pits) {
            assert!(
                self.plain.can_force(&after, mover, lead)
                    && !self.plain.can_force(&after, mover, lead + 1),
                "{position}: {pits:?} does not keep {lead}"
            );
        }
    }
}

fn play_line(start: &Position, pits: &[Pit]) -> Vec<Sowing> {
    let mut record = GameRecord::new(*start);
    pits.iter().map(|&pit| record.sow(pit).unwrap()).collect()
}

/// Counts the stones that `side` banks from `source`, stone by stone.
fn count_events(line: &[Sowing], side: Side, source: Source) -> u8 {
    let mut stones = 0;
    for sowing in line {
        for event in sowing.events() {
            stones += match (source, event) {
                (Source::Sowing, SowingEvent::Drop(Hole::Store(owner))) if owner == side => 1,
                (Source::Captures, SowingEvent::Capture { facing, .. }) if sowing.side == side => {
                    facing + 1
                }
                (
                    Source::Sweep,
                    SowingEvent::Sweep {
                        side: owner,
                        stones,
                        ..
                    },
                ) if owner == side => stones,
                _ => 0,
            };
        }
    }
    stones
}
