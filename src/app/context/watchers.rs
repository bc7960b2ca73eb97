//! Telling open pages that something which they show has changed.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::game::{GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Watched {
    Game(GameId),
    /// Every game at once. Nobody watches this, but a change to it is told to all who watch a game.
    AllGames,
    /// Any game of this player.
    GamesOf(PlayerId),
    SignIns(PlayerId),
}

/// Each channel holds the number of the transaction that last changed its subject. Changes that a
/// watcher has yet to read collapse into one, so a slow page costs no memory.
#[derive(Default)]
pub struct Watchers(Mutex<HashMap<Watched, watch::Sender<u64>>>);

impl Watchers {
    pub fn subscribe(&self, subject: Watched) -> watch::Receiver<u64> {
        let mut senders = self.0.lock();
        // Evict unwatched subjects before the map reallocates.
        if senders.len() == senders.capacity() {
            senders.retain(|_, sender| !sender.is_closed());
        }
        senders.entry(subject).or_default().subscribe()
    }

    pub fn notify(&self, subject: Watched, transaction: u64) {
        let senders = self.0.lock();
        if subject == Watched::AllGames {
            for (_, sender) in senders
                .iter()
                .filter(|(watched, _)| matches!(watched, Watched::Game(_)))
            {
                sender.send_replace(transaction);
            }
        } else if let Some(sender) = senders.get(&subject) {
            sender.send_replace(transaction);
        }
    }
}
