//! A player's stats, with what the live board draws as graphs.

use chrono::Days;

use super::stats::{self, RECENT_DAYS};
use crate::app::api::{Caller, Page, ProfilePage};
use crate::app::boards::duel_summary;
use crate::app::context::FlowResult;
use crate::game::Timestamp;
use crate::store::Reader;

/// How many of the latest games the graphs are drawn from.
const GRAPHED_GAMES: usize = 100;

pub fn page(db: Reader, now: Timestamp, caller: &Caller) -> FlowResult<Page> {
    let today = db.zone(caller.installed_server())?.date_at(now);
    let first = today - Days::new(RECENT_DAYS - 1);
    let dates = first.iter_days().take_while(|&date| date <= today);
    let mut calendar: Vec<_> = dates.map(|date| (date, None)).collect();
    for (date, result) in db.duel_results(caller.player, &(first..=today), None)? {
        let stars = duel_summary::best_possible(db, date)?.map(|best| result.stars(best));
        calendar[(date - first).num_days() as usize].1 = stars;
    }

    let (mut ratings, mut accuracies) = (Vec::new(), Vec::new());
    for game in db
        .history(caller.player, None, 0, GRAPHED_GAMES)?
        .iter()
        .rev()
    {
        let Some(side) = game.side_of(caller.player) else {
            continue;
        };
        if let Some(new) = game.mode.versus().and_then(|versus| versus.new_ratings)
            && db.board_location(game.id)?.server == caller.server
        {
            ratings.push(new[side]);
        }
        let review = db.review(game)?;
        accuracies.extend(
            review
                .and_then(|review| review.accuracy_percent(side))
                .map(i32::from),
        );
    }
    Ok(Page::Profile(Box::new(ProfilePage {
        stats: stats::stats(db, now, caller, None)?,
        calendar,
        ratings,
        accuracies,
    })))
}
