//! The table of requests: what each one costs, who sees its answer, and which flow makes that.

use self::Visibility::{InPlace, Private, Public};
use super::{press, start};
use crate::app::account::{
    data, history, leaderboard, menu, profile, settings, sign_in, stats, subscription,
};
use crate::app::admin::{activity, moderation, setup};
use crate::app::api::{
    Admin, BoardPress, BoardVersion, BoardVisibility, Caller, FirstPost, Page, Placement,
    PuzzleChoice, Request, ReviewPart, RulesExample, SendResult, SetupChanges, Start, Topic,
    TournamentPress,
};
use crate::app::boards::{self, repost};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::app::learning::{analysis, lesson, puzzle, replay, review, solution, unrated_puzzle};
use crate::app::play::challenge;
use crate::app::tournament::{entry, hosting, listing, pages};
use crate::game::{Timestamp, TournamentId};
use crate::store::{Reader, StoreResult};

pub struct Route<'a> {
    pub visibility: Visibility,
    pub flow: Flow<'a>,
    cost: Cost,
    is_address: bool,
}

/// Who sees an answer, unless its flow says. A board's flow does, since the board has a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Private,
    /// Like `Private`, but it replaces the pressed message if that is private too.
    InPlace,
    /// A command's answer is public, except in a quiet server. A button's is private.
    Public,
}

/// What a request costs against a member's flood limit, in presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Ordinary = 1,
    /// Its work grows with the size of a server or of a player's history, it is a short animation,
    /// or it takes several requests to Discord.
    Search = 4,
    /// It makes a file many times the size of a board.
    LargeFile = 12,
}

pub enum Flow<'a> {
    Read(ReadFlow<'a>),
    Write(WriteFlow<'a>),
}

pub type ReadFlow<'a> = Box<dyn FnOnce(Reader<'_>, Timestamp, &Caller) -> FlowResult + 'a>;
pub type WriteFlow<'a> = Box<dyn FnOnce(&Transaction<'_>, &Caller) -> FlowResult + 'a>;

/// Returns a request's row of the table. In it, `who` is the caller.
pub fn route(request: &Request) -> Route<'_> {
    match *request {
        Request::Start(what) => write(visibility_of(what), move |tx, who| {
            start::start(tx, who, what, None)
        }),
        Request::ResignAndStart(id, what) => write(Private, move |tx, who| {
            start::start(tx, who, what, Some(id))
        }),
        Request::Board(version, press) => route_board(version, press),
        Request::Challenge(id, answer) => write(Private, move |tx, who| {
            challenge::answer(tx, who, id, answer)
        }),
        Request::Resume(id) => write(Private, move |tx, who| repost::resume(tx, who, id)),
        Request::Repost { ref game } => write(Private, |tx, who| {
            repost::by_command(tx, who, game.as_deref())
        }),
        Request::Move { pit, ref game } => write(Private, move |tx, who| {
            repost::typed_move(tx, who, game.as_deref(), pit)
        }),
        Request::Watch(id) => {
            read(Private, move |db, now, who| boards::watch(db, now, who, id)).address()
        }

        Request::Learn => write(Private, lesson::resume),
        Request::ListLessons => read(InPlace, |db, _, who| lesson::list(db, who)).address(),
        Request::Lesson(which, pits) => {
            write(InPlace, move |tx, who| lesson::play(tx, who, which, pits)).address()
        }
        Request::OpenPuzzle(choice) => write(Private, move |tx, who| {
            unrated_puzzle::open(tx, who, choice)
        })
        .address(),
        Request::CurrentPuzzle => write(Private, puzzle::current).address(),
        Request::Puzzle(revision, press) => write(InPlace, move |tx, who| {
            puzzle::press(tx, who, revision, press)
        }),
        Request::Unrated(state) => write(InPlace, move |tx, who| {
            unrated_puzzle::press(tx, who, state)
        })
        .address(),
        Request::NextPuzzle(idea) => write(InPlace, move |tx, who| {
            unrated_puzzle::open(tx, who, PuzzleChoice { id: None, idea })
        }),
        Request::SharePuzzle(id) => {
            write(Private, move |tx, who| unrated_puzzle::share(tx, who, id))
        }
        Request::Review(id, None) => read(Private, move |db, now, who| {
            review::review(db, now, who, id, ReviewPart::Chart)
        }),
        Request::Review(id, Some(part)) => read(InPlace, move |db, now, who| {
            review::review(db, now, who, id, part)
        })
        .address(),
        Request::FindReview { ref game } => read(Private, |db, now, who| {
            review::by_command(db, now, who, game.as_deref())
        }),
        Request::Replay(id) => {
            write(Private, move |tx, who| replay::replay(tx, who, id)).costs(Cost::LargeFile)
        }
        Request::Analyse(ref line) => {
            read(Private, |db, now, who| analysis::page(db, now, who, line)).address()
        }
        Request::LatestSolution => write(Private, solution::latest),
        Request::Solution(date, stage) => read(InPlace, move |db, now, who| {
            solution::stage(db, now, who, date, stage)
        }),
        Request::Help(Topic::Rules) => show(Private, Page::Rules(RulesExample::FreeTurn)).address(),
        Request::Help(topic) => show(Private, Page::Help(topic)).address(),
        Request::Rules(example) => show(InPlace, Page::Rules(example)).address(),

        Request::Menu => read(InPlace, |db, now, who| {
            Ok(Page::Menu(menu::page(db, now, who)?))
        })
        .address(),
        Request::MoreMenu => read(InPlace, |db, now, who| {
            Ok(Page::MoreMenu(menu::page(db, now, who)?))
        }),
        Request::AvalancheMenu => read(InPlace, menu::avalanche),
        Request::ChallengeMenu => show(InPlace, Page::ChallengeMenu),
        Request::Stats(member) => read(Private, move |db, now, who| {
            stats::stats(db, now, who, member).map(Page::Stats)
        })
        .costs(Cost::Search),
        Request::Profile => read(Private, profile::page).costs(Cost::Search).address(),
        Request::History(member, None) => {
            read(Private, move |db, _, who| history::page(db, who, member, 0)).costs(Cost::Search)
        }
        Request::History(None, Some(page)) => read(InPlace, move |db, _, who| {
            history::page(db, who, None, page)
        })
        .costs(Cost::Search)
        .address(),
        Request::History(member, Some(page)) => read(InPlace, move |db, _, who| {
            history::page(db, who, member, page)
        })
        .costs(Cost::Search),
        Request::Leaderboard(view, None) => read(Public, move |db, now, who| {
            leaderboard::page(db, now, who, view, 0)
        })
        .costs(Cost::Search),
        Request::Leaderboard(view, Some(page)) => read(InPlace, move |db, now, who| {
            leaderboard::page(db, now, who, view, page)
        })
        .costs(Cost::Search)
        .address(),
        Request::Settings(ref changes) if changes.is_empty() => {
            write(Private, |tx, who| settings::change(tx, who, &[])).address()
        }
        Request::Settings(ref changes) => {
            write(InPlace, |tx, who| settings::change(tx, who, changes))
        }
        Request::Export => read(Private, |db, _, who| data::export(db, who)).costs(Cost::LargeFile),
        Request::AskToErase => show(Private, Page::EraseQuestion),
        Request::Erase => write(InPlace, data::erase),
        Request::KeepData => show(InPlace, Page::DataKept),
        Request::OpenWeb(game) => write(Private, move |tx, who| sign_in::make_link(tx, who, game)),
        Request::SignOut => write(InPlace, sign_in::sign_out),
        Request::Notify => write(Private, subscription::toggle).costs(Cost::Search),

        Request::OpenTournaments => write(Private, listing::show_current),
        Request::EarlierTournaments(page) => read(InPlace, move |db, _, who| {
            listing::show_earlier(db, who, page)
        })
        .costs(Cost::Search),
        Request::Tournament(id, press) => route_tournament(id, press),

        Request::Admin(ref command) => route_admin(command),
        Request::Sanctions(page) => read(InPlace, move |db, _, who| {
            activity::sanctions(db, who, page)
        })
        .costs(Cost::Search),
        Request::PostDailyCardHere => {
            write(Private, setup::post_daily_card_here).costs(Cost::Search)
        }
        Request::PickDailyChannel => write(InPlace, |tx, who| {
            setup::change(tx, who, &SetupChanges::default())
        }),
        Request::StopDailyCard => write(InPlace, setup::stop_daily_card),
        Request::UseOwnLanguage => write(InPlace, setup::use_own_language),

        Request::UnreadableButton => write(Private, press::unreadable),
        Request::Refresh(version, prompt) => write(Private, move |tx, who| {
            boards::refresh(tx, who, version, prompt)
        }),
        Request::RefreshPuzzle { rating_change } => write(InPlace, move |tx, who| {
            puzzle::refresh(tx, who, rating_change)
        }),
        Request::ShowFirstPost(post, result) => route_first_post(post, result),
    }
}

fn visibility_of(start: Start) -> Visibility {
    match start {
        Start::Ladder {
            visibility: BoardVisibility::Private,
            ..
        } => Private,
        Start::Ladder { .. } | Start::Local { .. } => Public,
        _ => Private,
    }
}

/// Every press on a board may write, since it shows that a tournament's player has turned up.
/// Onlookers may press the first four.
fn route_board(version: BoardVersion, press: BoardPress) -> Route<'static> {
    let id = version.game;
    match press {
        BoardPress::Menu => write(Private, move |tx, who| {
            menu::from_board(tx.reader(), tx.now, who, id)
        }),
        BoardPress::Review => write(Private, move |tx, who| {
            review::review(tx.reader(), tx.now, who, id, ReviewPart::Chart)
        }),
        BoardPress::Replay => {
            write(Private, move |tx, who| replay::replay(tx, who, id)).costs(Cost::LargeFile)
        }
        BoardPress::LastTurn => write(Private, move |tx, who| {
            replay::last_turn(tx.reader(), who, id)
        })
        .costs(Cost::Search),
        _ => write(Private, move |tx, who| {
            press::press(tx, who, version, press)
        }),
    }
}

fn route_tournament(id: TournamentId, press: TournamentPress) -> Route<'static> {
    match press {
        TournamentPress::Join | TournamentPress::Ready => {
            write(Private, move |tx, who| entry::join(tx, who, id))
        }
        TournamentPress::Leave => write(Private, move |tx, who| entry::ask_to_leave(tx, who, id)),
        TournamentPress::ConfirmLeave => write(InPlace, move |tx, who| entry::leave(tx, who, id)),
        TournamentPress::NextGame => write(Private, move |tx, who| entry::next_game(tx, who, id)),
        TournamentPress::Cancel => read(Private, move |db, _, who| {
            hosting::ask_to_cancel(db, who, id)
        }),
        TournamentPress::ConfirmCancel => {
            write(InPlace, move |tx, who| hosting::cancel(tx, who, id))
        }
        TournamentPress::Keep => read(InPlace, move |db, _, who| pages::keep(db, who, id)),
        TournamentPress::Show => write(InPlace, move |tx, who| listing::show(tx, who, id)),
        TournamentPress::Standings => {
            read(Private, move |db, _, who| pages::standings(db, who, id, 0))
        }
        TournamentPress::Page(page) => read(InPlace, move |db, _, who| {
            pages::standings(db, who, id, page)
        })
        .address(),
    }
}

fn route_admin(command: &Admin) -> Route<'_> {
    match command {
        Admin::Setup(changes) => write(Private, |tx, who| setup::change(tx, who, changes)),
        Admin::Tournament(plan) => write(Private, |tx, who| hosting::announce(tx, who, plan)),
        Admin::Check(missing) => write(Private, |_, who| activity::check(who, missing)),
        Admin::Activity => read(Private, activity::page).costs(Cost::Search),
        Admin::Cancel(member) => write(Private, |tx, who| moderation::cancel(tx, who, member)),
        Admin::Hide { member, reason } => write(Private, |tx, who| {
            moderation::hide(tx, who, member, reason.as_deref())
        }),
        Admin::Unhide(member) => write(Private, |tx, who| moderation::unhide(tx, who, member)),
        Admin::Ban {
            member,
            refund,
            reason,
        } => write(Private, |tx, who| {
            moderation::ban(tx, who, member, *refund, reason.as_deref())
        }),
        Admin::Unban(member) => write(Private, |tx, who| moderation::unban(tx, who, member)),
        Admin::Remove(member) => write(Private, |tx, who| hosting::remove(tx, who, member)),
    }
}

fn route_first_post(post: FirstPost, result: SendResult) -> Route<'static> {
    match post {
        FirstPost::Move(id, _) => read(Private, move |db, _, _| repost::show_typed_move(db, id)),
        FirstPost::Card(id) => read(Private, move |db, _, who| {
            hosting::show_announcement(db, who, id)
        }),
        FirstPost::DailyCard { channel, notes, .. } => read(Private, move |db, _, who| {
            setup::show_first_card(db, who, channel, notes, result)
        }),
        FirstPost::Subscription { subscribe } => {
            show(Private, Page::Subscription { subscribe, result })
        }
    }
}

fn read<'a, T: Into<Draft>>(
    visibility: Visibility,
    flow: impl FnOnce(Reader<'_>, Timestamp, &Caller) -> FlowResult<T> + 'a,
) -> Route<'a> {
    let flow: ReadFlow = Box::new(|db, now, caller| flow(db, now, caller).map(T::into));
    Route::new(visibility, Flow::Read(flow))
}

fn write<'a, T: Into<Draft>>(
    visibility: Visibility,
    flow: impl FnOnce(&Transaction<'_>, &Caller) -> FlowResult<T> + 'a,
) -> Route<'a> {
    let flow: WriteFlow = Box::new(|tx, caller| flow(tx, caller).map(T::into));
    Route::new(visibility, Flow::Write(flow))
}

fn show<'a>(visibility: Visibility, page: Page) -> Route<'a> {
    read(visibility, |_, _, _| Ok(page))
}

impl<'a> Route<'a> {
    fn new(visibility: Visibility, flow: Flow<'a>) -> Route<'a> {
        Route {
            visibility,
            flow,
            cost: Cost::Ordinary,
            is_address: false,
        }
    }

    fn costs(self, cost: Cost) -> Route<'a> {
        Route { cost, ..self }
    }

    /// Lets the live board open it from its address bar. Anyone can make an address up, so its flow
    /// must check what the caller may see, and change nothing but their own lessons and puzzles.
    fn address(self) -> Route<'a> {
        Route {
            is_address: true,
            ..self
        }
    }
}

impl Visibility {
    pub fn placement(self, db: Reader, caller: &Caller) -> StoreResult<Placement> {
        Ok(match (self, caller.pressed) {
            (InPlace, Some(pressed)) if !pressed.is_private => Placement::Private,
            (InPlace, _) => Placement::Update,
            (Public, None) if !db.is_quiet(caller.installed_server())? => Placement::Public,
            (Private | Public, _) => Placement::Private,
        })
    }
}

impl Request {
    pub fn cost(&self) -> Cost {
        route(self).cost
    }

    pub fn is_address(&self) -> bool {
        route(self).is_address
    }

    /// Returns whether it is answered from a read-only connection.
    pub fn is_read_only(&self) -> bool {
        matches!(route(self).flow, Flow::Read(_))
    }

    /// Guesses whether the reply will be public. Discord must be told before a deferred reply
    /// exists.
    pub fn likely_public(&self) -> bool {
        route(self).visibility == Public
    }
}
