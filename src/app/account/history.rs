//! Lists of finished games.

use crate::app::api::{AccountRefusal, Caller, Feature, HistoryPage, ListedGame, Page, Refusal};
use crate::app::context::FlowResult;
use crate::app::games;
use crate::game::{PlayerId, Tally};
use crate::rules::Side;
use crate::store::Reader;

pub fn page(
    db: Reader,
    caller: &Caller,
    member: Option<PlayerId>,
    number: u16,
) -> FlowResult<Page> {
    let named = member.and_then(|id| caller.named(id));
    if named.is_some_and(|person| person.is_bot) {
        return Err(AccountRefusal::BotStats.into());
    }
    let member = member.filter(|&member| member != caller.player);
    let player = member.unwrap_or(caller.player);
    let public_in = match member {
        Some(_) => Some(
            caller
                .server
                .ok_or(Refusal::NeedsServer(Feature::OthersHistory))?,
        ),
        None => None,
    };
    let page_size = caller.history_page_size();
    let mut found = db.history(
        player,
        public_in,
        usize::from(number) * page_size,
        page_size + 1,
    )?;
    let has_older = found.len() > page_size;
    found.truncate(page_size);

    let zone = db.zone(caller.installed_server())?;
    let mut listed = Vec::new();
    for game in found {
        let date = zone.date_at(game.ended_at.unwrap_or(game.started_at));
        let seat = game.side_of(player).unwrap_or(Side::Purple);
        listed.push((
            date,
            ListedGame {
                named: games::with_names(db, game, caller.server)?,
                seat,
            },
        ));
    }
    let mut between = None;
    if let Some(server) = public_in {
        let tally: &mut Tally = between.get_or_insert_default();
        for game in db.games_between(server, caller.player, player)? {
            if let Some(verdict) = game
                .side_of(caller.player)
                .and_then(|side| game.verdict(side))
            {
                tally.count(verdict);
            }
        }
    }
    let name = match (member, named) {
        (None, _) => caller.names.shown().into(),
        (Some(_), Some(person)) => person.names.shown().into(),
        (Some(member), None) => games::player_name(db, member, caller.server)?,
    };
    Ok(Page::History(HistoryPage {
        member,
        name,
        number,
        games: listed,
        has_older,
        between,
    }))
}
