//! The solver's tasks. Each reads a game, searches with no lock held, and saves what still applies.

use std::time::{Duration, Instant};

use super::Queue;
use crate::app::play::{fair_play, games};
use crate::app::{App, SolverTask, Transaction};
use crate::delivery::Event;
use crate::engine::solver::{Budget, Solver};
use crate::engine::{Review, advice, sage};
use crate::game::{Game, GameId, HintState};
use crate::rules::{Side, Sowing};
use crate::store::StoreResult;

/// The time limit for the values of one review step. It is short, because the player is waiting.
const ANALYSIS_LIMIT: Duration = Duration::from_secs(3);

/// The time limit for a hint and any warnings.
const ADVICE_LIMIT: Duration = Duration::from_secs(1);

pub struct Worker<'a> {
    pub app: &'a App,
    pub queue: &'a Queue,
    pub asked_at: Instant,
}

impl Worker<'_> {
    pub fn run(&self, task: SolverTask) -> StoreResult {
        let (SolverTask::SageTurn(id)
        | SolverTask::Coaching(id)
        | SolverTask::Review(id)
        | SolverTask::Analysis(id, _)
        | SolverTask::Proof(id)) = task;
        if matches!(task, SolverTask::Proof(_)) {
            self.app.write(|tx| tx.db.count_proof_attempt(id))?;
        }
        let Some(game) = self.app.store.read(|db| db.game_if_valid(id))? else {
            return Ok(());
        };
        match task {
            SolverTask::SageTurn(_) => self.play_sage_turn(&game),
            SolverTask::Coaching(_) => self.coach(&game),
            SolverTask::Review(_) => self.review(&game).map(drop),
            SolverTask::Analysis(_, step) => self
                .analyse(
                    &game,
                    step,
                    self.deadline().min(Instant::now() + ANALYSIS_LIMIT),
                )
                .map(drop),
            SolverTask::Proof(_) => self.prove(&game),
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
                        .choose_until(solver, &position, seen.seed, Some(deadline))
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
                (
                    index,
                    sowing,
                    advice::warning(solver, &sowing, &mut budget).unwrap_or(None),
                )
            };
            let judgements: Vec<_> = coaching.unjudged.iter().map(judge).collect();
            (turn, hint, judgements)
        });
        self.change(seen.id, |tx, game| {
            games::update(tx, game, |game| {
                // The game rejects the judgement of a sowing that has been undone meanwhile.
                for (index, sowing, warning) in judgements {
                    game.judge(index, &sowing, warning).ok();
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
            tx.emit(Event::SolverFinished(id))
        })
    }

    /// Computes and saves a review. Returns whether every value is proved.
    fn review(&self, game: &Game) -> StoreResult<bool> {
        let (record, deadline) = (&game.record, self.deadline());
        let review = self
            .queue
            .search(|| Review::compute(self.solver(), record.start(), record.sowings(), deadline));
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
                self.solver(),
                &played.before,
                best,
                &mut Budget::until(deadline),
            )
        });
        self.app
            .write(|tx| tx.db.save_analysis(game.id, step, &analysis))?;
        Ok(analysis.is_proved())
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
