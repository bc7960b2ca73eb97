//! Presses that arrive together.

use crate::support::play::winning;
use crate::support::{Discord, Member};

#[test]
fn two_pits_pressed_at_once_make_one_sowing() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash(&ann, "play");
    discord.press_together(&board, [(&ann, "C"), (&ann, "D")]);
    discord.once(&board, |board| board.text.contains("out of date"));
    assert_eq!(discord.count("SELECT revision FROM games"), 1);
}

#[test]
fn a_winning_move_pressed_twice_is_one_win() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let mut board = discord.slash(&ann, "play");
    while !board.is_over() {
        let pit = winning(&board.position()).to_string();
        discord.press_together(&board, [(&ann, &pit), (&ann, &pit)]);
        board = discord.once(&board, |now| now.board() != board.board());
    }
    discord.slash(&ann, "stats").says("Seedling: 1 won, 0 lost");
}

#[test]
fn of_two_people_accepting_at_once_one_gets_the_game() {
    let discord = Discord::with_bot();
    let open = discord.slash(&Member::new("Ann"), "challenge");
    let sent = discord.press_together(
        &open,
        [
            (&Member::new("Bo"), "Accept"),
            (&Member::new("Cy"), "Accept"),
        ],
    );
    let mut answers = sent.map(|sent| discord.answer(sent));
    answers.sort_by_key(|answer| answer.private);
    answers[1].privately_says("already been accepted");
    assert_eq!(discord.current(&open).position(), answers[0].position());
    assert_eq!(discord.count("SELECT count(*) FROM games"), 1);
}

#[test]
fn resigning_or_claiming_while_the_other_moves_has_one_outcome() {
    let discord = Discord::with_bot();
    for round in 0..8 {
        let mut table = discord.start_versus(&Member::new("Ann"), &Member::new("Bo"));
        table.sow_several(&discord, 2);
        let (board, label) = if round < 4 {
            (
                discord.press(&table.navy, &table.board, "Resign"),
                "Yes, resign",
            )
        } else {
            discord.await_running_clocks();
            discord.pass(600);
            (discord.await_claim_button(&table.board), "Claim win")
        };
        let mut presses = [(&table.purple, "B"), (&table.navy, label)];
        presses.rotate_left(round % 2);
        discord.press_together(&board, presses);

        let is_over = discord
            .once(&board, |now| now.board() != board.board())
            .is_over();
        let moves = discord.count("SELECT length(moves) FROM games ORDER BY id DESC");
        let results = discord.count(&format!(
            "SELECT coalesce(sum(wins + losses), 0) FROM members WHERE player = {}",
            table.navy.id
        ));
        assert_eq!(moves, if is_over { 2 } else { 3 });
        assert_eq!(results, i64::from(is_over));
    }
}
