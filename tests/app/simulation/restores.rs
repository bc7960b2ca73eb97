//! A host who makes a backup, and soon afterwards restores it.

use std::collections::BTreeMap;

use mancala_bot::unstable::app::Page;
use mancala_bot::unstable::game::{GameId, Timestamp};
use mancala_bot::unstable::store::MessageId;
use mancala_bot::unstable::store::file::{self, BackupSource, Overwrite};

use super::referee::Record;
use super::{Message, Simulation};

const SECONDS_BETWEEN_BACKUPS: usize = 600;
const RESTORE_AFTER: i64 = 20;

/// What the referee knew when the backup was made.
pub struct Backup {
    made_at: i64,
    games: BTreeMap<GameId, Record>,
    messages: BTreeMap<MessageId, Message>,
}

impl Simulation {
    pub(super) fn back_up_or_restore(&mut self) {
        let now = self.now();
        if let Some(backup) = self
            .backup
            .take_if(|backup| now >= backup.made_at + RESTORE_AFTER)
        {
            self.restore(backup);
        } else if self.backup.is_none()
            && self.rng.below(SECONDS_BETWEEN_BACKUPS) == 0
            && self.in_flight.is_empty()
        {
            let source = BackupSource::open(&self.path).unwrap();
            source
                .copy_to(&self.path.with_extension("backup"), Overwrite::Allowed)
                .unwrap();
            self.backup = Some(Backup {
                made_at: now,
                games: self.referee.games.clone(),
                messages: self.messages.clone(),
            });
        }
    }

    /// Turns the database and the referee's record back. Open boards stay as they are, ahead of both.
    fn restore(&mut self, backup: Backup) {
        (self.app, self.referee.store) = (None, None);
        self.in_flight.clear();
        let copy = self.path.with_extension("backup");
        let restored = file::restore(&copy, &self.path, Timestamp(self.now())).unwrap();
        std::fs::remove_file(restored.set_aside.unwrap()).unwrap();

        self.referee.games = backup.games;
        for record in self.referee.games.values_mut() {
            record.was_shown = false;
        }
        // The referee follows no message that the restored database has never heard of.
        let mut current = std::mem::replace(&mut self.messages, backup.messages);
        for (id, message) in &mut self.messages {
            if let Some(now_shown) = current.remove(id).filter(|shown| {
                open_game(shown).is_some() && open_game(shown) == open_game(message)
            }) {
                *message = now_shown;
            }
        }
        self.referee.totals.restores += 1;
    }
}

fn open_game(message: &Message) -> Option<GameId> {
    match &message.page {
        Page::Board(page) if !page.named.game.is_over() => Some(page.named.game.id),
        _ => None,
    }
}
