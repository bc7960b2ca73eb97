//! One whole game of each mode, with a kill in the middle.

use mancala_bot::rules::Pit;
use serde_json::json;

use crate::support::play::{Table, can_reach, greedy, march, winning};
use crate::support::{Discord, Fault, Member, Seen};

#[test]
fn a_ladder_game_is_won_reviewed_and_replayed() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C);
    discord.restart();
    let end = discord.play_out(&ann, board, winning);
    end.says("You win").says("Smart (level 2) is unlocked");

    let review = discord.once(&discord.press(&ann, &end, "Review"), |review| {
        !review.files.is_empty()
    });
    review.privately_says("Your accuracy");
    let replay = discord.press(&ann, &end, "Replay");
    assert!(
        !replay.private
            && replay.files[0].name == "replay.gif"
            && replay.files[0].bytes.starts_with(b"GIF89a")
    );
}

#[test]
fn an_avalanche_game_is_played_and_replayed() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash_with(&ann, "play", json!({ "rules": "Avalanche" }));
    let board = discord.sow(&ann, &board, Pit::C);
    discord.restart();
    let end = discord.play_out(&ann, board, greedy);
    let replay = discord.press(&ann, end.says("Avalanche"), "Replay");
    assert!(replay.files[0].bytes.starts_with(b"GIF89a"));
}

#[test]
fn sage_answers_every_move_of_a_game() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let sql = "INSERT INTO players (id, name, highest_beaten) VALUES (?, 'Ann', 3)";
    discord.database().execute(sql, [ann.id as i64]).unwrap();
    let board = discord.slash_with(&ann, "play", json!({ "level": "Sage" }));
    discord
        .play_out(&ann, discord.sow(&ann, &board, Pit::A), greedy)
        .says("Sage wins");
}

#[test]
fn a_duel_is_won_ranked_and_practised() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash(&ann, "daily");
    discord.restart();
    let end = discord.win_duel(&ann, board, march(7));
    end.privately_says("Streak: 1");
    discord.leaderboard(&ann, "today").says("**Ann** · won");
    discord
        .play_out(&ann, discord.press(&ann, &end, "Practice"), greedy)
        .privately_says("Practice · the duel of");
}

#[test]
fn two_players_share_a_device_in_a_dm() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann").in_dm();
    let board = discord.sow(
        &ann,
        &discord.slash_with(&ann, "local", json!({ "stones": "3" })),
        Pit::A,
    );
    discord.restart();
    discord.play_out(&ann, board, greedy).says("Match ");
}

#[test]
fn two_members_play_from_challenge_to_rematch() {
    let mut discord = Discord::with_bot();
    let (ann, bo) = (Member::new("Ann"), Member::new("Bo"));
    let challenge_message = discord.challenge(&ann, &bo);
    assert_eq!(challenge_message.pinged, [bo.id.to_string()]);
    discord.restart();
    let mut table = Table::seated(discord.press(&bo, &challenge_message, "Accept"), &ann, &bo);
    while !table.board.is_over() {
        table.sow(&discord, greedy(&table.board.position()));
    }
    let asked = discord.press(&ann, table.board.says("Rating: "), "Rematch");
    let rematch = Table::seated(discord.press(&bo, &asked, "Rematch"), &ann, &bo);
    assert_eq!(rematch.purple.id, table.navy.id);
    discord.once(&asked, |old| old.button("Rematch").is_none());
}

#[test]
fn the_coach_hints_warns_and_plays_a_whole_game() {
    let mut discord = Discord::with_bot();
    let ann = Member::new("Ann");
    let board = discord.slash_with(
        &ann,
        "coach",
        json!({ "strength": 2, "first": "me", "start": "classic" }),
    );
    discord.press(&ann, board.privately_says("strength 2"), "Hint");
    let hinted = discord.once(&board, |board| board.text.contains("Best is C"));
    discord.sow(&ann, &hinted, Pit::A);
    let warned = discord.once(&board, |board| board.button("Take it back").is_some());
    discord.restart();
    assert!(
        discord.press(&ann, &warned, "Last turn").files[0]
            .bytes
            .starts_with(b"GIF89a")
    );
    let mut board = discord.press(&ann, &warned, "Take it back");
    while !board.is_over() {
        // A late warning may bring the new board before the press's own answer can, so this watches
        // the message.
        let (before, pit) = (board.board(), greedy(&board.position()));
        let after = board.position().sow(pit).unwrap().after;
        discord.send_press(&ann, &board, &pit.to_string());
        board = discord.once(&board, |now| now.board() != before && !now.is_thinking());
        assert!(
            can_reach(after, board.board()),
            "{after} cannot lead to {board:?}"
        );
    }
    discord.slash(&ann, "history").privately_says("vs Coach");
}

#[test]
fn a_lesson_is_passed_and_a_puzzle_solved() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    assert!(
        discord
            .press(&ann, &discord.slash(&ann, "learn"), "C")
            .button("Next lesson")
            .is_some()
    );
    let mut puzzle = discord.slash(&ann, "puzzle");
    while puzzle.button("Hint").is_some() {
        puzzle = discord.press(&ann, &puzzle, &winning(&puzzle.position()).to_string());
    }
    puzzle.privately_says("Solved");
    discord.slash(&ann, "stats").says("Puzzles");
}

#[test]
fn a_member_picked_from_the_menu_is_challenged() {
    let discord = Discord::with_bot();
    let (ann, bo) = (Member::new("Ann"), Member::new("Bo"));
    let picker = discord.press(&ann, &discord.slash(&ann, "menu"), "Challenge");
    let challenge = discord.pick_member(&ann, &picker, &bo);
    assert!(!challenge.private && challenge.pinged == [bo.id.to_string()]);
    discord
        .press(&bo, &challenge, "Accept")
        .says("**Bo**")
        .position();
}

#[test]
fn an_animated_board_gives_way_to_a_still_one_while_uploads_are_slow() {
    let discord = Discord::with_bot();
    let ann = Member::new("Ann");
    discord.slash_with(&ann, "settings", json!({ "animate": true }));
    let board = discord.sow(&ann, &discord.slash(&ann, "play"), Pit::C);
    assert_eq!(board.files[0].name, "board.gif");
    discord.fail_next(Seen::is_callback, &[Fault::Refuse(404, 10062)]);
    discord.send_slash(&ann, "local", json!({}));
    discord.await_log("was not delivered");
    assert_eq!(discord.sow(&ann, &board, Pit::F).files[0].name, "board.png");
}
