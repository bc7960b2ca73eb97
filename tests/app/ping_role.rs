use mancala_bot::unstable::app::{AdminRefusal, Caller, Refusal, ServerSetting, SetupChanges};
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::store::RoleId;

use crate::chat::{CHANNEL, Chat, Member, admin, member, plan};
use crate::players::DAY;

const ROLE: RoleId = RoleId(7);

fn with_role() -> Chat {
    let chat = Chat::new();
    chat.change_setup(SetupChanges {
        ping_role: Some(ROLE),
        ..SetupChanges::default()
    })
    .says("Anyone can take it");
    chat
}

#[test]
fn notify_me_gives_the_role_and_then_takes_it_away() {
    let chat = with_role();
    let card = chat.announce(plan(Format::Arena), &[]);
    chat.press(&member("Ann"), &card, "Notify me")
        .says("I will ping you");
    assert_eq!(chat.roles.borrow()[0].player, member("Ann").player);
    chat.press(
        &Caller {
            roles: vec![ROLE],
            ..member("Ann")
        },
        &card,
        "Notify me",
    )
    .says("no longer");
    assert!(chat.roles.borrow().is_empty());
}

#[test]
fn an_old_button_gives_nothing_once_the_setting_is_cleared() {
    let chat = with_role();
    let card = chat.announce(plan(Format::Arena), &[]);
    chat.change_setup(SetupChanges {
        clear: Some(ServerSetting::PingRole),
        ..SetupChanges::default()
    });
    assert_eq!(
        chat.press(&member("Ann"), &card, "Notify me").refusal(),
        Refusal::Admin(AdminRefusal::NoPingRole)
    );
}

#[test]
fn it_must_differ_from_the_champions_role() {
    let same = SetupChanges {
        champion_role: Some(ROLE),
        ..SetupChanges::default()
    };
    assert_eq!(
        with_role().change_setup(same).refusal(),
        Refusal::Admin(AdminRefusal::SameRole)
    );
}

#[test]
fn tournaments_ping_it_three_times_a_day_at_most() {
    let chat = with_role();
    let pings = || {
        let card = chat.announce(plan(Format::Arena), &[]);
        chat.confirm(&admin(), &card, "Call off");
        card.screen.ping_role.is_some()
    };
    assert_eq!([(); 4].map(|()| pings()), [true, true, true, false]);
    chat.wait(DAY);
    assert!(pings());
}

#[test]
fn a_card_that_is_posted_again_does_not_ping_again() {
    let chat = with_role();
    let card = chat.announce(plan(Format::Arena), &[]);
    chat.delete(&card);
    chat.attempted_posts.take();
    chat.wait(3);
    assert_eq!(chat.attempted_posts.borrow().len(), 1);
    assert_eq!(chat.cards()[0].screen.ping_role, None);
}

#[test]
fn the_daily_card_pings_it_and_offers_it() {
    let chat = with_role();
    chat.set_up(None, Some(CHANNEL));
    chat.wait(DAY);
    let post = chat.latest_daily_card();
    assert_eq!(post.says("<@&7>").screen.ping_role, Some(ROLE));
    assert!(post.button("Notify me").is_some());
}

#[test]
fn an_edit_of_the_daily_card_or_a_second_copy_pings_nobody() {
    let chat = with_role();
    chat.set_up(None, Some(CHANNEL));
    chat.open_and_win_duel(&member("Ann"));
    chat.wait(60);
    assert_eq!(chat.latest_daily_card().says("Ann").screen.ping_role, None);
    chat.set_up(None, Some(admin().in_other_channel().channel));
    assert_eq!(chat.latest_daily_card().screen.ping_role, None);
}
