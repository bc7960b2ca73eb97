//! Games between members.

use std::iter::successors;

use mancala_bot::rules::{Pit, Position, Rules, Side, Stones};
use mancala_bot::unstable::app::{
    AgainstMembers, Caller, ChallengeRefusal, PlayRefusal, Ranking, Refusal, Request, Start,
};
use mancala_bot::unstable::game::duel::DailyStart;
use mancala_bot::unstable::game::{
    BadSetup, Ending, GameError, Opening, Pace, Rematch, Setup, UndoRequest, Zone,
};
use mancala_bot::unstable::store::Membership;

use crate::chat::{Chat, Member, Message, Table, member};
use crate::page;
use crate::players::{DAY, HOUR};

#[test]
fn only_the_player_to_move_can_sow() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    assert_eq!(
        chat.press(&table.navy, &table.board, "A").game_error(),
        GameError::NotYourTurn(Side::Purple)
    );
}

#[test]
fn a_game_stays_in_its_server() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    assert!(matches!(
        chat.repost(&table.purple.in_other_server(), None).refusal(),
        Refusal::Play(PlayRefusal::Elsewhere(_))
    ));
}

/// Returns Purple's and Navy's points for a first rated game, which `loser` resigns.
fn first_points(setup: Setup, loser: Side) -> [i32; 2] {
    let chat = Chat::new();
    let mut table = start(&chat, setup);
    while table.board.game().is_short() {
        table.sow_several(&chat, 1);
    }
    let end = chat.resign(table.player(loser), &table.board);
    let points = end.versus().rating_change.unwrap();
    [points.purple, points.navy]
}

fn start(chat: &Chat, setup: Setup) -> Table {
    let (ann, bo) = (member("Ann"), member("Bo"));
    let challenge = chat.send(&ann, Request::Start(Start::challenge(None, setup)));
    Table::seated(chat.press(&bo, &challenge, "Accept"), &ann, &bo)
}

/// Resigns the game, and starts its rematch.
fn rematch(chat: &Chat, board: &Message) -> Message {
    let (ann, bo) = (member("Ann"), member("Bo"));
    let offer = chat.press(&ann, &chat.resign(&ann, board), "Rematch");
    chat.press(&bo, &offer, "Rematch")
}

/// Checks that each pair of games has one start, which the pair before did not have.
#[track_caller]
fn assert_a_start_for_each_pair(starts: &[Position]) {
    for (index, both) in starts.windows(2).enumerate() {
        assert_eq!(
            both[0] == both[1],
            index % 2 == 0,
            "after game {}",
            index + 1
        );
    }
}

#[test]
fn from_a_fair_start_a_first_win_is_worth_162_to_either_side() {
    assert_eq!(first_points(Setup::FAIR, Side::Navy), [162, -162]);
    assert_eq!(first_points(Setup::FAIR, Side::Purple), [-162, 162]);
}

#[test]
fn from_the_classic_start_ratings_expect_purple_to_win() {
    assert_eq!(first_points(Setup::CLASSIC, Side::Navy), [117, -117]);
    assert_eq!(first_points(Setup::CLASSIC, Side::Purple), [-217, 217]);
}

#[test]
fn two_members_take_turns_to_move_first_whoever_challenges() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let first_movers = [
        (&ann, &bo),
        (&ann, &bo),
        (&bo, &ann),
        (&ann, &bo),
        (&bo, &ann),
        (&bo, &ann),
    ]
    .map(|(one, other)| {
        let table = chat.start_versus(one, other);
        chat.resign(one, &table.board);
        table.purple.player
    });
    assert!(first_movers.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_pairs_first_game_is_drawn_whatever_they_played_in_another_server() {
    let chat = Chat::new();
    let (mut kept, mut challenger_first) = (0, 0);
    for number in 0..20 {
        let [one, other] = ["One", "Other"].map(|name| member(&format!("{name} {number}")));
        let here = chat.start_versus(&one, &other);
        // Seeds are counted, so this varies the draw.
        for _ in 0..number % 2 {
            chat.local(&one);
        }
        let there = chat.start_versus(&one.in_other_server(), &other.in_other_server());
        kept += usize::from(here.purple.player == there.purple.player);
        challenger_first += usize::from(here.purple.player == one.player);
    }
    assert!((1..20).contains(&kept) && (1..20).contains(&challenger_first));
}

#[test]
fn a_game_that_is_called_off_uses_up_nobodys_turn_to_move_first() {
    let chat = Chat::new();
    let called_off = chat.versus_after_moves(1);
    chat.wait(600);
    chat.claim(&called_off.purple, &called_off.board)
        .says("cancelled");
    assert_eq!(
        chat.versus_after_moves(0).purple.player,
        called_off.purple.player
    );
}

#[test]
fn six_rematches_from_a_fair_or_proved_start_get_a_new_one_for_each_pair() {
    for setup in [Setup::FAIR, Setup::AVALANCHE] {
        let chat = Chat::new();
        let boards = successors(Some(start(&chat, setup).board), |board| {
            Some(rematch(&chat, board))
        });
        assert_a_start_for_each_pair(&Vec::from_iter(
            boards.take(7).map(|board| board.position()),
        ));
    }
}

#[test]
fn a_match_on_one_device_gets_a_new_start_for_each_pair() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.send(
        &ann,
        Request::Start(Start::Local {
            setup: Setup::FAIR,
            after: None,
        }),
    );
    let boards = successors(Some(first), |board| {
        Some(chat.press(&ann, &chat.resign(&ann, board), "Play again"))
    });
    assert_a_start_for_each_pair(&Vec::from_iter(
        boards.take(7).map(|board| board.position()),
    ));
}

#[test]
fn a_rematch_is_not_dealt_a_start_that_has_since_become_the_duels() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.send(
        &ann,
        Request::Start(Start::Local {
            setup: Setup::FAIR,
            after: None,
        }),
    );
    let end = chat.resign(&ann, &first);
    while DailyStart::Fair.position(Zone::utc().date_at(chat.app.now())) != first.position() {
        chat.pass(DAY);
    }
    assert_ne!(
        chat.press(&ann, &end, "Play again").position(),
        first.position()
    );
}

#[test]
fn a_rating_is_for_one_server_alone() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    chat.beat(&ann, &bo);
    assert_eq!(chat.ranked(&ann, Ranking::Rating), ["Ann", "Bo"]);
    let elsewhere = page!(
        Stats,
        chat.send(
            &bo.in_other_server().naming(&ann),
            Request::Stats(Some(ann.player))
        )
    );
    assert_eq!(
        elsewhere.against_members,
        Some(AgainstMembers::Here(Membership::default()))
    );
}

#[test]
fn a_short_game_and_a_three_stone_game_count_but_are_not_rated() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    for (stones, sowings) in [(Stones::Four, 4), (Stones::Three, 10)] {
        let mut table = chat.start_versus_with(&ann, &bo, Pace::Live, stones);
        table.sow_several(&chat, sowings);
        chat.resign(&bo, &table.board);
    }
    assert_eq!(chat.membership(&ann).tally.wins, 2);
    assert_eq!(chat.membership(&ann).rated_games, 0);
}

#[test]
fn a_pair_has_three_rated_games_a_day() {
    let chat = Chat::new();
    let is_rated = || {
        chat.beat(&member("Ann"), &member("Bo"))
            .versus()
            .rating_change
            .is_some()
    };
    assert_eq!(
        [is_rated(), is_rated(), is_rated(), is_rated()],
        [true, true, true, false]
    );
    chat.pass(12 * HOUR);
    assert!(is_rated());
}

#[test]
fn a_rematch_needs_both_swaps_colours_and_carries_the_score() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    let end = chat.resign(&table.navy, &table.board);
    let asked = chat.press(
        &table.purple,
        &chat.press(&table.purple, &end, "Rematch"),
        "Rematch",
    );
    assert!(asked.game().is_over());

    let rematch = Table::seated(
        chat.press(&table.navy, &asked, "Rematch"),
        &table.purple,
        &table.navy,
    );
    assert_eq!(rematch.purple.player, table.navy.player);
    assert_eq!(rematch.board.position(), Position::opening(Stones::Four));
    assert_eq!(rematch.board.versus().score.wins.navy, 1);
    assert!(matches!(
        chat.press(&table.purple, &asked, "Rematch").refusal(),
        Refusal::Challenge(ChallengeRefusal::RematchBegan(_))
    ));
    chat.settle();
    assert_eq!(chat.current(&asked).button("Rematch"), None);
}

#[test]
fn an_offer_of_a_rematch_lapses() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    let asked = chat.press(
        &table.purple,
        &chat.resign(&table.navy, &table.board),
        "Rematch",
    );
    chat.wait(90 * DAY);
    assert_eq!(chat.current(&asked).versus().rematch, Rematch::Unasked);
    let answer = chat.press(&table.navy, &asked, "Rematch");
    assert!(matches!(
        answer.versus().rematch,
        Rematch::Offered {
            side: Side::Navy,
            ..
        }
    ));
}

#[test]
fn only_its_maker_can_withdraw_an_offer_of_a_rematch() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    let asked = chat.press(
        &table.purple,
        &chat.resign(&table.navy, &table.board),
        "Rematch",
    );
    assert_eq!(
        chat.press(&table.navy, &asked, "Withdraw").refusal(),
        Refusal::Challenge(ChallengeRefusal::NotYourOffer)
    );
    assert_eq!(
        chat.press(&table.purple, &asked, "Withdraw")
            .versus()
            .rematch,
        Rematch::Unasked
    );
}

#[test]
fn an_undo_is_asked_by_its_sower_and_allowed_by_the_other() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(1);
    assert_eq!(
        chat.press(&table.navy, &table.board, "Undo").game_error(),
        GameError::NotYourSowing
    );
    let asked = chat.press(&table.purple, &table.board, "Undo");
    assert_eq!(
        chat.press(&table.purple, &asked, "Allow").game_error(),
        GameError::OpponentsQuestion
    );
    assert_eq!(
        chat.press(&table.navy, &asked, "Allow").position(),
        Position::opening(Stones::Four)
    );
}

#[test]
fn a_refused_undo_is_final_for_that_move() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(1);
    let asked = chat.press(&table.purple, &table.board, "Undo");
    assert_eq!(
        chat.press(&table.navy, &asked, "Refuse").button("Undo"),
        None
    );
    assert_eq!(
        chat.press(&table.navy, &asked, "Allow").position(),
        table.board.position()
    );
    assert_eq!(
        chat.press(&table.purple, &table.board, "Undo").game_error(),
        GameError::UndoAlreadyAsked
    );
}

#[test]
fn a_move_drops_a_request_to_undo() {
    let chat = Chat::new();
    let mut table = chat.versus_after_moves(1);
    table.board = chat.press(&table.purple, &table.board, "Undo");
    table.sow(&chat, Pit::F);
    assert_eq!(table.board.versus().undo, UndoRequest::Unused);
}

#[test]
fn only_the_one_who_asked_can_confirm_a_resignation() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    let asked = chat.press(&table.navy, &table.board, "Resign");
    assert_eq!(
        chat.press(&table.purple, &asked, "Yes, resign")
            .game_error(),
        GameError::OpponentsQuestion
    );
    assert_eq!(
        chat.press(&table.navy, &asked, "Yes, resign").game().ending,
        Some(Ending::Resigned(Side::Navy))
    );
}

#[test]
fn erasing_does_not_reset_the_daily_cap() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    for _ in 0..3 {
        chat.beat(&ann, &bo);
        chat.erase(&bo);
    }
    assert_eq!(chat.beat(&ann, &bo).versus().rating_change, None);
}

#[test]
fn after_an_absence_a_game_moves_a_rating_further() {
    let gain_after = |days| {
        let chat = Chat::new();
        let (ann, bo) = (member("Ann"), member("Bo"));
        chat.beat(&ann, &bo);
        chat.wait(days * DAY);
        chat.beat(&bo, &ann)
            .versus()
            .rating_change
            .unwrap()
            .purple
            .abs()
    };
    assert!(gain_after(200) > gain_after(0) + 20);
}

#[test]
fn a_blitz_challenge_waits_ten_minutes_and_a_move_one() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let challenge_message = chat.challenge_with(&ann, Some(&bo), Pace::Blitz, Stones::Four);
    chat.wait(599);
    let mut table = Table::seated(chat.press(&bo, &challenge_message, "Accept"), &ann, &bo);
    table.sow_several(&chat, 2);
    chat.wait(60);
    assert_eq!(
        chat.claim(&table.navy, &table.board).game().ending,
        Some(Ending::TimedOut(Side::Purple))
    );
}

#[test]
fn a_fair_start_with_three_stones_is_refused() {
    assert_eq!(
        Setup::new(Rules::Kalah, Stones::Three, Some(Opening::Fair)),
        Err(BadSetup::FairNeedsFour)
    );
}

#[test]
fn where_the_bot_is_only_an_app_a_game_is_unrated_has_no_pings_and_says_so() {
    for place in [Member::in_dm_with_a_friend, Member::as_user_app] {
        let chat = Chat::new();
        let (ann, bo) = (place(&member("Ann")), place(&member("Bo")));
        let mut table = chat.start_versus_with(&ann, &bo, Pace::Slow, Stones::Four);
        table.sow_several(&chat, 10);
        chat.wait(120);
        chat.resign(&bo, &table.board)
            .says("unrated and has no pings");
        chat.settle();
        assert_eq!(chat.attempted_posts.borrow().len(), 0);
        assert_eq!(chat.count("SELECT count(*) FROM members"), 0);
    }
}

#[test]
fn a_game_in_a_dm_stays_there() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.start_versus(
        &ann.in_dm_with_a_friend(),
        &member("Bo").in_dm_with_a_friend(),
    );
    assert!(matches!(
        chat.repost(&ann.in_dm(), None).refusal(),
        Refusal::Play(PlayRefusal::Elsewhere(_))
    ));
}

#[test]
fn a_page_offers_only_the_undo_buttons_that_are_its_players_to_press() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(1);
    let offers = |who: &Caller, label| {
        let page = chat.send(&who.on_a_page(), Request::Watch(table.board.game().id));
        page.button(label).is_some()
    };
    assert!(offers(&table.purple, "Undo") && !offers(&table.navy, "Undo"));
    chat.press(&table.purple, &table.board, "Undo");
    assert!(offers(&table.navy, "Allow") && !offers(&table.purple, "Allow"));
}

#[test]
fn a_rematch_of_a_cancelled_game_keeps_its_colours() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    chat.wait(HOUR);
    let end = chat.claim(&table.navy, &chat.current(&table.board));
    assert_eq!(end.game().ending, Some(Ending::Cancelled));
    let offered = chat.press(&table.purple, &end, "Rematch");
    let next = chat.press(&table.navy, &offered, "Rematch");
    assert_eq!(next.game().seats, end.game().seats);
}
