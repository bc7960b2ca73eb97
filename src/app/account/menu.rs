//! The start screen.

use crate::app::api::{Caller, MenuPage, Page, PlayRefusal, TodaysDuel};
use crate::app::context::{Draft, FlowResult};
use crate::app::{boards, duel, games};
use crate::engine::Level;
use crate::game::{GameId, LevelRecord, Setup, Timestamp};
use crate::store::{Reader, StoreResult};

pub fn page(db: Reader, now: Timestamp, caller: &Caller) -> StoreResult<MenuPage> {
    let player = db.player(caller.player)?;
    let zone = db.zone(caller.installed_server())?;
    let today = zone.date_at(now);
    let duel = if duel::counted_try(db, caller, today)?.is_some_and(|game| !game.is_over()) {
        TodaysDuel::UnderWay
    } else if duel::has_try_left(db, now, caller, today)? {
        TodaysDuel::Waiting
    } else {
        TodaysDuel::Used
    };

    let (open, _) = games::split_by_playable(db, caller, db.open_games(caller.player)?)?;
    let mut tournaments = db.open_tournaments_of(caller.player)?;
    tournaments.retain(|tournament| Some(tournament.server) == caller.installed_server());
    Ok(MenuPage {
        tournaments,
        is_newcomer: !db.has_finished_a_game(caller.player)?,
        lessons: player.lessons,
        progress: player.progress,
        records: records(db, caller, Setup::CLASSIC)?,
        streak: player.streak.current(today),
        duel,
        day_ends_at: zone.end_of(today),
        in_server: caller.installed_server().is_some(),
        open: games::all_for_list(db, caller, open)?,
        can_challenge: caller.has_audience(),
    })
}

pub fn avalanche(db: Reader, now: Timestamp, caller: &Caller) -> FlowResult<Page> {
    Ok(Page::AvalancheMenu(MenuPage {
        records: records(db, caller, Setup::AVALANCHE)?,
        ..page(db, now, caller)?
    }))
}

fn records(db: Reader, caller: &Caller, setup: Setup) -> StoreResult<Vec<(Level, LevelRecord)>> {
    let record = |level| Ok((level, db.level_record(caller.player, setup, level)?));
    Level::ALL.into_iter().map(record).collect()
}

/// Opens the menu from a board. Like any press there, it resumes the solver's turn after a restart.
pub fn from_board(db: Reader, now: Timestamp, caller: &Caller, id: GameId) -> FlowResult {
    let game = db.game(id)?.ok_or(PlayRefusal::GameGone)?;
    Ok(Draft {
        task: boards::solver_task_for(db, &game)?.map(|task| (task, None)),
        ..Page::Menu(page(db, now, caller)?).into()
    })
}
