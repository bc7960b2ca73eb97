//! One crate cannot keep its modules apart by itself, so this reads the sources.

use std::fs;
use std::path::Path;

/// Each layer, with the other layers and the owned crates that it may use. All may use the engine.
const LAYERS: [(&str, &str); 9] = [
    ("game", "jiff"),
    ("store", "game rusqlite"),
    ("delivery", "game store tokio"),
    ("app", "game store delivery tokio"),
    ("service", "game store delivery app tokio"),
    // It reads the store's plain types, and is never handed a connection.
    ("view", "game render store delivery app i18n_embed"),
    (
        "discord",
        "game render store delivery app view service web serenity poise reqwest tokio",
    ),
    (
        "terminal",
        "game render store delivery app view service tokio",
    ),
    ("web", "game render store delivery app view service tokio"),
];
const OWNED_CRATES: &str = "rusqlite serenity poise reqwest tokio clap anyhow jiff i18n_embed";

fn sources(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() {
            sources(path)
        } else {
            fs::read_to_string(path).unwrap()
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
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

#[test]
fn only_delivery_queues_jobs_or_moves_a_board() {
    for name in ["app", "service", "discord", "terminal", "web"] {
        for call in ["add_job(", "save_board_location("] {
            assert!(!code_of(name).contains(call), "{name} calls {call}");
        }
    }
}
