//! The types that front ends exchange with the application.

pub mod action;
pub mod page;
pub mod refusal;
pub mod reply;
pub mod request;
