//! Reviews and replays, and the rule that no help reaches a game that counts.

use mancala_bot::rules::{Hole, Pit, Position, Side};
use mancala_bot::unstable::app::{
    BoardPress, BoardVisibility, Caller, LearningRefusal, Page, PlayRefusal, Refusal, Request,
    Start,
};
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::game::Timestamp;

use crate::chat::{Chat, Message, member};
use crate::page;
use crate::players::{HOUR, NOON, greedy, leftmost};

fn purple_lead(position: &Position) -> i8 {
    position.holes()[6] as i8 - position.holes()[13] as i8
}

fn review_of_a_loss_to_sage(chat: &Chat) -> Message {
    let ann = member("Ann");
    let board = chat.sow(&ann, &chat.face_sage(&ann), Pit::A);
    chat.press(&ann, &chat.play_out(&ann, board, greedy), "Review")
}

#[test]
fn a_review_finds_the_move_that_lost_and_is_kept() {
    let mut chat = Chat::new();
    let review = review_of_a_loss_to_sage(&chat);
    assert!(review.private);
    review
        .says("**Biggest mistake: move 1, which decided the game.**")
        .says("C ends 28–20; A ends 17–31");
    chat.restart();
    let again = chat
        .app
        .handle(&member("Ann"), &Request::FindReview { game: None })
        .unwrap();
    assert!(again.pending.is_none());
    assert_eq!(page!(Review, again), page!(Review, review));
}

#[test]
fn a_review_is_stepped_through_in_one_message() {
    let chat = Chat::new();
    let ann = member("Ann");
    let review = review_of_a_loss_to_sage(&chat);
    let mut shown = review.clone();
    for (label, step) in [
        ("Biggest mistake", Some(0)),
        ("Next ▶", Some(1)),
        ("◀ Previous", Some(0)),
        ("Chart", None),
    ] {
        shown = chat.press(&ann, &shown, label);
        assert_eq!(page!(Review, shown).step.map(|step| step.index), step);
        assert_eq!(shown.id, review.id);
    }
    let first = chat.press(&ann, &shown, "Biggest mistake");
    chat.press(&ann, first.says("A ends 17–31"), "Next mistake")
        .says("With best play");
}

#[test]
fn the_replay_of_a_public_game_is_public() {
    let chat = Chat::new();
    let ann = member("Ann");
    let replay = chat.press(
        &ann,
        &chat.play_out(&ann, chat.play(&ann), greedy),
        "Replay",
    );
    assert!(
        !replay.private
            && replay
                .screen
                .image
                .as_ref()
                .unwrap()
                .encode()
                .starts_with(b"GIF89a")
    );
}

#[test]
fn only_a_finished_game_can_be_reviewed_and_a_private_one_only_by_its_player() {
    let chat = Chat::new();
    let ann = member("Ann");
    assert_eq!(
        chat.send(&ann, Request::FindReview { game: None })
            .refusal(),
        Refusal::Play(PlayRefusal::NoFinishedGame)
    );
    let board = chat.send(
        &ann,
        Request::Start(Start::Ladder {
            level: None,
            visibility: BoardVisibility::Private,
            setup: Setup::CLASSIC,
        }),
    );
    assert_eq!(
        chat.send(&ann, Request::FindReview { game: None })
            .refusal(),
        Refusal::Learning(LearningRefusal::StillPlaying)
    );
    let end = chat.play_out(&ann, board, greedy);
    assert_eq!(
        chat.press(&member("Bo"), &end, "Review").refusal(),
        Refusal::Play(PlayRefusal::Onlooker)
    );
}

#[test]
fn a_local_game_is_not_reviewed_while_a_rated_game_or_a_counted_duel_is_open() {
    let chat = Chat::new();
    let ann = member("Ann");
    let local = chat.play_out(&ann, chat.local(&ann), greedy);
    let rated = chat.versus_after_moves(0);
    assert_eq!(
        chat.press(&ann, &local, "Review").refusal(),
        Refusal::Learning(LearningRefusal::ReviewWouldHelp)
    );
    chat.resign(&ann, &rated.board);
    let review = chat.press(&ann, &local, "Review");
    chat.daily(&ann);
    assert_eq!(
        chat.press(&ann, &review, "Step through").refusal(),
        Refusal::Learning(LearningRefusal::ReviewWouldHelp)
    );
}

#[test]
fn a_duel_and_its_practice_are_shown_only_once_the_date_has_closed() {
    let chat = Chat::new();
    let ann = member("Ann");
    let duel = chat.open_and_win_duel(&ann);
    let practice = chat.play_out(&ann, chat.press(&ann, &duel, "Practice"), greedy);
    chat.pass(13 * HOUR - 1);
    for board in [&duel, &practice] {
        assert_eq!(board.button("Review").or(board.button("Replay")), None);
        for press in [BoardPress::Review, BoardPress::Replay] {
            let until = Timestamp(NOON + 13 * HOUR);
            assert_eq!(
                chat.press_unshown(&ann, board, press).refusal(),
                Refusal::Learning(LearningRefusal::DuelStillOpen { until })
            );
        }
    }
    chat.pass(1);
    assert!(matches!(
        chat.press_unshown(&ann, &duel, BoardPress::Replay).page,
        Page::Replay(_)
    ));
    assert!(
        page!(Review, chat.press_unshown(&ann, &duel, BoardPress::Review))
            .review
            .is_some()
    );
}

#[test]
fn a_full_review_queue_says_so() {
    let chat = Chat::new();
    let mut games = Vec::new();
    for n in 0..12 {
        // Ten sowings from the left leave most stones in play, beyond the book: slow to prove.
        let who = member(&format!("Member {n}"));
        let mut board = chat.local(&who);
        for _ in 0..10 {
            board = chat.sow(&who, &board, leftmost(&board.position()));
        }
        games.push((chat.resign(&who, &board), who));
    }
    let replies = games
        .iter()
        .map(|(board, who)| chat.press_unanswered(who, board, "Review"));
    let refused = replies
        .filter(|reply| {
            matches!(
                reply.page,
                Page::Refusal(Refusal::Learning(LearningRefusal::ReviewQueueFull))
            )
        })
        .count();
    assert!((1..=4).contains(&refused), "{refused}");
}

#[test]
fn each_player_is_led_only_to_their_own_mistakes() {
    let chat = Chat::new();
    let mut table = chat.versus_after_moves(0);
    while !table.board.game().is_over() {
        table.sow(&chat, greedy(&table.board.position()));
    }
    for side in Side::BOTH {
        let who = table.player(side);
        let chart = chat.press(who, &table.board, "Review");
        let review = page!(Review, chart).review.unwrap();
        let index = |message: &Message| page!(Review, message).step.unwrap().index;
        let costs: Vec<u8> = review.errors(side).map(|n| review.cost(n)).collect();
        let mut step = chat.press(who, &chart, "Biggest mistake");
        assert_eq!(Some(&review.cost(index(&step))), costs.iter().max());
        while step.button("Next mistake").is_some() {
            step = chat.press(who, &step, "Next mistake");
            assert!(review.sowings[index(&step)].side == side && review.cost(index(&step)) > 0);
        }
    }
}

#[test]
fn a_step_shows_what_every_pit_was_worth() {
    let chat = Chat::new();
    let step = chat.press(
        &member("Ann"),
        &review_of_a_loss_to_sage(&chat),
        "Step through",
    );
    let values = page!(Review, step).step.unwrap().analysis.unwrap().values;
    assert_eq!(values.len(), 6);
    assert_eq!([values[0].lead, values[2].lead], [-14, 8]);
}

#[test]
fn a_game_without_a_mistake_is_praised() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.resign(&ann, &chat.sow(&ann, &chat.play(&ann), Pit::C));
    assert_eq!(
        chat.press(&ann, &end, "Review")
            .says("Not one mistake.")
            .button("Biggest mistake"),
        None
    );
}

#[test]
fn a_duels_review_steps_through_the_line_that_scores_the_best_possible() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.play_out(&ann, chat.daily(&ann), leftmost);
    chat.pass(25 * HOUR);
    let mut step = chat.press(
        &ann,
        &chat.send(&ann, Request::FindReview { game: None }),
        "Best line",
    );
    while step.button("Next ▶").is_some() {
        step = chat.press(&ann, &step, "Next ▶");
    }
    let stones = page!(BestLine, step)
        .sowings
        .last()
        .unwrap()
        .after
        .stones(Hole::Store(Side::Purple));
    assert_eq!(Some(stones), end.duel_summary().best_possible);
}

#[test]
fn an_estimate_is_proved_when_the_solver_is_idle() {
    let chat = Chat::new();
    let ann = member("Ann");
    let proved = review_of_a_loss_to_sage(&chat);
    chat.execute(
        "UPDATE reviews SET appraisals = replace(appraisals, 'true', 'false');
         INSERT INTO unproved_reviews (game) SELECT game FROM reviews",
    );
    chat.send(&ann, Request::FindReview { game: None })
        .says("estimates");
    chat.await_proofs();
    assert_eq!(
        chat.send(&ann, Request::FindReview { game: None }).text,
        proved.text
    );
}

#[test]
fn a_duel_is_measured_against_smarts_real_replies() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.open_and_win_duel(&ann);
    chat.pass(25 * HOUR);
    let shown = chat.send(&ann, Request::FindReview { game: None });
    let review = page!(Review, shown.says("Not one mistake."))
        .review
        .unwrap();
    assert_eq!(review.evaluations[0].lead, purple_lead(&end.position()));
    assert!(!shown.text.contains("Best moves by Smart"));
}

#[test]
fn a_review_just_after_a_duel_says_that_it_is_of_an_earlier_game() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.resign(&ann, &chat.sow(&ann, &chat.play(&ann), Pit::C));
    chat.pass(60);
    chat.open_and_win_duel(&ann);
    chat.send(&ann, Request::FindReview { game: None })
        .says("this is an earlier game")
        .says("7 Mar 2026")
        .says("Your accuracy");
}

#[test]
fn the_best_line_from_a_mistake_can_be_played_out_to_its_score() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = crate::coach::coached_from(&chat, &ann, "1 0 0 0 2 2 15 0 0 1 0 10 1 16 purple");
    let end = chat.resign(&ann, &chat.sow(&ann, &board, Pit::F));
    let step = chat.press(&ann, &chat.press(&ann, &end, "Review"), "Biggest mistake");
    let mut stage = chat.press(&ann, &step, "Best line");
    while stage.button("Next ▶").is_some() {
        stage = chat.press(&ann, &stage, "Next ▶");
    }
    let last = page!(BestLine, stage).sowings.last().unwrap().after;
    assert_eq!(
        (last.turn(), purple_lead(&last)),
        (
            None,
            page!(Review, step).review.unwrap().evaluations[0].lead
        )
    );
}

#[test]
fn one_member_cannot_fill_the_review_queue() {
    let chat = Chat::new();
    let slow_to_prove = |who: &Caller| {
        let mut board = chat.local(who);
        for _ in 0..10 {
            board = chat.sow(who, &board, leftmost(&board.position()));
        }
        chat.resign(who, &board)
    };
    let is_queued = |who: &Caller, game: &Message| {
        matches!(
            chat.press_unanswered(who, game, "Review").page,
            Page::Review(_)
        )
    };
    let (ann, bo) = (member("Ann"), member("Bo"));
    let (anns, bos) = ([(); 8].map(|()| slow_to_prove(&ann)), slow_to_prove(&bo));
    assert!(anns.iter().filter(|game| is_queued(&ann, game)).count() < 8);
    assert!(is_queued(&bo, &bos));
}
