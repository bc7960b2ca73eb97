//! The champion's role.

use mancala_bot::unstable::app::admin::SetupChanges;
use mancala_bot::unstable::app::{Admin, Caller, Page};
use mancala_bot::unstable::game::PlayerId;
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::store::{RoleError, RoleId};

use crate::chat::{Chat, entrants};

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
    chat.messages_where(|page| matches!(page, Page::RoleFailed(_)))[0].says("Manage Roles");
    chat.administer(Admin::Activity).says("Manage Roles");
}
