//! A server's settings.

use chrono::NaiveDate;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{AdminPage, Trial, require_admin};
use crate::app::runtime::language;
use crate::app::{
    AdminRefusal, Caller, FlowResult, LanguageChoice, Page, Placement, Reply, StoreResult,
    Transaction, daily_post,
};
use crate::game::time::zone;
use crate::game::{ChannelId, Locale, RoleId, ServerId, Zone, duel};
use crate::store::Server;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetupChanges {
    pub timezone: Option<String>,
    pub daily_channel: Option<ChannelId>,
    pub language: Option<LanguageChoice>,
    pub quiet: Option<bool>,
    /// The front end must have seen that it may be given.
    pub champion_role: Option<RoleId>,
    /// Cleared before any of the others is set.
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
    CannotPost(ChannelId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupPage {
    pub server: Server,
    /// What Discord has for the server.
    pub locale: Locale,
    pub status: SetupStatus,
    /// The date that a change of zone has just cut short.
    pub cut_short: Option<NaiveDate>,
}

fn page(
    caller: &Caller,
    server: Server,
    status: SetupStatus,
    cut_short: Option<NaiveDate>,
) -> AdminPage {
    AdminPage::Setup(SetupPage {
        server,
        locale: caller.server_locale.clone(),
        status,
        cut_short,
    })
}

pub fn change(tx: &Transaction, caller: &Caller, changes: &SetupChanges) -> FlowResult {
    let id = require_admin(caller)?;
    let mut server = tx.db.server(id)?;
    if *changes == SetupChanges::default() {
        return Ok(Reply::private(Page::Admin(page(
            caller,
            server,
            SetupStatus::None,
            None,
        ))));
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
    daily_post::schedule(tx, &mut server)?;

    let cut_short = short_dates.first().copied();
    Ok(match changes.daily_channel {
        Some(channel) => {
            let trial = Trial::DailyChannel { cut_short };
            Reply::new(
                Page::Admin(AdminPage::Greeting),
                Placement::Trial { channel, trial },
            )
        }
        None => Reply::private(Page::Admin(page(
            caller,
            server,
            SetupStatus::Saved,
            cut_short,
        ))),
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

pub fn channel_tried(
    tx: &Transaction,
    caller: &Caller,
    id: ServerId,
    channel: ChannelId,
    posted: bool,
    cut_short: Option<NaiveDate>,
) -> StoreResult<AdminPage> {
    let mut server = tx.db.server(id)?;
    if !posted {
        return Ok(page(
            caller,
            server,
            SetupStatus::CannotPost(channel),
            cut_short,
        ));
    }
    (server.daily_channel, server.post_error) = (Some(channel), None);
    daily_post::schedule(tx, &mut server)?;
    Ok(page(caller, server, SetupStatus::Saved, cut_short))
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
