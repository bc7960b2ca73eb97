//! Servers' settings, sanctions and activity.

pub mod activity;
mod forget;
pub mod moderation;
pub mod setup;
