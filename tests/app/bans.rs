use mancala_bot::unstable::app::admin::{AdminPage, Refund};
use mancala_bot::unstable::app::{Admin, AdminRefusal, Caller, PlayRefusal, Ranking, Refusal};
use mancala_bot::unstable::game::Ending;
use mancala_bot::unstable::game::tournament::Format;

use crate::chat::{Chat, Member, admin, entrants, plan};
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
fn a_challenge_or_rematch_from_before_a_ban_cannot_be_taken_up() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    let offer = chat.press(ann, &chat.beat(ann, bo), "Rematch");
    let challenge_message = chat.challenge(ann, bo);
    chat.ban(ann, false);
    for (message, label) in [(offer, "Rematch"), (challenge_message, "Accept")] {
        assert!(matches!(
            chat.press(bo, &message, label).refusal(),
            Refusal::Play(PlayRefusal::RivalBanned { .. })
        ));
    }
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
            points: 162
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
