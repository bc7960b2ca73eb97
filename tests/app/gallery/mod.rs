//! A page of every kind, reached by playing.

mod avalanche;
mod community;

use std::sync::LazyLock;

use mancala_bot::rules::{BySide, Pit, Side, Stones};
use mancala_bot::unstable::app::{
    AccountRefusal, Admin, AdminRefusal, ChallengeRefusal, Feature, FirstMover, LearningRefusal,
    NamedGame, Page, Permission, PingReason, PlayRefusal, PuzzleChoice, Ranking, Refusal, Request,
    RulesExample, SendResult, Setting, SystemRefusal, Topic,
};
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::lesson::Lesson;
use mancala_bot::unstable::game::{
    BadSetup, ChallengeState, Game, GameError, GameId, MatchScore, Mode, NewGame, Opening, Pace,
    Seat, Timestamp,
};
use mancala_bot::unstable::store::{PostError, RoleError};
use mancala_engine::{Level, puzzles};

use crate::chat::{CHANNEL, Chat, Member, Message, admin, member};
use crate::coach::{coach, coached_from, copy_of_a_duel, explained_hint};
use crate::lessons::end_lesson;
use crate::players::{DAY, HOUR, greedy, leftmost, winning};
use crate::puzzles::{fail, open_this, solve};

pub struct Sample {
    pub title: String,
    pub page: Page,
    pub now: Timestamp,
}

struct Gallery {
    chat: Chat,
    samples: Vec<Sample>,
}

type Scenario = fn(&mut Gallery);

pub static SECTIONS: LazyLock<Vec<(&str, Vec<Sample>)>> = LazyLock::new(|| {
    let scenarios: [(&str, Scenario); 18] = [
        ("avalanche", avalanche::tour),
        ("arena", community::arena),
        ("knockout", community::knockout),
        ("weekly_cup", community::weekly_cup),
        ("fair_play", community::fair_play),
        ("friends", community::friends),
        ("tournament_refusals", community::refusals),
        ("lessons", lessons),
        ("coach", coaching),
        ("puzzles", puzzle_screens),
        ("ladder", ladder),
        ("duel", duel),
        ("local", local),
        ("members", members),
        ("clocks", clocks),
        ("admin", administration),
        ("help", help),
        ("refusals", refusals),
    ];
    let visit = |(name, scenario): (&'static str, Scenario)| {
        let mut gallery = Gallery {
            chat: Chat::new(),
            samples: Vec::new(),
        };
        scenario(&mut gallery);
        (name, gallery.samples)
    };
    scenarios.into_iter().map(visit).collect()
});

impl Gallery {
    fn add(&mut self, title: &str, page: Page) {
        self.samples.push(Sample {
            title: title.into(),
            page,
            now: self.chat.app.now(),
        });
    }

    fn add_refusals(&mut self, refusals: impl IntoIterator<Item = Refusal>) {
        for refusal in refusals {
            let described = format!("{refusal:?}");
            // The title is the variant's name inside its feature's group, as in `Play(Banned)`.
            let names: Vec<&str> = described.split([' ', '(', ')', ',']).collect();
            let title = names[usize::from(names[0] != "NeedsServer")];
            self.add(title, Page::Refusal(refusal));
        }
    }

    fn show(&mut self, title: &str, make: impl FnOnce(&Chat) -> Message) -> Message {
        let message = make(&self.chat);
        self.add(title, message.page.clone());
        message
    }
}

fn lessons(gallery: &mut Gallery) {
    let ann = &member("Ann");
    for lesson in Lesson::ALL {
        let open = gallery.show(&format!("{lesson:?}"), |chat| {
            chat.send(ann, Request::Learn)
        });
        gallery.show("failed", |chat| {
            end_lesson(chat, open.clone(), ExerciseState::Failed)
        });
        gallery.show("passed", |chat| {
            end_lesson(chat, open, ExerciseState::Passed)
        });
    }
    gallery.show("the list", |chat| {
        chat.press(ann, &chat.send(ann, Request::Learn), "All lessons")
    });
    gallery.show("the menu afterwards", |chat| chat.send(ann, Request::Menu));
}

fn coaching(gallery: &mut Gallery) {
    let ann = &member("Ann");
    gallery.show("the opening", |chat| {
        coach(chat, ann, None, FirstMover::Player, Opening::Classic)
    });
    // With few stones in play, the reasons are quick to prove.
    let board = coached_from(&gallery.chat, ann, "1 0 0 0 2 2 15 0 0 1 0 10 1 16 purple");
    let hinted = gallery.show("a hint", |chat| explained_hint(chat, ann, &board));
    let warned = gallery.show("a warning", |chat| chat.sow(ann, &hinted, Pit::F));
    gallery.show("the last turn", |chat| {
        chat.press(ann, &warned, "Last turn")
    });
    gallery.show("the end, after help", |chat| chat.resign(ann, &warned));
    gallery.show("a fair start, turned round", |chat| {
        coach(chat, ann, Some(5), FirstMover::Computer, Opening::Fair)
    });
    gallery.show("a copy of a game that counts", |chat| {
        copy_of_a_duel(chat, true).1
    });
}

fn puzzle_screens(gallery: &mut Gallery) {
    let ann = &member("Ann");
    let (id, _) = puzzles::all()
        .find(|(_, puzzle)| puzzle.presses() == 3)
        .unwrap();
    let open = gallery.show("a puzzle", |chat| open_this(chat, ann, id));
    let failed = gallery.show("failed", |chat| fail(chat, ann, &open));
    let shown = gallery.show("the solution", |chat| chat.press(ann, &failed, "Solution"));
    let hinted = gallery.show("a hint", |chat| {
        chat.press(ann, &chat.press(ann, &shown, "Try again"), "Hint")
    });
    let solved = gallery.show("solved", |chat| solve(chat, ann, hinted));
    gallery.show("shared", |chat| chat.press(ann, &solved, "Share"));
    gallery.show("shared twice", |chat| chat.press(ann, &solved, "Share"));
    let choose = |id| {
        Request::OpenPuzzle(PuzzleChoice {
            id: Some(id),
            idea: None,
        })
    };
    let mid_game = gallery.show("a mid-game puzzle, by id", |chat| {
        chat.send(ann, choose(3401))
    });
    gallery.show("solved in mid-game", |chat| solve(chat, ann, mid_game));
    gallery.show("an unknown id", |chat| chat.send(ann, choose(0)));
    gallery.show("a leaderboard with no rating yet", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Puzzles, None))
    });
    let solve_next = |chat: &Chat| {
        solve(
            chat,
            ann,
            chat.send(ann, Request::OpenPuzzle(PuzzleChoice::default())),
        )
    };
    for _ in 0..3 {
        solve_next(&gallery.chat);
    }
    gallery.show("the fifth", solve_next);
    gallery.show("the sixth", solve_next);
    gallery.show("the leaderboard", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Puzzles, None))
    });
    gallery.show("stats", |chat| chat.send(ann, Request::Stats(None)));
}

fn ladder(gallery: &mut Gallery) {
    let ann = &member("Ann");
    let menu = gallery.show("a newcomer's menu", |chat| chat.send(ann, Request::Menu));
    gallery.show("whom to challenge", |chat| {
        chat.press(ann, &menu, "Challenge")
    });
    gallery.show("more", |chat| chat.press(ann, &menu, "More"));
    gallery.show("a newcomer's stats", |chat| {
        chat.send(ann, Request::Stats(None))
    });
    let board = gallery.show("the opening", |chat| chat.play(ann));
    let board = gallery.show("a free turn", |chat| chat.sow(ann, &board, Pit::C));
    let replied = gallery.show("a reply", |chat| chat.sow(ann, &board, Pit::F));
    gallery.show("an outdated press", |chat| chat.press(ann, &board, "A"));
    let board = gallery.show("an undo", |chat| chat.press(ann, &replied, "Undo"));
    gallery.show("asked to resign", |chat| chat.press(ann, &board, "Resign"));
    gallery.show("a second game", |chat| chat.play(ann));
    let moved = gallery.chat.repost(ann, None);
    gallery.show("an old copy", |chat| chat.press(ann, &board, "A"));
    let won = gallery.show("a win", |chat| chat.play_out(ann, moved, winning));
    gallery.show("a loss", |chat| {
        chat.play_out(ann, chat.press(ann, &won, "Next level"), leftmost)
    });
    gallery.show("a resignation", |chat| {
        chat.resign(ann, &chat.sow(ann, &chat.play(ann), Pit::A))
    });
    let short = gallery.chat.play_out(
        ann,
        gallery.chat.play_with(ann, None, Stones::Three),
        greedy,
    );
    let working = gallery.chat.press_unanswered(ann, &short, "Review");
    gallery.add("a review under way", working.page);
    // On a busy machine the first look may hold estimates.
    let review = gallery.chat.press(ann, &short, "Review");
    for label in ["Step through", "Biggest mistake"] {
        gallery.chat.press(ann, &review, label);
    }
    gallery.chat.await_proofs();
    let review = gallery.show("a review", |chat| chat.press(ann, &short, "Review"));
    gallery.show("a step of a review", |chat| {
        chat.press(ann, &review, "Step through")
    });
    let mistake = gallery.show("the biggest mistake", |chat| {
        chat.press(ann, &review, "Biggest mistake")
    });
    gallery.show("its best line", |chat| {
        chat.press(ann, &mistake, "Best line")
    });
    gallery.show("history", |chat| {
        chat.send(ann, Request::History(None, None))
    });
    gallery.show("a replay", |chat| chat.press(ann, &short, "Replay"));
    gallery.chat.play(ann);
    let menu = gallery.show("the menu", |chat| chat.send(ann, Request::Menu));
    gallery.show("open games", |chat| chat.press(ann, &menu, "More"));
    gallery.show("stats", |chat| chat.send(ann, Request::Stats(None)));
    gallery.show("the leaderboard", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Ladder, None))
    });
    let bo = &member("Bo");
    let thinking = gallery
        .chat
        .press_unanswered(bo, &gallery.chat.face_sage(bo), "A");
    gallery.add("Sage thinks", thinking.page);
}

fn duel(gallery: &mut Gallery) {
    let [ann, bo, cy] = &["Ann", "Bo", "Cy"].map(member);
    gallery.chat.set_up(None, Some(CHANNEL));
    gallery.show("the first daily card", Chat::latest_daily_card);
    gallery.show("an empty leaderboard", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Today, None))
    });
    let board = gallery.show("the opening", |chat| chat.daily(ann));
    let won = gallery.show("a win", |chat| chat.win_duel(ann, board));
    gallery.show("a shared win", |chat| chat.press(ann, &won, "Share"));
    let practice = gallery.show("practice", |chat| chat.press(ann, &won, "Practice"));
    gallery.show("the end of practice", |chat| {
        chat.play_out(ann, practice, leftmost)
    });
    let warned = gallery.show("a warning of undo", |chat| {
        chat.press(bo, &chat.sow(bo, &chat.daily(bo), Pit::A), "Undo")
    });
    let lost = gallery.show("a loss", |chat| {
        chat.play_out(bo, chat.press(bo, &warned, "Undo anyway"), leftmost)
    });
    gallery.show("a shared loss", |chat| chat.press(bo, &lost, "Share"));
    gallery.show("today", |chat| {
        chat.send(bo, Request::Leaderboard(Ranking::Today, None))
    });
    gallery.chat.wait(60);
    gallery.show("the daily card, edited", Chat::latest_daily_card);
    let late = gallery.chat.daily(cy);
    gallery.chat.wait(12 * HOUR);
    gallery.show("yesterday's is still open", |chat| chat.daily(cy));
    gallery.chat.wait(HOUR);
    gallery.show("a missed deadline", |chat| chat.press(cy, &late, "A"));
    gallery.show("the daily card", |chat| chat.latest_daily_card());
    gallery.show("the solution", |chat| {
        chat.press(cy, &chat.latest_daily_card(), "Solution")
    });
    gallery.show("yesterday", |chat| {
        chat.send(cy, Request::Leaderboard(Ranking::Yesterday, None))
    });
    gallery.show("stats", |chat| chat.send(ann, Request::Stats(None)));
    gallery.show("streaks", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Streaks, None))
    });
    gallery.show("a second win in a row", |chat| chat.open_and_win_duel(ann));
    gallery.chat.wait(DAY);
    let review = gallery.show("a review", |chat| {
        chat.send(bo, Request::FindReview { game: None })
    });
    gallery.show("the biggest mistake", |chat| {
        chat.press(bo, &review, "Biggest mistake")
    });
    gallery.show("the best line", |chat| chat.press(bo, &review, "Best line"));
    let board = gallery.show("a returning player's opening", |chat| chat.daily(ann));
    let board = gallery.show("a later board", |chat| chat.sow(ann, &board, Pit::A));
    gallery.show("a resignation", |chat| chat.resign(ann, &board));
}

fn local(gallery: &mut Gallery) {
    let ann = &member("Ann");
    let changes = vec![Setting::TextBoard(true)];
    gallery.show("settings", |chat| {
        chat.send(ann, Request::Settings(changes))
    });
    let board = gallery.show("a text board", |chat| {
        chat.sow(ann, &chat.local(ann), Pit::A)
    });
    gallery.chat.daily(ann);
    gallery.show("which game", |chat| chat.repost(ann, None));
    gallery.show("a second game", |chat| chat.local(ann));
    gallery.show("the end", |chat| chat.play_out(ann, board, greedy));
}

fn members(gallery: &mut Gallery) {
    let (ann, bo) = (&member("Ann"), &member("Bo"));
    let open = gallery.show("an open challenge", |chat| {
        chat.challenge_with(ann, None, Pace::Slow, Stones::Three)
    });
    gallery.show("cancelled", |chat| chat.press(ann, &open, "Cancel"));
    let challenge_message = gallery.show("a challenge", |chat| chat.challenge(ann, bo));
    gallery.show("declined", |chat| {
        chat.press(bo, &challenge_message, "Decline")
    });
    let mut table = gallery.chat.versus_after_moves(0);
    gallery.add("the opening", table.board.page.clone());
    table.sow_several(&gallery.chat, 10);
    let asker = table.board.game().undoable().unwrap();
    let asked = gallery.show("asked to undo", |chat| {
        chat.press(table.player(asker), &table.board, "Undo")
    });
    let refused = gallery.show("an undo refused", |chat| {
        chat.press(table.player(!asker), &asked, "Refuse")
    });
    let end = gallery.show("a rated result", |chat| chat.resign(bo, &refused));
    let offered = gallery.show("a rematch offered", |chat| chat.press(bo, &end, "Rematch"));
    let rematch = gallery.show("a rematch", |chat| chat.press(ann, &offered, "Rematch"));
    gallery.show("an unrated result", |chat| chat.resign(bo, &rematch));
    gallery.show("ratings", |chat| {
        chat.send(ann, Request::Leaderboard(Ranking::Rating, None))
    });
    gallery.show("another's history", |chat| {
        chat.send(&ann.naming(bo), Request::History(Some(bo.player), None))
    });
    gallery.show("stats in a server", |chat| {
        chat.send(ann, Request::Stats(None))
    });
    gallery.show("stats in a DM", |chat| {
        chat.send(&ann.in_dm(), Request::Stats(None))
    });
}

fn clocks(gallery: &mut Gallery) {
    let challenge_message = gallery.chat.challenge(&member("Cy"), &member("Di"));
    let claimed = gallery.chat.versus_after_moves(2);
    let unstarted = gallery.chat.versus_after_moves(1);
    let silent = gallery.chat.versus_after_moves(2);
    gallery.chat.wait(600);
    gallery.show("a ping", |chat| {
        chat.messages_where(
            |page| matches!(page, Page::Ping(ping) if ping.reason == PingReason::Turn),
        )
        .remove(0)
    });
    gallery.show("a lapsed challenge", |chat| {
        chat.current(&challenge_message)
    });
    let overdue = gallery.show("time is up", |chat| chat.current(&claimed.board));
    gallery.show("time is up, on a page", |chat| {
        chat.send(
            &claimed.purple.on_a_page(),
            Request::Watch(overdue.game().id),
        )
    });
    gallery.show("time is up for a first move", |chat| {
        chat.current(&unstarted.board)
    });
    gallery.show("a win on time", |chat| {
        chat.claim(&claimed.navy, &claimed.board)
    });
    gallery.show("a claim before both moved", |chat| {
        chat.claim(&unstarted.purple, &unstarted.board)
    });
    gallery.chat.wait(7 * DAY);
    gallery.show("a silent week", |chat| chat.current(&silent.board));
}

fn administration(gallery: &mut Gallery) {
    let ann = member("Ann");
    let ask = |request| move |chat: &Chat| chat.send(&admin(), Request::Admin(request));
    gallery.show("the first look", |chat| chat.set_up(None, None));
    gallery.show("an admin's own result", |chat| {
        chat.play_out(&admin(), chat.daily(&admin()), leftmost)
    });
    gallery.show("saved", |chat| chat.set_up(Some("Paris"), Some(CHANNEL)));
    gallery.show("an offset", |chat| chat.set_up(Some("GMT-5"), None));
    gallery.show("an unknown zone", |chat| chat.set_up(Some("Tokyoo"), None));
    gallery.chat.posts_fail.set(Some(SendResult::RateLimited));
    gallery.show("a card that must wait", |chat| {
        chat.set_up(None, Some(admin().in_other_channel().channel))
    });
    gallery.chat.posts_fail.set(None);
    gallery.chat.settle();
    gallery
        .chat
        .posts_fail
        .set(Some(SendResult::Refused(PostError::ChannelGone)));
    gallery.chat.wait(DAY);
    gallery.show("posts that stopped", |chat| chat.set_up(None, None));
    gallery.show("a channel that takes no post", |chat| {
        chat.set_up(None, Some(CHANNEL))
    });
    gallery.show("every permission", ask(Admin::Check(Vec::new())));
    gallery.show(
        "missing permissions",
        ask(Admin::Check(vec![
            Permission::SendMessagesInThreads,
            Permission::AttachFiles,
            Permission::CreatePublicThreads,
            Permission::ManageRoles,
        ])),
    );
    gallery.chat.versus_after_moves(0);
    gallery.chat.start_versus(&ann, &admin());
    gallery.show("cancel", ask(Admin::Cancel(ann.person())));
    gallery.show(
        "hide",
        ask(Admin::Hide {
            member: ann.person(),
            reason: None,
        }),
    );
    gallery.show("unhide", ask(Admin::Unhide(ann.person())));
}

fn help(gallery: &mut Gallery) {
    let ann = &member("Ann");
    for topic in [
        Topic::Rules,
        Topic::Avalanche,
        Topic::Controls,
        Topic::Tips,
        Topic::Faq,
        Topic::Privacy,
    ] {
        gallery.add(&format!("{topic:?}"), Page::Help(topic));
    }
    gallery.add("another example", Page::Rules(RulesExample::Sweep));
    gallery.show("an export", |chat| chat.send(ann, Request::Export));
    let question = gallery.show("asked to erase", |chat| chat.send(ann, Request::AskToErase));
    gallery.show("kept", |chat| chat.press(ann, &question, "Keep my data"));
    gallery.show("erased", |chat| chat.erase(ann));
}

fn refusals(gallery: &mut Gallery) {
    let post = gallery
        .chat
        .location_of(&gallery.chat.versus_after_moves(1).board);
    let soon = Timestamp(gallery.chat.app.now().0 + 600);
    let name = || "Bo".to_owned();
    let setup = NewGame {
        start: "1 1 0 0 0 1 0 1 1 1 1 1 1 0 purple".parse().unwrap(),
        ..NewGame::classic(Mode::Local(MatchScore::default()), 0)
    };
    let seats = BySide {
        purple: Seat::Member(member("Ann").player),
        navy: Seat::Member(member("Bo").player),
    };
    let named = NamedGame {
        game: Game::new(GameId(1), seats, setup, soon),
        names: BySide {
            purple: None,
            navy: Some(name()),
        },
    };
    let in_game = |error| Refusal::Game(error, Box::new(named.clone()));
    gallery.add_refusals([
        Refusal::Play(PlayRefusal::Onlooker),
        in_game(GameError::NotYourTurn(Side::Navy)),
        in_game(GameError::EmptyPit(Pit::C)),
        in_game(GameError::GameOver),
        Refusal::Play(PlayRefusal::GameGone),
        Refusal::Play(PlayRefusal::GameDamaged),
        Refusal::Play(PlayRefusal::Elsewhere(post)),
        in_game(GameError::NothingToUndo),
        in_game(GameError::NotYourSowing),
        in_game(GameError::UndoAlreadyAsked),
        in_game(GameError::OpponentsQuestion),
        in_game(GameError::ClaimOnOwnTurn),
        in_game(GameError::ClockStopped),
        Refusal::Challenge(ChallengeRefusal::ForcedPrivate),
        Refusal::Admin(AdminRefusal::Role(RoleError::NeedsTwoFactor)),
        Refusal::Play(PlayRefusal::SageNeedsClassic),
        Refusal::Setup(BadSetup::AvalancheNeedsFour),
        Refusal::Play(PlayRefusal::AvalancheNeedsProvedStart),
        Refusal::Play(PlayRefusal::DuelAlreadyShared),
        Refusal::Learning(LearningRefusal::IdAndIdea),
        in_game(GameError::ClaimTooSoon(soon)),
        Refusal::Play(PlayRefusal::Locked {
            level: Level::Sage,
            unlocked: Level::Smart,
        }),
        Refusal::Play(PlayRefusal::NoOpenGame),
        Refusal::Play(PlayRefusal::NoFinishedGame),
        Refusal::Play(PlayRefusal::NoSuchGame),
        Refusal::NeedsServer(Feature::Leaderboards),
        Refusal::NeedsServer(Feature::Admin),
        Refusal::Challenge(ChallengeRefusal::ChallengedSelf),
        Refusal::Challenge(ChallengeRefusal::ChallengedBot),
        Refusal::Challenge(ChallengeRefusal::ChallengesOff { name: name() }),
        Refusal::Challenge(ChallengeRefusal::TooManyChallenges { until: soon }),
        Refusal::Challenge(ChallengeRefusal::ChallengeClosed(ChallengeState::Accepted)),
        Refusal::Challenge(ChallengeRefusal::ChallengeClosed(ChallengeState::Expired)),
        Refusal::Challenge(ChallengeRefusal::OwnChallenge),
        Refusal::Challenge(ChallengeRefusal::NotYourChallenge),
        Refusal::Challenge(ChallengeRefusal::OnlyChallengerCancels),
        Refusal::Challenge(ChallengeRefusal::OpponentFull { name: name() }),
        Refusal::Challenge(ChallengeRefusal::OpponentGone),
        Refusal::Challenge(ChallengeRefusal::RematchBegan(post)),
        Refusal::Challenge(ChallengeRefusal::NotYourOffer),
        Refusal::Learning(LearningRefusal::StillPlaying),
        Refusal::Learning(LearningRefusal::NoMoves),
        Refusal::Learning(LearningRefusal::DuelStillOpen { until: soon }),
        Refusal::Learning(LearningRefusal::MeetsOpenDuel { until: soon }),
        Refusal::Learning(LearningRefusal::ReviewWouldHelp),
        Refusal::Learning(LearningRefusal::HintWouldHelp),
        Refusal::NeedsServer(Feature::OthersHistory),
        Refusal::Learning(LearningRefusal::ReviewQueueFull),
        Refusal::Account(AccountRefusal::BotStats),
        Refusal::Account(AccountRefusal::ExportTooLarge),
        Refusal::Admin(AdminRefusal::NotAdmin),
        Refusal::Admin(AdminRefusal::CancelOwnGames),
        Refusal::System(SystemRefusal::UnknownButton),
        Refusal::System(SystemRefusal::UnknownCommand),
        Refusal::System(SystemRefusal::Flooding { seconds: 2 }),
        Refusal::System(SystemRefusal::OneAtATime),
        Refusal::System(SystemRefusal::Busy),
        Refusal::System(SystemRefusal::Restarting),
        Refusal::System(SystemRefusal::DiskFull),
        Refusal::System(SystemRefusal::DatabaseLocked),
        Refusal::System(SystemRefusal::DatabaseBroken),
        Refusal::System(SystemRefusal::NotShown),
        Refusal::System(SystemRefusal::Bug),
    ]);
}
