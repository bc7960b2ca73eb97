//! What each request costs against a member's flood limit.

use crate::app::{Action, Admin, BoardPress, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Ordinary,
    /// Its work grows with the size of a server or of a player's history, it is a short animation,
    /// or it takes several requests to Discord.
    Search,
    /// It makes a file many times the size of a board.
    LargeFile,
}

// These matches name every variant, so that a new request cannot be added without a price.
impl Cost {
    pub fn of(request: &Request) -> Cost {
        match request {
            Request::Export => Cost::LargeFile,
            Request::Leaderboard(_) | Request::History(_) | Request::Admin(Admin::Activity) => {
                Cost::Search
            }
            Request::Press(action) => Cost::of_action(*action),
            Request::Menu
            | Request::Start(_)
            | Request::Challenge { .. }
            | Request::Board { .. }
            | Request::Move { .. }
            | Request::Review { .. }
            | Request::Stats(_)
            | Request::Learn
            | Request::Puzzle
            | Request::ChosenPuzzle(_)
            | Request::RefreshPuzzle { .. }
            | Request::Tournament
            | Request::Help(_)
            | Request::Settings(_)
            | Request::AskToErase
            | Request::Admin(_)
            | Request::Refresh(..)
            | Request::ShowFirstPost(..) => Cost::Ordinary,
        }
    }

    fn of_action(action: Action) -> Cost {
        match action {
            Action::Replay(_) | Action::Board(_, BoardPress::Replay) | Action::Export => {
                Cost::LargeFile
            }
            Action::Leaderboard(_)
            | Action::MoreLeaders(_)
            | Action::Leaders(..)
            | Action::OpenHistory
            | Action::History(..)
            | Action::EarlierTournaments(_)
            | Action::Sanctions(_)
            | Action::Notify
            | Action::Board(_, BoardPress::LastTurn) => Cost::Search,
            Action::Board(..)
            | Action::Start(_)
            | Action::ResignAndStart(..)
            | Action::Resume(_)
            | Action::Challenge(..)
            | Action::Review(..)
            | Action::OpenReview(_)
            | Action::Help(_)
            | Action::Rules(_)
            | Action::Sound(_)
            | Action::OpenWeb(_)
            | Action::SignOut
            | Action::Watch(_)
            | Action::AskToErase
            | Action::Stats
            | Action::Erase
            | Action::KeepData
            | Action::StopDailyPost
            | Action::UseOwnLanguage
            | Action::Menu
            | Action::MoreMenu
            | Action::AvalancheMenu
            | Action::AskAboutDuel
            | Action::OpenChallenge
            | Action::PickOpponent
            | Action::ListLessons
            | Action::Unrated(_)
            | Action::NextPuzzle(_)
            | Action::SharePuzzle(_)
            | Action::TryPuzzle(_)
            | Action::OpenSettings
            | Action::Switch(..)
            | Action::Learn
            | Action::Lesson(..)
            | Action::OpenPuzzle
            | Action::Puzzle(..)
            | Action::Tournament(..) => Cost::Ordinary,
        }
    }

    pub(super) fn in_presses(self) -> u32 {
        match self {
            Cost::Ordinary => 1,
            Cost::Search => 4,
            Cost::LargeFile => 12,
        }
    }
}
