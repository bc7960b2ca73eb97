//! The options that offer a fixed list. Discord sends a choice as its index, so new ones go at the
//! end.

use poise::{ChoiceParameter, CommandParameterChoice};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::{FirstMover, Ranking, ServerSetting, Topic};
use crate::engine::Level;
use crate::engine::puzzles::Idea;
use crate::game::tournament::Format;
use crate::game::{Opening, Pace, RULES};
use crate::rules::{Pit, Rules, Stones};

/// A type that can be an option's list of choices.
pub trait Listed: Copy + PartialEq {
    /// Returns each value with its key, which names an attribute of the Fluent message
    /// `choice-OPTION`.
    fn list() -> Vec<(Self, &'static str)>;
}

macro_rules! list_variants {
    ($($type:ty),*) => {$(
        impl Listed for $type {
            fn list() -> Vec<(Self, &'static str)> {
                Self::VARIANTS.iter().map(|&value| (value, value.into())).collect()
            }
        }
    )*};
}

list_variants!(
    DataAction,
    FirstMover,
    Format,
    Idea,
    Level,
    Opening,
    Pace,
    Ranking,
    Repeat,
    ServerSetting,
    Topic
);

impl Listed for Stones {
    fn list() -> Vec<(Stones, &'static str)> {
        vec![(Stones::Four, "4"), (Stones::Three, "3")]
    }
}

impl Listed for Rules {
    fn list() -> Vec<(Rules, &'static str)> {
        RULES.into()
    }
}

impl Listed for Pit {
    fn list() -> Vec<(Pit, &'static str)> {
        Pit::ALL
            .into_iter()
            .zip(["A", "B", "C", "D", "E", "F"])
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DataAction {
    Export,
    Erase,
}

#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Weekly,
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
        T::list().iter().map(choice).collect()
    }

    fn from_index(index: usize) -> Option<Choice<T>> {
        T::list().get(index).map(|&(value, _)| Choice(value))
    }

    fn from_name(name: &str) -> Option<Choice<T>> {
        Choice::from_index(T::list().iter().position(|&(_, key)| key == name)?)
    }

    fn name(&self) -> &'static str {
        T::list()
            .iter()
            .find(|(value, _)| *value == self.0)
            .map_or("", |&(_, key)| key)
    }

    fn localized_name(&self, _locale: &str) -> Option<&'static str> {
        None
    }
}
