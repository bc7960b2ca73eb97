//! Games, challenges and results between members.

pub mod challenges;
pub mod games;
pub mod members;
pub mod modes;
