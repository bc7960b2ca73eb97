//! Where the solver runs: short queues, each served at low priority, so that it never delays a
//! press.
//!
//! Sage, the coach and duels have queues to themselves, because a player is waiting at the board.
//! Nothing here needs to survive a restart: the next press asks for the same work again.

mod analyses;
mod priority;
mod worker;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::SetOnce;

use self::analyses::Analyses;
use self::priority::Priority::{self, Idle, Nice};
use crate::app::App;
use crate::app::api::{
    AnalysisPage, LearningRefusal, Pending, Refusal, Reply, Request, SolverTask, SystemRefusal,
};
use crate::engine::solver::{Solver, TableSizes};
use crate::engine::{Review, sage};
use crate::game::{GameId, PlayerId};

/// The most reviews that one member may have queued, so that nobody can fill the queue alone.
const REVIEWS_PER_MEMBER: usize = 2;
/// The time in which the coach replies, however many games are waiting.
const COACH_TIME_LIMIT: Duration = Duration::from_secs(8);

pub struct SolverQueues {
    app: Weak<App>,
    solver: Solver,
    sage: TaskQueue,
    coach: TaskQueue,
    duels: TaskQueue,
    reviews: TaskQueue,
    analysis_boards: TaskQueue,
    analyses: Analyses,
    /// The queue for proving a review's estimates, used only when the others are empty.
    idle: TaskQueue,
}

struct TaskQueue {
    /// The tasks, of which the first is running. The queue's thread ends when this is empty.
    waiting: Mutex<VecDeque<Queued>>,
    capacity: usize,
    /// The time limit, counted from the request, so that time in the queue counts.
    time_limit: Duration,
    priority: Priority,
}

#[derive(Clone)]
struct Queued {
    task: SolverTask,
    asker: Option<PlayerId>,
    asked_at: Instant,
    done: Arc<SetOnce<()>>,
}

impl SolverQueues {
    pub fn new(app: Weak<App>) -> SolverQueues {
        let queue = |capacity, time_limit, priority| TaskQueue {
            waiting: Mutex::default(),
            capacity,
            time_limit,
            priority,
        };
        SolverQueues {
            app,
            solver: Solver::new(TableSizes::SMALL),
            sage: queue(32, sage::TURN_LIMIT, Nice(10)),
            coach: queue(400, COACH_TIME_LIMIT, Nice(15)),
            // A member finishes one duel a day, and its search is short, so it needs no limits.
            duels: queue(usize::MAX, Duration::ZERO, Nice(0)),
            reviews: queue(8, Review::TIME_LIMIT, Nice(19)),
            // Each member has one slice waiting at most, and a slice keeps its own time.
            analysis_boards: queue(usize::MAX, Duration::ZERO, Idle),
            analyses: Analyses::default(),
            idle: queue(1, Duration::from_secs(120), Nice(19)),
        }
    }

    pub fn jobs(&self) -> usize {
        [
            &self.sage,
            &self.coach,
            &self.duels,
            &self.reviews,
            &self.analysis_boards,
            &self.idle,
        ]
        .iter()
        .map(|queue| queue.waiting.lock().len())
        .sum()
    }

    /// Returns whether a game's task would find its queue full.
    pub fn is_too_busy_for(&self, task: SolverTask) -> bool {
        let queue = self.queue_for(task);
        let waiting = queue.waiting.lock();
        task.is_for_a_game()
            && waiting.len() >= queue.capacity
            && waiting.iter().all(|queued| queued.task != task)
    }

    /// Starts the task that a reply asks for. When it is done, the reply to `then` replaces this one.
    pub fn start_for_reply(
        &self,
        asker: PlayerId,
        reply: Reply,
        task: SolverTask,
        then: Option<Request>,
    ) -> Reply {
        match self.enqueue(task, Some(asker)) {
            Ok(done) => Reply {
                pending: then.map(|then| Pending { done, then }),
                ..reply
            },
            // The move is saved, and the next press asks again.
            Err(_) if task.is_for_a_game() => reply,
            Err(refusal) => Reply::refusal(refusal, reply.locale),
        }
    }

    /// Adds the known values to an analysis board. Returns the work that is left, if there is any.
    pub fn fill_analysis(
        &self,
        asker: PlayerId,
        page: &mut AnalysisPage,
    ) -> Option<(SolverTask, Option<Request>)> {
        self.analyses.fill(&self.solver, page);
        let task = SolverTask::Values(asker, *page.record.position());
        page.is_working
            .then(|| (task, Some(Request::Analyse(page.line.clone()))))
    }

    pub fn prove_review(&self, game: GameId) {
        self.enqueue(SolverTask::Proof(game), None).ok();
    }

    fn queue_for(&self, task: SolverTask) -> &TaskQueue {
        match task {
            SolverTask::SageTurn(_) => &self.sage,
            SolverTask::Coaching(_) | SolverTask::Refutation(..) => &self.coach,
            SolverTask::DuelCosts(_) => &self.duels,
            SolverTask::Review(_) | SolverTask::ReviewStep(..) => &self.reviews,
            SolverTask::Values(..) => &self.analysis_boards,
            SolverTask::Proof(_) => &self.idle,
        }
    }

    /// Queues a task. Returns a flag that is set when it is done.
    fn enqueue(
        &self,
        task: SolverTask,
        asker: Option<PlayerId>,
    ) -> Result<Arc<SetOnce<()>>, Refusal> {
        let queue = self.queue_for(task);
        let mut waiting = queue.waiting.lock();
        if let Some(same) = waiting.iter().find(|queued| queued.task == task) {
            return Ok(same.done.clone());
        }
        // A game's task was admitted before its move was saved, and must not be refused now.
        if !task.is_for_a_game() {
            drop_passed_step(&mut waiting, task, asker);
            if waiting
                .iter()
                .filter(|queued| queued.asker == asker)
                .count()
                >= REVIEWS_PER_MEMBER
            {
                return Err(SystemRefusal::OneAtATime.into());
            }
            if waiting.len() >= queue.capacity {
                return Err(LearningRefusal::ReviewQueueFull.into());
            }
        }
        if waiting.is_empty() {
            let app = self.app.upgrade().ok_or(SystemRefusal::Restarting)?;
            let serve = move || run_queue(&app, app.solver.queue_for(task));
            thread::Builder::new()
                .name("solver".into())
                .spawn(serve)
                .map_err(|_| SystemRefusal::Busy)?;
        }
        let done = Arc::new(SetOnce::new());
        waiting.push_back(Queued {
            task,
            asker,
            asked_at: Instant::now(),
            done: done.clone(),
        });
        Ok(done)
    }
}

/// Drops the asker's waiting task for another step of the same review, or for another position of an
/// analysis board, since they have pressed on.
fn drop_passed_step(waiting: &mut VecDeque<Queued>, task: SolverTask, asker: Option<PlayerId>) {
    let is_passed = |queued: &Queued| match (queued.task, task) {
        (SolverTask::ReviewStep(one, _), SolverTask::ReviewStep(other, _)) => {
            queued.asker == asker && one == other
        }
        (SolverTask::Values(one, _), SolverTask::Values(other, _)) => one == other,
        _ => false,
    };
    // The first task is running.
    let index = waiting
        .iter()
        .rposition(is_passed)
        .filter(|&index| index > 0);
    // An analysis board is not woken, or a member's two tabs would replace each other's work for ever.
    if let Some(passed) = index.and_then(|index| waiting.remove(index))
        && let SolverTask::ReviewStep(..) = passed.task
    {
        passed.done.set(()).ok();
    }
}

impl TaskQueue {
    /// Returns a task's deadline: a share of its time, which leaves enough for the tasks behind it.
    fn deadline(&self, asked_at: Instant) -> Instant {
        let left = self.time_limit.saturating_sub(asked_at.elapsed());
        Instant::now() + left / (self.waiting.lock().len() as u32).div_ceil(2)
    }

    /// Runs a search on a thread of low priority. Database work stays off that thread, since a
    /// starved thread that held the writer would block everyone.
    fn search<T: Send>(&self, search: impl FnOnce() -> T + Send) -> T {
        let searched = thread::scope(|scope| {
            let searcher = scope.spawn(|| {
                priority::lower_to(self.priority);
                search()
            });
            searcher.join()
        });
        searched.unwrap_or_else(|panic| resume_unwind(panic))
    }
}

fn run_queue(app: &App, queue: &TaskQueue) {
    let mut next = queue.waiting.lock().front().cloned();
    while let Some(queued) = next {
        let job = worker::Worker {
            app,
            queue,
            asked_at: queued.asked_at,
        };
        if let Ok(Err(error)) = catch_unwind(AssertUnwindSafe(|| job.run(queued.task))) {
            tracing::error!(
                "the database lost the solver's work ({:?}): {error}",
                queued.task
            );
        }
        let mut waiting = queue.waiting.lock();
        waiting.pop_front();
        next = waiting.front().cloned();
        queued.done.set(()).ok();
    }
}
