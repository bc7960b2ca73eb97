//! One interaction, from its arrival to its answer.

pub mod incoming;
mod interaction;
mod show;

use tokio::time::timeout;
use tracing::Instrument;

use self::interaction::Interaction;
use super::limits::{DEFER_AFTER, LANGUAGE_TIMEOUT};
use super::{Bot, outbox, roles};
use crate::app::{
    Admin, AdminRefusal, Caller, Page, Placement, Refusal, Request, SendResult, SystemRefusal,
};
use crate::service::{Admission, Pool};
use crate::view;

/// Admits the interaction if the limits allow, and answers it either way.
fn accept(interaction: Interaction, caller: Caller, request: Result<Request, Refusal>) {
    let service = interaction.bot.service.clone();
    let span = interaction.span();
    service.metrics.count_interaction(interaction.is_press);
    let admitted = request.and_then(|request| Ok((service.admit(&caller, &request)?, request)));
    let work = async move {
        match admitted {
            Ok((admission, request)) => answer(interaction, admission, &caller, request).await,
            Err(refusal) => refuse(interaction, &caller, refusal).await,
        }
    };
    service.spawn(work.instrument(span));
}

async fn answer(
    mut interaction: Interaction,
    mut admission: Admission,
    caller: &Caller,
    mut request: Request,
) {
    let bot = interaction.bot.clone();
    let likely_private = !request.likely_public();
    let decision = async {
        check_roles(&bot, caller, &mut request).await?;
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
    let chosen = bot
        .service
        .read(Pool::Main, move |app| app.language_of(&asker));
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

/// Checks the roles that a `setup` names. The application cannot, since it does not see a server's
/// roles.
async fn check_roles(
    bot: &Bot,
    caller: &Caller,
    request: &mut Request,
) -> Result<(), AdminRefusal> {
    let (Request::Admin(Admin::Setup(changes)), Some(server)) = (request, caller.server) else {
        return Ok(());
    };
    let named: Vec<_> = changes
        .champion_role
        .into_iter()
        .chain(changes.ping_role)
        .collect();
    if named.is_empty() || !caller.manages_server {
        return Ok(());
    }
    let fetched = roles::ServerRoles::fetch(bot, server).await;
    let known = fetched.map_err(|error| AdminRefusal::Role(roles::error_of(&error)))?;
    if let Some(error) = named
        .into_iter()
        .find_map(|role| known.find_error(role, Some(caller)))
    {
        return Err(AdminRefusal::Role(error));
    }
    changes.cannot_ping = changes
        .ping_role
        .is_some_and(|role| !known.bot_may_ping(role));
    Ok(())
}
