//! The database as a whole: its file, its connections, and how values are stored.

pub mod columns;
pub mod error;
pub mod file;
pub mod group_commit;
pub mod transaction;
