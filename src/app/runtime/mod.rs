//! What every flow runs on: routing, transactions, timers, the solver queues and health.

mod clock;
pub mod health;
pub mod language;
pub mod outages;
pub mod outbox;
pub mod route;
pub mod seeds;
pub mod solver;
pub mod time_source;
pub mod timers;
pub mod transaction;
pub mod watchers;
