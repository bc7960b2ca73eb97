//! Which flow answers each request, and whether it may write.

use super::{press, start};
use crate::app::account::{
    data, history, leaderboard, menu, settings, sign_in, stats, subscription,
};
use crate::app::admin;
use crate::app::api::{
    AccountRefusal, Action, Admin, Caller, Page, Placement, Reply, Request, ReviewPart,
    RulesExample, Setting, SettingsChanges, Start, Topic, TournamentPress,
};
use crate::app::boards::{self, repost};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, choose};
use crate::app::learning::{lesson, puzzle, review, unrated_puzzle};
use crate::app::play::challenge;
use crate::app::tournament::{self, entry, hosting, listing};
use crate::game::{Timestamp, TournamentId};
use crate::store::Reader;

pub type ReadFlow<'a> = Box<dyn FnOnce(Reader<'_>, Timestamp, &Caller) -> FlowResult + 'a>;
pub type WriteFlow<'a> = Box<dyn FnOnce(&Transaction<'_>, &Caller) -> FlowResult + 'a>;

pub enum Route<'a> {
    Read(ReadFlow<'a>),
    Write(WriteFlow<'a>),
}

fn read<'a>(flow: impl FnOnce(Reader<'_>, Timestamp, &Caller) -> FlowResult + 'a) -> Route<'a> {
    Route::Read(Box::new(flow))
}

fn write<'a>(flow: impl FnOnce(&Transaction<'_>, &Caller) -> FlowResult + 'a) -> Route<'a> {
    Route::Write(Box::new(flow))
}

fn show<'a>(reply: Reply) -> Route<'a> {
    read(|_, _, _| Ok(reply))
}

fn help<'a>(topic: Topic) -> Route<'a> {
    show(Reply::private(if topic == Topic::Rules {
        Page::Rules(RulesExample::FreeTurn)
    } else {
        Page::Help(topic)
    }))
}

pub fn route(request: &Request) -> Route<'_> {
    match request {
        Request::Menu => {
            read(|db, now, caller| Ok(Reply::private(Page::Menu(menu::page(db, now, caller)?))))
        }
        Request::Learn => write(lesson::resume),
        Request::Puzzle => write(puzzle::open),
        Request::ChosenPuzzle(choice) => {
            write(|tx, caller| unrated_puzzle::open(tx, caller, *choice))
        }
        Request::RefreshPuzzle { rating_change } => {
            write(|tx, caller| puzzle::refresh(tx, caller, *rating_change))
        }
        Request::History(Some(member)) if member.is_bot => {
            show(Reply::refusal(AccountRefusal::BotStats))
        }
        Request::History(member) => read(move |db, _, caller| {
            let (id, name) = member
                .as_ref()
                .map(|member| (member.id, member.names.shown()))
                .unzip();
            Ok(Reply::private(history::page(db, caller, id, name, 0)?))
        }),
        Request::Start(what) => write(|tx, caller| start::start(tx, caller, *what, None)),
        Request::Challenge {
            opponent,
            pace,
            setup,
        } => write(|tx, caller| challenge::by_name(tx, caller, opponent.as_ref(), *pace, *setup)),
        Request::Tournament => write(listing::show_current),
        Request::Board { game } => write(|tx, caller| {
            let game = choose::open_game(tx.reader(), caller, game.as_deref())?;
            repost::repost(tx, caller, game)
        }),
        Request::Move { pit, game } => write(|tx, caller| {
            let game = choose::open_game(tx.reader(), caller, game.as_deref())?;
            repost::typed_move(tx, caller, game, *pit)
        }),
        Request::Review { game } => {
            read(|db, now, caller| review::by_command(db, now, caller, game.as_deref()))
        }
        Request::Leaderboard(ranking) => {
            read(|db, now, caller| leaderboard::show(db, now, caller, *ranking))
        }
        Request::Stats(member) => {
            read(|db, now, caller| stats::stats(db, now, caller, member.as_ref()))
        }
        Request::Help(topic) => help(*topic),
        Request::Settings(changes) => write(|tx, caller| settings::change(tx, caller, changes)),
        Request::Export => read(|db, _, caller| data::export(db, caller)),
        Request::AskToErase => show(Reply::private(Page::EraseQuestion)),
        Request::Admin(Admin::Activity) => read(admin::show_activity),
        Request::Admin(request) => write(|tx, caller| admin::administer(tx, caller, request)),
        Request::Press(action) => route_press(*action),
        Request::Refresh(ticket, prompt) => {
            write(|tx, caller| boards::refresh(tx, caller, *ticket, *prompt))
        }
        Request::ShowFirstPost(post, result) => {
            read(|db, _, caller| admin::show_first_post(db, caller, *post, *result))
        }
    }
}

fn route_press(action: Action) -> Route<'static> {
    match action {
        Action::Board(ticket, press) => {
            write(move |tx, caller| press::press(tx, caller, ticket, press))
        }
        Action::Start(what) => write(move |tx, caller| start::start(tx, caller, what, None)),
        Action::ResignAndStart(game, what) => {
            write(move |tx, caller| start::start(tx, caller, what, Some(game)))
        }
        Action::Resume(id) => write(move |tx, caller| {
            repost::repost(tx, caller, games::load_own(tx.reader(), caller, id)?)
        }),
        Action::Challenge(id, answer) => {
            write(move |tx, caller| challenge::answer(tx, caller, id, answer))
        }
        Action::Review(id, part) => read(move |db, now, caller| {
            review::review(
                db,
                now,
                caller,
                games::load_viewable(db, caller, id)?,
                part,
                Placement::Update,
            )
        }),
        Action::Replay(id) => write(move |tx, caller| {
            review::replay(tx, caller, games::load_viewable(tx.reader(), caller, id)?)
        }),
        Action::Leaderboard(ranking) => read(move |db, now, caller| {
            Ok(Reply::private(leaderboard::page(
                db, now, caller, ranking, 0,
            )?))
        }),
        Action::MoreLeaders(ranking) => read(move |db, now, caller| {
            Ok(Reply::private(leaderboard::page(
                db, now, caller, ranking, 1,
            )?))
        }),
        Action::Leaders(ranking, number) => read(move |db, now, caller| {
            Ok(Reply::update(leaderboard::page(
                db, now, caller, ranking, number,
            )?))
        }),
        Action::Tournament(id, press) => route_tournament(id, press),
        Action::EarlierTournaments(number) => {
            read(move |db, _, caller| listing::show_earlier(db, caller, number))
        }
        Action::Notify => write(subscription::toggle),
        Action::Sanctions(number) => {
            read(move |db, _, caller| admin::show_sanctions(db, caller, number))
        }
        Action::OpenWeb(game) => write(move |tx, caller| sign_in::make_link(tx, caller, game)),
        Action::SignOut => write(sign_in::sign_out),
        Action::Watch(id) => read(move |db, now, caller| boards::watch(db, now, caller, id)),
        Action::Export => route(&Request::Export),
        Action::AskToErase => route(&Request::AskToErase),
        Action::Help(topic) => help(topic),
        Action::Rules(example) => show(Reply::update(Page::Rules(example))),
        Action::Menu => {
            read(|db, now, caller| Ok(Reply::update(Page::Menu(menu::page(db, now, caller)?))))
        }
        Action::MoreMenu => {
            read(|db, now, caller| Ok(Reply::update(Page::MoreMenu(menu::page(db, now, caller)?))))
        }
        Action::AvalancheMenu => read(|db, now, caller| {
            Ok(Reply::update(Page::AvalancheMenu(menu::avalanche_page(
                db, now, caller,
            )?)))
        }),
        Action::AskAboutDuel => write(|tx, caller| start::start(tx, caller, Start::Duel, None)),
        Action::OpenChallenge | Action::PickOpponent => show(Reply::update(Page::ChallengeMenu)),
        Action::ListLessons => read(|db, _, caller| {
            Ok(Reply::update(Page::LessonList(
                db.player(caller.player)?.lessons,
            )))
        }),
        Action::Unrated(state) => write(move |tx, caller| unrated_puzzle::press(tx, caller, state)),
        Action::NextPuzzle(idea) => write(move |tx, caller| unrated_puzzle::next(tx, caller, idea)),
        Action::SharePuzzle(id) => write(move |tx, caller| unrated_puzzle::share(tx, caller, id)),
        Action::TryPuzzle(id) => {
            write(move |tx, caller| unrated_puzzle::open_by_id(tx, caller, id))
        }
        Action::Learn => write(lesson::resume),
        Action::Lesson(lesson, pits) => {
            write(move |tx, caller| lesson::play(tx, caller, lesson, pits))
        }
        Action::OpenPuzzle => write(puzzle::open),
        Action::Puzzle(revision, press) => {
            write(move |tx, caller| puzzle::press(tx, caller, revision, press))
        }
        Action::OpenHistory => {
            read(|db, _, caller| Ok(Reply::private(history::page(db, caller, None, None, 0)?)))
        }
        Action::History(member, number) => read(move |db, _, caller| {
            Ok(Reply::update(history::page(
                db, caller, member, None, number,
            )?))
        }),
        Action::OpenReview(id) => read(move |db, now, caller| {
            review::review(
                db,
                now,
                caller,
                games::load_viewable(db, caller, id)?,
                ReviewPart::Chart,
                Placement::Private,
            )
        }),
        Action::OpenSettings => {
            write(|tx, caller| settings::change(tx, caller, &SettingsChanges::default()))
        }
        Action::Sound(on) => {
            write(move |tx, caller| settings::switch(tx, caller, Setting::Sound, on))
        }
        Action::Switch(setting, on) => {
            write(move |tx, caller| settings::switch(tx, caller, setting, on))
        }
        Action::Stats => read(|db, now, caller| stats::stats(db, now, caller, None)),
        Action::Erase => write(data::erase),
        Action::KeepData => show(Reply::update(Page::DataKept)),
        Action::UseOwnLanguage => write(admin::setup::use_own_language),
        Action::StopDailyPost => write(admin::setup::stop_daily_post),
    }
}

fn route_tournament(id: TournamentId, press: TournamentPress) -> Route<'static> {
    match press {
        TournamentPress::Join | TournamentPress::Ready => {
            write(move |tx, caller| entry::join(tx, caller, id))
        }
        TournamentPress::Leave => write(move |tx, caller| entry::ask_to_leave(tx, caller, id)),
        TournamentPress::ConfirmLeave => {
            write(move |tx, caller| Ok(entry::leave(tx, caller, id)?.in_place()))
        }
        TournamentPress::NextGame => write(move |tx, caller| entry::next_game(tx, caller, id)),
        TournamentPress::Cancel => {
            read(move |db, _, caller| hosting::ask_to_cancel(db, caller, id))
        }
        TournamentPress::ConfirmCancel => {
            write(move |tx, caller| Ok(hosting::cancel(tx, caller, id)?.in_place()))
        }
        TournamentPress::Keep => {
            read(move |db, _, caller| Ok(tournament::keep(db, caller, id)?.in_place()))
        }
        TournamentPress::Show => {
            write(move |tx, caller| Ok(listing::show(tx, caller, id)?.in_place()))
        }
        TournamentPress::Standings => {
            read(move |db, _, caller| Ok(Reply::private(tournament::standings(db, caller, id, 0)?)))
        }
        TournamentPress::Page(number) => read(move |db, _, caller| {
            Ok(Reply::update(tournament::standings(
                db, caller, id, number,
            )?))
        }),
    }
}
