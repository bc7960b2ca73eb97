//! The activity report: how much a server plays, who is hidden or banned, and what is failing.

use chrono::TimeDelta;

use super::AdminPage;
use crate::game::tournament::{CancelReason, Phase};
use crate::game::{PlayerId, ServerId, Timestamp};
use crate::store::{Activity, ChannelId, Reader, Sanction, Server, StoreResult};

/// How many hidden members, and how many banned ones, fit in the message.
const NAMED: usize = 6;
/// A tournament whose boards have waited this long is reported as failing.
const LONG_STALL: TimeDelta = TimeDelta::minutes(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActivityPage {
    pub counts: Vec<(Period, Activity)>,
    pub hidden: MemberList,
    pub banned: MemberList,
    pub server: Server,
    pub channels_refusing_pings: Vec<ChannelId>,
    /// The channel in which the latest tournament fails, or failed, to post its boards.
    pub channel_refusing_boards: Option<ChannelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day = 1,
    Week = 7,
    Month = 30,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemberList {
    /// The first few members, each with a name if one is stored.
    pub first: Vec<(PlayerId, Option<String>)>,
    pub count: usize,
}

pub fn page(db: Reader, now: Timestamp, id: ServerId) -> StoreResult<AdminPage> {
    let mut counts = Vec::new();
    for period in [Period::Day, Period::Week, Period::Month] {
        counts.push((
            period,
            db.activity(id, now - TimeDelta::days(period as i64))?,
        ));
    }
    let failing = db.latest_tournament(id)?.filter(|tournament| {
        tournament.phase == Phase::Cancelled(CancelReason::CannotPost)
            || tournament
                .stalled_since
                .is_some_and(|since| now - since >= LONG_STALL)
    });
    Ok(AdminPage::Activity(Box::new(ActivityPage {
        counts,
        hidden: listed(db, id, Sanction::Hide)?,
        banned: listed(db, id, Sanction::Ban)?,
        server: db.server(id)?,
        channels_refusing_pings: db.channels_refusing_pings(id)?,
        channel_refusing_boards: match failing {
            Some(tournament) => Some(db.tournament_location(tournament.id)?.channel),
            None => None,
        },
    })))
}

fn listed(db: Reader, server: ServerId, sanction: Sanction) -> StoreResult<MemberList> {
    let players = db.sanctioned(server, sanction)?;
    let mut first = Vec::new();
    for &player in players.iter().take(NAMED) {
        first.push((
            player,
            db.names(player, Some(server))?
                .map(|names| names.shown().to_owned()),
        ));
    }
    Ok(MemberList {
        first,
        count: players.len(),
    })
}
