//! Titles, and the champion's role.

use mancala_bot::unstable::app::{
    Admin, Caller, Page, Ranking, Request, ServerSetting, SetupChanges,
};
use mancala_bot::unstable::game::PlayerId;
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::store::{RoleError, RoleId};

use crate::chat::{Chat, Member, admin, entrants};
use crate::players::DAY;

fn with_role() -> Chat {
    let chat = Chat::new();
    chat.change_setup(SetupChanges {
        champion_role: Some(RoleId(9)),
        ..SetupChanges::default()
    });
    chat
}

fn champion(chat: &Chat, winner: &Caller, loser: &Caller) {
    chat.hold(Format::Knockout, &[winner.clone(), loser.clone()]);
    chat.lose(loser);
}

fn holders(chat: &Chat) -> Vec<PlayerId> {
    chat.roles
        .borrow()
        .iter()
        .map(|champion| champion.player)
        .collect()
}

#[test]
fn the_role_moves_even_from_a_champion_who_has_erased_their_data() {
    let chat = with_role();
    let [ann, bo, cy] = &entrants();
    champion(&chat, ann, bo);
    chat.erase(ann);
    champion(&chat, bo, cy);
    assert_eq!(holders(&chat), [bo.player]);
}

#[test]
fn the_role_stays_with_one_who_wins_twice() {
    let chat = with_role();
    let [ann, bo] = &entrants();
    champion(&chat, ann, bo);
    champion(&chat, ann, bo);
    assert_eq!(holders(&chat), [ann.player]);
    assert_eq!(chat.stats(ann).titles, 2);
}

#[test]
fn a_ban_takes_the_role_back() {
    let chat = with_role();
    let [ann, bo] = &entrants();
    champion(&chat, ann, bo);
    chat.ban(ann, false);
    chat.settle();
    assert_eq!(holders(&chat), []);
}

#[test]
fn if_the_role_is_refused_the_result_stands_and_the_admin_is_told_why() {
    let chat = with_role();
    let [ann, bo] = &entrants();
    chat.roles_fail.set(Some(RoleError::BeyondBot));
    champion(&chat, ann, bo);
    chat.podiums()[0].says("Champion: Ann");
    chat.messages_where(|page| matches!(page, Page::RoleFailed(_, _)))[0].says("Manage Roles");
    chat.administer(Admin::Activity).says("Manage Roles");
}

#[test]
fn the_next_setup_puts_a_refused_role_right() {
    let chat = with_role();
    let [ann, bo] = &entrants();
    chat.roles_fail.set(Some(RoleError::BeyondBot));
    champion(&chat, ann, bo);
    chat.set_up(None, None);
    chat.settle();
    assert_eq!(
        chat.messages_where(|page| matches!(page, Page::RoleFailed(_, _)))
            .len(),
        1
    );
    chat.roles_fail.set(None);
    chat.set_up(None, None);
    chat.settle();
    assert_eq!(holders(&chat), [ann.player]);
    chat.administer(Admin::Activity).says("No post is failing");
}

#[test]
fn clearing_the_setting_takes_the_role_back_and_setting_it_again_makes_one_holder() {
    let chat = with_role();
    let [ann, bo] = &entrants();
    champion(&chat, ann, bo);
    chat.change_setup(SetupChanges {
        clear: Some(ServerSetting::ChampionRole),
        ..SetupChanges::default()
    });
    chat.settle();
    assert_eq!(holders(&chat), []);
    chat.change_setup(SetupChanges {
        champion_role: Some(RoleId(9)),
        ..SetupChanges::default()
    });
    champion(&chat, bo, ann);
    assert_eq!(holders(&chat), [bo.player]);
}

/// Holds a knockout of four that the first wins, and in which the second wins a game.
fn cup(chat: &Chat, all: &[Caller; 4]) {
    chat.hold(Format::Knockout, all);
    for loser in [3, 2, 1] {
        chat.lose(&all[loser]);
    }
}

#[test]
fn a_refund_passes_the_title_and_the_role_on_for_good() {
    let chat = with_role();
    let all @ [ann, bo, ..] = &entrants::<4>();
    cup(&chat, all);
    let podium = chat.podiums().remove(0);
    chat.ban(ann, true).says("titles");
    chat.administer(Admin::Unban(ann.person()));
    chat.wait(60);
    chat.current(&podium)
        .says("Champion: Bo")
        .says("Second: Cy");
    assert_eq!(holders(&chat), [bo.player]);
    assert_eq!(chat.ranked(ann, Ranking::Champions), ["Bo"]);
}

#[test]
fn a_title_never_passes_to_the_admin_who_bans_or_to_one_who_won_no_game() {
    let chat = with_role();
    let [ann, _, cy, di] = entrants();
    cup(&chat, &[ann.clone(), admin(), cy, di]);
    chat.ban(&ann, true);
    chat.settle();
    assert_eq!(
        chat.count("SELECT count(*) FROM entrants WHERE place = 1"),
        0
    );
    assert_eq!(holders(&chat), []);
}

#[test]
fn a_title_older_than_thirty_days_is_kept() {
    let chat = Chat::new();
    let all @ [ann, ..] = &entrants::<4>();
    cup(&chat, all);
    chat.wait(31 * DAY);
    chat.ban(ann, true);
    assert_eq!(chat.stats(ann).titles, 1);
}

#[test]
fn past_results_do_not_name_a_member_while_they_are_banned() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    champion(&chat, ann, bo);
    let podium = chat.podiums().remove(0);
    chat.ban(ann, false);
    chat.settle();
    let earlier = chat.press(bo, &chat.send(bo, Request::OpenTournaments), "Earlier");
    assert!(!chat.current(&podium).text.contains("Ann") && !earlier.text.contains("Ann"));
    chat.administer(Admin::Unban(ann.person()));
    chat.settle();
    chat.current(&podium).says("Champion: Ann");
}

#[test]
fn earlier_tournaments_come_a_page_at_a_time_and_each_opens() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    champion(&chat, bo, ann);
    for _ in 0..5 {
        champion(&chat, ann, bo);
    }
    let newest = chat.press(bo, &chat.send(bo, Request::OpenTournaments), "Earlier");
    let oldest = chat.press(bo, &newest, newest.labels()[5]);
    chat.press(bo, oldest.says("🥇 Bo"), "1")
        .says("Champion: Bo");
    assert_eq!(chat.ranked(bo, Ranking::Champions), ["Ann", "Bo"]);
}
