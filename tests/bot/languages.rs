use serde_json::json;

use crate::support::{Discord, Member};

fn speaking(locale: &'static str) -> Member {
    Member {
        locale,
        ..Member::new("Ann")
    }
}

#[test]
fn commands_are_described_in_each_clients_language_and_keep_their_names() {
    let commands = Discord::with_bot().world(|world| world.commands.clone());
    let descriptions = &commands[0]["description_localizations"];
    assert_eq!(descriptions["de"], "Mancala spielen");
    assert_eq!(descriptions["es-419"], descriptions["es-ES"]);
    assert_eq!(descriptions.as_object().unwrap().len(), 8);
    assert_eq!(
        commands[0]["name_localizations"]
            .as_object()
            .map_or(0, |names| names.len()),
        0
    );
    assert_eq!(commands[2]["name_localizations"]["fr"], "Défier au Mancala");
    assert!(
        commands[0]
            .to_string()
            .contains(r#""de":"Keimling (Stufe 1)""#)
    );
}

#[test]
fn a_member_is_answered_in_their_clients_language_until_they_choose_another() {
    let discord = Discord::with_bot();
    let ann = speaking("ru");
    let lesson = discord.slash(&ann, "learn");
    assert!(lesson.says("Урок 1").files[0].alt_text.starts_with("Лунки"));
    discord.slash_with(&ann, "settings", json!({ "language": "Deutsch" }));
    discord
        .answer(discord.send_id(&ann, &lesson, "nonsense"))
        .says("Säe Steine");
}

#[test]
fn suggestions_are_in_the_members_language() {
    let discord = Discord::with_bot();
    let ann = speaking("fr");
    discord.slash(&ann, "daily");
    let [duel] = &discord.suggestions(&ann, "board", json!({ "game": "du jour" }))[..] else {
        panic!("one game matches")
    };
    discord
        .slash_with(&ann, "board", json!({ "game": duel["name"] }))
        .says("Duel du jour");
}

#[test]
fn setup_sets_the_language_of_what_all_see() {
    let discord = Discord::with_bot();
    discord.slash_with(
        &Member::admin(),
        "admin setup",
        json!({ "language": "Türkçe" }),
    );
    discord
        .slash(&speaking("de"), "challenge")
        .says("meydan okuyor");
}
