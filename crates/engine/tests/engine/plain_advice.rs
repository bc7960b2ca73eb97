//! Checks every line that is quoted in hints, warnings, review steps and failed puzzles against the
//! plain solver.

use mancala_engine::GameRecord;
use mancala_engine::advice::{self, Judgement};
use mancala_engine::puzzles::{Puzzle, has_won};
use mancala_engine::reason::{Comparison, Reason, Variation};
use mancala_engine::solver::{Budget, Solver};
use mancala_engine::{Evaluator, Strength};
use mancala_engine::{Pit, Position, Sowing, Stones};

use super::plain_solver::PlainSolver;

#[derive(Debug, Default)]
pub struct Counts {
    pub hints: usize,
    pub warnings: usize,
    pub steps: usize,
    pub puzzles: usize,
    pub comparisons: usize,
    pub with_a_reason: usize,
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
        }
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
        let stones = |reason: &Reason| match reason {
            Reason::Earns(turn) | Reason::Allows { reply: turn, .. } => turn.banked,
            Reason::Sweep { banked, .. } => *banked,
        };
        let reasons = comparison.reasons(position);
        let quoted: u8 = reasons.iter().map(stones).sum();
        assert!(
            reasons.is_empty() || 2 * quoted as i8 > comparison.cost(),
            "{position}: {reasons:?}"
        );
        self.counts.comparisons += 1;
        self.counts.with_a_reason += usize::from(!reasons.is_empty());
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
