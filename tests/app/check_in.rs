use mancala_bot::unstable::app::{TournamentNotice, TournamentPlan};
use mancala_bot::unstable::game::Pace;
use mancala_bot::unstable::game::tournament::{Format, Phase};
use mancala_bot::unstable::store::EntrantNews;

use crate::chat::{Chat, distant_plan, entrants, member};
use crate::players::HOUR;

/// How long after its announcement a distant plan's check-in opens.
const UNTIL_CHECK_IN: i64 = 2 * HOUR - 600;

#[test]
fn only_those_who_joined_over_half_an_hour_early_are_pinged() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    let card = chat.announce(distant_plan(Format::Knockout), &[]);
    chat.wait(90 * 60 - 1);
    assert_eq!(
        chat.notice_of(ann, &card, "Join"),
        TournamentNotice::MustCheckIn
    );
    chat.wait(1);
    assert_eq!(chat.notice_of(bo, &card, "Join"), TournamentNotice::Entered);
    chat.wait(20 * 60 - 1);
    assert!(chat.news(EntrantNews::CheckIn).is_empty());
    chat.wait(1);
    assert_eq!(
        chat.news(EntrantNews::CheckIn)[0].screen.pings,
        [ann.player]
    );
}

#[test]
fn a_knockout_starts_without_those_who_did_not_check_in() {
    let chat = Chat::new();
    let all @ [ann, _, cy] = &entrants();
    let card = chat.announce(distant_plan(Format::Knockout), all);
    chat.wait(UNTIL_CHECK_IN);
    for who in [ann, cy] {
        chat.notice_of(who, &chat.news(EntrantNews::CheckIn)[0], "Ready");
    }
    chat.wait(60);
    chat.current(&card).says("Ready: 2 of 3");
    chat.wait(540);
    chat.press(ann, &card, "Standings")
        .says("**Final**\nAnn (1) vs Cy (2)");
}

#[test]
fn an_arena_pairs_nobody_until_they_check_in() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    chat.announce(distant_plan(Format::Arena), all);
    chat.wait(UNTIL_CHECK_IN);
    let ping = chat.news(EntrantNews::CheckIn).remove(0);
    chat.notice_of(ann, &ping, "Ready");
    chat.wait(660);
    assert!(chat.open_boards().is_empty());
    chat.notice_of(bo, &ping, "Ready");
    assert_eq!(chat.open_boards().len(), 1);
}

#[test]
fn a_slow_tournament_has_none() {
    let chat = Chat::new();
    chat.announce(
        TournamentPlan {
            pace: Pace::Slow,
            ..distant_plan(Format::Knockout)
        },
        &entrants::<2>(),
    );
    chat.wait(2 * HOUR);
    assert!(chat.news(EntrantNews::CheckIn).is_empty());
    assert_eq!(chat.open_boards().len(), 1);
}

#[test]
fn many_entrants_are_each_pinged_once_in_posts_that_fit() {
    let chat = Chat::new();
    let all: Vec<_> = (0..120)
        .map(|number| member(&format!("Member {number}")))
        .collect();
    chat.announce(distant_plan(Format::Arena), &all);
    chat.wait(UNTIL_CHECK_IN);
    let posts = chat.news(EntrantNews::CheckIn);
    assert!(posts.iter().all(|post| post.text.len() < 2000));
    let mut pinged: Vec<_> = posts
        .into_iter()
        .flat_map(|post| post.screen.pings)
        .collect();
    pinged.sort_unstable();
    let mut players: Vec<_> = all.iter().map(|who| who.player).collect();
    players.sort_unstable();
    assert_eq!(pinged, players);
}

#[test]
fn an_outage_before_or_during_it_leaves_it_its_ten_minutes() {
    for (open_for, left) in [(-60, 600), (240, 360)] {
        let mut chat = Chat::new();
        chat.announce(distant_plan(Format::Knockout), &entrants::<2>());
        chat.wait(UNTIL_CHECK_IN + open_for.min(0));
        chat.wait(open_for.max(0));
        chat.pass(HOUR);
        chat.restart();
        chat.wait(left - 1);
        assert_eq!(chat.phase(), Phase::Registration);
        assert_eq!(chat.news(EntrantNews::CheckIn).len(), 1);
        chat.wait(1);
        assert_ne!(chat.phase(), Phase::Registration);
    }
}
