//! One interaction, from its arrival to its answer.

pub mod incoming;
mod interaction;

use std::time::Duration;

use tokio::time::timeout;
use tracing::Instrument;

use self::interaction::Interaction;
use super::message::Message;
use super::rest::RestError;
use super::{Bot, outbox, roles};
use crate::app::{
    Admin, AdminRefusal, Caller, Page, Placement, Refusal, Reply, Request, SystemRefusal,
};
use crate::delivery::{MessageUpdate, SendResult};
use crate::service::{Admission, Responder};
use crate::store::PostError;
use crate::view;

/// When to defer a slow answer: half of Discord's three seconds, which leaves half for the round
/// trip.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// When to defer an answer that waits for the upload window. It is sooner, because queued uploads
/// slow the deferral too.
const DEFER_BEHIND_UPLOADS_AFTER: Duration = Duration::from_millis(500);
const MAX_UPLOAD_WAIT: Duration = Duration::from_secs(60);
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

impl Responder for Interaction {
    async fn show(&mut self, reply: Reply, update: Option<MessageUpdate>) -> SendResult {
        let bot = self.bot.clone();
        self.locale = reply.locale;
        let screen = view::screen(bot.view(&self.locale), reply.page);
        let private = reply.placement != Placement::Public;
        if Message::has_large_file(&screen) {
            self.defer(private).await;
        }

        let permit = timeout(MAX_UPLOAD_WAIT, bot.send_permit(&screen, update));
        let Ok(mut permit) = self
            .defer_if_slow(DEFER_BEHIND_UPLOADS_AFTER, private, permit)
            .await
        else {
            tracing::warn!("an answer was dropped after waiting a minute to be uploaded");
            return SendResult::Unavailable;
        };
        if self.has_expired() {
            return SendResult::Unavailable;
        }
        if !permit.begin_send(!self.is_acknowledged()) {
            drop(permit);
            self.defer(private).await;
            return SendResult::Superseded;
        }

        let Ok(message) = self
            .defer_if_slow(DEFER_AFTER, private, bot.draw(screen))
            .await
        else {
            return SendResult::Refused(PostError::Refused);
        };
        let result = match self.send(&message, reply.placement).await {
            Err(error) if let Some(plain) = message.without_files(&bot, &self.locale, &error) => {
                self.send(&plain, reply.placement)
                    .await
                    .map(SendResult::SentWithoutFiles)
            }
            sent => sent.map(SendResult::Sent),
        };
        result.unwrap_or_else(|error| result_of(&error))
    }
}

fn result_of(error: &RestError) -> SendResult {
    if error.may_have_succeeded {
        SendResult::Unknown
    } else if matches!(error.status, 400 | 403 | 413) {
        SendResult::Refused(PostError::Refused)
    } else {
        SendResult::Unavailable
    }
}
