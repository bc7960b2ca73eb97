//! A server's settings.

use chrono::NaiveDate;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{AdminPage, require_admin};
use crate::app::runtime::{language, outbox};
use crate::app::{
    AdminRefusal, Caller, FirstPost, FlowResult, LanguageChoice, Page, Placement, Reply,
    Transaction,
};
use crate::delivery::{Event, daily_post};
use crate::game::time::zone;
use crate::game::{Locale, Zone, duel};
use crate::store::{ChannelId, RoleId, Server};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetupChanges {
    pub timezone: Option<String>,
    pub daily_channel: Option<ChannelId>,
    pub language: Option<LanguageChoice>,
    pub quiet: Option<bool>,
    pub post_hour: Option<i64>,
    /// The front end must have checked that these two roles may be given.
    pub champion_role: Option<RoleId>,
    pub ping_role: Option<RoleId>,
    /// Whether the front end found that the bot may not ping `ping_role`.
    pub cannot_ping: bool,
    /// A setting to clear. It is cleared before the other changes are applied.
    pub clear: Option<Setting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Timezone,
    DailyChannel,
    Language,
    Quiet,
    ChampionRole,
    PostHour,
    PingRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupStatus {
    None,
    Saved,
    /// The daily channel is saved, but Discord was too busy for its greeting, which stays queued.
    GreetingDelayed(ChannelId),
    CannotPost(ChannelId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupPage {
    pub server: Server,
    /// The server's locale, as Discord reports it.
    pub locale: Locale,
    pub status: SetupStatus,
    pub notes: SetupNotes,
}

/// Warnings about the changes that were just saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetupNotes {
    /// The date that a change of zone has cut short.
    pub cut_short: Option<NaiveDate>,
    pub cannot_ping: bool,
}

pub fn reply(caller: &Caller, server: Server, status: SetupStatus, notes: SetupNotes) -> Reply {
    Reply::private(Page::Admin(AdminPage::Setup(SetupPage {
        server,
        locale: caller.server_locale.clone(),
        status,
        notes,
    })))
}

pub fn change(tx: &Transaction, caller: &Caller, changes: &SetupChanges) -> FlowResult {
    let id = require_admin(caller)?;
    let mut server = tx.db.server(id)?;
    if server.role_error.is_some() {
        tx.emit(Event::RoleRetried(id, caller.channel))?;
    }
    if *changes == SetupChanges::default() {
        return Ok(reply(
            caller,
            server,
            SetupStatus::None,
            SetupNotes::default(),
        ));
    }

    let (old_zone, old_role) = (server.zone.clone(), server.champion_role);
    if let Some(setting) = changes.clear {
        clear(&mut server, setting);
    }
    if let Some(typed) = &changes.timezone {
        server.zone = zone::resolve(typed).map_err(|nearest| AdminRefusal::UnknownZone {
            typed: typed.clone(),
            nearest,
        })?;
    }
    if let Some(choice) = &changes.language {
        server.language = choice.fixed();
    }
    server.quiet = changes.quiet.unwrap_or(server.quiet);
    if let Some(hour) = changes.post_hour {
        server.post_hour = u8::try_from(hour)
            .ok()
            .filter(|hour| (1..=23).contains(hour))
            .ok_or(AdminRefusal::PostHourOutOfRange)?;
    }
    server.champion_role = changes.champion_role.or(server.champion_role);
    server.ping_role = changes.ping_role.or(server.ping_role);
    if server.ping_role.is_some() && server.ping_role == server.champion_role {
        return Err(AdminRefusal::SameRole.into());
    }
    let moves_role = server.champion_role != old_role || changes.champion_role.is_some();
    if moves_role {
        server.role_error = None;
    }
    let short_dates = duel::dates_cut_short(tx.now, &old_zone, &server.zone);
    tx.db.spare_dates(id, &short_dates)?;
    daily_post::schedule(tx.delivery(), &mut server)?;

    if moves_role {
        tx.emit(Event::ChampionChanged(id, caller.channel))?;
    }

    let notes = SetupNotes {
        cut_short: short_dates.first().copied(),
        cannot_ping: changes.cannot_ping,
    };
    let mut first_post = None;
    if let Some(channel) = changes.daily_channel {
        let (job, receipt) = daily_post::set_channel(tx.delivery(), &mut server, channel)?;
        first_post =
            outbox::prepare_first_post(tx, job, receipt, FirstPost::Greeting(channel, notes))?;
    }
    Ok(Reply {
        first_post,
        ..reply(caller, server, SetupStatus::Saved, notes)
    })
}

fn clear(server: &mut Server, setting: Setting) {
    match setting {
        Setting::Timezone => server.zone = Zone::utc(),
        Setting::DailyChannel => (server.daily_channel, server.post_error) = (None, None),
        Setting::Language => server.language = None,
        Setting::Quiet => server.quiet = false,
        Setting::ChampionRole => server.champion_role = None,
        Setting::PostHour => server.post_hour = Server::DEFAULT_POST_HOUR,
        Setting::PingRole => server.ping_role = None,
    }
}

pub fn stop_daily_post(tx: &Transaction, caller: &Caller) -> FlowResult {
    let changes = SetupChanges {
        clear: Some(Setting::DailyChannel),
        ..SetupChanges::default()
    };
    Ok(Reply {
        placement: Placement::Update,
        ..change(tx, caller, &changes)?
    })
}

pub fn use_own_language(tx: &Transaction, caller: &Caller) -> FlowResult {
    let own = LanguageChoice::Fixed(language::of_member(tx.reader(), caller)?);
    let changes = SetupChanges {
        language: Some(own),
        ..SetupChanges::default()
    };
    Ok(Reply {
        placement: Placement::Update,
        ..change(tx, caller, &changes)?
    })
}
