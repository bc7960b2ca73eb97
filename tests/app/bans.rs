use mancala_bot::unstable::app::{
    Admin, AdminPage, AdminRefusal, Caller, Person, PlayRefusal, Ranking, Refund, Refusal, Request,
};
use mancala_bot::unstable::game::Ending;
use mancala_bot::unstable::game::tournament::Format;

use crate::chat::{Chat, Member, Message, admin, entrants, member, plan};
use crate::page;
use crate::players::DAY;

fn rating(chat: &Chat, who: &Caller) -> f64 {
    chat.membership(who).rating.rating.round()
}

fn refund(chat: &Chat, cheat: &Caller) -> Refund {
    match page!(Admin, chat.ban(cheat, true)) {
        AdminPage::Banned {
            refund: Some(refund),
            ..
        } => refund,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_ban_cancels_games_with_others_but_one_against_the_admin_is_played_out() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    let tables = [chat.start_versus(ann, bo), chat.start_versus(ann, &admin())];
    chat.ban(ann, false);
    chat.settle();
    assert_eq!(
        tables.map(|table| chat.current(&table.board).game().ending),
        [Some(Ending::Cancelled), None]
    );
}

#[test]
fn a_ban_outlasts_erasing_and_shuts_every_door_in_that_server_alone() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    let card = chat.announce(plan(Format::Arena), &[]);
    chat.ban(ann, false);
    chat.erase(ann);
    chat.open_and_win_duel(ann);

    assert_eq!(
        chat.challenge(ann, bo).refusal(),
        Refusal::Play(PlayRefusal::Banned)
    );
    assert_eq!(
        chat.challenge(bo, ann).refusal(),
        Refusal::Play(PlayRefusal::RivalBanned { name: "Ann".into() })
    );
    assert_eq!(
        chat.press(ann, &card, "Join").refusal(),
        Refusal::Play(PlayRefusal::Banned)
    );
    assert!(chat.ranked(bo, Ranking::Today).is_empty());
    chat.start_versus(&ann.in_other_server(), &bo.in_other_server());
}

#[test]
fn a_rematch_from_before_a_ban_cannot_be_taken_up() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    let offer = chat.press(ann, &chat.beat(ann, bo), "Rematch");
    chat.ban(ann, false);
    assert!(matches!(
        chat.press(bo, &offer, "Rematch").refusal(),
        Refusal::Play(PlayRefusal::RivalBanned { .. })
    ));
}

#[test]
fn unban_lets_them_back_in() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    chat.ban(ann, false);
    chat.administer(Admin::Unban(ann.person()));
    chat.beat(ann, bo);
    assert_eq!(chat.ranked(bo, Ranking::Rating), ["Ann", "Bo"]);
}

#[test]
fn an_admin_cannot_ban_themselves() {
    assert_eq!(
        Chat::new().ban(&admin(), false).refusal(),
        Refusal::Admin(AdminRefusal::BanSelf)
    );
}

#[test]
fn a_cheat_who_erases_and_is_banned_twice_brings_one_refund() {
    let chat = Chat::new();
    let [cheat, bo] = &entrants();
    chat.beat(cheat, bo);
    chat.erase(cheat);
    assert_eq!(
        refund(&chat, cheat),
        Refund {
            members: 1,
            points: 117,
            titles: 0
        }
    );
    chat.administer(Admin::Unban(cheat.person()));
    assert_eq!(refund(&chat, cheat), Refund::default());
    assert_eq!(rating(&chat, bo), 1500.0);
}

#[test]
fn a_refund_is_net_and_leaves_out_the_admin_winners_and_old_games() {
    let chat = Chat::new();
    let [cheat, long_ago, ahead, behind] = &entrants();
    chat.beat(cheat, long_ago);
    chat.wait(31 * DAY);
    chat.beat(cheat, &admin());
    chat.beat(ahead, cheat);
    chat.beat(behind, cheat);
    chat.beat(cheat, behind);
    chat.beat(cheat, behind);
    assert!(rating(&chat, behind) < 1500.0);

    assert_eq!(refund(&chat, cheat).members, 1);
    assert_eq!(rating(&chat, behind), 1500.0);
}

#[test]
fn a_refund_takes_the_points_from_the_cheat() {
    let chat = Chat::new();
    let [cheat, bo] = &entrants();
    chat.beat(cheat, bo);
    refund(&chat, cheat);
    assert_eq!([cheat, bo].map(|who| rating(&chat, who)), [1500.0; 2]);
}

#[test]
fn a_ban_withdraws_challenges_to_and_from_the_member() {
    let chat = Chat::new();
    let [ann, bo, cy] = &entrants();
    let challenges = [
        chat.challenge(ann, bo),
        chat.challenge(cy, ann),
        chat.challenge(bo, cy),
    ];
    chat.ban(ann, false);
    chat.settle();
    assert_eq!(
        challenges.map(|message| chat.current(&message).button("Accept").is_some()),
        [false, false, true]
    );
}

#[test]
fn an_admin_cannot_lift_what_another_has_put_on_them() {
    let chat = Chat::new();
    let [ann] = entrants();
    let ann = Caller {
        manages_server: true,
        ..ann
    };
    chat.ban(&ann, false);
    chat.administer(Admin::Hide {
        member: ann.person(),
        reason: None,
    });
    for request in [Admin::Unban(ann.person()), Admin::Unhide(ann.person())] {
        assert_eq!(
            chat.send(&ann, Request::Admin(request)).refusal(),
            Refusal::Admin(AdminRefusal::LiftOwnSanction)
        );
    }
}

fn ban_for(chat: &Chat, member: Person, reason: &str) -> Message {
    chat.administer(Admin::Ban {
        member,
        refund: false,
        reason: Some(reason.into()),
    })
}

#[test]
fn a_bot_cannot_be_banned() {
    let bot = Person {
        is_bot: true,
        ..member("Bot").person()
    };
    assert_eq!(
        ban_for(&Chat::new(), bot, "").refusal(),
        Refusal::Admin(AdminRefusal::SanctionedBot)
    );
}

#[test]
fn a_reason_past_its_limit_bans_nobody() {
    let chat = Chat::new();
    ban_for(&chat, member("Ann").person(), &"x".repeat(101)).says("100 characters");
    assert_eq!(chat.count("SELECT count(*) FROM banned_members"), 0);
}

#[test]
fn every_ban_is_listed_with_when_by_whom_and_its_reason_as_text() {
    let chat = Chat::new();
    let all = entrants::<9>();
    for who in &all {
        ban_for(&chat, who.person(), "**solver**\n@everyone");
    }
    let first = chat.press(
        &admin(),
        chat.administer(Admin::Activity).says("Banned: 9"),
        "Bans and hides",
    );
    let text = first.text.clone() + &chat.press(&admin(), &first, "Next ▶").text;
    for who in &all {
        let line = format!(
            "<@{}>** · <t:{}:R>, by <@{}> · \\*\\*solver\\*\\* @\u{200b}everyone",
            who.player,
            chat.app.now().0,
            admin().player
        );
        assert!(text.contains(&line), "{text}");
    }
}
