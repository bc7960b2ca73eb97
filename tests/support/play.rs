//! Playing whole games through the stand-in.

use chrono::NaiveDate;
use mancala_bot::rules::{Pit, Position, Side};
use mancala_bot::unstable::game::duel;
use mancala_engine::best_line;
use serde_json::json;

pub use super::players::{greedy, leftmost, march, winning};
use super::{Discord, Member, Message};

/// Returns whether Navy's whole turn can lead from `position` to this board.
pub fn can_reach(position: Position, board: ([u8; 14], Option<Side>)) -> bool {
    (position.holes(), position.turn()) == board
        || position.turn() == Some(Side::Navy)
            && position
                .legal_pits()
                .any(|pit| can_reach(position.sow(pit).unwrap().after, board))
}

/// A game between two members.
pub struct Table {
    pub purple: Member,
    pub navy: Member,
    pub board: Message,
}

impl Table {
    pub fn seated(board: Message, one: &Member, other: &Member) -> Table {
        let one_is_purple = board.text.starts_with(&format!("● **{}**", one.name));
        let (purple, navy) = if one_is_purple {
            (one, other)
        } else {
            (other, one)
        };
        Table {
            purple: purple.clone(),
            navy: navy.clone(),
            board,
        }
    }

    /// Seats the players of a tournament's board, which pings Purple and then Navy.
    pub fn paired(board: Message, entrants: &[Member]) -> Table {
        let [purple, navy] = [0, 1].map(|place| {
            let is_pinged = |entrant: &&Member| entrant.id.to_string() == board.pinged[place];
            entrants.iter().find(is_pinged).unwrap().clone()
        });
        Table {
            purple,
            navy,
            board,
        }
    }

    pub fn mover(&self) -> &Member {
        if self.board.board().1 == Some(Side::Purple) {
            &self.purple
        } else {
            &self.navy
        }
    }

    pub fn sow(&mut self, discord: &Discord, pit: Pit) {
        self.board = discord.sow(self.mover(), &self.board, pit);
    }

    pub fn sow_several(&mut self, discord: &Discord, sowings: usize) {
        for _ in 0..sowings {
            self.sow(discord, leftmost(&self.board.position()));
        }
    }
}

impl Discord {
    /// Presses a pit, waits for any reply, and checks the new board against the rules.
    #[track_caller]
    pub fn sow(&self, who: &Member, board: &Message, pit: Pit) -> Message {
        let after = board.position().sow(pit).unwrap().after;
        let shown = self.current(board).board();
        let sent = self.send_press(who, board, &pit.to_string());
        let mut answer = self.until("an answer", |world| {
            // A press that comes before the bot has recorded its board's post is only acknowledged,
            // and the outbox shows the move.
            let (press, now) = (&world.interactions[&sent.0], &world.messages[&board.id]);
            match &press.answer {
                Some((answer, _)) => Some(answer.clone()),
                None => (press.acknowledged.is_some() && now.board() != shown).then(|| now.clone()),
            }
        });
        assert_eq!(answer.id, board.id, "{answer:?}");
        if answer.is_thinking() {
            answer = self.once(board, |board| !board.is_thinking());
        }
        assert!(
            can_reach(after, answer.board()),
            "{after} cannot lead to {answer:?}"
        );
        answer
    }

    pub fn play_out(
        &self,
        who: &Member,
        mut board: Message,
        choose: fn(&Position) -> Pit,
    ) -> Message {
        while !board.is_over() {
            board = self.sow(who, &board, choose(&board.position()));
        }
        board
    }

    /// Plays the best possible line on an unplayed duel board.
    pub fn win_duel(&self, who: &Member, board: Message, date: NaiveDate) -> Message {
        let line = best_line(&board.position(), duel::seed(date));
        line.pits
            .into_iter()
            .fold(board, |board, pit| self.sow(who, &board, pit))
    }

    pub fn open_and_win_duel(&self, who: &Member, date: NaiveDate) -> Message {
        self.win_duel(who, self.slash(who, "daily"), date)
    }

    pub fn resign(&self, who: &Member, board: &Message) -> Message {
        self.press(who, &self.press(who, board, "Resign"), "Yes, resign")
    }

    pub fn challenge(&self, challenger: &Member, opponent: &Member) -> Message {
        self.slash_with(
            challenger,
            "challenge",
            json!({ "opponent": opponent.user() }),
        )
    }

    pub fn start_versus(&self, challenger: &Member, opponent: &Member) -> Table {
        Table::seated(
            self.press(opponent, &self.challenge(challenger, opponent), "Accept"),
            challenger,
            opponent,
        )
    }

    /// Waits until the bot has recorded that every game between members is shown, and that any
    /// outage is over.
    #[track_caller]
    pub fn await_running_clocks(&self) {
        self.eventually("the clocks to start", || {
            self.count("SELECT min(position_shown) FROM versus_games") == 1
                && self.count("SELECT count(*) FROM shard_clocks WHERE epoch IS NULL") == 0
        });
    }

    pub fn leaderboard(&self, who: &Member, view: &str) -> Message {
        self.slash_with(who, "leaderboard", json!({ "view": view }))
    }
}
