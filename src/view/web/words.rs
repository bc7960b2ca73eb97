//! What the live board says apart from any screen.

use serde::Serialize;

use super::builder::{Builder, Viewer};
use super::data::Spans;
use crate::app::ListedGame;
use crate::game::PlayerId;
use crate::rules::Side;
use crate::view::play::game_list;
use crate::view::{Language, View};

/// Declares [`Words`], with the message of each field.
macro_rules! words {
    ($($field:ident = $id:literal,)*) => {
        /// The labels of the controls that the page adds by itself.
        #[derive(Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        pub struct Words {
            tag: String,
            offline: String,
            purple: String,
            navy: String,
            $($field: String,)*
        }

        impl Words {
            pub fn new(view: View, is_local: bool) -> Words {
                Words {
                    tag: view.language.locale().0,
                    offline: offline(view.language, is_local),
                    purple: view.side(Side::Purple).plain(),
                    navy: view.side(Side::Navy).plain(),
                    $($field: say!(view, $id).plain(),)*
                }
            }
        }
    };
}

words! {
    back = "button-back",
    home = "web-home",
    sound = "web-sound",
    sound_meaning = "web-sound-meaning",
    keys = "web-keys",
    keys_meaning = "web-keys-meaning",
    language = "web-language",
    close = "web-close",
    cancel = "button-cancel",
    copy = "web-copy",
    copied = "web-copied",
    save = "web-save",
    moves = "web-moves",
    previous = "web-previous",
    next = "web-next",
    start = "web-start",
    summary = "web-summary",
    replay = "button-last-turn",
    result = "web-result",
    your_move = "web-your-move",
    waiting = "web-clock-waiting",
    open_games = "web-open-games",
    play = "button-play",
    learn = "button-learn",
    more = "button-more",
    chart = "button-chart",
    best = "web-grade-best",
    slip = "web-grade-slip",
    mistake = "web-grade-mistake",
    stars = "web-stars",
    duel = "duel-name",
    show_values = "web-show-values",
    guess_right = "web-guess-right",
    guess_wrong = "web-guess-wrong",
    set_up = "web-set-up",
    set_up_line = "web-set-up-line",
    analyse = "web-analyse",
    store = "web-store",
    first_to_move = "web-to-move",
}

/// Returns what the page says while it has no connection.
pub fn offline(language: Language, is_local: bool) -> String {
    let view = View::wording_only(language);
    let sentence = if is_local {
        say!(view, "web-offline-locally")
    } else {
        say!(view, "web-offline")
    };
    sentence.plain().replace('`', "")
}

/// Returns the words that call the viewer to a game in which it is their move.
pub fn call(view: View, game: &ListedGame) -> String {
    say!(view, "web-call", game = game_list::title(view, game)).plain()
}

/// Why a page is not let in.
#[derive(Clone, Copy)]
pub enum Goodbye {
    SpentLink,
    NotSignedIn,
    WrongLocalSecret,
    TooManyPages,
}

impl Goodbye {
    pub fn words(self, view: View) -> Spans {
        let viewer = Viewer {
            player: PlayerId::LOCAL,
            clocks_are_stopped: false,
        };
        let builder = Builder {
            view,
            viewer,
            offered: Default::default(),
        };
        builder.spans(&match self {
            Goodbye::SpentLink => say!(view, "web-link-spent"),
            Goodbye::NotSignedIn => say!(view, "web-not-signed-in"),
            Goodbye::WrongLocalSecret => say!(view, "web-link-spent-locally"),
            Goodbye::TooManyPages => say!(view, "web-too-many-pages"),
        })
    }
}
