//! Games between members: beginning one, and the rematch.

use crate::app::api::{Caller, ChallengeRefusal, PlayRefusal, Prompt, SystemRefusal};
use crate::app::boards;
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, StartRequest, fair_play, pings, redraw};
use crate::game::{
    Ending, Game, GameId, Locale, Mode, NewGame, PlayerId, Rematch, Seat, ServerId, Setup, Slot,
    Versus,
};
use crate::rules::{BySide, Position};
use crate::store::{BoardJob, Job, Location, Posted, Reader, StoreResult};

pub fn terms(versus: Versus, setup: Setup, start: Position) -> NewGame {
    // Nothing in such a game is left to chance, so it needs no seed.
    NewGame {
        mode: Mode::Versus(versus),
        setup,
        start,
        seed: 0,
    }
}

/// Seats two members for a new game in this place. They take turns to move first, and `draw` decides
/// only their first game.
pub fn seats(
    db: Reader,
    server: Option<ServerId>,
    pair: [PlayerId; 2],
    draw: u64,
) -> StoreResult<BySide<Seat>> {
    let [purple, navy] = pair.map(Seat::Member);
    Ok(match db.latest_game_between(server, pair)? {
        // Otherwise a player could skip their turn as Navy by never moving.
        Some(last) if last.ending == Some(Ending::Cancelled) => last.seats,
        Some(last) => last.seats.swapped(),
        None if draw.is_multiple_of(2) => BySide { purple, navy },
        None => BySide { purple, navy }.swapped(),
    })
}

/// Creates a game between members. `locale` is the challenger's.
pub fn begin(
    tx: &Transaction,
    caller: &Caller,
    locale: &Locale,
    seats: BySide<Seat>,
    terms: NewGame,
    location: Location,
) -> StoreResult<Game> {
    tx.save_caller(caller)?;
    let game = games::create(tx, seats, terms, location)?;
    tx.db.save_game_locale(game.id, locale)?;
    games::record_participation(tx, caller, &game)?;
    Ok(game)
}

pub fn require_free_slot(tx: &Transaction, caller: &Caller, opponent: PlayerId) -> FlowResult<()> {
    let open = tx.db.open_games(opponent)?;
    if open
        .iter()
        .filter(|game| game.policy().slot == Slot::Versus)
        .count()
        < Slot::Versus.limit()
    {
        return Ok(());
    }
    Err(ChallengeRefusal::OpponentFull {
        name: games::player_name(tx.reader(), opponent, caller.server)?,
    }
    .into())
}

/// Offers a rematch, or takes up the opponent's offer.
pub fn rematch(tx: &Transaction, request: StartRequest, id: GameId) -> FlowResult {
    let caller = request.caller;
    let mut old = games::load_own(tx.reader(), caller, id)?;
    let side = old.side_of(caller.player).ok_or(PlayRefusal::Onlooker)?;
    let opponent = old.seats[!side]
        .member()
        .ok_or(ChallengeRefusal::OpponentGone)?;
    let (Mode::Versus(versus), true) = (old.mode.clone(), old.is_over()) else {
        return Err(SystemRefusal::UnknownButton.into());
    };
    fair_play::require_both_unbanned(tx.reader(), caller, opponent)?;

    match versus.rematch_at(tx.now) {
        Rematch::Began(next) => {
            Err(ChallengeRefusal::RematchBegan(tx.db.board_location(next)?).into())
        }
        Rematch::Offered { side: asker, .. } if asker != side => {
            require_free_slot(tx, caller, opponent)?;
            games::resign_to_make_room(tx, request, Slot::Versus)?;
            let (mut seats, mut score) = (old.seats, old.match_score().unwrap_or_default());
            // A cancelled game uses up nobody's turn to move first.
            if old.ending != Some(Ending::Cancelled) {
                (seats, score) = (seats.swapped(), score.swapped());
            }
            let next = Versus {
                casual: versus.casual,
                ..Versus::new(versus.pace, score, tx.now)
            };
            let terms = terms(next, old.setup, old.next_start(tx.seeds.next(), tx.now));
            let beside_old = Location {
                posted: Posted::Pending,
                copy: 0,
                ..tx.db.board_location(old.id)?
            };
            let game = begin(
                tx,
                caller,
                &tx.db.game_locale(old.id)?.unwrap_or_default(),
                seats,
                terms,
                if caller.can_post() {
                    caller.new_location(false)
                } else {
                    beside_old
                },
            )?;
            games::update(tx, &mut old, |old| old.begin_rematch(game.id))?;
            redraw::board(tx, old.id)?;
            if caller.can_post() {
                return boards::reply_in_new_message(tx, caller, game, None);
            }
            // A page cannot post the new board, so the outbox does, and the page then follows.
            tx.queue(Job::Board(BoardJob::Repost(game.id)), beside_old.channel)?;
            boards::reply_in_place(tx, caller, old, Prompt::None)
        }
        Rematch::Offered { .. } | Rematch::Unasked => {
            games::resign_to_make_room(tx, request, Slot::Versus)?;
            games::update(tx, &mut old, |game| game.offer_rematch(side, tx.now))?;
            if !versus.rematch_pinged {
                pings::queue_rematch_ping(tx, &old)?;
            }

            boards::reply_in_place(tx, caller, old, Prompt::None)
        }
    }
}

pub fn withdraw_rematch(tx: &Transaction, caller: &Caller, mut game: Game) -> FlowResult {
    let rematch = game
        .mode
        .versus()
        .ok_or(SystemRefusal::UnknownButton)?
        .rematch_at(tx.now);
    if let Rematch::Offered { side, .. } = rematch {
        if game.side_of(caller.player) != Some(side) {
            return Err(ChallengeRefusal::NotYourOffer.into());
        }
        games::update(tx, &mut game, |game| game.withdraw_rematch())?;
    }
    boards::reply_in_place(tx, caller, game, Prompt::None)
}
