//! Posts that tell a tournament's entrants something, such as that its check-in is open.

use super::pages;
use crate::app::api::{Page, TournamentPart};
use crate::app::context::Transaction;
use crate::game::tournament::{Roster, Tournament};
use crate::game::{PlayerId, TournamentId};
use crate::store::{EntrantNews, Job, StoreResult, TournamentJob};

/// This many mentions leave room for the text in one message.
const MENTIONS_IN_A_POST: usize = 50;

pub fn queue(
    tx: &Transaction,
    tournament: TournamentId,
    news: EntrantNews,
    players: &[PlayerId],
) -> StoreResult {
    // A job holds a range of ids. That suits only news which the roster shows to be someone's.
    let batch_size = match news {
        EntrantNews::CheckIn | EntrantNews::Cancelled => MENTIONS_IN_A_POST,
        EntrantNews::ReadinessExpired | EntrantNews::RivalWaits => 1,
    };
    let mut players = players.to_vec();
    players.sort_unstable();
    for batch in players.chunks(batch_size) {
        let job = TournamentJob::Tell {
            tournament,
            news,
            first: batch[0],
            last: batch[batch.len() - 1],
        };
        tx.queue(
            Job::Tournament(job),
            tx.db.tournament_location(tournament)?.channel,
        )?;
    }
    Ok(())
}

/// Returns the post for those entrants from `first` to `last` whom the news still concerns.
pub fn post(
    tx: &Transaction,
    id: TournamentId,
    news: EntrantNews,
    first: PlayerId,
    last: PlayerId,
) -> StoreResult<Option<Page>> {
    let Some(tournament) = tx.db.tournament(id)? else {
        return Ok(None);
    };
    let roster = tx.db.roster(id)?;
    let players: Vec<PlayerId> = (0..roster.entrants.len())
        .filter(|&entrant| concerns(tx, news, &tournament, &roster, entrant))
        .filter_map(|entrant| roster.entrants[entrant].player)
        .filter(|player| (first..=last).contains(player))
        .collect();
    if players.is_empty() {
        return Ok(None);
    }
    let part = TournamentPart::News(news, players);
    pages::page(tx.reader(), tournament, part).map(Some)
}

fn concerns(
    tx: &Transaction,
    news: EntrantNews,
    tournament: &Tournament,
    roster: &Roster,
    entrant: usize,
) -> bool {
    let is_idle =
        || roster.entrants[entrant].ready_since.is_none() && roster.open_game_of(entrant).is_none();
    roster.is_in(entrant)
        && match news {
            EntrantNews::Cancelled => true,
            EntrantNews::CheckIn | EntrantNews::ReadinessExpired | EntrantNews::RivalWaits => {
                tournament.takes_entrants(tx.now) && is_idle()
            }
        }
}
