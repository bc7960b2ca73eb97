//! What members are called, and where.

use mancala_bot::rules::Pit;
use mancala_bot::unstable::app::{
    Caller, ChallengeRefusal, Ranking, Refusal, Request, Setting, Topic,
};
use mancala_bot::unstable::game::PlayerId;

use crate::chat::{Chat, Member, member};

#[test]
fn a_nickname_stays_in_its_server() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.open_and_win_duel(&ann.nicknamed("Work Name"));
    let alias = ann.in_other_server().nicknamed("Alias");
    chat.send(&alias, Request::Help(Topic::Rules));
    chat.daily(&alias);
    chat.challenge(&member("Bo").in_other_server(), &alias);
    assert_eq!(chat.ranked(&member("Bo"), Ranking::Today), ["Work Name"]);
    assert_eq!(
        chat.ranked(&member("Bo").in_other_server(), Ranking::Today),
        ["Alias"]
    );
}

#[test]
fn a_refused_request_stores_no_name() {
    let chat = Chat::new();
    let bo = member("Bo");
    chat.send(&bo, Request::Settings(vec![Setting::Challenges(false)]));
    let answer = chat.challenge(&member("Ann"), &bo.nicknamed("Alias"));
    assert!(matches!(
        answer.refusal(),
        Refusal::Challenge(ChallengeRefusal::ChallengesOff { .. })
    ));
    assert_eq!(chat.count("SELECT count(*) FROM nicknames"), 0);
    assert_eq!(chat.count("SELECT count(*) FROM players"), 1);
}

#[test]
fn names_stay_text_wherever_they_are_shown() {
    let chat = Chat::new();
    let emoji = "😀".repeat(32);
    for (name, shown) in [
        ("@everyone", "@\u{200b}everyone"),
        ("<@123>", "\\<@\u{200b}123\\>"),
        ("_a_", r"\_a\_"),
        ("`", r"\`"),
        ("||spoiler||", r"\|\|spoiler\|\|"),
        ("[a](https://b.c)", r"\[a\](https\://b\.c)"),
        ("# big\n-# small\\", r"\# big\-\# small\\"),
        (&emoji, &emoji),
        ("\u{202e}مرحبا", "\u{2068}مرحبا\u{2069}"),
        ("'); DROP TABLE players;--", r"'); DROP TABLE players;\-\-"),
    ] {
        let who = member(name);
        let ladder = chat.sow(&who, &chat.play(&who), Pit::A);
        ladder.says(&format!("● **{shown}** vs"));
        let onlooker = member("Onlooker").naming(&who);
        chat.press(&onlooker, &ladder, "Last turn")
            .says(&format!("● {shown} sowed A"));
        let board = chat.sow(&who, &chat.daily(&who), Pit::A);
        let card = chat.press(&who, &chat.resign(&who, &board), "Share");
        assert_eq!(card.says(shown).screen.pings, []);
        chat.send(&who, Request::Leaderboard(Ranking::Today, None))
            .says(&format!("**{shown}** ·"));
        chat.send(&onlooker, Request::Stats(Some(who.player)))
            .says(shown);
    }
}

#[test]
fn a_name_of_invisible_letters_gets_a_visible_stand_in() {
    let chat = Chat::new();
    for name in ["\u{3164}", "\u{2800}\u{200b} ", "\u{115f}\u{1160}"] {
        chat.play(&member(name)).says("● **Someone** vs");
    }
}

#[test]
fn two_members_of_one_name_are_told_apart() {
    let chat = Chat::new();
    let other_sam = Caller {
        player: PlayerId(2),
        ..member("Sam")
    };
    let table = chat.start_versus(&member("Sam"), &other_sam);
    let text = chat.resign(&table.purple, &table.board).text;
    let result = text.lines().find(|line| line.contains("resigned")).unwrap();
    let (resigner, winner) = result.split_once("resigned").unwrap();
    assert!(
        resigner.contains("Purple") && winner.contains("Navy"),
        "{result}"
    );
}
