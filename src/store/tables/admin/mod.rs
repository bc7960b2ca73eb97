//! Servers' settings, sanctions and activity.

pub mod activity;
pub mod moderation;
pub mod setup;
