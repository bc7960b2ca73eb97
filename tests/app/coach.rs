use mancala_bot::rules::{Pit, Position, Rules, Side, Sowing, Stones};
use mancala_bot::unstable::app::{
    BoardPress, Caller, FirstMover, LearningRefusal, Refusal, Request, Start,
};
use mancala_bot::unstable::game::{Coaching, Ending, HintState, Opening, Setup};
use mancala_engine::advice::{self, Judgement};
use mancala_engine::solver::{Budget, Solver, TableSizes};
use mancala_engine::{Strength, puzzles};

use crate::chat::{Chat, Message, member};
use crate::page;
use crate::players::{greedy, leftmost, winning};

pub fn coach(
    chat: &Chat,
    who: &Caller,
    strength: Option<u8>,
    first: FirstMover,
    opening: Opening,
) -> Message {
    chat.send(
        who,
        Request::Start(Start::Coach {
            strength: strength.and_then(Strength::new),
            first,
            setup: Setup::new(Rules::Kalah, Stones::Four, Some(opening)).unwrap(),
        }),
    )
}

fn following(chat: &Chat, who: &Caller) -> Message {
    coach(chat, who, None, FirstMover::Player, Opening::Classic)
}

fn coaching(board: &Message) -> &Coaching {
    board.game().mode.coaching().unwrap()
}

pub fn coached_from(chat: &Chat, who: &Caller, position: &str) -> Message {
    following(chat, who);
    chat.execute(&format!(
        "UPDATE games SET start = '{position}' WHERE ending IS NULL AND kind = 'coach'"
    ));
    chat.repost(who, Some("coach"))
}

/// Asks for a hint until it comes with its reason. On a busy machine the first may run out of time,
/// since the solver has yet to allocate its tables.
pub fn explained_hint(chat: &Chat, who: &Caller, board: &Message) -> Message {
    for _ in 0..20 {
        let hinted = chat.press(who, board, "Hint");
        if matches!(&coaching(&hinted).hint, HintState::Given(hint) if hint.comparison.is_some()) {
            return hinted;
        }
        chat.execute("UPDATE coach_games SET hint = NULL");
    }
    panic!("no hint was proved in time")
}

#[test]
fn a_new_game_replaces_the_open_one_without_asking_and_enters_no_record() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = following(&chat, &ann);
    assert!(following(&chat, &ann).private);
    assert_eq!(
        chat.press(&ann, &first, "A").game().ending,
        Some(Ending::Cancelled)
    );
    assert_eq!(chat.count("SELECT count(*) FROM level_records"), 0);
}

#[test]
fn its_strength_follows_games_played_without_help() {
    let chat = Chat::new();
    let ann = member("Ann");
    let won = chat.play_out(&ann, following(&chat, &ann), winning);
    let second = chat.press(&ann, &won, "Play again");
    assert_eq!(coaching(&second).strength.number(), 4);
    let lost = chat.play_out(&ann, second, leftmost);
    assert_eq!(
        coaching(&chat.press(&ann, &lost, "Play again"))
            .strength
            .number(),
        3
    );
}

#[test]
fn it_eases_after_a_loss_even_with_a_hint() {
    let chat = Chat::new();
    let ann = member("Ann");
    let hinted = chat.press(&ann, &following(&chat, &ann), "Hint");
    chat.play_out(&ann, hinted, leftmost)
        .says("Next time I will play at strength 2");
    assert_eq!(chat.stats(&ann).coach_strength, Strength::new(2));
}

#[test]
fn a_win_with_help_or_a_chosen_strength_leaves_it_where_it_was() {
    let chat = Chat::new();
    let ann = member("Ann");
    let undone = chat.press(
        &ann,
        &chat.sow(&ann, &following(&chat, &ann), Pit::C),
        "Undo",
    );
    chat.play_out(&ann, undone, winning)
        .says("You had some help");
    chat.play_out(
        &ann,
        coach(&chat, &ann, Some(7), FirstMover::Player, Opening::Classic),
        leftmost,
    );
    assert_eq!(coaching(&following(&chat, &ann)).strength, Strength::FIRST);
}

#[test]
fn the_rest_of_a_hinted_turn_stays_on_show_and_is_not_warned_of() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = coached_from(&chat, &ann, "2 0 1 3 2 1 17 1 2 0 2 1 0 16 purple");
    let mut board = explained_hint(&chat, &ann, &board);
    let mut followed = 0;
    while let HintState::Given(hint) = coaching(&board).hint.clone() {
        board = chat.sow(&ann, &board, hint.line[0]);
        assert_eq!(coaching(&board).warning, None);
        followed += 1;
    }
    assert!(followed > 1);
}

#[test]
fn a_hard_find_is_praised_but_only_a_few_times_a_game() {
    let chat = Chat::new();
    let ann = member("Ann");
    let solver = Solver::without_book(TableSizes::STANDARD);
    let mut first_sowings = puzzles::all().map(|(_, puzzle)| puzzle.solution()[0]);
    let is_a_hard_find = |sowing: &Sowing| {
        sowing.before.holes()[6] + sowing.before.holes()[13] < 34
            && advice::judge(&solver, sowing, &mut Budget::unlimited()) == Judgement::Praise
    };
    let find = first_sowings.find(is_a_hard_find).unwrap();
    let mut board = coached_from(&chat, &ann, &find.before.to_string());
    // The hint warms the solver up. It is then cleared, since a hinted pit is never praised.
    explained_hint(&chat, &ann, &board);
    chat.execute("UPDATE coach_games SET hint = NULL");
    for praises in 1..=5 {
        let played = chat.sow(&ann, &board, find.pit);
        assert_eq!(played.text.contains("Well found"), praises <= 3);
        board = chat.press(&ann, &played, "Undo");
    }
}

#[test]
fn after_the_first_three_turns_a_warning_says_that_a_win_slipped() {
    let chat = Chat::new();
    let ann = member("Ann");
    let mut board = coach(&chat, &ann, Some(1), FirstMover::Player, Opening::Classic);
    while board.game().record.turns_by(Side::Purple) < 5 {
        board = chat.sow(&ann, &board, leftmost(&board.position()));
    }
    let last = board
        .game()
        .record
        .sowings()
        .iter()
        .rposition(|sowing| sowing.side == Side::Purple)
        .unwrap();
    chat.execute(&format!("UPDATE coach_games SET warned_place = {last}, warning_line = 'F', warning_before = 2, warning_after = 0, warning_comparison = NULL"));
    chat.repost(&ann, None).says("let a win slip");
}

#[test]
fn every_strength_plays_a_whole_game_from_either_side() {
    let chat = Chat::new();
    let ann = member("Ann");
    for strength in 1..=10 {
        let first = if strength % 2 == 0 {
            FirstMover::Computer
        } else {
            FirstMover::Player
        };
        let board = coach(&chat, &ann, Some(strength), first, Opening::Fair);
        assert_eq!(board.game().turn(), Some(Side::Purple));
        assert_eq!(
            chat.play_out(&ann, board, greedy).game().ending,
            Some(Ending::PlayedOut)
        );
    }
}

#[test]
fn when_the_computer_is_first_the_board_is_turned_and_its_opening_cannot_be_undone() {
    let chat = Chat::new();
    let board = coach(
        &chat,
        &member("Ann"),
        None,
        FirstMover::Computer,
        Opening::Fair,
    );
    assert_eq!(board.says("turned round").button("Undo"), None);
    assert_eq!(board.game().setup.opening(), Opening::Fair);
    assert_eq!(board.game().record.start().turn(), Some(Side::Navy));
}

#[test]
fn pit_buttons_mark_free_turns_and_captures_only_with_the_coach() {
    let chat = Chat::new();
    let ann = member("Ann");
    assert_eq!(chat.play(&ann).labels()[2], "C · 4");
    let board = coached_from(&chat, &ann, "1 2 4 0 3 5 8 3 2 6 1 4 2 7 purple");
    assert_eq!(board.labels()[..3], ["A · 1", "B · 2 ✖", "C · 4 ↻"]);
}

#[test]
fn a_hint_names_the_best_turn() {
    let chat = Chat::new();
    let ann = member("Ann");
    let hinted = chat.press(&ann, &following(&chat, &ann), "Hint");
    assert!(
        matches!(&coaching(&hinted).hint, HintState::Given(hint) if hint.proved && hint.line[0] == Pit::C)
    );
    hinted.says("**Best is C and then F.**");
}

#[test]
fn a_sowing_that_throws_away_a_win_is_answered_warned_of_and_can_be_taken_back() {
    let chat = Chat::new();
    let ann = member("Ann");
    let warned = chat.sow(&ann, &following(&chat, &ann), Pit::A);
    assert!(
        warned
            .says("**C was stronger.** With best play, C ends 28–20; A ends 17–31.")
            .game()
            .computer_has_replied()
    );
    assert!(!warned.labels().contains(&"Undo"));
    let back = chat.press(&ann, &warned, "Take it back");
    assert_eq!(back.position(), Position::opening(Stones::Four));
    assert_eq!(back.button("Take it back"), None);
}

#[test]
fn a_best_sowing_is_not_warned_of() {
    let chat = Chat::new();
    let ann = member("Ann");
    assert_eq!(
        coaching(&chat.sow(&ann, &following(&chat, &ann), Pit::C)).warning,
        None
    );
}

#[test]
fn a_hinted_pit_is_never_warned_of_even_if_the_hint_was_wrong() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = following(&chat, &ann);
    chat.execute("UPDATE coach_games SET hint = 'A', hint_proved = 0");
    assert_eq!(coaching(&chat.sow(&ann, &board, Pit::A)).warning, None);
}

#[test]
fn after_two_quick_sowings_a_warning_belongs_to_the_one_it_names() {
    let chat = Chat::new();
    let ann = member("Ann");
    // C is perfect, and then A throws the win away. As if the solver had been busy, neither is
    // judged yet.
    let board = following(&chat, &ann);
    chat.execute(
        "UPDATE games SET moves = 'CA', revision = 2; UPDATE coach_games SET unjudged = '[0,1]'",
    );
    let board = chat.press(&ann, &board, "E");
    let (index, _) = coaching(&board).warning.clone().unwrap();
    assert_eq!(index, 1);
    assert_eq!(
        chat.press(&ann, board.says("; A ends"), "Take it back")
            .game()
            .record
            .letters(),
        "C"
    );
}

#[test]
fn try_again_starts_from_that_position_turned_round_for_navy() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(12);
    let end = chat.resign(&table.navy, &table.board);
    let step = chat.press(
        &table.navy,
        &chat.press(&table.navy, &end, "Review"),
        "Biggest mistake",
    );
    let played = end.game().record.sowings()[page!(Review, step).step.unwrap().index];
    let again = chat.press(&table.navy, &step, "Try again");
    assert_eq!(played.side, Side::Navy);
    assert_eq!(
        again.says("turned round").position().holes()[..7],
        played.before.holes()[7..]
    );
}

/// Sets up a duel of more than three turns, and a coach game in the same position.
pub fn copy_of_a_duel(chat: &Chat, turned: bool) -> (Message, Message) {
    let ann = member("Ann");
    let mut duel = chat.daily(&ann);
    for _ in 0..3 {
        duel = chat.sow(&ann, &duel, leftmost(&duel.position()));
    }
    let mut holes = duel.position().holes();
    holes.rotate_left(if turned { 7 } else { 0 });
    let position = Position::new(holes, if turned { Side::Navy } else { Side::Purple }).unwrap();
    (duel, coached_from(chat, &ann, &position.to_string()))
}

#[test]
fn a_copy_of_a_game_that_counts_gets_no_hint_warning_or_reply_until_that_ends() {
    let chat = Chat::new();
    let ann = member("Ann");
    let (duel, copy) = copy_of_a_duel(&chat, false);
    assert_eq!(copy.button("Hint"), None);
    let old_button = Request::Board(copy.board().version, BoardPress::Hint);
    assert_eq!(
        chat.send(&ann, old_button).refusal(),
        Refusal::Learning(LearningRefusal::HintWouldHelp)
    );
    let mut waiting = copy;
    while waiting.game().turn() == Some(Side::Purple) {
        waiting = chat.sow(&ann, &waiting, leftmost(&waiting.position()));
    }
    assert!(waiting.board().paused && coaching(&waiting).warning.is_none());
    chat.resign(&ann, &duel);
    assert!(
        chat.repost(&ann, Some("coach"))
            .game()
            .computer_has_replied()
    );
}

#[test]
fn a_copy_the_other_way_round_gets_no_reply_either() {
    let chat = Chat::new();
    let (_, copy) = copy_of_a_duel(&chat, true);
    assert!(copy.board().paused && copy.game().record.sowings().is_empty());
}

#[test]
fn sage_waits_in_a_copy_of_a_game_that_counts() {
    let chat = Chat::new();
    let ann = member("Ann");
    let sage = chat.face_sage(&ann);
    let (_, copy) = copy_of_a_duel(&chat, true);
    chat.execute(&format!(
        "UPDATE games SET start = '{}' WHERE kind = 'ladder'",
        copy.position()
    ));
    let waiting = chat.press(&ann, &sage, "A");
    assert!(waiting.board().paused && waiting.game().record.sowings().is_empty());
}

#[test]
fn a_review_shows_no_values_for_a_position_of_a_game_that_counts() {
    let chat = Chat::new();
    let ann = member("Ann");
    let (_, copy) = copy_of_a_duel(&chat, false);
    let end = chat.resign(&ann, &chat.sow(&ann, &copy, leftmost(&copy.position())));
    let step = page!(
        Review,
        chat.press(&ann, &chat.press(&ann, &end, "Review"), "Step through")
    );
    assert_eq!(step.review.unwrap().evaluations[0].best, None);
    assert_eq!(step.step.unwrap().analysis, None);
}

#[test]
fn take_it_back_undoes_the_first_sowing_of_a_chain_if_that_was_the_mistake() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = following(&chat, &ann);
    chat.execute(
        "UPDATE games SET moves = 'CF', revision = 2;
         UPDATE coach_games SET warned_place = 0, warning_line = 'F', warning_before = 2, warning_after = 0",
    );
    let warned = chat.press(&ann, &board, "E");
    assert!(
        chat.press(&ann, warned.says("; C ends"), "Take it back")
            .game()
            .record
            .sowings()
            .is_empty()
    );
}
