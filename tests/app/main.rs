//! The application, called in process with a manual clock and counted seeds.

mod admin;
mod animation;
mod arenas;
mod bans;
mod board;
mod board_messages;
mod challenges;
mod champions;
mod chat;
mod clocks;
mod coach;
mod daily_post;
mod data;
mod duel;
mod gallery;
mod history;
mod knockouts;
mod ladder;
mod languages;
mod leaderboards;
mod lessons;
mod matches;
mod names;
mod outbox;
#[path = "../support/players.rs"]
mod players;
mod puzzles;
mod quiet;
mod reviews;
mod screens;
mod simulated;
mod simulation;
mod tournaments;
mod translated_screens;
mod zones;
