//! Requests, and the people who make them.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::play::board::Prompt;
use crate::app::runtime::route::{self, Route};
use crate::app::{Action, Admin, Feature, FirstPost, Refusal, Start, Ticket, Visibility};
use crate::delivery::SendResult;
use crate::engine::puzzles::Idea;
use crate::game::{Locale, Pace, PlayerId, ServerId, Setup};
use crate::rules::Pit;
use crate::store::{ChannelId, Location, MessageId, Names, RoleId};

/// Who is asking, and where.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    pub player: PlayerId,
    pub names: Names,
    /// The locale of their Discord client.
    pub locale: Locale,
    pub server: Option<ServerId>,
    pub server_locale: Locale,
    pub channel: ChannelId,
    /// Whether the bot is a member here. False if it is present only as the caller's own app.
    pub installed: bool,
    /// Whether this is a DM or group DM with other people, as opposed to the DM with the bot.
    pub in_shared_dm: bool,
    pub manages_server: bool,
    pub manages_events: bool,
    pub manages_roles: bool,
    pub roles: Vec<RoleId>,
    pub pressed: Option<Pressed>,
    /// Whether they are at the live board, which posts no message and moves none.
    pub on_web: bool,
}

/// The message whose button was pressed.
#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub message: MessageId,
    /// False if the message has been updated since, and no longer has that button.
    pub button_still_shown: bool,
}

impl Caller {
    /// Returns the player at this machine, who is in no server.
    pub fn local(name: String, locale: Locale) -> Caller {
        Caller {
            player: PlayerId::LOCAL,
            names: Names {
                account: name,
                nickname: None,
            },
            locale,
            ..Caller::default()
        }
    }

    /// Returns the server whose time zone and leaderboards apply.
    pub fn installed_server(&self) -> Option<ServerId> {
        if self.installed { self.server } else { None }
    }

    pub fn require_installed_server(&self, feature: Feature) -> Result<ServerId, Refusal> {
        self.installed_server().ok_or(Refusal::NeedsServer(feature))
    }

    /// Returns whether other people can see what is posted here.
    pub fn has_audience(&self) -> bool {
        self.server.is_some() || self.in_shared_dm
    }

    /// Returns whether the caller is in the location's server, or in its DM if it has no server.
    pub fn is_at(&self, location: &Location) -> bool {
        location.server == self.server
            && (self.server.is_some() || location.channel == self.channel)
    }

    /// Returns a location in the caller's channel, for a message that is yet to be sent.
    pub fn new_location(&self, private: bool) -> Location {
        Location {
            server: self.server,
            channel: self.channel,
            private: private || self.on_web,
            bot_installed: self.installed,
            ..Location::default()
        }
    }

    pub fn pressed_message(&self) -> Option<MessageId> {
        self.pressed.map(|pressed| pressed.message)
    }

    pub fn button_still_shown(&self) -> bool {
        self.pressed
            .is_some_and(|pressed| pressed.button_still_shown)
    }
}

/// Someone named in a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub names: Names,
    pub is_bot: bool,
}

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
        matches!(route::route(self), Route::Read(_))
    }
}
