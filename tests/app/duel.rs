use mancala_bot::rules::{Hole, Pit, Position, Side, Stones};
use mancala_bot::unstable::app::{Page, PlayRefusal, Prompt, Ranking, Refusal, SendResult};
use mancala_bot::unstable::game::duel::{DailyStart, DuelResult, Finish};
use mancala_bot::unstable::game::{Ending, Mode, Setup, Timestamp};
use mancala_bot::unstable::store::Score;

use crate::chat::{Chat, Member, member};
use crate::page;
use crate::players::{DAY, HOUR, NOON, greedy, leftmost, march};

#[test]
fn members_of_any_server_and_any_host_meet_the_same_replies() {
    for start in [DailyStart::Fair, DailyStart::Classic, DailyStart::Shuffled] {
        let (one, other) = (Chat::starting(start), Chat::starting(start));
        let players = [
            (&one, member("Ann")),
            (&one, member("Bo").in_other_server()),
            (&other, member("Cy").in_dm()),
        ];
        let [first, second, third] = players.map(|(chat, who)| {
            let end = chat.play_out(&who, chat.daily(&who), greedy);
            assert!(end.private);
            end.game().record.clone()
        });
        assert_eq!(
            *first.start() == Position::opening(Stones::Four),
            start == DailyStart::Classic
        );
        assert!(first == second && second == third);
    }
}

#[test]
fn a_dates_start_outlives_a_change_of_setting() {
    let mut chat = Chat::starting(DailyStart::Shuffled);
    let first = chat.daily(&member("Ann")).position();
    chat.daily_start = DailyStart::Classic;
    chat.restart();
    assert_eq!(chat.daily(&member("Bo")).position(), first);
    chat.pass(DAY);
    assert_eq!(
        chat.daily(&member("Cy")).position(),
        Position::opening(Stones::Four)
    );
}

#[test]
fn a_try_begun_in_a_dm_goes_on_in_a_server() {
    let chat = Chat::new();
    let ann = member("Ann");
    let begun = chat.sow(&ann.in_dm(), &chat.daily(&ann.in_dm()), Pit::A);
    assert_eq!(chat.daily(&ann).game().record, begun.game().record);
}

#[test]
fn practice_changes_nothing() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.play_out(&ann, chat.daily(&ann), leftmost);
    let before = chat.leaderboard(&ann, Ranking::Today);
    let practice = chat.press(&ann, &chat.daily(&ann), "Practice");
    assert_eq!(practice.game().mode, Mode::Practice(march(7)));
    assert_eq!(chat.win_duel(&ann, practice).button("Share"), None);
    assert_eq!(chat.leaderboard(&ann, Ranking::Today), before);
    assert_eq!(chat.stats(&ann).best_streak, 0);
}

#[test]
fn a_result_enters_another_servers_board_when_it_is_opened_there() {
    let chat = Chat::new();
    let elsewhere = member("Ann").in_other_server();
    chat.open_and_win_duel(&member("Ann"));
    assert!(chat.ranked(&elsewhere, Ranking::Today).is_empty());
    assert!(chat.daily(&elsewhere).game().is_over());
    assert_eq!(chat.ranked(&elsewhere, Ranking::Today), ["Ann"]);
}

#[test]
fn sharing_is_public_shows_no_board_and_invites_others() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.open_and_win_duel(&ann);
    let card = chat.press(&ann, &end, "Share");
    assert_eq!(
        page!(Share, card).result.stones,
        end.position().stones(Hole::Store(Side::Purple))
    );
    assert!(!card.private && card.screen.image.is_none());
    assert_eq!(
        chat.press(&member("Bo"), &card, "Play").game().members(),
        [member("Bo").player]
    );
}

#[test]
fn only_the_first_undo_is_warned_of_and_it_marks_the_win() {
    let chat = Chat::new();
    let ann = member("Ann");
    let warned = chat.press(&ann, &chat.sow(&ann, &chat.daily(&ann), Pit::A), "Undo");
    assert_eq!(warned.board().prompt, Prompt::WarnOfUndo);
    assert!(!warned.game().undone);
    let undone = chat.press(&ann, &warned, "Undo anyway");
    let unwarned = chat.press(&ann, &chat.sow(&ann, &undone, Pit::B), "Undo");
    let end = chat.win_duel(&ann, unwarned);
    assert_eq!(
        DuelResult::of(end.game()).unwrap().finish,
        Finish::WonWithUndo
    );
    assert_eq!(chat.stats(&ann).streak, 1);
}

#[test]
fn a_duel_won_after_midnight_belongs_to_the_date_it_was_opened_on() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.wait(12 * HOUR - 120);
    let board = chat.daily(&ann);
    chat.wait(6 * 60);
    assert!(matches!(
        chat.daily(&ann).refusal(),
        Refusal::Play(PlayRefusal::NoFreeSlot { .. })
    ));
    chat.win_duel(&ann, board).says("A new duel is ready");
    assert_eq!(chat.ranked(&ann, Ranking::Yesterday), ["Ann"]);
    assert!(chat.ranked(&ann, Ranking::Today).is_empty());
    chat.open_and_win_duel(&ann);
    assert_eq!(chat.stats(&ann).streak, 2);
}

#[test]
fn the_deadline_is_fixed_at_opening_and_missing_it_is_a_resignation() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.daily(&ann);
    chat.set_up(Some("Pacific/Honolulu"), None);
    chat.pass(13 * HOUR - 1);
    let board = chat.sow(&ann, &board, Pit::C);
    chat.pass(1);
    assert_eq!(
        chat.press(&ann, &board, "A").game().ending,
        Some(Ending::TimedOut(Side::Purple))
    );
    let score = chat.leaderboard(&ann, Ranking::Today).own.unwrap().score;
    assert_eq!(
        score,
        Score::Duel(DuelResult {
            finish: Finish::Resigned,
            stones: 1
        })
    );
}

#[test]
fn a_streak_runs_through_the_start_of_summer_time_with_the_bot_off_at_each_midnight() {
    let mut chat = Chat::new();
    let ann = member("Ann");
    chat.set_up(Some("America/New_York"), None);
    // Each is 23:30 in New York, whose clocks go forward on the 8th.
    for (day, hours) in [(7, 16), (8, 24 + 15), (9, 48 + 15)] {
        chat.set_clock(NOON + hours * HOUR + 1800);
        chat.restart();
        assert_eq!(
            chat.open_and_win_duel(&ann).game().mode.date(),
            Some(march(day))
        );
    }
    assert_eq!(chat.stats(&ann).streak, 3);
}

#[test]
fn a_missed_day_ends_a_streak_unless_it_is_excused() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.open_and_win_duel(&ann);
    chat.wait(2 * DAY);
    assert_eq!(chat.stats(&ann).streak, 0);
    assert!(chat.ranked(&ann, Ranking::Streaks).is_empty());
    chat.open_and_win_duel(&ann);
    chat.app.excuse(march(8)).unwrap();
    assert_eq!(
        chat.leaderboard(&ann, Ranking::Streaks).own.unwrap().score,
        Score::Streak { days: 2, best: 2 }
    );
}

#[test]
fn a_resignation_ends_a_streak_at_once_and_keeps_the_best() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.open_and_win_duel(&ann);
    chat.wait(DAY);
    let streak = chat
        .resign(&ann, &chat.daily(&ann))
        .duel_summary()
        .streak
        .unwrap();
    assert_eq!(streak.current, 0);
    assert_eq!(chat.stats(&ann).best_streak, 1);
}

#[test]
fn the_best_possible_line_scores_exactly_that_for_every_start() {
    play_best_lines(2);
}

#[test]
#[ignore = "slow"]
fn the_best_possible_line_scores_exactly_that_for_30_dates() {
    play_best_lines(30);
}

fn play_best_lines(dates: u32) {
    for start in [DailyStart::Fair, DailyStart::Classic, DailyStart::Shuffled] {
        let chat = Chat::starting(start);
        for day in 1..=dates {
            let end = chat.open_and_win_duel(&member("Ann"));
            let summary = end.duel_summary();
            assert_eq!(
                summary.best_possible,
                Some(end.position().stones(Hole::Store(Side::Purple)))
            );
            assert_eq!(summary.streak.unwrap().current, day);
            chat.pass(DAY);
        }
    }
}

#[test]
fn the_target_and_the_deadline_are_on_the_first_board_only() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.daily(&ann);
    let second = chat.sow(
        &ann,
        first.says("Best possible: ").says("It closes <t:"),
        Pit::A,
    );
    assert!(!second.text.contains("Best possible") && !second.text.contains("<t:"));
}

#[test]
fn stars_are_for_a_win_for_halfway_and_for_the_best_possible() {
    let stars = |finish, stones| DuelResult { finish, stones }.stars(38);
    assert_eq!(
        [25, 31, 32, 37, 38].map(|stones| stars(Finish::Won, stones)),
        [1, 1, 2, 2, 3]
    );
    assert_eq!(
        [
            stars(Finish::WonWithUndo, 38),
            stars(Finish::Tied, 24),
            stars(Finish::Resigned, 30)
        ],
        [1, 0, 0]
    );
}

#[test]
fn a_loss_ends_the_streak_and_counts_the_weeks_duels() {
    let chat = Chat::new();
    let ann = member("Ann");
    for _ in 0..2 {
        chat.open_and_win_duel(&ann).says("⭐⭐⭐");
        chat.wait(DAY);
    }
    chat.play_out(&ann, chat.daily(&ann), leftmost)
        .says("Your streak ends at 2")
        .says("you have played 3 duels this week");
    let stats = chat.stats(&ann);
    assert_eq!((stats.duels_played, stats.duels_won), (3, 2));
}

#[test]
fn a_result_offers_the_review_of_the_latest_duel_that_has_closed() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.open_and_win_duel(&ann);
    chat.wait(25 * HOUR);
    let review = chat.press(&ann, &chat.open_and_win_duel(&ann), "Review 7 Mar 2026");
    assert_eq!(page!(Review, review).named.game.id, first.game().id);
}

#[test]
fn nobody_is_ranked_among_one() {
    let chat = Chat::new();
    assert!(!chat.open_and_win_duel(&member("Ann")).text.contains("1st"));
    chat.open_and_win_duel(&member("Bo")).says("1st of 2");
}

#[test]
fn a_card_is_posted_once_in_each_server() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.open_and_win_duel(&ann);
    chat.press(&ann, &end, "Share");
    assert_eq!(
        chat.press(&ann, &end, "Share").refusal(),
        Refusal::Play(PlayRefusal::DuelAlreadyShared)
    );
    let elsewhere = ann.in_other_server();
    assert!(
        !chat
            .press(&elsewhere, &chat.daily(&elsewhere), "Share")
            .private
    );
}

#[test]
fn a_card_that_did_not_arrive_can_be_shared_again() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.open_and_win_duel(&ann);
    chat.fail(
        chat.press_unanswered(&ann, &end, "Share"),
        SendResult::Unavailable,
    );
    assert!(!chat.press(&ann, &end, "Share").private);
}

#[test]
fn a_banned_members_card_is_private() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = chat.open_and_win_duel(&ann);
    chat.ban(&ann, false);
    let card = chat.press(&ann, &end, "Share");
    assert!(card.private && matches!(card.page, Page::Share(_)));
}

#[test]
fn no_other_game_is_dealt_the_start_of_an_open_duel() {
    let todays = DailyStart::Fair.position(march(7));
    let is_dealt = |now| (0..5000).any(|seed| Setup::FAIR.position(seed, Timestamp(now)) == todays);
    assert!(!is_dealt(NOON) && is_dealt(NOON + 3 * DAY));
}
