//! The solver's tasks. Each reads a game, searches with no lock held, and saves what still applies.

use std::time::{Duration, Instant};

use super::TaskQueue;
use crate::app::App;
use crate::app::api::SolverTask;
use crate::app::context::{Transaction, Watched};
use crate::app::games::{self, fair_play, redraw};
use crate::engine::puzzles::PuzzleId;
use crate::engine::reason::Comparison;
use crate::engine::solver::{Budget, Solver};
use crate::engine::{Evaluator, Review, advice, costs_against_smart, sage};
use crate::game::learning::puzzle;
use crate::game::{Game, GameId, HintState};
use crate::rules::{Pit, Side, Sowing};
use crate::store::StoreResult;

/// The time limit for the values of one review step. It is short, because the player is waiting.
const STEP_LIMIT: Duration = Duration::from_secs(3);

/// The time limit for a hint and any warnings.
const ADVICE_LIMIT: Duration = Duration::from_secs(1);

pub struct Worker<'a> {
    pub app: &'a App,
    pub queue: &'a TaskQueue,
    pub asked_at: Instant,
}

impl Worker<'_> {
    pub fn run(&self, task: SolverTask) -> StoreResult {
        match task {
            SolverTask::SageTurn(id) => self.with_game(id, |game| self.play_sage_turn(game)),
            SolverTask::Coaching(id) => self.with_game(id, |game| self.coach(game)),
            SolverTask::Refutation(id, pits) => self.refute(id, &pits.to_vec()),
            SolverTask::DuelCosts(id) => self.with_game(id, |game| self.find_duel_costs(game)),
            SolverTask::Review(id) => self.with_game(id, |game| self.review(game)),
            SolverTask::ReviewStep(id, step) => {
                let deadline = self.deadline().min(Instant::now() + STEP_LIMIT);
                self.with_game(id, |game| self.analyse(game, step, deadline))
            }
            SolverTask::Values(_, position) => {
                let analyses = &self.app.solver.analyses;
                self.queue
                    .search(|| analyses.deepen(self.solver(), &position));
                Ok(())
            }
            SolverTask::Proof(id) => {
                self.app.write(|tx| tx.db.count_proof_attempt(id))?;
                self.with_game(id, |game| self.prove(game))
            }
        }
    }

    /// Does some work on a game, unless it has been erased meanwhile.
    fn with_game<T>(&self, id: GameId, work: impl FnOnce(&Game) -> StoreResult<T>) -> StoreResult {
        if let Some(game) = self.app.store.read(|db| db.game_if_valid(id))? {
            work(&game)?;
        }
        Ok(())
    }

    fn evaluator(&self, game: &Game) -> Evaluator<'_> {
        match game.mode.date() {
            Some(_) => Evaluator::AgainstSmart { seed: game.seed },
            None => Evaluator::Perfect(self.solver()),
        }
    }

    fn refute(&self, id: PuzzleId, pits: &[Pit]) -> StoreResult {
        let played = id
            .puzzle()
            .and_then(|puzzle| puzzle::play(puzzle, pits).ok());
        let Some((right, wrong)) = played.and_then(|played| played.mistake()) else {
            return Ok(());
        };
        let mut budget = Budget::until(self.deadline().min(Instant::now() + STEP_LIMIT));
        let evaluator = Evaluator::Perfect(self.solver());
        match self
            .queue
            .search(|| Comparison::prove(evaluator, right, wrong, &mut budget))
        {
            Some(refutation) => self
                .app
                .write(|tx| tx.db.save_refutation(id, pits, &refutation)),
            None => Ok(()),
        }
    }

    fn solver(&self) -> &Solver {
        &self.app.solver.solver
    }

    fn deadline(&self) -> Instant {
        self.queue.deadline(self.asked_at)
    }

    fn play_sage_turn(&self, seen: &Game) -> StoreResult {
        if !seen.awaits_computer() {
            return Ok(());
        }
        let turn = self.queue.search(|| {
            sage::turn(self.solver(), seen.position(), seen.seed, || {
                self.deadline()
            })
        });
        let turn: Vec<Sowing> = turn.iter().map(|choice| choice.sowing).collect();
        self.change(seen.id, |tx, game| play_reply(tx, game, &turn))
    }

    /// Computes a coach game's reply, hint and warnings. The reply comes first, since a warning may
    /// use all the time.
    fn coach(&self, seen: &Game) -> StoreResult {
        let Some(coaching) = seen.mode.coaching() else {
            return Ok(());
        };
        let solver = self.solver();
        let (turn, hint, judgements) = self.queue.search(|| {
            let mut turn: Vec<Sowing> = Vec::new();
            let mut position = *seen.position();
            let deadline = self.deadline();
            while position.turn() == Some(Side::Navy)
                && let Some(sowing) =
                    coaching
                        .strength
                        .choose(solver, &position, seen.seed, Some(deadline))
            {
                position = sowing.after;
                turn.push(sowing);
            }
            let mut budget = Budget::until(deadline.min(Instant::now() + ADVICE_LIMIT));
            let hint = match coaching.hint {
                HintState::Wanted => advice::hint(solver, seen.position(), &mut budget),
                HintState::Unasked | HintState::Given(_) => None,
            };
            let judge = |&index: &usize| {
                let sowing = seen.record.sowings()[index];
                (index, sowing, advice::judge(solver, &sowing, &mut budget))
            };
            let judgements: Vec<_> = coaching.unjudged.iter().map(judge).collect();
            (turn, hint, judgements)
        });
        self.change(seen.id, |tx, game| {
            games::update(tx, game, |game| {
                // The game rejects the judgement of a sowing that has been undone meanwhile.
                for (index, sowing, judgement) in judgements {
                    game.judge(index, &sowing, judgement).ok();
                }
                if let Some(hint) = hint
                    && game.revision == seen.revision
                {
                    game.give_hint(hint).ok();
                }
            })?;
            play_reply(tx, game, &turn)
        })
    }

    /// Reloads the game, and changes it if it is still open.
    fn change(
        &self,
        id: GameId,
        change: impl FnOnce(&Transaction, &mut Game) -> StoreResult,
    ) -> StoreResult {
        self.app.write(|tx| {
            let Some(mut game) = tx.db.game(id)?.filter(|game| !game.is_over()) else {
                return Ok(());
            };
            change(tx, &mut game)?;
            redraw::board_as_fallback(tx, id).map(drop)
        })
    }

    fn find_duel_costs(&self, game: &Game) -> StoreResult {
        let Some((player, date)) = game.counted_duel() else {
            return Ok(());
        };
        let costs = self
            .queue
            .search(|| costs_against_smart(game.record.sowings(), game.seed));
        self.app.write(|tx| {
            tx.notify(Watched::Game(game.id));
            tx.db.save_duel_costs(player, date, &costs)
        })
    }

    /// Computes and saves a review. Returns whether every value is proved.
    fn review(&self, game: &Game) -> StoreResult<bool> {
        let (record, deadline) = (&game.record, self.deadline());
        let review = self.queue.search(|| {
            Review::compute(
                self.evaluator(game),
                record.start(),
                record.sowings(),
                deadline,
            )
        });
        self.app.write(|tx| tx.db.save_review(game.id, &review))?;
        Ok(review.is_proved())
    }

    /// Computes and saves the values of one step. Returns whether all are proved.
    fn analyse(&self, game: &Game, step: usize, deadline: Instant) -> StoreResult<bool> {
        let Some(review) = self.app.store.read(|db| db.review(game))? else {
            return Ok(false);
        };
        let played = review.sowings[step];
        let best = review.evaluations[step].best.unwrap_or(played.pit);
        let analysis = self.queue.search(|| {
            advice::analyse(
                self.evaluator(game),
                &played,
                best,
                &mut Budget::until(deadline),
            )
        });
        self.app
            .write(|tx| tx.db.save_analysis(game.id, step, &analysis))?;
        Ok(analysis.is_complete())
    }

    fn prove(&self, game: &Game) -> StoreResult {
        let stored = self.app.store.read(|db| db.review(game))?;
        let mut is_proved = stored.is_some_and(|review| review.is_proved()) || self.review(game)?;
        for step in self.app.store.read(|db| db.unproved_steps(game.id))? {
            is_proved = is_proved && self.analyse(game, step, self.deadline())?;
        }
        if is_proved {
            self.app.write(|tx| tx.db.mark_review_proved(game.id))?;
        }
        Ok(())
    }
}

/// Plays the solver's turn. It stops if the player has undone meanwhile, or at a restricted
/// position.
fn play_reply(tx: &Transaction, game: &mut Game, turn: &[Sowing]) -> StoreResult {
    for sowing in turn {
        if *game.position() != sowing.before || fair_play::is_paused(tx.reader(), game)? {
            break;
        }
        games::update(tx, game, |game| {
            game.play(sowing.side, sowing.pit, tx.now).ok()
        })?;
    }
    Ok(())
}
