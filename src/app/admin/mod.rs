//! What a server's admins can do.

pub mod activity;
pub mod daily_card;
mod daily_card_page;
pub mod moderation;
mod refund;
pub mod setup;
