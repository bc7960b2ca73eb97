//! A server's settings.

use chrono::NaiveDate;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{AdminPage, require_admin};
use crate::app::runtime::{language, outbox};
use crate::app::{
    AdminRefusal, Caller, FirstPost, FlowResult, LanguageChoice, Page, Placement, Reply,
    Transaction,
};
use crate::delivery::daily_post;
use crate::game::time::zone;
use crate::game::{Locale, Zone, duel};
use crate::store::{ChannelId, RoleId, Server, StoreResult};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetupChanges {
    pub timezone: Option<String>,
    pub daily_channel: Option<ChannelId>,
    pub language: Option<LanguageChoice>,
    pub quiet: Option<bool>,
    /// The front end must have checked that this role may be given.
    pub champion_role: Option<RoleId>,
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
    /// The date that a change of zone has just cut short.
    pub cut_short: Option<NaiveDate>,
}

pub fn reply(
    caller: &Caller,
    server: Server,
    status: SetupStatus,
    cut_short: Option<NaiveDate>,
) -> Reply {
    Reply::private(Page::Admin(AdminPage::Setup(SetupPage {
        server,
        locale: caller.server_locale.clone(),
        status,
        cut_short,
    })))
}

pub fn change(tx: &Transaction, caller: &Caller, changes: &SetupChanges) -> FlowResult {
    let id = require_admin(caller)?;
    let mut server = tx.db.server(id)?;
    if *changes == SetupChanges::default() {
        return Ok(reply(caller, server, SetupStatus::None, None));
    }

    let old_zone = server.zone.clone();
    if let Some(setting) = changes.clear {
        clear(tx, &mut server, setting)?;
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
    if changes.champion_role.is_some() {
        (server.champion_role, server.role_error) = (changes.champion_role, None);
    }
    let short_dates = duel::dates_cut_short(tx.now, &old_zone, &server.zone);
    tx.db.spare_dates(id, &short_dates)?;
    daily_post::schedule(tx.delivery(), &mut server)?;

    let cut_short = short_dates.first().copied();
    let mut first_post = None;
    if let Some(channel) = changes.daily_channel {
        let (job, receipt) = daily_post::set_channel(tx.delivery(), &mut server, channel)?;
        first_post = outbox::prepare_first_post(
            tx,
            job,
            receipt,
            FirstPost::Greeting { channel, cut_short },
        )?;
    }
    Ok(Reply {
        first_post,
        ..reply(caller, server, SetupStatus::Saved, cut_short)
    })
}

fn clear(tx: &Transaction, server: &mut Server, setting: Setting) -> StoreResult {
    match setting {
        Setting::Timezone => server.zone = Zone::utc(),
        Setting::DailyChannel => (server.daily_channel, server.post_error) = (None, None),
        Setting::Language => server.language = None,
        Setting::Quiet => server.quiet = false,
        Setting::ChampionRole => {
            (server.champion_role, server.role_error) = (None, None);
            tx.db.delete_champion_role(server.id)?;
        }
    }
    Ok(())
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
