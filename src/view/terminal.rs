//! What only the terminal says.

use chrono::TimeDelta;

use super::{Language, Text, View};
use crate::engine::Level;
use crate::game::Timestamp;

/// Why a typed line was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    GameOver,
    QuestionWaits,
    Ambiguous(Vec<String>),
    Disabled(String),
    ByLetter,
    Unknown(String),
    ControlKeys,
    LineTooLong(usize),
    LocalUsage,
    CoachUsage,
    PlayUsage,
    PuzzleUsage,
    HelpUsage,
    SettingsUsage,
    DataUsage,
}

pub fn notice(view: View, notice: &Notice) -> Text {
    match *notice {
        Notice::PuzzleUsage => say!(view, "terminal-puzzle-usage"),
        Notice::GameOver => say!(view, "terminal-game-over"),
        Notice::QuestionWaits => say!(view, "terminal-question-waits"),
        Notice::Ambiguous(ref labels) => {
            let labels: Vec<String> = labels.iter().map(|label| format!("[{label}]")).collect();
            say!(view, "terminal-ambiguous", labels = view.one_of(&labels))
        }
        Notice::Disabled(ref label) => {
            say!(view, "terminal-disabled", label = format!("[{label}]"))
        }
        Notice::ByLetter => say!(view, "terminal-by-letter"),
        Notice::Unknown(ref typed) => say!(view, "terminal-unknown", typed = typed.clone()),
        Notice::ControlKeys => say!(view, "terminal-control-keys"),
        Notice::LineTooLong(limit) => say!(view, "terminal-line-too-long", limit),
        Notice::LocalUsage => say!(view, "terminal-local-usage"),
        Notice::CoachUsage => say!(view, "terminal-coach-usage"),
        Notice::PlayUsage => say!(view, "terminal-play-usage"),
        Notice::HelpUsage => say!(view, "terminal-help-usage"),
        Notice::SettingsUsage => {
            let tags: Vec<String> = Language::all()
                .map(|language| language.locale().0)
                .collect();
            say!(view, "terminal-settings-usage", languages = tags.join(", "))
        }
        Notice::DataUsage => say!(view, "terminal-data-usage"),
    }
}

/// Returns the time until a moment, rounded up to a minute: "in 3 hours".
pub fn time_left(view: View, moment: Timestamp) -> String {
    let left = (moment - view.now).max(TimeDelta::zero()) + TimeDelta::seconds(59);
    let (hours, minutes) = (left.num_hours(), left.num_minutes() % 60);
    say!(view, "time-left", hours, minutes).plain()
}

/// Returns the levels and choices that can be typed: each one's word in this language, and in
/// English.
pub fn vocabulary(language: Language) -> Vec<(String, String)> {
    const CHOICES: [(&str, &[&str]); 6] = [
        (
            "choice-topic",
            &["rules", "controls", "tips", "faq", "privacy"],
        ),
        ("choice-rules", &["kalah", "avalanche"]),
        ("choice-action", &["export", "erase"]),
        ("choice-first", &["me", "computer"]),
        ("choice-start", &["classic", "fair"]),
        ("choice-idea", &["chain", "capture", "defence", "endgame"]),
    ];
    let name = |language, level| View::wording_only(language).level(level).plain();
    let mut pairs = Vec::from(
        Level::ALL.map(|level| (name(language, level), name(Language::english(), level))),
    );
    for (id, keys) in CHOICES {
        pairs.extend(
            keys.iter()
                .map(|&key| (language.messages().get_attr(id, key), key.into())),
        );
    }
    pairs
}
