//! The messages on the socket, as JSON. `assets/web/protocol.d.ts` is written from these types.

use serde::{Deserialize, Serialize};

use crate::view::web::Words;
use crate::view::web::data::{DialogData, ScreenData, Spans};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    rename_all = "camelCase",
    tag = "type",
    rename_all_fields = "camelCase"
)]
pub enum ClientMessage {
    /// The first message. A member's browser is known by its cookie, so it has no `secret`.
    Hello {
        /// The version of the page's files.
        version: String,
        secret: Option<String>,
        /// Whether the page was opened by a link that was refused.
        had_spent_link: bool,
        languages: Vec<String>,
        address: Option<String>,
    },
    /// Goes to a screen by its address.
    Open { address: String },
    /// Presses a button that the page has been sent.
    Press { action: String },
    /// Chooses a language, or with no tag the automatic one.
    SetLanguage { tag: Option<String> },
    /// Asks for a heartbeat, to learn whether the socket is still alive.
    Ping,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    rename_all = "camelCase",
    tag = "type",
    rename_all_fields = "camelCase"
)]
pub enum ServerMessage {
    Welcome,
    Words {
        words: Box<Words>,
    },
    Screen {
        screen: Box<ScreenData>,
        /// Whether the viewer wants stones to move.
        animates: bool,
        now: i64,
    },
    Dialog {
        dialog: Box<DialogData>,
    },
    /// The viewer's games with members in which it is their move, or which have only just begun.
    Calls {
        calls: Vec<Call>,
    },
    /// The page is not signed in, or no longer. The socket closes after this.
    Refused {
        reason: Spans,
        language: String,
        may_retry: bool,
    },
    /// The page's files are those of another version.
    Reload,
    Heartbeat {
        now: i64,
    },
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Call {
    pub text: String,
    pub address: String,
    pub is_your_turn: bool,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use ts_rs::{Config, TS, TypeVisitor};

    use super::*;

    /// The declarations of some types and all that they hold, by name.
    #[derive(Default)]
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + ?Sized + 'static>(&mut self) {
            let config = Config::new().with_large_int("number");
            if T::output_path().is_some()
                && self.0.insert(T::ident(&config), T::decl(&config)).is_none()
            {
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_pages_types_are_these() {
        let mut declarations = Declarations::default();
        declarations.visit::<ClientMessage>();
        declarations.visit::<ServerMessage>();
        let mut text = String::from(
            "// Written from src/web/protocol.rs, by `UPDATE_GOLDEN=1 cargo test --lib protocol`.\n",
        );
        for declaration in declarations.0.values() {
            text += &format!("\nexport {declaration}\n");
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web/protocol.d.ts");
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::write(path, &text).unwrap();
        }
        assert_eq!(
            std::fs::read_to_string(path).unwrap().replace('\r', ""),
            text
        );
    }
}
