//! The Daily Duel: opening it, practising it and sharing its result.

use chrono::NaiveDate;

use super::play::board::Prompt;
use super::play::start::StartRequest;
use super::play::{board, games, repost, start};
use super::{Caller, FlowResult, LearningRefusal, Page, Ranking, Reply, Start, Transaction};
use crate::app::play::fair_play;
use crate::app::{PlayRefusal, SystemRefusal};
use crate::delivery::Receipt;
use crate::delivery::boards::OldCopyAction;
use crate::engine::best_line;
use crate::game::duel::attendance::Attendance;
use crate::game::duel::streak::{DuelDay, Streak};
use crate::game::duel::{self, DuelResult};
use crate::game::{Ending, Game, GameId, Mode, NewGame, PlayerId, ServerId, Slot, Timestamp, Zone};
use crate::rules::Stones;
use crate::store::{Audience, Location, Reader, StoreResult};

/// What a finished duel's board shows besides the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelSummary {
    pub best_possible: Option<u8>,
    /// The streak, or `None` for a practice game.
    pub streak: Option<StreakSummary>,
    /// The rank in the board's server, while that date's leaderboard is still shown.
    pub rank: Option<Rank>,
    /// Whether its card has been posted where the board is.
    pub is_shared: bool,
    /// The player's latest duel whose date has closed everywhere.
    pub latest_closed: Option<(NaiveDate, GameId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub ranking: Ranking,
    pub place: usize,
    pub players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakSummary {
    pub current: u32,
    pub best: u32,
    /// The length of the streak that this result ended, or 0.
    pub ended: u32,
    pub attendance: Attendance,
    /// When the next duel opens, or `None` if it has.
    pub next_duel_at: Option<Timestamp>,
}

/// The public card of a duel's result. It has no moves and no board, since others could copy a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharePage {
    pub name: String,
    pub date: NaiveDate,
    pub result: DuelResult,
    pub best_possible: u8,
    pub streak: StreakSummary,
}

/// Starts or resumes today's duel, or shows its result. A second try is a practice game.
pub fn open(tx: &Transaction, request: StartRequest) -> FlowResult {
    let caller = request.caller;
    let zone = tx.db.zone(caller.installed_server())?;
    let date = zone.date_at(tx.now);
    match counted_try(tx.reader(), caller, date)? {
        Some(game) if game.is_over() => show_result(tx, caller, game),
        Some(game) => repost::move_board(tx, caller, game, OldCopyAction::LinkToNew),
        None if tx.db.latest_try(caller.player, tx.now)? >= Some(date) => {
            practise(tx, caller, date)
        }
        None => {
            let mode = Mode::Duel {
                date,
                deadline: duel::closes_at(date, &zone),
            };
            start::alone(
                tx,
                request,
                terms(tx, mode, date)?,
                caller.new_location(true),
            )
        }
    }
}

/// Shows a finished duel privately, with the streak and the next duel by the time zone here.
fn show_result(tx: &Transaction, caller: &Caller, game: Game) -> FlowResult {
    start::record_participation(tx, caller, &game)?;
    let here = Location {
        copy: tx.db.board_location(game.id)?.copy,
        ..caller.new_location(true)
    };
    Ok(Reply::private(board::page_at(
        tx.reader(),
        tx.now,
        game,
        here,
        Prompt::None,
    )?))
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
    start::alone(
        tx,
        request,
        terms(tx, Mode::Practice(date), date)?,
        caller.new_location(true),
    )
}

fn terms(tx: &Transaction, mode: Mode, date: NaiveDate) -> StoreResult<NewGame> {
    let kind = match tx.daily_start {
        Some(chosen) => chosen,
        None => tx.db.default_daily_start()?,
    };
    let start = tx.db.fix_start(date, kind.position(date))?;
    Ok(NewGame {
        mode,
        stones: Stones::Four,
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

/// Returns a date's best possible score, or `None` if nobody has played that date. The timers
/// normally store it long before it is needed.
pub fn best_possible(db: Reader, date: NaiveDate) -> StoreResult<Option<u8>> {
    let Some((start, known)) = db.day(date)? else {
        return Ok(None);
    };
    Ok(Some(known.unwrap_or_else(|| {
        best_line(&start, duel::seed(date)).stones
    })))
}

pub fn summary(
    db: Reader,
    now: Timestamp,
    game: &Game,
    date: NaiveDate,
    location: Location,
) -> StoreResult<DuelSummary> {
    let mut summary = DuelSummary {
        best_possible: best_possible(db, date)?,
        streak: None,
        rank: None,
        is_shared: db.has_duel_card(game.id, Audience::at(&location))?,
        latest_closed: None,
    };
    if let (Slot::Duel, Some(player)) = (game.policy().slot, game.seats.purple.member()) {
        let server = location.installed_server();
        let zone = db.zone(server)?;
        summary.streak = Some(streak(db, now, &zone, player, date)?);
        summary.rank = rank(db, server, player, date, zone.date_at(now))?;
        summary.latest_closed = db.last_duel_before(player, duel::earliest_open_date(now))?;
    }
    Ok(summary)
}

/// Returns the player's streak, and what the duel of this date did to it.
fn streak(
    db: Reader,
    now: Timestamp,
    zone: &Zone,
    player: PlayerId,
    date: NaiveDate,
) -> StoreResult<StreakSummary> {
    let (today, streak) = (zone.date_at(now), db.player(player)?.streak);
    let (mut days, excused) = (db.duel_days(player)?, db.excused_dates()?);
    let attendance = Attendance::up_to(date, &days, &excused);
    let has_failed = days.get(&date) == Some(&DuelDay::Failed) && !excused.contains(&date);
    days.retain(|&earlier, _| earlier < date);
    let before = Streak::from_history(&days, &excused).current(date);
    Ok(StreakSummary {
        current: streak.current(today),
        best: streak.best,
        ended: if has_failed { before } else { 0 },
        attendance,
        next_duel_at: (today <= date).then(|| zone.end_of(date)),
    })
}

fn rank(
    db: Reader,
    server: Option<ServerId>,
    player: PlayerId,
    date: NaiveDate,
    today: NaiveDate,
) -> StoreResult<Option<Rank>> {
    let Some(server) = server else {
        return Ok(None);
    };
    let ranking = match (today - date).num_days() {
        0 => Ranking::Today,
        1 => Ranking::Yesterday,
        _ => return Ok(None),
    };
    let standings = db.duel_standings(server, date)?;
    let own = standings.iter().find(|standing| standing.player == player);
    Ok(own.map(|own| Rank {
        ranking,
        place: own.rank,
        players: standings.len(),
    }))
}

/// Posts a duel's card, once in each server.
pub fn share(tx: &Transaction, caller: &Caller, game: &Game, date: NaiveDate) -> FlowResult {
    let db = tx.reader();
    let zone = db.zone(caller.installed_server())?;
    let page = Page::Share(SharePage {
        name: caller.names.shown().into(),
        date,
        result: DuelResult::of(game).ok_or(LearningRefusal::StillPlaying)?,
        best_possible: best_possible(db, date)?.ok_or(SystemRefusal::Bug)?,
        streak: streak(db, tx.now, &zone, caller.player, date)?,
    });
    if !fair_play::may_share(db, caller)? {
        return Ok(Reply::private(page));
    }
    let audience = Audience::at(&caller.new_location(false));
    if !tx.db.add_duel_card(game.id, audience)? {
        return Err(PlayRefusal::DuelAlreadyShared.into());
    }
    Ok(Reply {
        receipt: Some(Receipt::DuelCard(game.id, audience)),
        ..Reply::public(page)
    })
}
