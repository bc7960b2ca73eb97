use mancala_bot::rules::{Hole, Pit, Side};
use mancala_bot::unstable::app::{Ranking, Request};
use mancala_bot::unstable::store::Score;

use crate::chat::{Chat, Member, entrants, member};
use crate::page;
use crate::players::{DAY, leftmost};

#[test]
fn results_rank_by_kind_then_stones_and_equals_share_a_rank() {
    let chat = Chat::new();
    let [ann, bo, cy, di, ed] = ["Ann", "Bo", "Cy", "Di", "Ed"].map(member);
    chat.resign(&ed, &chat.daily(&ed));
    chat.play_out(&di, chat.daily(&di), leftmost);
    let warned = chat.press(&cy, &chat.sow(&cy, &chat.daily(&cy), Pit::A), "Undo");
    chat.win_duel(&cy, chat.press(&cy, &warned, "Undo anyway"));
    chat.open_and_win_duel(&bo);
    chat.open_and_win_duel(&ann);

    let page = chat.leaderboard(&di, Ranking::Today);
    let ranks: Vec<_> = page
        .top
        .iter()
        .map(|entry| (entry.standing.rank, entry.name.as_str()))
        .collect();
    assert_eq!(
        ranks,
        [(1, "Bo"), (1, "Ann"), (3, "Cy"), (4, "Di"), (5, "Ed")]
    );
}

#[test]
fn ten_are_shown_with_the_askers_own_place() {
    let chat = Chat::new();
    let last = member("Last");
    chat.resign(&last, &chat.daily(&last));
    for n in 0..12 {
        let other = member(&format!("Other {n}"));
        chat.play_out(&other, chat.daily(&other), leftmost);
    }
    chat.pass(DAY);
    let page = chat.leaderboard(&last, Ranking::Yesterday);
    assert_eq!(page.top.len(), 10);
    assert_eq!(page.players, 13);
    assert_eq!(page.own.unwrap().rank, 13);
}

#[test]
fn only_a_win_earns_a_medal() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    chat.open_and_win_duel(&ann);
    chat.resign(&bo, &chat.daily(&bo));
    let leaderboard = chat.send(&bo, Request::Leaderboard(Ranking::Today, None));
    assert!(!leaderboard.says("🥇 **Ann**").says("2\\. **Bo**").private);
}

#[test]
fn a_tie_past_the_tenth_place_is_counted_and_more_pages_on_privately() {
    let chat = Chat::new();
    let all = entrants::<12>();
    for who in &all {
        chat.resign(who, &chat.daily(who));
    }
    let first = chat.send(&all[0], Request::Leaderboard(Ranking::Today, None));
    let second = chat.press(
        &all[1],
        first.says("2 more players share 1st place"),
        "More",
    );
    assert!(second.private && second.button("More").is_none());
    assert_eq!(page!(Leaderboard, second).top.len(), 2);
}

#[test]
fn the_month_adds_up_only_duels_played_out_without_undo() {
    let chat = Chat::new();
    let ann = &member("Ann");
    let mut stones = 0;
    for _ in 0..2 {
        stones += chat
            .play_out(ann, chat.daily(ann), leftmost)
            .position()
            .stones(Hole::Store(Side::Purple));
        chat.wait(DAY);
    }
    chat.resign(ann, &chat.sow(ann, &chat.daily(ann), Pit::F));
    chat.wait(DAY);
    let warned = chat.press(ann, &chat.sow(ann, &chat.daily(ann), Pit::A), "Undo");
    chat.play_out(ann, chat.press(ann, &warned, "Undo anyway"), leftmost);

    assert_eq!(
        chat.leaderboard(ann, Ranking::Month).own.unwrap().score,
        Score::Month {
            stones: stones.into(),
            duels: 2
        }
    );
    chat.wait(25 * DAY);
    assert_eq!(chat.leaderboard(ann, Ranking::Month).players, 0);
}

#[test]
fn a_duels_result_gives_its_rank_and_offers_the_leaderboard() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    chat.open_and_win_duel(ann);
    let lost = chat.play_out(bo, chat.daily(bo), leftmost);
    assert_eq!(
        page!(
            Leaderboard,
            chat.press(bo, lost.says("2nd of 2"), "Leaderboard")
        )
        .players,
        2
    );
}

#[test]
fn a_settled_rating_leads_and_a_provisional_one_gets_no_medal() {
    let chat = Chat::new();
    let [ann, bo, cy, di] = &entrants();
    chat.beat(ann, bo);
    chat.beat(cy, di);
    chat.execute(&format!(
        "UPDATE members SET rating = 1550, deviation = 90 WHERE player = {}",
        cy.player
    ));
    chat.send(ann, Request::Leaderboard(Ranking::Rating, None))
        .says("🥇 **Cy** · 1550 ")
        .says("2\\. **Ann** · 1617?");
}

#[test]
fn the_rating_table_counts_only_rated_games() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    chat.beat(ann, bo);
    chat.resign(ann, &chat.versus_after_moves(3).board)
        .says("Not rated: that takes 3 turns each.");
    chat.send(ann, Request::Leaderboard(Ranking::Rating, None))
        .says("1617? (1–0–0)");
}

#[test]
fn last_months_table_is_kept() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    chat.open_and_win_duel(ann);
    chat.wait(25 * DAY);
    chat.open_and_win_duel(bo);
    assert_eq!(chat.ranked(bo, Ranking::LastMonth), ["Ann"]);
}

#[test]
fn a_days_view_shows_each_wins_stars() {
    let chat = Chat::new();
    let [ann, bo, cy] = &entrants();
    chat.open_and_win_duel(ann);
    let warned = chat.press(bo, &chat.sow(bo, &chat.daily(bo), Pit::A), "Undo");
    chat.win_duel(bo, chat.press(bo, &warned, "Undo anyway"));
    chat.play_out(cy, chat.daily(cy), leftmost);
    let stars = |ranking| {
        let text = chat.send(ann, Request::Leaderboard(ranking, None)).text;
        Vec::from_iter(
            text.lines()
                .skip(1)
                .take(3)
                .map(|line| line.matches('⭐').count()),
        )
    };
    assert_eq!(stars(Ranking::Today), [3, 1, 0]);
    chat.pass(DAY);
    assert_eq!(stars(Ranking::Yesterday), [3, 1, 0]);
}

#[test]
fn the_month_adds_up_the_stars_that_were_won_in_this_server() {
    let chat = Chat::new();
    let ann = member("Ann");
    for place in [&ann, &ann.in_other_server(), &ann] {
        chat.pass(DAY);
        chat.open_and_win_duel(place);
    }
    chat.send(&ann, Request::Leaderboard(Ranking::Month, None))
        .says("in 2 duels · 6 ⭐");
}

#[test]
fn its_menu_opens_every_other_view_privately_and_then_in_place() {
    let chat = Chat::new();
    let ann = &member("Ann");
    let public = chat.send(ann, Request::Leaderboard(Ranking::Today, None));
    assert_eq!(public.screen.menu.as_ref().unwrap().options.len(), 8);
    let first = chat.press(ann, &public, "last month");
    assert!(first.private && page!(Leaderboard, first).ranking == Ranking::LastMonth);
    assert_eq!(chat.press(ann, &first, "today").id, first.id);
    assert_eq!(chat.current(&public).text, public.text);
}

#[test]
fn nobody_is_ranked_among_one() {
    let chat = Chat::new();
    let ann = &member("Ann");
    chat.open_and_win_duel(ann);
    chat.send(ann, Request::Leaderboard(Ranking::Today, None))
        .says("\n**Ann** · won")
        .omits("1st");
}
