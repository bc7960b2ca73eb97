//! The daily card and the leaderboard's menu, through Discord's own requests.

use crate::support::play::march;
use crate::support::{CHANNEL, Discord, Member};

#[test]
fn a_member_plays_from_the_card_and_finds_their_name_on_it() {
    let discord = Discord::with_bot();
    let (admin, ann) = (Member::admin(), Member::new("Ann"));
    discord.press(
        &admin,
        &discord.slash(&admin, "admin setup"),
        "Post it here",
    );
    let card = discord.saying("Daily Duel ·").remove(0);

    discord.win_duel(&ann, discord.press(&ann, &card, "Play"), march(7));
    discord.pass_and_settle(60);

    let edited = discord.current(&card);
    edited.says("**Ann** · won");
    assert_eq!(edited.files.len(), 1);
    assert_eq!(edited.files[0].bytes, card.files[0].bytes);
    assert!(edited.pinged.is_empty());
}

#[test]
fn a_picked_channel_gets_todays_card_at_once() {
    let discord = Discord::with_bot();
    let admin = Member::admin();
    let setup = discord.slash(&admin, "admin setup");
    discord
        .pick_channel(&admin, &setup, CHANNEL + 5)
        .says("Saved");
    assert_eq!(discord.saying("Daily Duel ·")[0].channel, CHANNEL + 5);
}

#[test]
fn the_leaderboards_menu_opens_another_view_privately() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let today = discord.leaderboard(&ann, "today");
    discord
        .choose(&ann, &today, "streaks")
        .privately_says("streak");
    discord.current(&today).says("Today's");
}
