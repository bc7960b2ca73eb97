//! What calls the features: the table of requests, the timers, the outbox and the solver's queues.

mod handle;
pub mod outages;
pub mod outbox;
mod press;
mod restored;
pub mod route;
mod sign_in;
pub mod solver;
mod start;
pub mod timers;
