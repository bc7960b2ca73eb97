//! What the program remembers about itself from one start to the next.

use crate::store::{Reader, StoreResult, Writer};

impl Reader<'_> {
    pub fn metadata(self, name: &str) -> StoreResult<Option<String>> {
        self.one("SELECT value FROM notes WHERE name = ?", [name], |row| {
            row.get(0)
        })
    }
}

impl Writer<'_> {
    pub fn save_metadata(self, name: &str, value: &str) -> StoreResult {
        self.run(
            "INSERT INTO notes (name, value) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2",
            [name, value],
        )
    }
}
