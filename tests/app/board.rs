//! The board message, whatever the kind of game.

use mancala_bot::rules::{Hole, Pit, Side};
use mancala_bot::unstable::app::{
    BoardVisibility, Caller, GameList, PlayRefusal, Prompt, Ranking, Refusal, Request, Setting,
    Start,
};
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::game::{GameError, MatchScore};
use mancala_bot::unstable::store::ChannelId;
use mancala_bot::unstable::view::{self, Language};
use mancala_render::Picture;

use crate::chat::{Chat, member, view};
use crate::players::{DAY, greedy};

#[test]
fn an_onlooker_changes_nothing() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.sow(&ann, &chat.play(&ann), Pit::C);
    for label in ["A", "Undo", "Resign"] {
        assert_eq!(
            chat.press(&member("Bo"), &board, label).refusal(),
            Refusal::Play(PlayRefusal::Onlooker)
        );
    }
    assert_eq!(chat.count("SELECT revision FROM games"), 1);
}

#[test]
fn a_typed_move_on_an_empty_pit_lists_the_legal_ones() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.sow(&ann, &chat.play(&ann), Pit::C);
    let answer = chat.send(
        &ann,
        Request::Move {
            pit: Pit::C,
            game: None,
        },
    );
    assert_eq!(answer.game_error(), GameError::EmptyPit(Pit::C));
    answer.says("A, B, D, E or F");
}

#[test]
fn a_move_with_no_game_is_refused() {
    let chat = Chat::new();
    let ann = member("Ann");
    assert_eq!(
        chat.send(
            &ann,
            Request::Move {
                pit: Pit::A,
                game: None
            }
        )
        .refusal(),
        Refusal::Play(PlayRefusal::NoOpenGame)
    );
    let press = Request::from_id("b:5:0:0:sow:A").unwrap();
    assert_eq!(
        chat.send(&ann, press).refusal(),
        Refusal::Play(PlayRefusal::GameGone)
    );
}

#[test]
fn an_old_button_of_a_finished_game_says_that_it_is_over() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.sow(&ann, &chat.play(&ann), Pit::C);
    chat.resign(&ann, &board);
    for label in ["A", "Undo"] {
        assert_eq!(
            chat.press(&ann, &board, label).game_error(),
            GameError::GameOver
        );
    }
}

#[test]
fn a_press_from_before_an_undo_is_outdated_though_the_position_is_the_same() {
    let chat = Chat::new();
    let ann = member("Ann");
    let opening = chat.play(&ann);
    chat.press(&ann, &chat.sow(&ann, &opening, Pit::A), "Undo");
    let answer = chat.press(&ann, &opening, "B");
    assert_eq!(answer.board().prompt, Prompt::Outdated);
    assert_eq!(answer.position(), opening.position());
}

#[test]
fn a_replaced_copy_plays_nothing_and_points_to_the_new_one() {
    let chat = Chat::new();
    let ann = member("Ann");
    let old = chat.play(&ann);
    let new = chat.repost(&ann, None);
    chat.settle();
    assert_eq!(chat.current(&old).moved_to().message(), Some(new.id));
    assert_eq!(
        chat.press(&ann, &old, "A").moved_to().message(),
        Some(new.id)
    );
    assert_eq!(chat.repost(&ann, None).position(), new.position());
}

#[test]
fn board_asks_which_game_when_two_are_equally_likely() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.play(&ann);
    chat.daily(&ann);
    assert!(
        matches!(chat.repost(&ann, None).refusal(), Refusal::Play(PlayRefusal::WhichGame(games)) if games.len() == 2)
    );
    assert_eq!(
        chat.repost(&ann, Some("'; DROP TABLE games")).refusal(),
        Refusal::Play(PlayRefusal::NoSuchGame)
    );
}

#[test]
fn a_board_comes_back_in_another_channel_as_visible_as_it_was() {
    let chat = Chat::new();
    let ann = member("Ann");
    let in_thread = Caller {
        channel: ChannelId(301),
        ..ann.clone()
    };
    for lost in [
        chat.sow(&ann, &chat.play(&ann), Pit::A),
        chat.sow(&ann, &chat.daily(&ann), Pit::B),
    ] {
        let back = chat.repost(&in_thread, Some(&lost.game().id.to_string()));
        assert_eq!(back.position(), lost.position());
        assert_eq!(back.private, lost.private);
        assert_eq!(chat.location_of(&back).channel, in_thread.channel);
    }
}

#[test]
fn a_suggestions_label_names_its_game_even_after_a_move() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.play(&ann);
    chat.daily(&ann);
    for own in chat.app.suggest_games(&ann, GameList::Open).unwrap() {
        let label = view::suggestion(view(Language::english(), chat.app.now()), &own);
        chat.send(
            &ann,
            Request::Move {
                pit: Pit::A,
                game: Some(label.clone()),
            },
        );
        let board = chat.repost(&ann, Some(&label));
        assert_eq!(board.game().id, own.named.game.id);
        assert_eq!(board.game().revision, 1);
    }
}

#[test]
fn a_private_game_plays_on_a_week_later_and_its_sequel_is_private() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.send(
        &ann,
        Request::Start(Start::Ladder {
            level: None,
            visibility: BoardVisibility::Private,
            setup: Setup::CLASSIC,
        }),
    );
    chat.wait(8 * DAY);
    let end = chat.resign(&ann, &chat.sow(&ann, &board, Pit::A));
    assert!(chat.press(&ann, &end, "Play again").private);
}

#[test]
fn each_navy_button_agrees_with_the_position_and_the_text() {
    let chat = Chat::new();
    let ann = member("Ann");
    let mut board = chat.sow(&ann, &chat.sow(&ann, &chat.local(&ann), Pit::C), Pit::D);
    for (pit, stones) in Pit::ALL.into_iter().zip([4, 4, 4, 4, 5, 5]) {
        assert_eq!(board.labels()[pit as usize], format!("{pit} · {stones}"));
        let after = chat.sow(&ann, &board, pit);
        after.says(&format!("◆ Navy sowed {pit} ({stones} stones)"));
        assert_eq!(after.position().stones(Hole::Pit(Side::Navy, pit)), 0);
        board = chat.press(&ann, &after, "Undo");
    }
}

#[test]
fn a_whole_game_can_be_followed_in_words_alone() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.send(&ann, Request::Settings(vec![Setting::TextBoard(true)]));
    let mut board = chat.local(&ann);
    while !board.game().is_over() {
        let position = board.position();
        let sowing = position.sow(greedy(&position)).unwrap();
        let [own, facing] =
            [sowing.side, !sowing.side].map(|side| position.stones(Hole::Pit(side, sowing.pit)));
        board.says(&format!("{} has {own}, facing {facing}.", sowing.pit));
        board = chat.sow(&ann, &board, sowing.pit);
        if let Some(capture) = sowing.capture {
            board.says(&format!("captured {} at {}", capture.stones(), capture.pit));
        }
        if let Some(sweep) = sowing.sweep {
            board.says(&format!("{} swept {} stone", sweep.side, sweep.stones()));
        }
        if sowing.free_turn() {
            board.says("free turn.");
        }
    }
    let sowings = board.game().record.sowings();
    assert!(
        sowings.iter().any(|sowing| sowing.capture.is_some())
            && sowings.last().unwrap().sweep.is_some()
    );
}

#[test]
fn a_local_match_keeps_score_and_enters_no_record() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.play_out(&ann, chat.local(&ann), greedy);
    let second = chat.resign(&ann, &chat.press(&ann, &first, "Play again"));
    let expected = MatchScore::default()
        .after(first.game().outcome())
        .after(second.game().outcome());
    assert_eq!(second.game().match_score(), Some(expected));
    assert_eq!(
        chat.count(
            "SELECT (SELECT count(*) FROM level_records) + sum(wins + losses + ties) FROM members"
        ),
        0
    );
}

#[test]
fn a_game_that_does_not_replay_is_set_aside_and_stops_nothing_else() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let damaged = chat.daily(&ann);
    chat.daily(&bo);
    chat.execute(&format!(
        "UPDATE games SET moves = 'CC' WHERE id = {}",
        damaged.game().id
    ));
    chat.wait(DAY);
    assert_eq!(chat.ranked(&bo, Ranking::Yesterday), ["Bo"]);
    assert_eq!(
        chat.press(&ann, &damaged, "A").refusal(),
        Refusal::Play(PlayRefusal::GameDamaged)
    );
    chat.open_and_win_duel(&ann);
    assert_eq!(chat.stats(&ann).streak, 1);
}

#[test]
fn an_unknown_kind_of_game_is_never_read_as_another() {
    let chat = Chat::new();
    let table = chat.versus_after_moves(0);
    chat.execute("UPDATE games SET kind = 'oware'");
    assert_eq!(
        chat.press(&table.purple, &table.board, "A").refusal(),
        Refusal::Play(PlayRefusal::GameDamaged)
    );
}

#[test]
fn reads_are_answered_while_another_program_holds_the_write_lock() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.open_and_win_duel(&ann);
    let intruder = chat.database();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(chat.stats(&ann).streak, 1);
    assert_eq!(chat.ranked(&ann, Ranking::Today), ["Ann"]);
    assert_eq!(
        chat.app
            .suggest_games(&ann, GameList::Finished)
            .unwrap()
            .len(),
        1
    );
    assert!(chat.send(&ann, Request::Export).screen.download.is_some());
}

#[test]
fn last_turn_privately_animates_the_sowings_that_the_text_tells() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.sow(&ann, &chat.sow(&ann, &chat.play(&ann), Pit::C), Pit::F);
    let animation = chat.press(&member("Bo"), &board, "Last turn");
    let Picture::LastTurn(record, _) = &animation.screen.image.as_ref().unwrap().picture else {
        panic!("expected an animation")
    };
    assert!(animation.private);
    assert_eq!(record.sowings(), &board.game().record.sowings()[1..]);
}
