//! Starting games, within each player's limits.

use super::{load, redraw, update};
use crate::app::api::{Caller, PlayRefusal, Start, SystemRefusal};
use crate::app::context::{FlowResult, Transaction, Watched};
use crate::engine::Level;
use crate::game::{CountsFor, Game, GameId, Mode, NewGame, Seat, Setup, Slot};
use crate::rules::BySide;
use crate::store::{Location, StoreResult};

/// A request to start a game, and the game that the caller has agreed to resign for it.
#[derive(Clone, Copy)]
pub struct StartRequest<'a> {
    pub caller: &'a Caller,
    pub start: Start,
    pub resigning: Option<GameId>,
}

/// Returns the settings of a new game with a seed of its own.
pub fn new_game(tx: &Transaction, mode: Mode, setup: Setup) -> NewGame {
    let seed = tx.seeds.next();
    let start = if mode == Mode::Ladder(Level::Sage) {
        setup.position_against_sage(seed)
    } else {
        setup.position(seed, tx.now)
    };
    NewGame {
        mode,
        setup,
        start,
        seed,
    }
}

/// Creates and saves a game. The caller must arrange for its board to be shown.
pub fn create(
    tx: &Transaction,
    seats: BySide<Seat>,
    terms: NewGame,
    location: Location,
) -> StoreResult<Game> {
    let game = Game::new(tx.db.next_game_id(tx.now)?, seats, terms, tx.now);
    tx.db.add_game(&game, location)?;
    for player in game.members() {
        tx.notify(Watched::GamesOf(player));
    }
    if let CountsFor::Duel(date) = game.policy().counts {
        for player in game.members() {
            tx.db.save_duel(player, date, game.id, None)?;
        }
    }
    Ok(game)
}

pub fn create_solo(
    tx: &Transaction,
    request: StartRequest,
    terms: NewGame,
    location: Location,
) -> FlowResult<Game> {
    let caller = request.caller;
    resign_to_make_room(tx, request, terms.mode.policy().slot)?;
    let seats = terms.seats_for(caller.player).ok_or(SystemRefusal::Bug)?;
    tx.save_caller(caller)?;
    let game = create(tx, seats, terms, location)?;
    tx.db.save_game_locale(game.id, &caller.locale)?;
    record_participation(tx, caller, &game)?;
    Ok(game)
}

/// Puts the caller on this server's leaderboards, and their duel too if its date is the date here.
pub fn record_participation(tx: &Transaction, caller: &Caller, game: &Game) -> StoreResult {
    let Some(server) = caller.installed_server() else {
        return Ok(());
    };
    if let CountsFor::Duel(date) = game.policy().counts
        && date == tx.db.server(server)?.zone.date_at(tx.now)
    {
        let is_new = !tx.db.duel_servers(caller.player, date)?.contains(&server);
        tx.db.enter_duel(server, date, caller.player)?;
        tx.db.wake_daily_card(server, tx.now)?;
        if is_new && game.is_over() {
            redraw::daily_cards(tx, server, date)?;
        }
    }
    tx.db.add_member(server, caller.player)
}

/// Makes room for another game of this kind, by giving up one that the caller has agreed to resign
/// or has not begun. With no such game, it refuses and offers one to resign.
pub fn resign_to_make_room(tx: &Transaction, request: StartRequest, slot: Slot) -> FlowResult<()> {
    let caller = request.caller;
    let mut open = tx.db.open_games(caller.player)?;
    open.retain(|game| game.policy().slot == slot);
    if open.len() < slot.limit() {
        return Ok(());
    }
    if let Some(game) = open
        .iter_mut()
        .find(|game| Some(game.id) == request.resigning || game.is_unbegun())
    {
        return Ok(update::give_up_off_board(tx, game, caller.player)?);
    }
    // Offer the game that has been idle longest, among those that can be played here.
    open.sort_by_key(|game| game.mode.versus().map(|versus| versus.waiting_since()));
    let (here, elsewhere) = load::split_by_playable(tx.reader(), caller, open)?;
    let mut open = [here, elsewhere].concat();
    let game = Box::new(load::for_list(tx.reader(), caller, open.remove(0))?);
    Err(PlayRefusal::NoFreeSlot {
        game,
        start: request.start,
    }
    .into())
}
