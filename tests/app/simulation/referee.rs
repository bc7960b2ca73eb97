//! The simulation's own record of every game, and the invariants that it checks against it.

use std::collections::{BTreeMap, BTreeSet};

use mancala_bot::rules::Pit;
use mancala_bot::unstable::app::{BoardPress, Page, Request};
use mancala_bot::unstable::game::{ChallengeState, Ending, Game, GameId};
use mancala_bot::unstable::store::{Location, Store};

use super::{SHARDS, Simulation};

/// A gap in service up to this many seconds is no outage.
const MAX_IGNORED_GAP: i64 = 15;

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub presses: usize,
    pub presses_on_pages: usize,
    pub typed_moves: usize,
    pub moves: usize,
    pub games: usize,
    pub lost_on_time: usize,
    pub never_shown: usize,
    pub restarts: usize,
    pub restores: usize,
}

#[derive(Default)]
pub struct Referee {
    pub totals: Totals,
    pub games: BTreeMap<GameId, Record>,
    /// How long each shard has been out of service.
    gaps: [i64; SHARDS as usize],
    pub store: Option<Store>,
}

#[derive(Clone, Default)]
pub struct Record {
    /// The pits that members pressed on an up-to-date board, and were told were played.
    moves: String,
    /// The seconds for which the player to move could see the position and move.
    served: i64,
    /// The seconds for which they could see it in the current gap in service.
    in_gap: i64,
    /// Whether the board has shown this position.
    pub was_shown: bool,
}

impl Record {
    fn add_move(&mut self, pit: Pit) {
        self.moves.push(pit.letter());
        (self.served, self.in_gap, self.was_shown) = (0, 0, false);
    }
}

impl Referee {
    pub fn record_typed_move(&mut self, game: GameId, pit: Pit, reply: &Page) {
        if let Page::BoardStays(..) = reply {
            self.games.entry(game).or_default().add_move(pit);
            self.totals.typed_moves += 1;
        }
    }

    pub fn record_press(&mut self, action: Request, reply: &Page) {
        let (Request::Board(version, BoardPress::Sow(pit)), Page::Board(page)) = (action, reply)
        else {
            return;
        };
        let record = self.games.entry(version.game).or_default();
        let is_timely = matches!(page.named.game.ending, None | Some(Ending::PlayedOut));
        if version.revision as usize == record.moves.len() && is_timely {
            record.add_move(pit);
            self.totals.moves += 1;
        }
        assert_eq!(
            page.named.game.record.letters(),
            record.moves,
            "a move was lost or doubled"
        );
    }
}

impl Simulation {
    fn stored(&mut self, id: GameId) -> (Game, Location) {
        let store = self
            .referee
            .store
            .get_or_insert_with(|| Store::open(&self.path).unwrap());
        (
            store.read(|db| db.game(id)).unwrap().unwrap(),
            store.read(|db| db.board_location(id)).unwrap(),
        )
    }

    /// Credits the coming second to each player who can see their position, and judges the games
    /// that have ended.
    pub(super) fn count_second(&mut self) {
        let mut shown = BTreeSet::new();
        let mut ended = BTreeSet::new();
        let mut unshown = BTreeSet::new();
        for message in self.messages.values() {
            if let Page::Board(page) = &message.page {
                let game = &page.named.game;
                let record = self.referee.games.entry(game.id).or_default();
                if game.is_over() {
                    ended.insert(game.id);
                } else if game.record.letters() == record.moves {
                    shown.insert((game.id, (message.channel.0 % 2) as u32));
                    record.was_shown = true;
                } else if !record.was_shown {
                    unshown.insert(game.id);
                }
            }
        }
        if self.app.is_some() {
            unshown.retain(|id| !self.referee.games[id].was_shown && !ended.contains(id));
            unshown
                .into_iter()
                .for_each(|id| self.assert_clock_waits(id));
        }
        for (id, shard) in shown {
            let record = self.referee.games.get_mut(&id).unwrap();
            if !self.faults.serves(shard) {
                record.in_gap += 1;
                continue;
            }
            let in_gap = std::mem::take(&mut record.in_gap);
            record.served += 1 + if self.referee.gaps[shard as usize] <= MAX_IGNORED_GAP {
                in_gap
            } else {
                0
            };
        }
        for (shard, gap) in (0..).zip(&mut self.referee.gaps) {
            *gap = if self.faults.serves(shard) {
                0
            } else {
                *gap + 1
            };
        }
        // Forget finished messages, once nothing on its way could change them.
        if self.in_flight.is_empty() {
            for id in ended {
                self.judge(id);
            }
            let games = &self.referee.games;
            self.messages.retain(|_, message| match &message.page {
                Page::Board(page) => games.contains_key(&page.named.game.id),
                Page::Challenge(page) => page.challenge.state == ChallengeState::Open,
                Page::Tournament(page) => !page.tournament.is_over(),
                _ => false,
            });
        }
    }

    fn assert_clock_waits(&mut self, id: GameId) {
        let (game, _) = self.stored(id);
        assert!(
            game.is_over() || game.clock_is_waiting(),
            "a clock runs on a position that was not shown: game {id}"
        );
    }

    fn judge(&mut self, id: GameId) {
        let (game, _) = self.stored(id);
        let record = self.referee.games.remove(&id).unwrap();
        assert_eq!(
            game.record.letters(),
            record.moves,
            "a move was lost or doubled"
        );

        let totals = &mut self.referee.totals;
        totals.games += 1;
        totals.never_shown += usize::from(game.ending == Some(Ending::NotShown));
        if let Some(Ending::TimedOut(_) | Ending::SavedByStore(_)) = game.ending {
            let allowed = game
                .mode
                .versus()
                .unwrap()
                .pace
                .time_to_move()
                .num_seconds();
            let had = record.served + record.in_gap.min(MAX_IGNORED_GAP);
            assert!(
                had >= allowed,
                "a player lost on time after {had} s of {allowed}: game {id}"
            );
            totals.lost_on_time += 1;
        }
    }

    pub(super) fn check_end(&mut self) {
        for id in self.referee.games.keys().copied().collect::<Vec<_>>() {
            let (game, location) = self.stored(id);
            let Page::Board(page) = &self.messages[&location.message().unwrap()].page else {
                panic!("game {id} has no board")
            };
            assert_eq!(
                page.named.game.revision, game.revision,
                "the board of game {id} is out of date"
            );
            self.judge(id);
        }
    }
}
