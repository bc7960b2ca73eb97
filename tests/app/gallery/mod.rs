//! A page of every kind, reached by playing.

mod gatherings;

use std::sync::LazyLock;

use mancala_bot::rules::{Pit, Side, Stones};
use mancala_bot::unstable::app::admin::{AdminPage, Permission};
use mancala_bot::unstable::app::learning::coach::FirstMover;
use mancala_bot::unstable::app::{
    Admin, Delivery, RulesExample, Feature, Page, Ranking, Refusal, Request, SettingsChanges, Topic,
};
use mancala_bot::unstable::engine::{Level, puzzles};
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::lesson::Lesson;
use mancala_bot::unstable::game::{ChallengeState, Opening, Pace, Seat, Timestamp};
use mancala_bot::unstable::store::PostError;

use crate::chat::{CHANNEL, Chat, Member, Message, admin, member};
use crate::coach::{coach, copy_of_a_duel};
use crate::lessons::end_lesson;
use crate::players::{DAY, HOUR, greedy, leftmost, winning};
use crate::puzzles::{fail, open_this, solve};

pub struct Sample {
    pub title: String,
    pub page: Page,
    pub now: Timestamp,
}

struct Room {
    chat: Chat,
    exhibits: Vec<Sample>,
}

type Tour = fn(&mut Room);

pub static ROOMS: LazyLock<Vec<(&str, Vec<Sample>)>> = LazyLock::new(|| {
    let tours: [(&str, Tour); 16] = [
        ("arena", gatherings::arena),
        ("knockout", gatherings::knockout),
        ("fair_play", gatherings::fair_play),
        ("friends", gatherings::friends),
        ("tournament_refusals", gatherings::refusals),
        ("lessons", lessons),
        ("coach", coaching),
        ("puzzles", puzzling),
        ("ladder", ladder),
        ("duel", duel),
        ("local", local),
        ("members", members),
        ("clocks", clocks),
        ("admin", administration),
        ("help", help),
        ("refusals", refusals),
    ];
    let visit = |(name, tour): (&'static str, Tour)| {
        let mut room = Room {
            chat: Chat::new(),
            exhibits: Vec::new(),
        };
        tour(&mut room);
        (name, room.exhibits)
    };
    tours.into_iter().map(visit).collect()
});

impl Room {
    fn hang(&mut self, title: &str, page: Page) {
        self.exhibits.push(Sample {
            title: title.into(),
            page,
            now: self.chat.app.now(),
        });
    }

    fn hang_refusals(&mut self, refusals: impl IntoIterator<Item = Refusal>) {
        for refusal in refusals {
            let described = format!("{refusal:?}");
            let title = described.split([' ', '(']).next().unwrap();
            self.hang(title, Page::Refusal(refusal));
        }
    }

    fn show(&mut self, title: &str, make: impl FnOnce(&Chat) -> Message) -> Message {
        let message = make(&self.chat);
        self.hang(title, message.page.clone());
        message
    }
}

fn lessons(room: &mut Room) {
    let ann = &member("Ann");
    for lesson in Lesson::ALL {
        let open = room.show(&format!("{lesson:?}"), |chat| {
            chat.send(ann, Request::Learn)
        });
        room.show("failed", |chat| {
            end_lesson(chat, open.clone(), ExerciseState::Failed)
        });
        room.show("passed", |chat| end_lesson(chat, open, ExerciseState::Passed));
    }
    room.show("the menu afterwards", |chat| chat.send(ann, Request::Menu));
}

fn coaching(room: &mut Room) {
    let ann = &member("Ann");
    let board = room.show("the opening", |chat| {
        coach(chat, ann, None, FirstMover::Player, Opening::Classic)
    });
    let hinted = room.show("a hint", |chat| chat.press(ann, &board, "Hint"));
    let warned = room.show("a warning", |chat| chat.sow(ann, &hinted, Pit::A));
    room.show("the last turn", |chat| {
        chat.press(ann, &warned, "Last turn")
    });
    room.show("the end, after help", |chat| chat.resign(ann, &warned));
    room.show("a fair start, turned round", |chat| {
        coach(chat, ann, Some(5), FirstMover::Computer, Opening::Fair)
    });
    room.show("a copy of a game that counts", |chat| {
        copy_of_a_duel(chat, true).1
    });
}

fn puzzling(room: &mut Room) {
    let ann = &member("Ann");
    let (id, _) = puzzles::all()
        .find(|(_, puzzle)| puzzle.presses() == 3)
        .unwrap();
    let open = room.show("a puzzle", |chat| open_this(chat, ann, id));
    let failed = room.show("failed", |chat| fail(chat, ann, &open));
    let shown = room.show("the solution", |chat| chat.press(ann, &failed, "Solution"));
    let hinted = room.show("a hint", |chat| {
        chat.press(ann, &chat.press(ann, &shown, "Try again"), "Hint")
    });
    room.show("solved", |chat| solve(chat, ann, hinted));
    room.show("the leaderboard", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Puzzles))
    });
    room.show("stats", |chat| chat.send(ann, Request::Stats(None)));
}

fn ladder(room: &mut Room) {
    let ann = &member("Ann");
    let menu = room.show("a newcomer's menu", |chat| chat.send(ann, Request::Menu));
    room.show("asked about the duel", |chat| {
        chat.press(ann, &menu, "Daily Duel")
    });
    room.show("more", |chat| chat.press(ann, &menu, "More"));
    room.show("a newcomer's stats", |chat| {
        chat.send(ann, Request::Stats(None))
    });
    let board = room.show("the opening", |chat| chat.play(ann));
    let board = room.show("a free turn", |chat| chat.sow(ann, &board, Pit::C));
    let replied = room.show("a reply", |chat| chat.sow(ann, &board, Pit::F));
    room.show("an outdated press", |chat| chat.press(ann, &board, "A"));
    let board = room.show("an undo", |chat| chat.press(ann, &replied, "Undo"));
    room.show("asked to resign", |chat| chat.press(ann, &board, "Resign"));
    room.show("a second game", |chat| chat.play(ann));
    let moved = room.chat.repost(ann, None);
    room.show("an old copy", |chat| chat.press(ann, &board, "A"));
    let won = room.show("a win", |chat| chat.play_out(ann, moved, winning));
    room.show("a loss", |chat| {
        chat.play_out(ann, chat.press(ann, &won, "Next level"), leftmost)
    });
    room.show("a resignation", |chat| chat.resign(ann, &chat.play(ann)));
    let short = room
        .chat
        .play_out(ann, room.chat.play_with(ann, None, Stones::Three), greedy);
    let working = room.chat.press_unanswered(ann, &short, "Review");
    room.hang("a review under way", working.page);
    // On a busy machine the first look may hold estimates.
    let review = room.chat.press(ann, &short, "Review");
    for label in ["Step through", "Biggest mistake"] {
        room.chat.press(ann, &review, label);
    }
    room.chat.await_proofs();
    let review = room.show("a review", |chat| chat.press(ann, &short, "Review"));
    room.show("a step of a review", |chat| {
        chat.press(ann, &review, "Step through")
    });
    room.show("the biggest mistake", |chat| {
        chat.press(ann, &review, "Biggest mistake")
    });
    room.show("history", |chat| chat.send(ann, Request::History(None)));
    room.show("a replay", |chat| chat.press(ann, &short, "Replay"));
    room.chat.play(ann);
    room.show("the menu", |chat| chat.send(ann, Request::Menu));
    room.show("stats", |chat| chat.send(ann, Request::Stats(None)));
    room.show("the leaderboard", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Ladder))
    });
    let bo = &member("Bo");
    let thinking = room
        .chat
        .press_unanswered(bo, &room.chat.face_sage(bo), "A");
    room.hang("Sage thinks", thinking.page);
}

fn duel(room: &mut Room) {
    let [ann, bo, cy] = &["Ann", "Bo", "Cy"].map(member);
    room.chat.set_up(None, Some(CHANNEL));
    room.show("an empty leaderboard", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Today))
    });
    let board = room.show("the opening", |chat| chat.daily(ann));
    let won = room.show("a win", |chat| chat.win_duel(ann, board));
    room.show("a shared win", |chat| chat.press(ann, &won, "Share"));
    let practice = room.show("practice", |chat| chat.press(ann, &won, "Practice"));
    room.show("the end of practice", |chat| {
        chat.play_out(ann, practice, leftmost)
    });
    let warned = room.show("a warning of undo", |chat| {
        chat.press(bo, &chat.sow(bo, &chat.daily(bo), Pit::A), "Undo")
    });
    let lost = room.show("a loss", |chat| {
        chat.play_out(bo, chat.press(bo, &warned, "Undo anyway"), leftmost)
    });
    room.show("a shared loss", |chat| chat.press(bo, &lost, "Share"));
    room.show("today", |chat| {
        chat.send(bo, Request::Leaderboard(Ranking::Today))
    });
    let late = room.chat.daily(cy);
    room.chat.wait(12 * HOUR + 60);
    room.show("yesterday's is still open", |chat| chat.daily(cy));
    room.chat.wait(HOUR);
    room.show("a missed deadline", |chat| chat.press(cy, &late, "A"));
    room.show("the daily post", |chat| {
        chat.messages_where(|page| matches!(page, Page::DailyPost(_)))
            .remove(0)
    });
    room.show("yesterday", |chat| {
        chat.send(cy, Request::Leaderboard(Ranking::Yesterday))
    });
    room.show("streaks", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Streaks))
    });
    room.chat.wait(DAY);
    room.show("the best line", |chat| {
        chat.press(ann, &chat.press(ann, &won, "Review"), "Best line")
    });
}

fn local(room: &mut Room) {
    let ann = &member("Ann");
    let changes = SettingsChanges {
        text_board: Some(true),
        ..SettingsChanges::default()
    };
    room.show("settings", |chat| {
        chat.send(ann, Request::Settings(changes))
    });
    let board = room.show("a text board", |chat| {
        chat.sow(ann, &chat.local(ann), Pit::A)
    });
    room.chat.daily(ann);
    room.show("which game", |chat| chat.repost(ann, None));
    room.show("a second game", |chat| chat.local(ann));
    room.show("the end", |chat| chat.play_out(ann, board, greedy));
}

fn members(room: &mut Room) {
    let (ann, bo) = (&member("Ann"), &member("Bo"));
    let open = room.show("an open challenge", |chat| {
        chat.challenge_with(ann, None, Pace::Slow, Stones::Three)
    });
    room.show("cancelled", |chat| chat.press(ann, &open, "Cancel"));
    let challenge_message = room.show("a challenge", |chat| chat.challenge(ann, bo));
    room.show("declined", |chat| chat.press(bo, &challenge_message, "Decline"));
    let mut table = room.chat.versus_after_moves(0);
    room.hang("the opening", table.board.page.clone());
    table.sow_several(&room.chat, 10);
    let asker = table.board.game().undoable().unwrap();
    let asked = room.show("asked to undo", |chat| {
        chat.press(table.player(asker), &table.board, "Undo")
    });
    let refused = room.show("an undo refused", |chat| {
        chat.press(table.player(!asker), &asked, "Refuse")
    });
    let end = room.show("a rated result", |chat| chat.resign(bo, &refused));
    let offered = room.show("a rematch offered", |chat| chat.press(bo, &end, "Rematch"));
    let rematch = room.show("a rematch", |chat| chat.press(ann, &offered, "Rematch"));
    room.show("an unrated result", |chat| chat.resign(bo, &rematch));
    room.show("ratings", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Rating))
    });
    room.show("another's history", |chat| {
        chat.send(ann, Request::History(Some(bo.person())))
    });
    room.show("stats in a server", |chat| {
        chat.send(ann, Request::Stats(None))
    });
    room.show("stats in a DM", |chat| {
        chat.send(&ann.in_dm(), Request::Stats(None))
    });
}

fn clocks(room: &mut Room) {
    let challenge_message = room.chat.challenge(&member("Cy"), &member("Di"));
    let claimed = room.chat.versus_after_moves(2);
    let unstarted = room.chat.versus_after_moves(1);
    let silent = room.chat.versus_after_moves(2);
    room.chat.wait(600);
    room.show("a ping", |chat| {
        chat.messages_where(|page| matches!(page, Page::TurnPing(_)))
            .remove(0)
    });
    room.show("a lapsed challenge", |chat| chat.current(&challenge_message));
    room.show("a win on time", |chat| {
        chat.press(&claimed.navy, &claimed.board, "Claim win")
    });
    room.show("a claim before both moved", |chat| {
        chat.press(&unstarted.purple, &unstarted.board, "Claim win")
    });
    room.chat.wait(7 * DAY);
    room.show("a silent week", |chat| chat.current(&silent.board));
}

fn administration(room: &mut Room) {
    let ann = member("Ann");
    let ask = |request| move |chat: &Chat| chat.send(&admin(), Request::Admin(request));
    room.show("the first look", |chat| chat.set_up(None, None));
    room.hang("the greeting", Page::Admin(AdminPage::Greeting));
    room.show("saved", |chat| chat.set_up(Some("Paris"), Some(CHANNEL)));
    room.show("an offset", |chat| chat.set_up(Some("GMT-5"), None));
    room.show("an unknown zone", |chat| chat.set_up(Some("Tokio"), None));
    room.chat
        .posts_fail
        .set(Some(Delivery::Refused(PostError::ChannelGone)));
    room.chat.wait(DAY);
    room.show("posts that stopped", |chat| chat.set_up(None, None));
    room.show("a channel that takes no post", |chat| {
        chat.set_up(None, Some(CHANNEL))
    });
    room.show("every permission", ask(Admin::Check(Vec::new())));
    room.show(
        "missing permissions",
        ask(Admin::Check(vec![
            Permission::SendMessagesInThreads,
            Permission::AttachFiles,
            Permission::CreatePublicThreads,
            Permission::ManageRoles,
        ])),
    );
    room.chat.versus_after_moves(0);
    room.chat.start_versus(&ann, &admin());
    room.show("cancel", ask(Admin::Cancel(ann.person())));
    room.show("hide", ask(Admin::Hide(ann.person())));
    room.show("unhide", ask(Admin::Unhide(ann.person())));
}

fn help(room: &mut Room) {
    let ann = &member("Ann");
    for topic in [
        Topic::Rules,
        Topic::Controls,
        Topic::Tips,
        Topic::Faq,
        Topic::Privacy,
    ] {
        room.hang(&format!("{topic:?}"), Page::Help(topic));
    }
    room.hang("another example", Page::Rules(RulesExample::Sweep));
    room.show("an export", |chat| chat.send(ann, Request::Export));
    let question = room.show("asked to erase", |chat| chat.send(ann, Request::AskToErase));
    room.show("kept", |chat| chat.press(ann, &question, "Keep my data"));
    room.show("erased", |chat| chat.erase(ann));
}

fn refusals(room: &mut Room) {
    let post = room.chat.versus_after_moves(1).board.game().post;
    let soon = Timestamp(room.chat.app.now().0 + 600);
    let name = || "Bo".to_owned();
    room.hang_refusals([
        Refusal::Onlooker,
        Refusal::NotYourTurn {
            side: Side::Navy,
            seat: Seat::Member(member("Bo").player),
            name: Some(name()),
        },
        Refusal::EmptyPit {
            pit: Pit::C,
            legal: vec![Pit::A, Pit::B, Pit::F],
        },
        Refusal::GameOver,
        Refusal::GameGone,
        Refusal::GameDamaged,
        Refusal::Elsewhere(post),
        Refusal::NothingToUndo,
        Refusal::NotYourSowing,
        Refusal::UndoAlreadyAsked,
        Refusal::OpponentsQuestion,
        Refusal::ClaimOnOwnTurn,
        Refusal::ClaimTooSoon(soon),
        Refusal::Locked {
            level: Level::Sage,
            unlocked: Level::Smart,
        },
        Refusal::NoOpenGame,
        Refusal::NoFinishedGame,
        Refusal::NoSuchGame,
        Refusal::NeedsServer(Feature::Leaderboards),
        Refusal::NeedsServer(Feature::Admin),
        Refusal::ChallengedSelf,
        Refusal::ChallengedBot,
        Refusal::ChallengesOff { name: name() },
        Refusal::ChallengeWaiting {
            post,
            expires_at: soon,
        },
        Refusal::TooManyChallenges { until: soon },
        Refusal::ChallengeClosed(ChallengeState::Accepted),
        Refusal::ChallengeClosed(ChallengeState::Expired),
        Refusal::OwnChallenge,
        Refusal::NotYourChallenge,
        Refusal::OnlyChallengerCancels,
        Refusal::OpponentFull { name: name() },
        Refusal::OpponentGone,
        Refusal::RematchBegan(Some(post)),
        Refusal::NotYourOffer,
        Refusal::StillPlaying,
        Refusal::NoMoves,
        Refusal::DuelStillOpen { until: soon },
        Refusal::ReviewWouldHelp,
        Refusal::HintWouldHelp,
        Refusal::NeedsServer(Feature::OthersHistory),
        Refusal::ReviewQueueFull,
        Refusal::BotStats,
        Refusal::ExportTooLarge,
        Refusal::NotAdmin,
        Refusal::CancelOwnGames,
        Refusal::UnknownButton,
        Refusal::UnknownCommand,
        Refusal::Flooding { seconds: 2 },
        Refusal::OneAtATime,
        Refusal::Busy,
        Refusal::Restarting,
        Refusal::DiskFull,
        Refusal::DatabaseLocked,
        Refusal::DatabaseBroken,
        Refusal::NotShown,
        Refusal::Bug,
    ]);
}
