//! One crate cannot keep its modules apart by itself, so this reads the sources.

use std::fs;
use std::path::Path;

/// Each layer, with the other layers and the owned crates that it may use. All may use the engine.
const LAYERS: [(&str, &str); 8] = [
    ("game", "jiff"),
    ("store", "game rusqlite"),
    ("app", "game store tokio"),
    ("service", "game store app tokio"),
    // It reads the store's plain types, and is never handed a connection.
    ("view", "game render store app i18n_embed"),
    (
        "discord",
        "game render store app view service web serenity poise reqwest tokio",
    ),
    ("terminal", "game render store app view service tokio"),
    ("web", "game render store app view service tokio"),
];
/// The parts of `app`. Each may use only those before it.
const APP_ORDER: [&str; 11] = [
    "api",
    "context",
    "games",
    "boards",
    "play",
    "learning",
    "duel",
    "tournament",
    "account",
    "admin",
    "runtime",
];
const OWNED_CRATES: &str = "rusqlite serenity poise reqwest tokio clap anyhow jiff i18n_embed";

/// Returns the text of a file, or of all the files in a folder.
fn sources(path: &Path) -> String {
    if path.is_file() {
        return fs::read_to_string(path).unwrap();
    }
    fs::read_dir(path)
        .unwrap()
        .map(|entry| sources(&entry.unwrap().path()))
        .collect()
}

#[test]
fn no_layer_reaches_past_what_it_is_allowed() {
    for (layer, allowed) in LAYERS {
        let code = code_of(layer);
        let modules = LAYERS
            .map(|(other, _)| other)
            .into_iter()
            .chain(["cli", "render"])
            .map(|name| (name, format!("crate::{name}")));
        let crates = OWNED_CRATES
            .split(' ')
            .map(|name| (name, format!("{name}::")));
        for (name, path) in modules.chain(crates).filter(|(name, _)| *name != layer) {
            assert!(
                allowed.split(' ').any(|allowed| allowed == name) || !code.contains(&path),
                "{layer} uses {name}"
            );
        }
        assert!(
            !code.contains("crate::{"),
            "{layer} groups its imports in a way that this test cannot read"
        );
    }
}

fn code_of(name: &str) -> String {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

#[test]
fn game_names_no_message_channel_role_or_shard() {
    let code = code_of("game");
    for word in ["MessageId", "ChannelId", "RoleId", "shard"] {
        assert!(!code.contains(word), "game names {word}");
    }
}

/// Returns the parts of `app` that some code names, as `crate::app::duel` or `crate::app::{duel, games}`.
fn parts_named(code: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for path in code.split("crate::app::").skip(1) {
        match path.strip_prefix('{') {
            Some(group) => parts.extend(group.split('}').next().unwrap().split(',').map(str::trim)),
            None => parts.extend(path.split([':', ';']).next()),
        }
    }
    parts
}

#[test]
fn no_part_of_app_uses_a_later_one() {
    for (index, part) in APP_ORDER[..APP_ORDER.len() - 1].iter().enumerate() {
        for named in parts_named(&code_of(&format!("app/{part}"))) {
            assert!(APP_ORDER[..=index].contains(&named), "{part} uses {named}");
        }
    }
}

/// Returns how many times `text` stands in `app`, outside one of its files.
fn uses_outside(file: &str, text: &str) -> usize {
    code_of("app").matches(text).count() - code_of(file).matches(text).count()
}

#[test]
fn only_the_caller_knows_which_front_end_is_calling() {
    assert_eq!(uses_outside("app/api/caller.rs", ".on_web"), 0);
}

#[test]
fn only_one_file_moves_a_board() {
    assert_eq!(
        uses_outside("app/boards/location.rs", "save_board_location("),
        0
    );
}
