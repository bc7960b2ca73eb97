//! What a server's admins can do.

pub mod activity;
pub mod daily_post;
pub mod moderation;
mod refund;
pub mod setup;
