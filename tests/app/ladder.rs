use mancala_bot::rules::{Hole, Pit, Position, Side, Stones};
use mancala_bot::unstable::app::{
    BoardVisibility, Feature, PlayRefusal, Prompt, Ranking, Refusal, Request, Start, Topic,
};
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::game::{Ending, Opening, Tally, Verdict};
use mancala_bot::unstable::store::Score;
use mancala_engine::Level;

use crate::chat::{Chat, Member, Message, member};
use crate::page;
use crate::players::{greedy, leftmost, winning};

const ONE_WIN: Tally = Tally {
    wins: 1,
    losses: 0,
    ties: 0,
};

#[test]
fn each_win_unlocks_the_next_level() {
    let chat = Chat::new();
    let ann = member("Ann");
    let mut board = chat.play(&ann);
    for (index, level) in [Level::Seedling, Level::Smart, Level::Mastermind]
        .into_iter()
        .enumerate()
    {
        assert_eq!(board.game().computer(), Some(level));
        let locked = Refusal::Play(PlayRefusal::Locked {
            level: level.next().unwrap(),
            unlocked: level,
        });
        assert_eq!(
            chat.play_with(&ann, level.next(), Stones::Four).refusal(),
            locked
        );
        let end = chat.play_out(&ann, board, winning);
        let stats = chat.stats(&ann);
        assert_eq!(stats.highest_beaten, Some(level));
        assert_eq!(stats.records[index].2.tally, ONE_WIN);
        assert_eq!(
            stats.records[index].2.best,
            Some(end.position().stones(Hole::Store(Side::Purple)))
        );
        board = chat.press(&ann, &end, "Next level");
    }
    assert_eq!(board.game().computer(), Some(Level::Sage));
    let score = chat.leaderboard(&ann, Ranking::Ladder).own.unwrap().score;
    assert!(matches!(
        score,
        Score::Ladder {
            level: Level::Mastermind,
            wins: 1,
            ..
        }
    ));
}

#[test]
fn sage_is_never_the_default() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.resign(&ann, &chat.face_sage(&ann));
    assert_eq!(chat.play(&ann).game().computer(), Some(Level::Mastermind));
}

#[test]
fn a_perfect_purple_beats_sage_and_tops_the_ladder() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.play_out(&ann, chat.face_sage(&ann), winning);
    assert_eq!(end.game().verdict(Side::Purple), Some(Verdict::Win));
    assert_eq!(end.says("nobody left to beat").button("Next level"), None);
}

#[test]
fn after_a_restart_any_press_resumes_sages_turn() {
    for label in ["A", "Resign", "Menu"] {
        let chat = Chat::new();
        let ann = member("Ann");
        let board = chat.face_sage(&ann);
        chat.execute("UPDATE games SET moves = 'B', revision = 1");
        chat.press(&ann, &board, label);
        while chat.app.solver_jobs() > 0 {
            std::thread::yield_now();
        }
        assert!(chat.count("SELECT revision FROM games") > 1, "{label}");
        assert_eq!(chat.repost(&ann, None).game().turn(), Some(Side::Purple));
    }
}

#[test]
fn undo_takes_back_the_reply_too_and_never_rerolls_it() {
    let mut chat = Chat::new();
    let ann = member("Ann");
    let mut board = chat.play(&ann);
    let mut positions = vec![board.position()];
    for _ in 0..4 {
        board = chat.sow(&ann, &board, leftmost(&board.position()));
        positions.push(board.position());
    }
    chat.restart();
    for earlier in positions[..4].iter().rev() {
        board = chat.press(&ann, &board, "Undo");
        assert_eq!(board.position(), *earlier);
    }
    assert_eq!(board.button("Undo"), None);
    for later in &positions[1..] {
        board = chat.sow(&ann, &board, leftmost(&board.position()));
        assert_eq!(board.position(), *later);
    }
}

#[test]
fn a_win_after_an_undo_still_unlocks() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.press(&ann, &chat.sow(&ann, &chat.play(&ann), Pit::A), "Undo");
    chat.play_out(&ann, board, winning);
    assert_eq!(chat.stats(&ann).highest_beaten, Some(Level::Seedling));
}

#[test]
fn resigning_asks_first_and_is_a_loss() {
    let chat = Chat::new();
    let ann = member("Ann");
    let asked = chat.press(&ann, &chat.sow(&ann, &chat.play(&ann), Pit::A), "Resign");
    assert_eq!(asked.board().prompt, Prompt::ConfirmResigning(Side::Purple));
    let kept = chat.press(&ann, &asked, "Keep playing");
    assert!(!kept.game().is_over());
    assert_eq!(
        chat.resign(&ann, &kept).game().ending,
        Some(Ending::Resigned(Side::Purple))
    );
    assert_eq!(
        chat.stats(&ann).records[0].2.tally,
        Tally {
            wins: 0,
            losses: 1,
            ties: 0
        }
    );
}

#[test]
fn three_stone_games_keep_their_own_records_and_unlock_nothing() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.play_with(&ann, None, Stones::Three);
    assert_eq!(board.position(), Position::opening(Stones::Three));
    assert_eq!(
        chat.play_out(&ann, board, winning).button("Next level"),
        None
    );
    let stats = chat.stats(&ann);
    let tallies: Vec<_> = stats
        .records
        .iter()
        .map(|(_, setup, record)| (setup.stones(), record.tally))
        .collect();
    assert_eq!(tallies, [(Stones::Three, ONE_WIN)]);
    assert_eq!(stats.highest_beaten, None);
}

#[test]
fn a_second_game_offers_to_resume_the_first() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.sow(&ann, &chat.play(&ann), Pit::C);
    let resumed = chat.press(&ann, &chat.play(&ann), "Resume");
    assert_eq!(resumed.position(), board.position());
    assert!(!resumed.private);
}

#[test]
fn resign_and_start_resigns_only_the_game_that_it_named() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.sow(&ann, &chat.play(&ann), Pit::A);
    let offer = chat.play_with(&ann, None, Stones::Three);
    let second = chat.press(&ann, &offer, "Resign and start");
    assert_eq!(second.position(), Position::opening(Stones::Three));
    chat.sow(&ann, &second, Pit::A);
    assert!(matches!(
        chat.press(&ann, &offer, "Resign and start").refusal(),
        Refusal::Play(PlayRefusal::NoFreeSlot { .. })
    ));
    chat.settle();
    assert!(chat.current(&first).game().is_over());
    assert_eq!(chat.count("SELECT sum(losses) FROM level_records"), 1);
}

#[test]
fn it_plays_in_a_dm_and_as_a_user_installed_app_but_joins_no_leaderboard() {
    let chat = Chat::new();
    let own_app = member("Bo").as_user_app();
    for who in [member("Ann").in_dm(), own_app.clone(), own_app.in_dm()] {
        chat.play_out(&who, chat.play(&who), greedy);
        let answer = chat.send(&who, Request::Leaderboard(Ranking::Today, None));
        assert_eq!(
            answer.refusal(),
            Refusal::NeedsServer(Feature::Leaderboards)
        );
    }
    assert_eq!(chat.count("SELECT count(*) FROM members"), 0);
}

#[test]
fn the_menu_leaves_the_game_alone_and_all_its_buttons_work() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.sow(&ann, &chat.play(&ann), Pit::A);
    let menu = chat.press(&ann, &board, "Menu");
    assert!(menu.private);
    assert_eq!(chat.current(&board).game(), board.game());
    for (label, words) in [
        ("Seedling", "already have a game"),
        ("Learn", "Lesson 1"),
        ("Coach", "strength 3"),
        ("Puzzle", "to play and win"),
        ("Daily Duel", "Only this game counts"),
    ] {
        chat.press(&ann, &menu, label).says(words);
    }
    let rivals = chat.press(&ann, &menu, "Challenge");
    chat.press(&ann, &rivals, "Two players").says("one device");
    chat.press(&ann, &rivals, "Challenge anyone")
        .says("challenges anyone");
    let more = chat.press(&ann, &menu, "More");
    for (label, words) in [
        ("Leaderboard", "Be the first"),
        ("Stats", "Your stats"),
        ("History", "Your games"),
        ("Help", "How to play"),
        ("Settings", "Turn pings: on"),
        ("Resume vs Seedling", "Your move"),
        ("Back", "Levels"),
    ] {
        chat.press(&ann, &more, label).says(words);
    }
}

#[test]
fn reading_help_stores_nothing() {
    let chat = Chat::new();
    assert_eq!(
        page!(Help, chat.send(&member("Ann"), Request::Help(Topic::Tips))),
        Topic::Tips
    );
    assert_eq!(chat.count("SELECT count(*) FROM players"), 0);
}

#[test]
fn a_game_never_begun_is_replaced_or_resigned_with_no_question_and_no_loss() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.play(&ann);
    let end = chat.press(&ann, &chat.play(&ann), "Resign");
    assert_eq!(end.game().ending, Some(Ending::Cancelled));
    assert_eq!(chat.count("SELECT count(*) FROM level_records"), 0);
}

fn play_fair(chat: &Chat, level: Level) -> Message {
    chat.send(
        &member("Ann"),
        Request::Start(Start::Ladder {
            level: Some(level),
            visibility: BoardVisibility::Default,
            setup: Setup::FAIR,
        }),
    )
}

#[test]
fn a_win_from_a_fair_start_counts_and_the_next_level_starts_fair_too() {
    let chat = Chat::new();
    let ann = member("Ann");
    let won = chat.play_out(&ann, play_fair(&chat, Level::Seedling), winning);
    assert_eq!(
        chat.press(&ann, &won, "Next level")
            .says("fair start")
            .game()
            .setup
            .opening(),
        Opening::Fair
    );
}

#[test]
fn sage_refuses_a_fair_start() {
    let chat = Chat::new();
    chat.face_sage(&member("Ann"));
    play_fair(&chat, Level::Sage).says("cannot be beaten from a fair start");
}

#[test]
fn the_menu_has_at_most_nine_buttons_and_none_for_a_locked_level() {
    let chat = Chat::new();
    assert!(
        !chat
            .send(&member("Bo"), Request::Menu)
            .labels()
            .concat()
            .contains("Smart")
    );
    chat.face_sage(&member("Ann"));
    let menu = chat.send(&member("Ann"), Request::Menu);
    assert!(menu.labels().len() == 9 && menu.button("Sage").is_some());
}
