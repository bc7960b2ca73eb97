//! Showing a reply: when to acknowledge first, and what to do when a send fails.

use tokio::time::timeout;

use super::interaction::Interaction;
use crate::app::{ChallengeRefusal, Page, Placement, Receipt, Reply, SendResult};
use crate::discord::limits::{DEFER_AFTER, DEFER_BEHIND_UPLOADS_AFTER};
use crate::discord::message::Message;
use crate::discord::rest::RestError;
use crate::discord::upload_window::LARGE_FILE;
use crate::service::{MessageUpdate, Responder};
use crate::store::PostError;
use crate::timing::{self, ANSWER_BACKOFF};
use crate::view::{self, FilesRefused, Screen};

impl Responder for Interaction {
    async fn show(&mut self, reply: Reply, update: Option<MessageUpdate>) -> SendResult {
        let bot = self.bot.clone();
        self.locale = reply.locale;
        let is_for_a_rival = reply.placement == Placement::Public && is_for_a_rival(&reply.page);
        let screen = view::screen(bot.view(&self.locale), reply.page);
        let result = if reply.receipt.is_some_and(Receipt::has_fallback) {
            // The outbox repairs this board, and draws it as it is by then.
            self.try_show(screen, reply.placement, update).await
        } else {
            self.show_with_retries(screen, reply.placement, update)
                .await
        };
        if is_for_a_rival && self.answer_is_private() {
            let refusal = view::screen(
                bot.view(&self.locale),
                Page::Refusal(ChallengeRefusal::ForcedPrivate.into()),
            );
            self.send(&bot.message(refusal), Placement::Private)
                .await
                .ok();
            return SendResult::Unavailable;
        }
        result.unwrap_or_else(|error| result_of(&error))
    }
}

impl Interaction {
    /// Tries for as long as the interaction's token lasts, so that no "thinking" message stays for
    /// good.
    async fn show_with_retries(
        &mut self,
        screen: Screen,
        placement: Placement,
        update: Option<MessageUpdate>,
    ) -> Result<SendResult, RestError> {
        let bot = self.bot.clone();
        let mut result = self.try_show(screen.clone(), placement, update).await;
        let Ok(_retrying) = bot.retrying_answers.try_acquire() else {
            return result;
        };
        let mut retries = 0;
        while result.as_ref().is_err_and(RestError::is_transient)
            && self.can_send_again()
            && bot
                .service
                .sleep_unless_stopping(ANSWER_BACKOFF.pause(retries))
                .await
        {
            retries += 1;
            result = if self.received_at.elapsed() > timing::MAX_UPLOAD_WAIT.get()
                && Message::upload_size(&screen).is_some()
            {
                let text = view::without_files(
                    bot.view(&self.locale),
                    screen.clone(),
                    FilesRefused::Delayed,
                );
                let result = self.try_show(text, placement, update).await;
                result.map(|result| match result {
                    SendResult::Sent(message) => SendResult::SentWithoutFiles(message),
                    other => other,
                })
            } else {
                self.try_show(screen.clone(), placement, update).await
            };
        }
        result
    }

    async fn try_show(
        &mut self,
        screen: Screen,
        placement: Placement,
        update: Option<MessageUpdate>,
    ) -> Result<SendResult, RestError> {
        let bot = self.bot.clone();
        let private = placement != Placement::Public;
        let screen = if bot.uploads.has_room_to_animate() {
            screen
        } else {
            screen.still()
        };
        if Message::upload_size(&screen)
            .is_some_and(|bytes| bytes > LARGE_FILE || bot.uploads.is_slow())
        {
            self.defer(private).await;
        }
        let permit = timeout(
            timing::MAX_UPLOAD_WAIT.get(),
            bot.send_permit(&screen, update),
        );
        let Ok(mut permit) = self
            .defer_if_slow(DEFER_BEHIND_UPLOADS_AFTER, private, permit)
            .await
        else {
            tracing::warn!("a picture waited a minute to be uploaded");
            return Err(RestError::default());
        };
        if self.has_expired() {
            return Ok(SendResult::Unavailable);
        }
        if !permit.begin_send(!self.is_acknowledged()) {
            drop(permit);
            self.defer(private).await;
            return Ok(SendResult::Superseded);
        }
        let Ok(message) = self
            .defer_if_slow(DEFER_AFTER, private, bot.draw(screen))
            .await
        else {
            return Ok(SendResult::Refused(PostError::Refused));
        };
        // Behind a queue, Discord's own delay could make a picture too late to be the first answer.
        if message.upload.is_some() && bot.uploads.has_queue() {
            self.defer(private).await;
        }
        match self.send(&message, placement).await {
            Err(error) if let Some(plain) = message.without_files(&bot, &self.locale, &error) => {
                self.send(&plain, placement)
                    .await
                    .map(SendResult::SentWithoutFiles)
            }
            sent => sent.map(SendResult::Sent),
        }
    }
}

/// Returns whether a page is useless unless another member can see it.
fn is_for_a_rival(page: &Page) -> bool {
    match page {
        Page::Challenge(_) => true,
        Page::Board(board) => board.named.game.is_between_members(),
        _ => false,
    }
}

fn result_of(error: &RestError) -> SendResult {
    if error.may_have_succeeded {
        SendResult::Unknown
    } else if matches!(error.status, 400 | 403 | 413) && !error.refuses_the_bot() {
        SendResult::Refused(PostError::Refused)
    } else {
        SendResult::Unavailable
    }
}
