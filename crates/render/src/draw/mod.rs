//! Turning scenes into pixels.

pub mod art;
pub mod badges;
pub mod board;
pub mod cache;
pub mod canvas;
pub mod chart;
pub mod colours;
pub mod layout;
pub mod painter;
pub mod pile;
pub mod replay;
pub mod stamp;
pub mod trail;

pub const FONT: &[u8] = include_bytes!("../../assets/font/Inter-ExtraBold.otf");
