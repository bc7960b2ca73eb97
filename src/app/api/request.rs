//! Requests, and the people who make them.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::api::{Action, Admin, FirstPost, Person, Prompt, Start, Ticket, Visibility};
use crate::delivery::SendResult;
use crate::engine::puzzles::Idea;
use crate::game::{Locale, Pace, Setup};
use crate::rules::Pit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    #[default]
    Rules,
    Controls,
    Tips,
    Faq,
    Privacy,
    Avalanche,
}

/// What a leaderboard ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    #[default]
    Today,
    Yesterday,
    Streaks,
    Ladder,
    Rating,
    Month,
    Puzzles,
    LastMonth,
    Champions,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingsChanges {
    pub sound: Option<bool>,
    pub text_board: Option<bool>,
    pub challenges: Option<bool>,
    pub animate: Option<bool>,
    pub language: Option<LanguageChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LanguageChoice {
    /// The language that Discord or the system reports.
    Automatic,
    Fixed(Locale),
}

impl LanguageChoice {
    pub fn fixed(&self) -> Option<Locale> {
        match self {
            LanguageChoice::Automatic => None,
            LanguageChoice::Fixed(locale) => Some(locale.clone()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum GameList {
    Open,
    Finished,
}

/// The options of `/mancala puzzle`, of which one should be given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleChoice {
    pub id: Option<i64>,
    pub idea: Option<Idea>,
}

/// Something that a member asks for. A `game` field holds what was typed or picked for that option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Menu,
    Start(Start),
    Challenge {
        opponent: Option<Person>,
        pace: Pace,
        setup: Setup,
    },
    Board {
        game: Option<String>,
    },
    Move {
        pit: Pit,
        game: Option<String>,
    },
    Review {
        game: Option<String>,
    },
    Leaderboard(Ranking),
    Stats(Option<Person>),
    History(Option<Person>),
    Learn,
    Puzzle,
    ChosenPuzzle(PuzzleChoice),
    Tournament,
    Help(Topic),
    Settings(SettingsChanges),
    Export,
    AskToErase,
    Admin(Admin),
    Press(Action),
    /// Shows a board again after the solver has finished. Only the service sends this.
    Refresh(Ticket, Prompt),
    /// Shows the current puzzle again after the solver has finished. Only the service sends this.
    RefreshPuzzle {
        rating_change: Option<i32>,
    },
    /// Tells the caller how a [`FirstPost`] went, once that has been reported.
    ShowFirstPost(FirstPost, SendResult),
}

impl Request {
    /// Returns the challenge that is made by picking a member, with no options.
    pub fn usual_challenge(opponent: Person) -> Request {
        Request::Challenge {
            opponent: Some(opponent),
            pace: Pace::Live,
            setup: Setup::CLASSIC,
        }
    }

    /// Guesses whether the reply will be public. Discord must be told before a deferred reply
    /// exists.
    pub fn likely_public(&self) -> bool {
        matches!(
            self,
            Request::Start(
                Start::Ladder {
                    visibility: Visibility::Default | Visibility::Public,
                    ..
                } | Start::Local { .. }
            ) | Request::Leaderboard(_)
                | Request::Press(Action::SharePuzzle(_))
        )
    }

    /// Returns whether it is answered from a read-only connection.
    pub fn is_read_only(&self) -> bool {
        matches!(
            crate::app::runtime::route::route(self),
            crate::app::runtime::route::Route::Read(_)
        )
    }
}
