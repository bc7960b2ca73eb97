use mancala_bot::rules::{Outcome, Side};
use mancala_bot::unstable::app::{Caller, Page, Refusal, TournamentNotice, TournamentRefusal};
use mancala_bot::unstable::game::tournament::{CancelReason, Format, Phase};
use mancala_engine::sage;
use mancala_engine::solver::Budget;

use crate::chat::{Chat, Message, Table, entrants, member};
use crate::players::SOLVER;

#[test]
fn eleven_entrants_come_to_one_podium_across_a_restart() {
    let mut chat = Chat::new();
    let all = entrants::<11>();
    chat.hold(Format::Knockout, &all);
    assert_eq!(chat.open_boards().len(), 4);
    while let Some(board) = chat.open_boards().first() {
        chat.turn_up(&Chat::seated(board, Side::Purple));
        chat.resign(&Chat::seated(board, Side::Navy), board);
        chat.restart();
        chat.settle();
    }
    let [podium] = &chat.podiums()[..] else {
        panic!("expected one podium")
    };
    podium
        .says("Champion: Ann")
        .says("Second: Bo")
        .says("Third: Cy")
        .says("Third: Di");
    assert_eq!(chat.count("SELECT count(*) FROM games"), 10);
    assert_eq!([&all[0], &all[1]].map(|who| chat.stats(who).titles), [1, 0]);
}

#[test]
fn the_best_rated_gets_the_bye() {
    let chat = Chat::new();
    let all @ [ann, _, cy] = &entrants();
    chat.beat(cy, ann);
    let card = chat.hold(Format::Knockout, all);
    chat.press(ann, &card, "Standings")
        .says("Bo (2) vs Ann (3)");
}

#[test]
fn fewer_than_two_entrants_call_it_off() {
    let chat = Chat::new();
    chat.hold(Format::Knockout, &entrants::<1>());
    assert_eq!(chat.phase(), Phase::Cancelled(CancelReason::TooFew));
}

#[test]
fn a_late_entrant_is_told_so() {
    let chat = Chat::new();
    let card = chat.hold(Format::Knockout, &entrants::<2>());
    assert_eq!(
        chat.press(&member("Zed"), &card, "Join").refusal(),
        Refusal::Tournament(TournamentRefusal::TooLateToJoin(Format::Knockout))
    );
}

#[test]
fn the_129th_entrant_is_told_that_it_is_full() {
    let chat = Chat::new();
    let all: Vec<Caller> = (0..128)
        .map(|number| member(&format!("Member {number}")))
        .collect();
    let card = chat.announce(crate::chat::plan(Format::Knockout), &all);
    assert_eq!(
        chat.press(&member("Zed"), &card, "Join").refusal(),
        Refusal::Tournament(TournamentRefusal::TournamentFull(Format::Knockout))
    );
}

/// Plays a game perfectly on both sides. From a fair start that ties.
fn play_perfectly(chat: &Chat, one: &Caller, other: &Caller) -> Message {
    let mut table = Table::seated(chat.board_of(one), one, other);
    while let Some(choice) =
        sage::choose(&SOLVER, &table.board.position(), &mut Budget::unlimited())
    {
        table.sow(chat, choice.sowing.pit);
    }
    assert_eq!(table.board.game().outcome(), Some(Outcome::Tied));
    chat.settle();
    table.board
}

#[test]
fn a_tie_is_replayed_from_the_same_start_with_colours_swapped_and_then_the_higher_seed_goes_on() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    chat.hold(Format::Knockout, all);
    let [first, second] = [(); 2].map(|()| play_perfectly(&chat, ann, bo));
    assert_eq!(first.game().record.start(), second.game().record.start());
    assert_eq!(first.game().seats.purple, second.game().seats.navy);
    chat.podiums()[0].says("Champion: Ann");
}

#[test]
fn with_nobody_left_it_ends_with_no_champion_and_another_can_be_held() {
    let chat = Chat::new();
    let all @ [ann, bo, cy, di] = &entrants();
    let card = chat.hold(Format::Knockout, all);
    chat.lose(di);
    chat.confirm(ann, &card, "Leave");
    chat.ban(bo, false);
    chat.ban(cy, false);
    chat.settle();
    assert_eq!(chat.phase(), Phase::Cancelled(CancelReason::NobodyLeft));
    chat.hold(Format::Arena, &[]);
    assert_eq!(chat.phase(), Phase::Running);
}

#[test]
fn one_who_has_lost_and_presses_join_is_told_that_they_are_out() {
    let chat = Chat::new();
    let all @ [.., di] = &entrants::<4>();
    let card = chat.hold(Format::Knockout, all);
    chat.lose(di).says("Ann goes on");
    assert_eq!(
        chat.notice_of(di, &card, "Join"),
        TournamentNotice::KnockedOut
    );
}

#[test]
fn the_bracket_shows_a_round_at_a_time_with_walkovers_and_no_byes() {
    let chat = Chat::new();
    let all @ [ann, .., ed] = &entrants::<5>();
    let card = chat.hold(Format::Knockout, all);
    chat.lose(ed);
    let first = chat.press(ann, &card, "Standings");
    first.says("**Quarter-finals**\n**Di (4)** has a walkover against Ed (5)\n-#");
    chat.press(ann, &first, "Next ▶")
        .says("**Semi-finals**\nAnn (1) vs Di (4)\nBo (2) vs Cy (3)\n-#");
}

#[test]
fn the_final_is_announced_once_in_the_channel_though_it_is_replayed() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    let card = chat.hold(Format::Knockout, all);
    play_perfectly(&chat, ann, bo);
    let [post] = &chat.messages_where(|page| matches!(page, Page::Final(_)))[..] else {
        panic!("expected one post")
    };
    assert_eq!(post.channel, card.channel);
}

#[test]
fn the_podium_pings_the_champion_alone() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    chat.hold(Format::Knockout, all);
    chat.lose(bo);
    assert_eq!(chat.podiums()[0].screen.pings, [ann.player]);
}
