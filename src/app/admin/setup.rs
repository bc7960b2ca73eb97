//! A server's settings.

use super::daily_card;
use crate::app::api::{
    AdminPage, AdminRefusal, Caller, LanguageChoice, SendResult, ServerSetting, SetupChanges,
    SetupNotes, SetupPage, SetupStatus,
};
use crate::app::context::{Draft, FlowResult, Transaction, language};
use crate::app::tournament::roles;
use crate::game::time::zone;
use crate::game::{Zone, duel};
use crate::store::{ChannelId, Reader, Server};

fn page(caller: &Caller, server: Server, status: SetupStatus, notes: SetupNotes) -> AdminPage {
    let locale = caller.server_locale.clone();
    AdminPage::Setup(SetupPage {
        server,
        locale,
        channel: caller.channel,
        status,
        notes,
    })
}

/// Tells an admin how the first card in their new daily channel went.
pub fn show_first_card(
    db: Reader,
    caller: &Caller,
    channel: ChannelId,
    notes: SetupNotes,
    result: SendResult,
) -> FlowResult<AdminPage> {
    let status = match result {
        SendResult::Refused(_) => SetupStatus::CannotPost(channel),
        _ if result.is_transient() => SetupStatus::CardDelayed(channel),
        _ => SetupStatus::Saved,
    };
    Ok(page(
        caller,
        db.server(caller.require_admin()?)?,
        status,
        notes,
    ))
}

pub fn change(tx: &Transaction, caller: &Caller, changes: &SetupChanges) -> FlowResult {
    let id = caller.require_admin()?;
    let mut server = tx.db.server(id)?;
    if server.role_error.is_some() {
        roles::queue_changes(tx, id, caller.channel)?;
    }
    if *changes == SetupChanges::default() {
        return Ok(page(caller, server, SetupStatus::None, SetupNotes::default()).into());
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
    tx.db.fix_closing_times(&server.zone, tx.now)?;
    for mut tournament in tx.db.open_tournaments(id)? {
        tournament.change_zone(&old_zone, &server.zone);
        tx.db.save_tournament(&tournament)?;
    }
    daily_card::schedule(tx, &mut server)?;

    if moves_role {
        roles::give_to_latest_champion(tx, id, caller.channel)?;
    }

    let notes = SetupNotes {
        cut_short: short_dates.first().copied(),
        cannot_ping: changes.cannot_ping,
    };
    let mut first_post = None;
    if let Some(channel) = changes.daily_channel {
        first_post = Some(daily_card::set_channel(tx, &mut server, channel, notes)?);
    }
    Ok(Draft {
        first_post,
        ..page(caller, server, SetupStatus::Saved, notes).into()
    })
}

fn clear(server: &mut Server, setting: ServerSetting) {
    match setting {
        ServerSetting::Timezone => server.zone = Zone::utc(),
        ServerSetting::DailyChannel => (server.daily_channel, server.post_error) = (None, None),
        ServerSetting::Language => server.language = None,
        ServerSetting::Quiet => server.quiet = false,
        ServerSetting::ChampionRole => server.champion_role = None,
        ServerSetting::PostHour => server.post_hour = Server::DEFAULT_POST_HOUR,
        ServerSetting::PingRole => server.ping_role = None,
    }
}

pub fn post_daily_card_here(tx: &Transaction, caller: &Caller) -> FlowResult {
    let changes = SetupChanges {
        daily_channel: Some(caller.channel),
        ..SetupChanges::default()
    };
    change(tx, caller, &changes)
}

pub fn stop_daily_card(tx: &Transaction, caller: &Caller) -> FlowResult {
    let changes = SetupChanges {
        clear: Some(ServerSetting::DailyChannel),
        ..SetupChanges::default()
    };
    change(tx, caller, &changes)
}

pub fn use_own_language(tx: &Transaction, caller: &Caller) -> FlowResult {
    let own = LanguageChoice::Fixed(language::of_member(tx.reader(), caller)?);
    let changes = SetupChanges {
        language: Some(own),
        ..SetupChanges::default()
    };
    change(tx, caller, &changes)
}
