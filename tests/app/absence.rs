//! Nobody wins a tournament's game by being absent too, or loses one for a rival's lateness.

use mancala_bot::rules::{Pit, Side};
use mancala_bot::unstable::app::{Caller, Page, Request, Setting};
use mancala_bot::unstable::game::tournament::{CancelReason, Format, Phase};
use mancala_bot::unstable::game::{Ending, GameError};

use crate::chat::{Chat, Message, Table, entrants};

/// Starts a knockout's final, in which Ann has Purple.
fn a_final() -> (Chat, [Caller; 2]) {
    let chat = Chat::new();
    let all = entrants();
    chat.hold(Format::Knockout, &all);
    (chat, all)
}

fn pings(chat: &Chat) -> Vec<Message> {
    chat.messages_where(|page| matches!(page, Page::Ping(_)))
}

fn play_turn(chat: &Chat, table: &mut Table) {
    let side = table.board.game().turn();
    while table.board.game().turn() == side {
        table.sow_several(chat, 1);
    }
    chat.settle();
}

#[test]
fn a_knockout_in_which_nobody_moves_has_no_champion() {
    let chat = Chat::new();
    chat.hold(Format::Knockout, &entrants::<4>());
    chat.wait(300);
    chat.wait(300);
    assert_eq!(chat.phase(), Phase::Cancelled(CancelReason::NobodyLeft));
}

#[test]
fn one_who_has_pressed_anything_wins_as_soon_as_the_rival_runs_out() {
    let (chat, [_, bo]) = a_final();
    let refused = chat.send(
        &bo,
        Request::Move {
            pit: Pit::A,
            game: None,
        },
    );
    assert_eq!(refused.game_error(), GameError::NotYourTurn(Side::Purple));
    chat.wait(300);
    chat.podiums()[0].says("Champion: Bo");
}

#[test]
fn one_who_has_not_is_pinged_even_with_pings_off_and_has_as_long_again_to_claim() {
    let (chat, [_, bo]) = a_final();
    chat.send(&bo, Request::Settings(vec![Setting::Sound(false)]));
    chat.wait(300);
    assert_eq!(
        pings(&chat)[0].says("Claim the win").screen.pings,
        [bo.player]
    );
    chat.wait(299);
    chat.press(&bo, &chat.board_of(&bo), "Claim win");
    chat.settle();
    chat.podiums()[0].says("Champion: Bo");
}

#[test]
fn one_who_has_run_out_can_neither_move_nor_claim() {
    let (chat, [ann, _]) = a_final();
    chat.wait(300);
    let typed = chat.send(
        &ann,
        Request::Move {
            pit: Pit::A,
            game: None,
        },
    );
    let claim = chat.press(&ann, &chat.board_of(&ann), "Claim win");
    assert_eq!(
        [typed.game_error(), claim.game_error()],
        [GameError::OutOfTime; 2]
    );
}

#[test]
fn with_no_claim_both_lose() {
    let (chat, [ann, _]) = a_final();
    let board = chat.board_of(&ann);
    chat.wait(300);
    chat.wait(300);
    assert_eq!(chat.current(&board).game().ending, Some(Ending::BothAbsent));
}

#[test]
fn a_winner_who_never_pressed_anything_gets_no_title() {
    let (chat, [ann, _]) = a_final();
    chat.resign(&ann, &chat.board_of(&ann));
    chat.settle();
    assert_eq!(chat.phase(), Phase::Cancelled(CancelReason::WinnerAbsent));
}

#[test]
fn one_who_was_kept_waiting_for_the_rivals_first_move_gets_a_ping_and_five_minutes() {
    let (chat, [ann, bo]) = a_final();
    let mut table = Table::seated(chat.board_of(&ann), &ann, &bo);
    play_turn(&chat, &mut table);
    chat.wait(290);
    assert!(pings(&chat).is_empty());
    play_turn(&chat, &mut table);
    assert_eq!(pings(&chat)[0].screen.pings, [ann.player]);
    chat.wait(299);
    assert_eq!(chat.open_boards().len(), 1);
    chat.wait(1);
    chat.podiums()[0].says("Champion: Bo");
}
