//! Clocks, when a move or a claim comes from a page or a command, and not from the board in Discord.

use mancala_bot::rules::{Pit, Side, Stones};
use mancala_bot::unstable::app::{
    BoardAccess, BoardPage, BoardPress, Caller, Page, PlayRefusal, Refusal, Request, SendResult,
    Watched,
};
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::game::{Clock, Ending, GameError, GameId, Pace, Timestamp};
use mancala_bot::unstable::store::PostError;

use crate::chat::{Chat, Member, Table, entrants, member};
use crate::players::NOON;

const NO_ACCESS: SendResult = SendResult::Refused(PostError::NoAccess);

/// Returns a blitz game in which both have moved, and Purple's F passes the turn.
fn blitz(chat: &Chat) -> Table {
    let mut table =
        chat.start_versus_with(&member("Ann"), &member("Bo"), Pace::Blitz, Stones::Four);
    table.sow_several(chat, 2);
    chat.settle();
    table
}

fn ask_on_page(chat: &Chat, who: &Caller, request: Request) -> Page {
    chat.app.handle(&who.on_a_page(), &request).unwrap().page
}

#[track_caller]
fn open_on_page(chat: &Chat, who: &Caller, game: GameId) -> BoardPage {
    match ask_on_page(chat, who, Request::Watch(game)) {
        Page::Board(board) => *board,
        other => panic!("{other:?}"),
    }
}

fn press_on_page(chat: &Chat, who: &Caller, table: &Table, press: BoardPress) -> Page {
    let version = open_on_page(chat, who, table.board.game().id).version;
    ask_on_page(chat, who, Request::Board(version, press))
}

fn ended_games(chat: &Chat) -> i64 {
    chat.count("SELECT count(ending) FROM games")
}

#[test]
fn a_move_on_a_page_that_discord_refuses_to_show_cannot_be_claimed() {
    for result in [NO_ACCESS, SendResult::Refused(PostError::ChannelGone)] {
        let chat = Chat::new();
        let table = blitz(&chat);
        chat.edits_fail.set(Some(result));
        press_on_page(&chat, &table.purple, &table, BoardPress::Sow(Pit::F));
        chat.settle();
        chat.wait(120);
        press_on_page(&chat, &table.purple, &table, BoardPress::Claim);
        assert_eq!(ended_games(&chat), 0);
    }
}

#[test]
fn a_page_sends_its_player_to_discord_after_a_refused_move_until_the_board_is_pressed() {
    let chat = Chat::new();
    let table = blitz(&chat);
    let access = || open_on_page(&chat, &table.navy, table.board.game().id).access;
    chat.edits_fail.set(Some(NO_ACCESS));
    press_on_page(&chat, &table.purple, &table, BoardPress::Sow(Pit::F));
    chat.settle();
    assert_eq!(access(), BoardAccess::PlayInDiscord);
    chat.press(&table.purple, &table.board, "Resign");
    chat.settle();
    assert_eq!(access(), BoardAccess::Play(Side::Navy));
}

#[test]
fn the_maker_of_a_typed_move_that_discord_refuses_to_show_is_told_and_the_clock_waits() {
    let chat = Chat::new();
    let table = blitz(&chat);
    chat.edits_fail.set(Some(NO_ACCESS));
    let typed = Request::Move {
        pit: Pit::F,
        game: None,
    };
    chat.send(&table.purple.in_other_channel(), typed)
        .says("the clock waits");
    chat.wait(120);
    let redrawn = chat.claim(&table.purple, &table.board);
    assert_eq!(
        redrawn.versus().clock,
        Clock::Running {
            since: Timestamp(NOON + 120)
        }
    );
    assert_eq!(ended_games(&chat), 0);
}

#[test]
fn a_board_that_was_deleted_before_a_move_on_a_page_is_posted_again_and_its_clock_runs() {
    let chat = Chat::new();
    let table = blitz(&chat);
    chat.delete(&table.board);
    press_on_page(&chat, &table.purple, &table, BoardPress::Sow(Pit::F));
    chat.settle();
    assert_eq!(
        chat.messages_where(|page| matches!(page, Page::Board(_)))
            .len(),
        1
    );
    chat.wait(60);
    press_on_page(&chat, &table.purple, &table, BoardPress::Claim);
    assert_eq!(ended_games(&chat), 1);
}

#[test]
fn a_page_cannot_claim_while_the_gateway_is_silent_and_the_time_is_given_back() {
    let chat = Chat::new();
    let table = blitz(&chat);
    let claim = || match press_on_page(&chat, &table.navy, &table, BoardPress::Claim) {
        Page::Refusal(Refusal::Game(error, _)) => error,
        other => panic!("{other:?}"),
    };
    chat.wait(45);
    chat.pass_unheard(18);
    assert_eq!(claim(), GameError::ClaimUnconfirmed);
    chat.reconnect_shard(0);
    assert_eq!(claim(), GameError::ClaimTooSoon(Timestamp(NOON + 78)));
}

#[test]
fn a_player_who_waits_on_the_page_wins_a_tournament_game_to_which_the_rival_never_comes() {
    for opens in [|game| Request::OpenWeb(Some(game)), Request::Watch] {
        let chat = Chat::new();
        let all @ [ann, bo] = &entrants();
        chat.hold(Format::Knockout, all);
        let board = chat.board_of(ann);
        let navy = if board.game().side_of(ann.player) == Some(Side::Navy) {
            ann
        } else {
            bo
        };
        ask_on_page(&chat, navy, opens(board.game().id));
        chat.wait(300);
        assert_eq!(
            chat.current(&board).game().ending,
            Some(Ending::TimedOut(Side::Purple))
        );
    }
}

#[test]
fn a_page_hears_when_a_move_that_was_shown_late_starts_the_clock() {
    let chat = Chat::new();
    let table = blitz(&chat);
    let reply = chat.press_unanswered(&table.purple, &table.board, "F");
    let changes = chat.app.watch(Watched::Game(table.board.game().id));
    chat.pass(10);
    chat.fail(reply, SendResult::Sent(None));
    chat.app.tick().unwrap();
    assert!(changes.has_changed().unwrap());
}

#[test]
fn a_page_hears_when_an_outage_is_taken_off_the_clock() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(2);
    chat.settle();
    let changes = chat.app.watch(Watched::Game(table.board.game().id));
    chat.app.health().set_api(false);
    chat.pass(30);
    chat.app.health().set_api(true);
    chat.app.tick().unwrap();
    assert!(changes.has_changed().unwrap());
}

#[test]
fn a_report_outlasts_a_transaction_that_fails_after_taking_it() {
    let chat = Chat::new();
    let table = blitz(&chat);
    let reply = chat.press_unanswered(&table.purple, &table.board, "F");
    chat.fail(reply, SendResult::Sent(None));
    chat.execute("CREATE TRIGGER fail BEFORE INSERT ON web_sign_ins BEGIN SELECT raise(ABORT, 'failed'); END");
    assert!(
        chat.app
            .handle(&member("Cy"), &Request::OpenWeb(None))
            .is_err()
    );
    chat.app.tick().unwrap();
    assert_eq!(chat.count("SELECT position_shown FROM versus_games"), 1);
}

#[test]
fn a_page_watches_only_the_game_that_its_link_was_for() {
    let chat = Chat::new();
    let game = blitz(&chat).board.game().id;
    let onlooker = member("Cy");
    assert!(matches!(
        ask_on_page(&chat, &onlooker, Request::Watch(game)),
        Page::Refusal(Refusal::Play(PlayRefusal::Onlooker))
    ));
    let linked = Caller {
        linked_games: vec![game],
        ..onlooker
    };
    assert_eq!(
        open_on_page(&chat, &linked, game).access,
        BoardAccess::Watch
    );
}

#[test]
fn a_page_watches_any_game_of_a_tournament() {
    let chat = Chat::new();
    let all @ [ann, _] = &entrants();
    chat.hold(Format::Knockout, all);
    let game = chat.board_of(ann).game().id;
    assert_eq!(
        open_on_page(&chat, &member("Zed"), game).access,
        BoardAccess::Watch
    );
}
