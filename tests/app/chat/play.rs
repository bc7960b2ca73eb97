//! Short ways to ask for things, and to play whole games.

use mancala_bot::rules::{Pit, Position, Rules, Side, Stones};
use mancala_bot::unstable::app::{
    Admin, AgainstMembers, BoardPress, BoardVisibility, Caller, LeaderboardPage, Ranking, Request,
    SetupChanges, Start, StatsPage,
};
use mancala_bot::unstable::game::{Pace, Setup, duel};
use mancala_bot::unstable::store::{ChannelId, Membership};
use mancala_engine::{Level, best_line};

use super::{Chat, Member, Message, admin, member};
use crate::page;
use crate::players::leftmost;

/// A game between two members.
pub struct Table {
    pub purple: Caller,
    pub navy: Caller,
    pub board: Message,
}

impl Table {
    #[track_caller]
    pub fn seated(board: Message, one: &Caller, other: &Caller) -> Table {
        let one_is_purple = board.game().side_of(one.player) == Some(Side::Purple);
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

    pub fn player(&self, side: Side) -> &Caller {
        if side == Side::Purple {
            &self.purple
        } else {
            &self.navy
        }
    }

    #[track_caller]
    pub fn sow(&mut self, chat: &Chat, pit: Pit) {
        self.board = chat.sow(
            self.player(self.board.game().turn().unwrap()),
            &self.board,
            pit,
        );
    }

    pub fn sow_several(&mut self, chat: &Chat, sowings: usize) {
        for _ in 0..sowings {
            self.sow(chat, leftmost(&self.board.position()));
        }
    }
}

impl Chat {
    pub fn play(&self, who: &Caller) -> Message {
        self.play_with(who, None, Stones::Four)
    }

    pub fn play_with(&self, who: &Caller, level: Option<Level>, stones: Stones) -> Message {
        self.send(
            who,
            Request::Start(Start::Ladder {
                level,
                visibility: BoardVisibility::Default,
                setup: Setup::new(Rules::Kalah, stones, None).unwrap(),
            }),
        )
    }

    /// Starts a game against Sage, for a player who is given a win over Mastermind first.
    pub fn face_sage(&self, who: &Caller) -> Message {
        self.execute(&format!(
            "INSERT INTO players (id, name, highest_beaten) VALUES ({}, 'Veteran', 3)",
            who.player
        ));
        self.play_with(who, Some(Level::Sage), Stones::Four)
    }

    pub fn daily(&self, who: &Caller) -> Message {
        self.send(who, Request::Start(Start::Duel))
    }

    pub fn local(&self, who: &Caller) -> Message {
        self.send(
            who,
            Request::Start(Start::Local {
                after: None,
                setup: Setup::CLASSIC,
            }),
        )
    }

    pub fn repost(&self, who: &Caller, game: Option<&str>) -> Message {
        self.send(
            who,
            Request::Repost {
                game: game.map(Into::into),
            },
        )
    }

    pub fn stats(&self, who: &Caller) -> StatsPage {
        page!(Stats, self.send(who, Request::Stats(None)))
    }

    pub fn membership(&self, who: &Caller) -> Membership {
        match self.stats(who).against_members {
            Some(AgainstMembers::Here(membership)) => membership,
            other => panic!("{other:?}"),
        }
    }

    pub fn leaderboard(&self, who: &Caller, ranking: Ranking) -> LeaderboardPage {
        page!(
            Leaderboard,
            self.send(who, Request::Leaderboard(ranking, None))
        )
    }

    /// Returns the names on a leaderboard, from the top.
    pub fn ranked(&self, who: &Caller, ranking: Ranking) -> Vec<String> {
        self.leaderboard(who, ranking)
            .top
            .into_iter()
            .map(|entry| entry.name)
            .collect()
    }

    pub fn set_up(&self, timezone: Option<&str>, channel: Option<ChannelId>) -> Message {
        self.change_setup(SetupChanges {
            timezone: timezone.map(Into::into),
            daily_channel: channel,
            ..SetupChanges::default()
        })
    }

    pub fn change_setup(&self, changes: SetupChanges) -> Message {
        self.administer(Admin::Setup(changes))
    }

    pub fn administer(&self, request: Admin) -> Message {
        self.send(&admin(), Request::Admin(request))
    }

    pub fn ban(&self, who: &Caller, refund: bool) -> Message {
        self.administer(Admin::Ban {
            member: who.person(),
            refund,
            reason: None,
        })
    }

    pub fn erase(&self, who: &Caller) -> Message {
        self.press(who, &self.send(who, Request::AskToErase), "Yes, erase")
    }

    /// Presses a pit, and checks that the rules' sowing is what was recorded.
    #[track_caller]
    pub fn sow(&self, who: &Caller, board: &Message, pit: Pit) -> Message {
        let answer = self.press(who, board, &pit.to_string());
        let earlier = board.game().record.sowings().len();
        assert_eq!(
            answer.game().record.sowings()[earlier],
            board.position().sow(pit).unwrap()
        );
        assert_eq!(answer.id, board.id);
        answer
    }

    pub fn play_out(
        &self,
        who: &Caller,
        mut board: Message,
        choose: fn(&Position) -> Pit,
    ) -> Message {
        while !board.game().is_over() {
            board = self.sow(who, &board, choose(&board.position()));
        }
        board
    }

    /// Plays the best possible line on an unplayed duel board.
    pub fn win_duel(&self, who: &Caller, mut board: Message) -> Message {
        let seed = duel::seed(board.game().mode.date().unwrap());
        for pit in best_line(&board.position(), seed).pits {
            board = self.sow(who, &board, pit);
        }
        board
    }

    pub fn open_and_win_duel(&self, who: &Caller) -> Message {
        self.win_duel(who, self.daily(who))
    }

    /// Resigns, and answers the question if there is one.
    #[track_caller]
    pub fn resign(&self, who: &Caller, board: &Message) -> Message {
        let asked = self.press(who, board, "Resign");
        if board.game().is_unbegun() {
            asked
        } else {
            self.press(who, &asked, "Yes, resign")
        }
    }

    /// Presses `Claim win`, whether or not this copy of the board has it.
    pub fn claim(&self, who: &Caller, board: &Message) -> Message {
        self.press_unshown(who, board, BoardPress::Claim)
    }

    pub fn challenge(&self, challenger: &Caller, opponent: &Caller) -> Message {
        self.challenge_with(challenger, Some(opponent), Pace::Live, Stones::Four)
    }

    pub fn challenge_with(
        &self,
        challenger: &Caller,
        opponent: Option<&Caller>,
        pace: Pace,
        stones: Stones,
    ) -> Message {
        self.send(
            &Caller {
                named: opponent.map(Member::person),
                ..challenger.clone()
            },
            Request::Start(Start::Challenge {
                opponent: opponent.map(|opponent| opponent.player),
                pace,
                setup: Setup::new(Rules::Kalah, stones, None).unwrap(),
            }),
        )
    }

    #[track_caller]
    pub fn start_versus(&self, challenger: &Caller, opponent: &Caller) -> Table {
        self.start_versus_with(challenger, opponent, Pace::Live, Stones::Four)
    }

    #[track_caller]
    pub fn start_versus_with(
        &self,
        challenger: &Caller,
        opponent: &Caller,
        pace: Pace,
        stones: Stones,
    ) -> Table {
        let challenge_message = self.challenge_with(challenger, Some(opponent), pace, stones);
        Table::seated(
            self.press(opponent, &challenge_message, "Accept"),
            challenger,
            opponent,
        )
    }

    /// Starts a live game between Ann and Bo, and plays this many sowings.
    pub fn versus_after_moves(&self, sowings: usize) -> Table {
        let mut table = self.start_versus(&member("Ann"), &member("Bo"));
        table.sow_several(self, sowings);
        table
    }

    /// Plays a game that is long enough to be rated, which `loser` resigns.
    pub fn beat(&self, winner: &Caller, loser: &Caller) -> Message {
        let mut table = self.start_versus(winner, loser);
        table.sow_several(self, 10);
        self.resign(loser, &table.board)
    }
}
