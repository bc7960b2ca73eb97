//! Where the solver runs: short queues, each served at low priority, so that it never delays a
//! press.
//!
//! Sage and the coach have queues to themselves, because a player is waiting at the board. Nothing
//! here needs to survive a restart: the next press asks for the same work again.

mod worker;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::SetOnce;

use crate::app::{App, LearningRefusal, Pending, Reply, SolverTask};
use crate::engine::solver::book::Book;
use crate::engine::solver::{Solver, TableSizes, hardware};
use crate::engine::{Review, sage};
use crate::game::GameId;

pub struct SolverQueues {
    app: Weak<App>,
    solver: Solver,
    sage: Queue,
    coach: Queue,
    reviews: Queue,
    /// The queue for proving a review's estimates, used only when the others are empty.
    idle: Queue,
}

struct Queue {
    /// The tasks, of which the first is running. The queue's thread ends when this is empty.
    waiting: Mutex<VecDeque<Queued>>,
    capacity: usize,
    /// The time limit, counted from the request, so that time in the queue counts.
    time_limit: Duration,
    niceness: i32,
}

#[derive(Clone)]
struct Queued {
    task: SolverTask,
    asked_at: Instant,
    done: Arc<SetOnce<()>>,
}

impl SolverQueues {
    pub fn new(app: Weak<App>) -> SolverQueues {
        let queue = |capacity, time_limit, niceness| Queue {
            waiting: Mutex::default(),
            capacity,
            time_limit,
            niceness,
        };
        SolverQueues {
            app,
            solver: Solver::new(TableSizes::STANDARD, Some(Book::built_in())),
            sage: queue(32, sage::TURN_LIMIT, 10),
            coach: queue(64, Duration::from_secs(1), 15),
            reviews: queue(8, Review::TIME_LIMIT, 19),
            idle: queue(1, Duration::from_secs(120), 19),
        }
    }

    pub fn jobs(&self) -> usize {
        [&self.sage, &self.coach, &self.reviews, &self.idle]
            .iter()
            .map(|queue| queue.waiting.lock().len())
            .sum()
    }

    /// Starts the solver task that a reply asks for, if any.
    pub fn start_requested_task(&self, mut reply: Reply) -> Reply {
        let Some((task, then)) = reply.task.take() else {
            return reply;
        };
        match (self.enqueue(task), task) {
            (Some(done), _) => Reply {
                pending: then.map(|then| Pending { done, then }),
                ..reply
            },
            (None, SolverTask::Review(_) | SolverTask::Analysis(..)) => Reply {
                locale: reply.locale,
                ..Reply::refusal(LearningRefusal::ReviewQueueFull)
            },
            // The move is saved, and the next press asks again.
            (None, SolverTask::SageTurn(_) | SolverTask::Coaching(_) | SolverTask::Proof(_)) => {
                reply
            }
        }
    }

    pub fn prove_review(&self, game: GameId) {
        self.enqueue(SolverTask::Proof(game));
    }

    fn queue_for(&self, task: SolverTask) -> &Queue {
        match task {
            SolverTask::SageTurn(_) => &self.sage,
            SolverTask::Coaching(_) => &self.coach,
            SolverTask::Review(_) | SolverTask::Analysis(..) => &self.reviews,
            SolverTask::Proof(_) => &self.idle,
        }
    }

    /// Queues a task. Returns a flag that is set when it is done, or `None` if the queue is full.
    fn enqueue(&self, task: SolverTask) -> Option<Arc<SetOnce<()>>> {
        let queue = self.queue_for(task);
        let mut waiting = queue.waiting.lock();
        if let Some(same) = waiting.iter().find(|queued| queued.task == task) {
            return Some(same.done.clone());
        }
        if waiting.len() >= queue.capacity {
            return None;
        }
        if waiting.is_empty() {
            let app = self.app.upgrade()?;
            let serve = move || run_queue(&app, app.solver.queue_for(task));
            thread::Builder::new()
                .name("solver".into())
                .spawn(serve)
                .ok()?;
        }
        let done = Arc::new(SetOnce::new());
        waiting.push_back(Queued {
            task,
            asked_at: Instant::now(),
            done: done.clone(),
        });
        Some(done)
    }
}

impl Queue {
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
                hardware::yield_priority(self.niceness);
                search()
            });
            searcher.join()
        });
        searched.unwrap_or_else(|panic| resume_unwind(panic))
    }
}

fn run_queue(app: &App, queue: &Queue) {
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
