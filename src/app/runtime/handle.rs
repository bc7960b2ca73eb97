//! Answering a request: running its flow, and making a reply of what that returns.

use std::sync::atomic::Ordering;

use super::route::{self, Flow, ReadFlow, Visibility, WriteFlow};
use super::{outbox, timers};
use crate::app::api::{Caller, Outgoing, Page, Receipt, Reply, Request, SolverTask, SystemRefusal};
use crate::app::context::{Draft, Transaction, language};
use crate::app::tournament::presence;
use crate::app::{App, log_failure};
use crate::store::{Reader, StoreError, StoreResult};

/// A reply, with the solver work that it asks for.
type Decision = (Reply, Option<(SolverTask, Option<Request>)>);

impl App {
    /// Handles a request. After an `Err` or a refusal, none of what it asked for has been done.
    pub fn handle(&self, caller: &Caller, request: &Request) -> StoreResult<Reply> {
        let route = route::route(request);
        let decision = match route.flow {
            Flow::Read(flow) => self.run_read_flow(caller, request, route.visibility, flow),
            Flow::Write(flow) => {
                self.write(|tx| self.run_write_flow(tx, caller, request, route.visibility, flow))
            }
        };
        if let Err(StoreError::Corrupt(_)) = decision {
            self.health.record_corruption();
        }
        let (mut reply, mut task) = decision?;
        if let Page::Analysis(page) = &mut reply.page {
            task = self.solver.fill_analysis(caller.player, page);
        }
        if matches!(reply.page, Page::Erased) {
            self.log_holds_erased.store(true, Ordering::SeqCst);
            self.flush_erased();
        }
        Ok(match task {
            Some((task, then)) => self
                .solver
                .start_for_reply(caller.player, reply, task, then),
            None => reply,
        })
    }

    fn run_write_flow(
        &self,
        tx: &Transaction,
        caller: &Caller,
        request: &Request,
        visibility: Visibility,
        flow: WriteFlow,
    ) -> StoreResult<Decision> {
        // These two are outside the savepoint: even if the request is refused, its caller has
        // turned up, and a deadline has passed.
        presence::record(tx, caller, request)?;
        timers::settle(tx, &tx.db.due_games_of(caller.player, tx.now)?)?;
        let draft = Draft::or_refusal(tx.db.savepoint(|| {
            tx.update_caller_names(caller)?;
            language::record_server_locale(tx, caller)?;
            let draft = flow(tx, caller)?;
            // Refusing now takes the move back, so that no game waits for a reply that is not
            // queued.
            if let Some((task, _)) = draft.task
                && !matches!(
                    request,
                    Request::Refresh(..) | Request::RefreshPuzzle { .. }
                )
                && self.solver.is_too_busy_for(task)
            {
                return Err(SystemRefusal::Busy.into());
            }
            Ok(draft)
        }))?;
        let mut first_post = None;
        if let Some((job, post)) = draft.first_post
            && let Some(outgoing) = outbox::prepare(tx, job)?
        {
            let receipt = Receipt::FirstPost(job, post);
            first_post = Some(Box::new((
                Outgoing {
                    receipt,
                    ..outgoing
                },
                post,
            )));
        }
        let (reply, task) = decide(tx.reader(), caller, draft, visibility, tx.number)?;
        Ok((
            Reply {
                first_post,
                ..reply
            },
            task,
        ))
    }

    /// Runs a flow that only reads. This writes only for a deadline, a first visit to a tournament's
    /// game or a new name, and answers even if that write fails.
    fn run_read_flow(
        &self,
        caller: &Caller,
        request: &Request,
        visibility: Visibility,
        flow: ReadFlow,
    ) -> StoreResult<Decision> {
        let (now, number) = (self.now(), self.next_number());
        let (overdue, visit) = self.store.read(|db| -> StoreResult<_> {
            Ok((
                timers::overdue_for(db, caller.player, now)?,
                presence::first_visit(db, caller, request)?,
            ))
        })?;
        if !overdue.is_empty() || visit.is_some() {
            log_failure(self.write(|tx| {
                presence::record(tx, caller, request)?;
                timers::settle(tx, &overdue)
            }));
        }
        let mut renamed = false;
        let decision = self.store.read(|db| {
            let outcome = flow(db, now, caller);
            renamed = outcome.is_ok()
                && caller.is_up_to_date()
                && db.has_other_names(caller.player, caller.server, &caller.names)?;
            decide(db, caller, Draft::or_refusal(outcome)?, visibility, number)
        });
        if renamed {
            log_failure(self.write(|tx| tx.update_caller_names(caller)));
        }
        decision
    }
}

/// Gives a draft its place, its language and its number.
fn decide(
    db: Reader,
    caller: &Caller,
    draft: Draft,
    visibility: Visibility,
    number: u64,
) -> StoreResult<Decision> {
    let placement = match draft.placement {
        Some(placement) => placement,
        None => visibility.placement(db, caller)?,
    };
    let reply = Reply {
        locale: language::of_reply(db, caller, &draft.page, placement)?,
        page: draft.page,
        placement,
        number,
        receipt: draft.receipt,
        first_post: None,
        pending: None,
    };
    Ok((reply, draft.task))
}
