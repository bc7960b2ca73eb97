//! Names that users chose, made safe to show and easy to tell apart.

use std::ops::Index;

use super::spans::bold;
use super::words::emblem;
use crate::app::NamedGame;
use crate::game::{PlayerId, Seat};
use crate::rules::{BySide, Side};
use crate::view::{Span, Text, View};

/// The longest name that Discord allows.
const MAX_NAME_LENGTH: usize = 32;

/// Returns true for line breaks, and for controls that reorder the text after them.
fn is_layout_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns true for spaces, default-ignorable code points, and two symbols that are drawn blank.
fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        )
        || matches!(letter, '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}')
        || matches!(letter, '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}')
        || matches!(letter, '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
        || matches!(letter, '\u{2800}' | '\u{1d159}')
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}')
        || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// Returns whether a reader could take one name for the other.
pub fn look_alike(one: &str, other: &str) -> bool {
    let look = |name: &str| {
        name.to_lowercase().replace(
            |letter| is_invisible(letter) || is_layout_control(letter),
            "",
        )
    };
    look(one) == look(other)
}

/// Returns whether a list that holds this name holds another like it.
pub fn is_shared<'a>(name: &str, all: impl Iterator<Item = &'a str>) -> bool {
    all.filter(|other| look_alike(other, name)).count() > 1
}

/// Returns the name, followed by the end of its owner's id if someone else shares it.
pub fn disambiguated(view: View, name: Text, player: PlayerId, is_shared: bool) -> Text {
    if !is_shared {
        return name;
    }
    say!(
        view,
        "name-with-id",
        name,
        digits = format!("{:04}", player.0 % 10_000)
    )
}

pub fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|letter| is_invisible(letter) || is_layout_control(letter))
}

/// Returns a name that a user chose, cut to the longest that Discord allows.
pub fn of_user(view: View, name: &str) -> Text {
    let kept: String = name
        .chars()
        .filter(|&letter| !is_layout_control(letter))
        .take(MAX_NAME_LENGTH)
        .collect();
    if is_blank(&kept) {
        say!(view, "name-invisible")
    } else {
        user_text(&kept)
    }
}

/// Returns what a user typed, without anything that could disturb the text around it.
pub fn user_text(typed: &str) -> Text {
    let kept = typed.replace(is_layout_control, "");
    let kept = kept.trim();
    if kept.chars().any(is_right_to_left) {
        // Isolate right-to-left text, or it would swap the words and scores around it.
        Span::Name(format!("\u{2068}{kept}\u{2069}")).into()
    } else {
        Span::Name(kept.into()).into()
    }
}

/// Returns one player's name.
pub fn of_player(view: View, named: &NamedGame, side: Side) -> Text {
    match named.game.seats[side] {
        Seat::Member(_) => of_user(view, named.names[side].as_deref().unwrap_or_default()),
        Seat::Computer(level) => view.level(level),
        Seat::Coach(_) => say!(view, "name-coach"),
        Seat::SameDevice => view.side(side),
        Seat::Erased => say!(view, "name-erased"),
    }
}

/// What a screen calls a game's two players. Indexing it gives a side's name.
pub struct Players {
    names: BySide<Text>,
    /// The side that sentences address as "you".
    pub you: Option<Side>,
}

impl Index<Side> for Players {
    type Output = Text;

    fn index(&self, side: Side) -> &Text {
        &self.names[side]
    }
}

impl Players {
    /// Makes sentences address this side as "you".
    pub fn addressing(self, side: Side) -> Players {
        Players {
            you: Some(side),
            ..self
        }
    }

    pub fn is_you(&self, side: Side) -> bool {
        self.you == Some(side)
    }

    /// Returns the reader's part in a sentence about both players: `part` if they play `side`, and
    /// `rivals_part` if they play the other.
    pub fn your_part(
        &self,
        side: Side,
        part: &'static str,
        rivals_part: &'static str,
    ) -> &'static str {
        match self.you {
            Some(you) if you == side => part,
            Some(_) => rivals_part,
            None => "neither",
        }
    }

    /// Returns what stands before a side's score or rating.
    pub fn label(&self, view: View, side: Side) -> Text {
        if self.is_you(side) {
            say!(view, "label-you")
        } else {
            self[side].clone()
        }
    }
}

/// Returns both players' names. If they look alike, each is followed by its colour.
pub fn of_players(view: View, named: &NamedGame) -> Players {
    if named.game.seats.navy == Seat::SameDevice {
        return colours(view);
    }
    let mut players = Players {
        names: BySide::from_fn(|side| of_player(view, named, side)),
        you: named.reader(),
    };
    let [purple, navy] = Side::BOTH.map(|side| players.label(view, side).plain());
    if look_alike(&purple, &navy) {
        players.names = BySide::from_fn(|side| {
            say!(
                view,
                "name-with-side",
                name = &players[side],
                side = view.side(side)
            )
        });
    }
    players
}

/// Returns the sides' colours, for use in place of names.
pub fn colours(view: View) -> Players {
    Players {
        names: BySide::from_fn(|side| view.side(side)),
        you: None,
    }
}

/// Returns a heading such as "● **Ann** vs ◆ **Bo**".
pub fn pairing(view: View, names: &Players) -> Text {
    let marked = |side| text![emblem(side), " ", bold(&names[side])];
    match names.you {
        Some(side) => say!(view, "pairing-you", side, rival = marked(!side)),
        None => say!(
            view,
            "pairing",
            purple = marked(Side::Purple),
            navy = marked(Side::Navy)
        ),
    }
}
