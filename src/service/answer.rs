//! One request, from its admission to its last edit.
//!
//! A front end calls [`Service::admit`], [`Service::decide`] and [`Service::respond`], in that
//! order.

use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

use super::{Admission, Pool, Service, ServiceError};
use crate::app::{
    Caller, Outgoing, Page, Pending, Placement, Receipt, Refusal, Reply, Request, SendResult,
};
use crate::game::{GameError, Timestamp};
use crate::service::MessageUpdate;

/// Solver work that ends this soon is waited for, so that the player sees one update and not two.
const BRIEF_WAIT: Duration = Duration::from_millis(800);
/// Well within the 15 minutes for which Discord lets an answer be edited.
const MAX_SOLVER_WAIT: Duration = Duration::from_secs(60);
/// More than one is needed only if the solver's result calls for further work.
const MAX_FOLLOW_UPS: usize = 3;
const CLAIM_RETRIES: usize = 8;
const RETRY_CLAIM_AFTER: Duration = Duration::from_millis(250);
const PROMPT_SEND: Duration = Duration::from_millis(250);

/// How a front end shows the answer to one request.
pub trait Responder {
    /// Shows a reply. The first call makes the answer, and each later call edits it.
    ///
    /// With an `update`, it must hold that update's [`super::UpdateLock`] while it sends.
    fn show(
        &mut self,
        reply: Reply,
        update: Option<MessageUpdate>,
    ) -> impl Future<Output = SendResult>;
}

impl Service {
    /// Returns the application's reply. `send` is used only if the reply depends on a first post.
    pub async fn decide<F: Future<Output = SendResult>>(
        &self,
        admission: &mut Admission,
        caller: &Caller,
        request: Request,
        send: impl FnOnce(Outgoing) -> F,
    ) -> Result<Reply, ServiceError> {
        self.wait_for_large_file(admission).await?;
        let mut reply = self.ask(Pool::Main, caller, request).await?;
        if let Some(first_post) = reply.first_post.take() {
            let (outgoing, post) = *first_post;
            let receipt = outgoing.receipt;
            let (result, sent_at) = self.timed(send(outgoing)).await;
            self.report(receipt, result, sent_at).await?;
            return self
                .ask(Pool::Main, caller, Request::ShowFirstPost(post, result))
                .await;
        }

        // Registering now stops the follow-ups of earlier presses on the same message.
        let update = update_of(caller, &reply);
        if self.is_newest(update)
            && let Some(Pending { done, then }) = reply.pending.clone()
            && timeout(BRIEF_WAIT, done.wait()).await.is_ok()
            && self.is_newest(update)
            && let Ok(finished) = self.ask(Pool::Main, caller, then).await
        {
            reply.page = finished.page;
            reply.pending = finished.pending;
            if let Some(Receipt::Redraw { .. }) = reply.receipt {
                reply.receipt = finished.receipt;
            }
        }
        Ok(reply)
    }

    /// Shows a reply and reports it, and then edits it whenever the solver finishes what it waits
    /// for. Returns how the first send went.
    pub async fn respond(
        &self,
        caller: &Caller,
        reply: Reply,
        responder: &mut impl Responder,
    ) -> SendResult {
        let (number, mut pending) = (reply.number, reply.pending.clone());
        let update = update_of(caller, &reply);
        let result = self.show(reply, update, responder).await;
        if !result.is_sent() {
            return result;
        }

        // A follow-up keeps its press's number, so it can never overwrite a later press.
        let update = update.or(result
            .message()
            .map(|message| MessageUpdate { message, number }));
        for _ in 0..MAX_FOLLOW_UPS {
            let Some(Pending { done, then }) = pending else {
                break;
            };
            timeout(MAX_SOLVER_WAIT, done.wait()).await.ok();
            if !self.is_newest(update) {
                break;
            }
            let Ok(reply) = self.ask(Pool::Main, caller, then).await else {
                break;
            };
            pending = reply.pending.clone();
            self.show(reply, update, responder).await;
        }
        result
    }

    /// Tells the application how a send went.
    pub async fn report(
        &self,
        receipt: Receipt,
        result: SendResult,
        sent_at: Timestamp,
    ) -> Result<(), ServiceError> {
        if receipt.can_wait(result) {
            // This writes nothing, so it needs no thread.
            return self
                .app
                .report(receipt, result, sent_at)
                .map_err(ServiceError::Database);
        }
        self.write(Pool::Main, move |app| app.report(receipt, result, sent_at))
            .await
    }

    /// Waits for a send. Returns its outcome, and the time to report it with.
    ///
    /// Times are whole seconds. A prompt send is dated from its start, so that the clock agrees
    /// with the deadline that the board shows.
    pub async fn timed<T>(&self, send: impl Future<Output = T>) -> (T, Timestamp) {
        let (started, started_at) = (Instant::now(), self.app.now());
        let outcome = send.await;
        (
            outcome,
            if started.elapsed() < PROMPT_SEND {
                started_at
            } else {
                self.app.now()
            },
        )
    }

    async fn show(
        &self,
        reply: Reply,
        update: Option<MessageUpdate>,
        responder: &mut impl Responder,
    ) -> SendResult {
        let receipt = reply.receipt;
        let (result, sent_at) = self.timed(responder.show(reply, update)).await;
        if let Some(receipt) = receipt {
            // If this fails, the fallback job or the next press repairs the message.
            self.report(receipt, result, sent_at).await.ok();
        }
        result
    }

    /// Returns the application's reply, without waiting for the solver.
    ///
    /// A claim from a page comes with no proof that the gateway is alive. The application then asks
    /// for a heartbeat, and this waits a moment for that.
    pub async fn ask(
        &self,
        pool: Pool,
        caller: &Caller,
        request: Request,
    ) -> Result<Reply, ServiceError> {
        let mut reply = self.ask_once(pool, caller, request.clone()).await?;
        for _ in 0..CLAIM_RETRIES {
            if !matches!(
                reply.page,
                Page::Refusal(Refusal::Game(GameError::ClaimUnconfirmed, _))
            ) {
                break;
            }
            sleep(RETRY_CLAIM_AFTER).await;
            reply = self.ask_once(pool, caller, request.clone()).await?;
        }
        Ok(reply)
    }

    async fn ask_once(
        &self,
        pool: Pool,
        caller: &Caller,
        request: Request,
    ) -> Result<Reply, ServiceError> {
        let caller = caller.clone();
        if request.is_read_only() {
            self.read(pool, move |app| app.handle(&caller, &request))
                .await
        } else {
            self.write(pool, move |app| app.handle(&caller, &request))
                .await
        }
    }

    fn is_newest(&self, update: Option<MessageUpdate>) -> bool {
        update.is_none_or(|update| self.order.register(update))
    }
}

/// Returns the edit that a reply makes, if it replaces the message that was pressed.
fn update_of(caller: &Caller, reply: &Reply) -> Option<MessageUpdate> {
    let message = caller
        .pressed_message()
        .filter(|_| reply.placement == Placement::Update)?;
    Some(MessageUpdate {
        message,
        number: reply.number,
    })
}
