//! Tournaments: [`hosting`] one, [`entry`] and leaving, running its [`rounds`], and its [`posts`].

pub mod entry;
pub mod hosting;
pub mod listing;
pub mod news;
pub mod pages;
pub mod posts;
pub mod presence;
pub mod roles;
pub mod rounds;
