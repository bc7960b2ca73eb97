//! Exporting and erasing all that is stored about a person.

use std::io::{self, Write};

use chrono::Months;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::app::api::{AccountRefusal, Caller, Export, MAX_EXPORT_BYTES, Page};
use crate::app::context::{FlowResult, Transaction, Watched};
use crate::app::games::{self, redraw};
use crate::app::tournament::entry;
use crate::game::{PlayerId, Zone};
use crate::store::{Reader, StoreResult};

/// The largest export that is sent uncompressed. It holds about 2,000 games.
const MAX_UNCOMPRESSED_BYTES: usize = 1_000_000;
/// Replies with the caller's data as JSON, compressed if it is large.
pub fn export(db: Reader, caller: &Caller) -> FlowResult<Page> {
    let mut plain = Bounded::new(MAX_UNCOMPRESSED_BYTES);
    if db.export(caller.player, &mut plain)?.is_ok() {
        return Ok(Page::Export(Export::Json(plain.bytes)));
    }
    let mut zipper = GzEncoder::new(Bounded::new(MAX_EXPORT_BYTES), Compression::default());
    match db
        .export(caller.player, &mut zipper)?
        .and_then(|()| zipper.finish())
    {
        Ok(zipped) => Ok(Page::Export(Export::Gzipped(zipped.bytes))),
        Err(_) => Err(AccountRefusal::ExportTooLarge.into()),
    }
}

/// A buffer that fails a write past its limit.
struct Bounded {
    bytes: Vec<u8>,
    limit: usize,
}

impl Bounded {
    fn new(limit: usize) -> Bounded {
        Bounded {
            bytes: Vec::new(),
            limit,
        }
    }
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > self.limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn erase(tx: &Transaction, caller: &Caller) -> FlowResult<Page> {
    erase_player(tx, caller.player)?;
    Ok(Page::Erased)
}

/// Ends a player's open games, withdraws them from tournaments, and deletes their data.
pub fn erase_player(tx: &Transaction, player: PlayerId) -> StoreResult {
    let mut still_to_show = Vec::new();
    for mut game in tx.db.open_games(player)? {
        // The game must outlive the erasure if the outbox, or a reply that waits for the solver,
        // will draw its board again.
        if tx.db.board_location(game.id)?.can_be_edited()
            || game.awaits_computer()
            || game.awaits_coach()
        {
            still_to_show.push(game.id);
        }
        games::give_up_off_board(tx, &mut game, player)?;
    }
    for tournament in tx.db.open_tournaments_of(player)? {
        entry::remove_from_standings(tx, &tournament, player)?;
    }
    // A card can name those who played on its date, on the day before, or last month.
    let two_months_ago = Zone::utc().date_at(tx.now) - Months::new(2);
    for server in tx.db.duel_servers(player, two_months_ago)? {
        redraw::open_daily_cards(tx, server)?;
    }
    tx.db.erase(player, &still_to_show, tx.now)?;
    tx.notify(Watched::SignIns(player));
    Ok(())
}
