//! The options that offer a fixed list. Discord sends a choice as its place in the list, so new ones go at the end.

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::app::admin::Setting;
use crate::app::learning::coach::FirstMover;
use crate::app::{Ranking, Topic};
use crate::engine::Level;
use crate::game::tournament::Format;
use crate::game::{Opening, Pace};
use crate::rules::{Pit, Stones};

pub trait Listed: Copy + PartialEq + 'static {
    /// Each value, with the key of its words in the message `choice-OPTION`.
    const LIST: &'static [(Self, &'static str)];
}

impl Listed for Level {
    const LIST: &'static [(Level, &'static str)] = &[
        (Level::Seedling, "seedling"),
        (Level::Smart, "smart"),
        (Level::Mastermind, "mastermind"),
        (Level::Sage, "sage"),
    ];
}

impl Listed for Stones {
    const LIST: &'static [(Stones, &'static str)] = &[(Stones::Four, "4"), (Stones::Three, "3")];
}

impl Listed for Pace {
    const LIST: &'static [(Pace, &'static str)] = &[
        (Pace::Live, "live"),
        (Pace::Slow, "slow"),
        (Pace::Blitz, "blitz"),
    ];
}

impl Listed for Format {
    const LIST: &'static [(Format, &'static str)] =
        &[(Format::Arena, "arena"), (Format::Knockout, "knockout")];
}

impl Listed for Setting {
    const LIST: &'static [(Setting, &'static str)] = &[
        (Setting::Timezone, "timezone"),
        (Setting::DailyChannel, "daily-channel"),
        (Setting::Language, "language"),
        (Setting::Quiet, "quiet"),
        (Setting::ChampionRole, "champion-role"),
    ];
}

impl Listed for FirstMover {
    const LIST: &'static [(FirstMover, &'static str)] =
        &[(FirstMover::Player, "me"), (FirstMover::Computer, "computer")];
}

impl Listed for Opening {
    const LIST: &'static [(Opening, &'static str)] =
        &[(Opening::Classic, "classic"), (Opening::Fair, "fair")];
}

impl Listed for Pit {
    const LIST: &'static [(Pit, &'static str)] = &[
        (Pit::A, "A"),
        (Pit::B, "B"),
        (Pit::C, "C"),
        (Pit::D, "D"),
        (Pit::E, "E"),
        (Pit::F, "F"),
    ];
}

impl Listed for Ranking {
    const LIST: &'static [(Ranking, &'static str)] = &[
        (Ranking::Today, "today"),
        (Ranking::Yesterday, "yesterday"),
        (Ranking::Streaks, "streaks"),
        (Ranking::Ladder, "ladder"),
        (Ranking::Rating, "rating"),
        (Ranking::Month, "month"),
        (Ranking::Puzzles, "puzzles"),
    ];
}

impl Listed for Topic {
    const LIST: &'static [(Topic, &'static str)] = &[
        (Topic::Rules, "rules"),
        (Topic::Controls, "controls"),
        (Topic::Tips, "tips"),
        (Topic::Faq, "faq"),
        (Topic::Privacy, "privacy"),
    ];
}

#[derive(Clone, Copy, PartialEq)]
pub enum DataAction {
    Export,
    Erase,
}

impl Listed for DataAction {
    const LIST: &'static [(DataAction, &'static str)] =
        &[(DataAction::Export, "export"), (DataAction::Erase, "erase")];
}

/// Lets poise take a listed type as an option, while the type knows nothing of poise.
pub struct Choice<T>(pub T);

pub fn or_default<T: Default>(choice: Option<Choice<T>>) -> T {
    choice.map(|choice| choice.0).unwrap_or_default()
}

impl<T: Listed> ChoiceParameter for Choice<T> {
    fn list() -> std::borrow::Cow<'static, [CommandParameterChoice]> {
        let choice = |&(_, key): &(T, &'static str)| CommandParameterChoice {
            name: key.into(),
            localizations: Default::default(),
            __non_exhaustive: (),
        };
        T::LIST.iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Choice<T>> {
        T::LIST.get(index).map(|&(value, _)| Choice(value))
    }

    fn from_name(name: &str) -> Option<Choice<T>> {
        Choice::from_index(T::LIST.iter().position(|&(_, key)| key == name)?)
    }

    fn name(&self) -> &'static str {
        T::LIST
            .iter()
            .find(|(value, _)| *value == self.0)
            .map_or("", |&(_, key)| key)
    }

    fn localized_name(&self, _locale: &str) -> Option<&'static str> {
        None
    }
}
