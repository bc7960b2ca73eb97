use std::collections::HashSet;

use mancala_bot::rules::{Hole, Pit, Side};
use mancala_bot::unstable::app::{Caller, PuzzleChoice, Ranking, Request};
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::puzzle::{self, PuzzleRecord};
use mancala_engine::puzzles::{self, Idea, PuzzleId};
use mancala_render::Picture;

use crate::chat::{Chat, Member, Message, member};
use crate::page;

pub fn solve(chat: &Chat, who: &Caller, mut message: Message) -> Message {
    while let Some(pit) = page!(Puzzle, message).played.right {
        message = chat.press(who, &message, &pit.to_string());
    }
    message
}

pub fn fail(chat: &Chat, who: &Caller, message: &Message) -> Message {
    let played = page!(Puzzle, message).played;
    let wrong = played
        .record
        .position()
        .legal_pits()
        .find(|&pit| Some(pit) != played.right)
        .unwrap();
    chat.press(who, message, &wrong.to_string())
}

pub fn open_this(chat: &Chat, who: &Caller, id: PuzzleId) -> Message {
    chat.send(who, Request::OpenPuzzle(PuzzleChoice::default()));
    chat.execute(&format!("UPDATE puzzlers SET puzzle = {}", id.0));
    chat.send(who, Request::OpenPuzzle(PuzzleChoice::default()))
}

fn record(chat: &Chat, who: &Caller) -> PuzzleRecord {
    chat.stats(who).puzzles.unwrap()
}

#[test]
fn solving_raises_the_rating_and_the_run_and_a_miss_lowers_them() {
    let chat = Chat::new();
    let ann = member("Ann");
    let solved = solve(
        &chat,
        &ann,
        chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
    );
    assert!(solved.private && page!(Puzzle, solved).rating_change > Some(0));
    let failed = fail(&chat, &ann, &chat.press(&ann, &solved, "Next puzzle"));
    assert!(page!(Puzzle, failed).rating_change.unwrap() < 0);
    assert_eq!(failed.labels(), ["Try again", "Solution", "Next puzzle"]);
    assert_eq!(record(&chat, &ann).run, 0);
    assert_eq!(record(&chat, &ann).best_run, 1);
}

#[test]
fn only_the_first_try_moves_the_rating() {
    let chat = Chat::new();
    let ann = member("Ann");
    let failed = fail(
        &chat,
        &ann,
        &chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
    );
    let after_miss = record(&chat, &ann);
    solve(&chat, &ann, chat.press(&ann, &failed, "Try again")).says("Solved");
    assert_eq!(record(&chat, &ann), after_miss);
}

#[test]
fn a_hint_is_one_miss_stored_at_once_whatever_follows() {
    let mut chat = Chat::new();
    let ann = member("Ann");
    let hinted = chat.press(
        &ann,
        &chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
        "Hint",
    );
    chat.restart();
    let after_hint = record(&chat, &ann);
    assert!(
        after_hint.tried == 1 && after_hint.rating.rating < PuzzleRecord::default().rating.rating
    );
    solve(&chat, &ann, hinted).says("Solved");
    assert_eq!(record(&chat, &ann), after_hint);
}

#[test]
fn the_winning_pit_pressed_again_on_an_older_copy_plays_nothing() {
    let chat = Chat::new();
    let ann = member("Ann");
    let older = chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default()));
    let right = page!(Puzzle, older).played.right.unwrap();
    let solved = solve(
        &chat,
        &ann,
        chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
    );
    let again = page!(Puzzle, chat.press(&ann, &older, &right.to_string()));
    assert!(again.outdated);
    assert_eq!(again.attempt, page!(Puzzle, solved).attempt);
    assert_eq!(record(&chat, &ann).tried, 1);
}

#[test]
fn of_two_pits_that_each_take_purple_past_24_both_are_solved() {
    let finishers = |puzzle: &puzzles::Puzzle| {
        let last = *puzzle.solution().last().unwrap();
        let passes = |pit: &Pit| {
            last.before
                .sow(*pit)
                .unwrap()
                .after
                .stones(Hole::Store(Side::Purple))
                > 24
        };
        if last.side == Side::Purple {
            last.before.legal_pits().filter(passes).collect()
        } else {
            Vec::new()
        }
    };
    let (_, puzzle) = puzzles::all()
        .find(|(_, puzzle)| finishers(puzzle).len() > 1)
        .unwrap();
    let own = puzzle
        .solution()
        .into_iter()
        .filter(|sowing| sowing.side == Side::Purple);
    let mut pits: Vec<Pit> = own.map(|sowing| sowing.pit).collect();
    for pit in finishers(puzzle) {
        *pits.last_mut().unwrap() = pit;
        assert_eq!(
            puzzle::play(puzzle, &pits).unwrap().state,
            ExerciseState::Passed
        );
    }
}

#[test]
fn the_solution_shows_the_whole_line_and_offers_the_next() {
    let chat = Chat::new();
    let ann = member("Ann");
    let shown = chat.press(
        &ann,
        &fail(
            &chat,
            &ann,
            &chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default())),
        ),
        "Solution",
    );
    let page = page!(Puzzle, shown);
    assert_eq!(
        page.solution,
        Some(page.attempt.id.puzzle().unwrap().solution())
    );
    assert!(shown.button("Next puzzle").is_some());
}

#[test]
fn none_repeats_while_others_are_left() {
    let mut tried: HashSet<PuzzleId> = puzzles::all().map(|(id, _)| id).collect();
    tried.remove(&PuzzleId(77));
    assert_eq!(
        PuzzleRecord::default().next_puzzle(None, &tried, 0),
        PuzzleId(77)
    );
    tried.insert(PuzzleId(77));
    assert!(
        PuzzleRecord::default()
            .next_puzzle(None, &tried, 0)
            .puzzle()
            .is_some()
    );
}

#[test]
fn puzzles_come_near_the_rating() {
    for rating in [900.0, 1400.0, 1900.0] {
        let mut record = PuzzleRecord::default();
        record.rating.rating = rating;
        let difficulty = record
            .next_puzzle(None, &HashSet::new(), 3)
            .puzzle()
            .unwrap()
            .difficulty;
        assert!(
            (f64::from(difficulty) - rating).abs() <= 100.0,
            "{difficulty} for {rating}"
        );
    }
}

#[test]
fn a_rating_is_ranked_only_where_a_puzzle_was_opened() {
    let chat = Chat::new();
    let ann = member("Ann");
    for _ in 0..5 {
        solve(&chat, &ann, choose(&chat, &ann, None, None));
    }
    chat.play(&ann.in_other_server());
    assert_eq!(chat.ranked(&ann, Ranking::Puzzles), ["Ann"]);
    assert!(
        chat.ranked(&ann.in_other_server(), Ranking::Puzzles)
            .is_empty()
    );
}

fn choose(chat: &Chat, who: &Caller, id: Option<i64>, idea: Option<Idea>) -> Message {
    chat.send(who, Request::OpenPuzzle(PuzzleChoice { id, idea }))
}

#[test]
fn a_wrong_pit_is_shown_with_one_best_reply_and_its_point() {
    let chat = Chat::new();
    let ann = member("Ann");
    let failed = chat.press(&ann, &choose(&chat, &ann, Some(1090), None), "E");
    let refutation = page!(
        Puzzle,
        failed.says("**E does not win.**").says("Best play ends")
    )
    .refutation
    .unwrap();
    let shown = refutation
        .worse
        .first_turns(&PuzzleId(1090).puzzle().unwrap().start)
        .last()
        .unwrap()
        .after;
    let Picture::Board(scene) = &failed.screen.image.as_ref().unwrap().picture else {
        panic!()
    };
    assert!(
        Pit::ALL
            .into_iter()
            .all(|pit| scene.stones(Hole::Pit(Side::Navy, pit))
                == shown.stones(Hole::Pit(Side::Navy, pit)))
    );
}

#[test]
fn a_puzzle_by_id_is_unrated_and_leaves_the_current_one_as_it_is() {
    let chat = Chat::new();
    let ann = member("Ann");
    let current = page!(
        Puzzle,
        chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default()))
    )
    .attempt;
    let solved = solve(&chat, &ann, choose(&chat, &ann, Some(4000), None));
    assert_eq!(page!(Puzzle, solved.says("Solved")).rating_change, None);
    assert_eq!(
        page!(Puzzle, chat.press(&ann, &solved, "Next puzzle")).attempt,
        current
    );
    assert_eq!(chat.stats(&ann).puzzles, None);
}

#[test]
fn a_puzzle_seen_by_id_is_never_rated_later() {
    let chat = Chat::new();
    let ann = member("Ann");
    choose(&chat, &ann, Some(7), None);
    let solved = solve(&chat, &ann, open_this(&chat, &ann, PuzzleId(7)));
    assert_eq!(page!(Puzzle, solved).rating_change, None);
}

#[test]
fn the_current_puzzle_stays_rated_when_opened_by_its_id() {
    let chat = Chat::new();
    let ann = member("Ann");
    let id = page!(
        Puzzle,
        chat.send(&ann, Request::OpenPuzzle(PuzzleChoice::default()))
    )
    .attempt
    .id;
    let failed = fail(&chat, &ann, &choose(&chat, &ann, Some(id.0.into()), None));
    assert!(page!(Puzzle, failed).rating_change.unwrap() < 0);
}

#[test]
fn puzzles_by_idea_go_on_with_that_idea() {
    let chat = Chat::new();
    let ann = member("Ann");
    let solved = solve(&chat, &ann, choose(&chat, &ann, None, Some(Idea::Defence)));
    let (first, next) = (
        page!(Puzzle, solved),
        page!(Puzzle, chat.press(&ann, &solved, "Next puzzle")),
    );
    assert!([first.idea, next.idea] == [Idea::Defence; 2] && first.attempt.id != next.attempt.id);
}

#[test]
fn an_unknown_id_says_which_exist() {
    let chat = Chat::new();
    for id in [0, -1, 9999, 65_537] {
        choose(&chat, &member("Ann"), Some(id), None)
            .says(&format!("from 1 to {}", puzzles::count()));
    }
}

#[test]
fn a_shared_puzzle_shows_only_its_start_and_opens_privately() {
    let chat = Chat::new();
    let ann = member("Ann");
    let solved = solve(&chat, &ann, choose(&chat, &ann, Some(7), None));
    let post = chat.press(&ann, &solved, "Share");
    assert_eq!(
        page!(SharedPuzzle, post).start,
        PuzzleId(7).puzzle().unwrap().start
    );
    assert!(!post.private && !post.text.contains("idea") && post.labels() == ["Try it"]);
    let tried = chat.press(&member("Bo"), &post, "Try it");
    assert!(tried.private && page!(Puzzle, tried).unrated.is_some());
}

#[test]
fn a_member_shares_one_puzzle_a_day() {
    let chat = Chat::new();
    let ann = member("Ann");
    let solved = solve(&chat, &ann, choose(&chat, &ann, Some(7), None));
    let is_public = || !chat.press(&ann, &solved, "Share").private;
    assert_eq!([is_public(), is_public()], [true, false]);
    chat.pass(24 * 3600);
    assert!(is_public());
}

#[test]
fn about_one_puzzle_in_three_is_a_mid_game_one() {
    let is_mid_game = |&seed: &u64| {
        PuzzleRecord::default()
            .next_puzzle(None, &HashSet::new(), seed)
            .puzzle()
            .unwrap()
            .is_mid_game
    };
    assert!((80..120).contains(&(0..300).filter(is_mid_game).count()));
}

#[test]
fn share_is_offered_only_where_it_would_reach_someone_and_once_a_day() {
    let chat = Chat::new();
    let ann = member("Ann");
    let solved = |who| solve(&chat, who, choose(&chat, who, None, None));
    let alone = ann.in_dm();
    assert_eq!(solved(&alone).button("Share"), None);
    assert!(!chat.press(&ann, &solved(&ann), "Share").private);
    assert_eq!(solved(&ann).button("Share"), None);
}
