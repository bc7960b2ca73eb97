//! The Daily Duel: opening it, practising it and sharing its result.

use chrono::NaiveDate;

use crate::app::api::{
    Caller, Change, LearningRefusal, OldCopyAction, Page, PlayRefusal, Prepared, Prompt, Receipt,
    SharePage, Start,
};
use crate::app::boards::{self, duel_summary, repost};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::app::games::{self, StartRequest, fair_play};
use crate::engine::{costs_against_smart, fair};
use crate::game::duel::{self, DuelResult};
use crate::game::{Ending, Game, GameId, Mode, NewGame, ServerId, Setup, Slot, Timestamp};
use crate::store::{Audience, ChannelId, Job, Location, Reader, StoreResult};

/// Starts or resumes today's duel, or shows its result. A second try is a practice game.
pub fn open(tx: &Transaction, request: StartRequest) -> FlowResult {
    let caller = request.caller;
    let zone = tx.db.zone(caller.installed_server())?;
    let date = zone.date_at(tx.now);
    match counted_try(tx.reader(), caller, date)? {
        Some(game) if game.is_over() => show_result(tx, caller, game),
        Some(game) => repost::move_board(tx, caller, game, OldCopyAction::LinkToNew),
        None if !has_try_left(tx.reader(), tx.now, caller, date)? => practise(tx, caller, date),
        None => {
            let mode = Mode::Duel {
                date,
                deadline: duel::closes_at(date, &zone),
            };
            boards::start_solo(
                tx,
                request,
                terms(tx, mode, date)?,
                caller.new_location(true),
            )
        }
    }
}

/// Returns whether opening this date's duel would count. A date that has closed can be today's
/// just after a server has moved west.
pub fn has_try_left(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    date: NaiveDate,
) -> StoreResult<bool> {
    Ok(db.latest_try(caller.player, now)? < Some(date) && now < db.closing_time(date)?)
}

/// Returns what each sowing of a finished duel cost. The solver works that out when a duel ends on
/// its board, so this seldom has to.
fn costs(tx: &Transaction, game: &Game) -> StoreResult<Vec<u8>> {
    let Some((player, date)) = game.counted_duel() else {
        return Ok(Vec::new());
    };
    if let Some(known) = tx.db.duel_costs(player, date)? {
        return Ok(known);
    }
    let costs = costs_against_smart(game.record.sowings(), game.seed);
    tx.db.save_duel_costs(player, date, &costs)?;
    Ok(costs)
}

/// Shows a finished duel privately, with the streak and the next duel by the time zone here.
fn show_result(tx: &Transaction, caller: &Caller, game: Game) -> FlowResult {
    games::record_participation(tx, caller, &game)?;
    let here = Location {
        copy: tx.db.board_location(game.id)?.copy,
        ..caller.new_location(true)
    };
    let access = caller.access_to(&game, &here);
    costs(tx, &game)?;
    let mut page = boards::page(tx.reader(), tx.now, game, here, access, Prompt::None)?;
    duel_summary::offer_daily_card(tx.reader(), caller, &mut page)?;
    Ok(page.into())
}

pub fn practise(tx: &Transaction, caller: &Caller, date: NaiveDate) -> FlowResult {
    let open = tx.db.open_games(caller.player)?;
    if let Some(mut game) = open
        .into_iter()
        .find(|game| game.policy().slot == Slot::Practice)
    {
        if game.mode.date() == Some(date) {
            return repost::move_board(tx, caller, game, OldCopyAction::LinkToNew);
        }
        // A practice game has no effect on records, so another date's is cancelled without asking.
        games::end_off_board(tx, &mut game, Ending::Cancelled)?;
    }
    let request = StartRequest {
        caller,
        start: Start::Duel,
        resigning: None,
    };
    boards::start_solo(
        tx,
        request,
        terms(tx, Mode::Practice(date), date)?,
        caller.new_location(true),
    )
}

fn terms(tx: &Transaction, mode: Mode, date: NaiveDate) -> StoreResult<NewGame> {
    let start = tx.db.fix_start(date, tx.daily_start.position(date))?;
    Ok(NewGame {
        mode,
        setup: if fair::is_start(&start) {
            Setup::FAIR
        } else {
            Setup::CLASSIC
        },
        start,
        seed: duel::seed(date),
    })
}

/// Returns the caller's counted try for this date, open or finished.
pub fn counted_try(db: Reader, caller: &Caller, date: NaiveDate) -> StoreResult<Option<Game>> {
    match db.duel_game(caller.player, date)? {
        Some(id) => db.game_if_valid(id),
        None => Ok(None),
    }
}

fn share_page(
    tx: &Transaction,
    game: &Game,
    name: String,
    server: Option<ServerId>,
) -> StoreResult<Option<Page>> {
    let db = tx.reader();
    let Some(((player, date), result)) = game.counted_duel().zip(DuelResult::of(game)) else {
        return Ok(None);
    };
    let today = db.zone(server)?.date_at(tx.now);
    Ok(Some(Page::Share(SharePage {
        name,
        date,
        result,
        best_possible: duel_summary::best_possible(db, date)?.unwrap_or_default(),
        costs: costs(tx, game)?,
        streak: db.player(player)?.streak.current(today),
    })))
}

/// Posts a duel's card, once in each server. Where it cannot be posted, the caller gets it privately.
pub fn share(tx: &Transaction, caller: &Caller, game: &Game) -> FlowResult {
    let server = caller.installed_server();
    let page = share_page(tx, game, caller.names.shown().into(), server)?;
    let page = page.ok_or(LearningRefusal::StillPlaying)?;
    if fair_play::is_sanctioned(tx.reader(), caller)? || !(caller.can_post() || server.is_some()) {
        return Ok(page.into());
    }
    let audience = Audience::at(&caller.new_location(false));
    if !tx.db.add_duel_card(game.id, audience)? {
        return Err(PlayRefusal::DuelAlreadyShared.into());
    }
    if let Some(server) = server.filter(|_| !caller.can_post()) {
        tx.queue(
            Job::ShareDuel {
                game: game.id,
                server,
            },
            caller.channel,
        )?;
        return Ok(Page::ShareQueued.into());
    }
    Ok(Draft::public(page, Receipt::DuelCard(game.id, audience)))
}

pub fn prepare_share(
    tx: &Transaction,
    id: GameId,
    server: ServerId,
    channel: ChannelId,
) -> StoreResult<Prepared> {
    let game = tx.db.game_if_valid(id)?;
    let Some((player, _)) = game.as_ref().and_then(Game::counted_duel) else {
        return Ok(None);
    };
    let name = games::player_name(tx.reader(), player, Some(server))?;
    let page = game
        .map(|game| share_page(tx, &game, name, Some(server)))
        .transpose()?;
    Ok(page.flatten().map(|page| (channel, Change::Post(page))))
}
