//! Which language each message is in.

use mancala_bot::rules::{Pit, Side};
use mancala_bot::unstable::app::{
    Caller, LanguageChoice, Page, PingReason, Request, Setting, SetupChanges,
};
use mancala_bot::unstable::game::tournament::Format;

use crate::chat::{CHANNEL, Chat, Member, Message, admin, member};
use crate::players::DAY;

fn choose(chat: &Chat, who: &Caller, choice: LanguageChoice) -> Message {
    chat.send(who, Request::Settings(vec![Setting::Language(choice)]))
}

fn in_french_server() -> Chat {
    let chat = Chat::new();
    chat.change_setup(SetupChanges {
        language: Some(LanguageChoice::Fixed("fr".into())),
        ..SetupChanges::default()
    });
    chat
}

#[test]
fn a_locale_falls_back_to_its_base_language_and_then_to_english() {
    let chat = Chat::new();
    for (locale, words) in [
        ("de", "Stufen"),
        ("es-419", "Niveles"),
        ("pt-PT", "Níveis"),
        ("ja", "Levels"),
        ("?!", "Levels"),
    ] {
        chat.send(&member("Ann").speaking(locale), Request::Menu)
            .says(words);
    }
}

#[test]
fn a_members_choice_comes_before_their_clients_until_it_is_cleared() {
    let chat = in_french_server();
    let ann = member("Ann").speaking("de");
    choose(&chat, &ann, LanguageChoice::Fixed("tr".into())).says("Dil: Türkçe");
    chat.repost(&ann, None).says("Açık oyunun yok");
    choose(&chat, &ann, LanguageChoice::Automatic).says("Sprache: automatisch");
}

#[test]
fn a_one_player_game_keeps_its_players_language_when_it_is_redrawn() {
    let chat = in_french_server();
    let ann = member("Ann").speaking("de");
    let board = chat.play(&ann);
    chat.press_unanswered(&ann.speaking("es-ES"), &board, "C");
    chat.wait(20);
    chat.current(&board).says("Extrazug");
}

#[test]
fn two_members_with_different_languages_share_one_steady_board_and_are_each_refused_in_their_own() {
    let chat = in_french_server();
    let (ann, bo) = (member("Ann").speaking("de"), member("Bo").speaking("tr"));
    let challenge_message = chat.challenge(&ann, &bo);
    let mut table =
        crate::chat::Table::seated(chat.press(&bo, &challenge_message, "Accepter"), &ann, &bo);
    for _ in 0..4 {
        table.sow_several(&chat, 1);
        table.board.says("a semé");
    }
    let waiting = table.player(!table.board.game().turn().unwrap());
    chat.press(waiting, &table.board, "F")
        .says(if waiting.player == ann.player {
            "nicht dran"
        } else {
            "Sıra sende değil"
        });
    chat.wait(60);
    chat.messages_where(|page| matches!(page, Page::Ping(ping) if ping.reason == PingReason::Turn))
        [0]
    .says("à toi de jouer");
}

#[test]
fn outside_a_server_a_board_is_in_the_challengers_language() {
    let chat = Chat::new();
    let (ann, bo) = (
        member("Ann").speaking("de").in_dm_with_a_friend(),
        member("Bo").speaking("tr").in_dm_with_a_friend(),
    );
    let board = chat.press(&bo, &chat.challenge(&ann, &bo), "Annehmen");
    let mover = if board.game().side_of(ann.player) == Some(Side::Purple) {
        &ann
    } else {
        &bo
    };
    let end = chat.press(
        &bo,
        &chat.press(&bo, &chat.sow(mover, &board, Pit::A), "Aufgeben"),
        "Ja, aufgeben",
    );
    chat.press(&bo, &chat.press(&ann, &end, "Revanche"), "Revanche")
        .says("ist dran");
}

#[test]
fn a_timed_post_is_in_the_servers_discord_locale_as_last_seen() {
    let chat = Chat::new();
    chat.set_up(None, Some(CHANNEL));
    chat.play(&Caller {
        server_locale: "id".into(),
        ..member("Ann")
    });
    chat.wait(DAY);
    chat.latest_daily_card().says("Duel Harian");
}

#[test]
fn setup_offers_the_admins_own_language_and_a_tournament_then_speaks_it() {
    let chat = Chat::new();
    let admin = admin().speaking("es-ES");
    let setup = chat.send(
        &admin,
        Request::Admin(mancala_bot::unstable::app::Admin::Setup(
            SetupChanges::default(),
        )),
    );
    assert_eq!(
        chat.press(&admin, &setup, "Usar Español")
            .says("Idioma: Español")
            .labels(),
        ["Publicar aquí"]
    );

    let card = chat.announce(crate::chat::plan(Format::Knockout), &[]);
    chat.press(&member("Ann").speaking("de"), &card, "Unirme")
        .says("Du bist dabei");
    chat.press(&member("Bo"), &card, "Unirme")
        .says("You are in");
    chat.wait(600);
    chat.board_of(&member("Bo")).says("partida del torneo");
}

#[test]
fn a_right_to_left_name_is_isolated_in_every_sentence() {
    let chat = Chat::new();
    let who = member("שלום");
    let mut table = chat.start_versus(&who, &member("Bo"));
    table.sow(&chat, Pit::A);
    let text = table.board.text;
    assert_eq!(text.matches("\u{2068}שלום\u{2069}").count(), 4);
    assert_eq!(text.matches(['\u{2068}', '\u{2069}']).count(), 8);
}
