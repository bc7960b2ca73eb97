//! One interaction, from its arrival to its answer.

pub mod incoming;
mod interaction;
mod show;

use std::time::Duration;

use tokio::time::timeout;
use tracing::Instrument;

use self::interaction::Interaction;
use super::{Bot, outbox, roles};
use crate::app::{Admin, AdminRefusal, Caller, Page, Placement, Refusal, Request, SystemRefusal};
use crate::delivery::SendResult;
use crate::service::Admission;
use crate::view;

/// When to defer a slow answer: half of Discord's three seconds, which leaves half for the round
/// trip.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// How long a refusal waits for the member's chosen language, before it uses their client's.
const LANGUAGE_TIMEOUT: Duration = Duration::from_millis(100);

/// Admits the interaction if the limits allow, and answers it either way.
fn accept(interaction: Interaction, caller: Caller, request: Result<Request, SystemRefusal>) {
    let service = interaction.bot.service.clone();
    let span = interaction.span();
    service.metrics.count_interaction(interaction.is_press);
    let admitted = request.and_then(|request| Ok((service.admit(&caller, &request)?, request)));
    let work = async move {
        match admitted {
            Ok((admission, request)) => answer(interaction, admission, &caller, request).await,
            Err(refusal) => refuse(interaction, &caller, refusal.into()).await,
        }
    };
    service.spawn(work.instrument(span));
}

async fn answer(
    mut interaction: Interaction,
    mut admission: Admission,
    caller: &Caller,
    request: Request,
) {
    let bot = interaction.bot.clone();
    let likely_private = !request.likely_public();
    let decision = async {
        check_champion_role(&bot, caller, &request).await?;
        let send = |outgoing| outbox::send_first_post(&bot, outgoing);
        let reply = bot
            .service
            .decide(&mut admission, caller, request, send)
            .await;
        reply.map_err(|error| Refusal::System(error.into()))
    };
    match interaction
        .defer_if_slow(DEFER_AFTER, likely_private, decision)
        .await
    {
        Ok(reply) => {
            if let SendResult::Refused(_) =
                bot.service.respond(caller, reply, &mut interaction).await
            {
                refuse(interaction, caller, SystemRefusal::NotShown.into()).await;
            }
        }
        Err(refusal) => refuse(interaction, caller, refusal).await,
    }
}

/// Shows a refusal that the application did not make. A failing database must not delay it.
async fn refuse(mut interaction: Interaction, caller: &Caller, refusal: Refusal) {
    let (bot, asker) = (interaction.bot.clone(), caller.clone());
    if let Refusal::System(refusal) = &refusal {
        bot.service.metrics.count_refusal(refusal);
    }
    let chosen = bot.service.read(move |app| app.language_of(&asker));
    interaction.locale = match timeout(LANGUAGE_TIMEOUT, chosen).await {
        Ok(Ok(locale)) => locale,
        _ => caller.locale.clone(),
    };
    let screen = view::screen(bot.view(&interaction.locale), Page::Refusal(refusal));
    interaction
        .send(&bot.message(screen), Placement::Private)
        .await
        .ok();
}

/// Checks the role that a `setup` names. The application cannot, since it does not see a server's
/// roles.
async fn check_champion_role(
    bot: &Bot,
    caller: &Caller,
    request: &Request,
) -> Result<(), AdminRefusal> {
    if let Request::Admin(Admin::Setup(changes)) = request
        && let (Some(server), Some(role)) = (caller.server, changes.champion_role)
        && caller.manages_server
    {
        let found = roles::find_error(bot, server, role, Some(caller)).await;
        if let Some(error) = found.unwrap_or_else(|error| Some(roles::error_of(&error))) {
            return Err(AdminRefusal::Role(error));
        }
    }
    Ok(())
}
