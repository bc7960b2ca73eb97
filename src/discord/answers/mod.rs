//! One interaction, from its arrival to its answer: admit it, let the application decide, and show the reply.

pub mod incoming;
mod responder;

use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, SemaphorePermit};
use tokio::time::{sleep_until, timeout};
use tracing::Instrument;

use self::responder::{InteractionResponder, SentMessage};
use super::limits::{Admitted, Cost};
use super::message::Message;
use super::rest::{RestError, id_in};
use super::{Bot, outbox, roles};
use crate::app::admin::Trial;
use crate::app::{
    Admin, AdminRefusal, Caller, Pending, Placement, Posting, Redraw, Reply, Request, SystemRefusal,
};
use crate::game::MessageId;
use crate::view::{self, Screen};

/// Half of Discord's three seconds, which leaves the other half for the trip there and back.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// Sooner when the line is behind, since the acknowledgement will be slowed too.
const DEFER_BEHIND_UPLOADS_AFTER: Duration = Duration::from_millis(500);
/// Solver work that ends this soon is waited for, so that the player sees one update and not two.
const BRIEF_WAIT: Duration = Duration::from_millis(800);
const MAX_SOLVER_WAIT: Duration = Duration::from_secs(60);
/// For the line, or for other members' exports and replays.
const MAX_WAIT: Duration = Duration::from_secs(60);
const LANGUAGE_TIMEOUT: Duration = Duration::from_millis(100);
const TRIAL_PATIENCE: Duration = Duration::from_secs(3);

/// What became of a reply.
enum Fate {
    Shown(SentMessage),
    /// A newer update of the same board is shown in its place.
    Outdated,
    /// It may have been shown, or not.
    Unknown,
    Lost,
    /// Discord would not take it as it was.
    Rejected,
}

/// Takes the interaction on if the limits allow, and answers it either way.
fn accept(
    mut responder: InteractionResponder,
    caller: Caller,
    request: Result<Request, SystemRefusal>,
) {
    responder.locale = caller.locale.clone();
    let bot = responder.bot.clone();
    let span = responder.span();
    bot.metrics.count_interaction(responder.is_press);
    let admitted = request.and_then(|request| Ok((admit(&responder, &caller, &request)?, request)));
    let work = async move {
        match admitted {
            Ok((_places, request)) => answer(responder, &caller, request).await,
            Err(refusal) => refuse(responder, &caller, refusal).await,
        }
    };
    bot.tasks.spawn_on(work.instrument(span), &bot.runtime);
}

fn admit(
    responder: &InteractionResponder,
    caller: &Caller,
    request: &Request,
) -> Result<(Admitted, OwnedSemaphorePermit), SystemRefusal> {
    let bot = &responder.bot;
    if bot.stopping.is_cancelled() {
        return Err(SystemRefusal::Restarting);
    }
    let admitted =
        bot.member_limits
            .admit(caller.player, Cost::of(request), responder.received_at)?;
    let place = bot
        .capacity
        .clone()
        .try_acquire_owned()
        .map_err(|_| SystemRefusal::Busy)?;
    Ok((admitted, place))
}

/// For a refusal that the application did not make. Trouble with the database must not delay it.
async fn refuse(mut responder: InteractionResponder, caller: &Caller, refusal: SystemRefusal) {
    let (bot, asker) = (responder.bot.clone(), caller.clone());
    bot.metrics.count_refusal(&refusal);
    let chosen = timeout(
        LANGUAGE_TIMEOUT,
        bot.read(move |app| app.language_of(&asker)),
    )
    .await;
    let locale = chosen
        .ok()
        .and_then(Result::ok)
        .unwrap_or_else(|| caller.locale.clone());
    let screen = view::screen(bot.view(&locale), Reply::refusal(refusal).page);
    responder
        .show(&Message::new(screen), Placement::Private)
        .await
        .ok();
}

async fn answer(mut responder: InteractionResponder, caller: &Caller, request: Request) {
    let bot = responder.bot.clone();
    let likely_private = !request.likely_public();
    let nonce = responder.id.get();
    let work = async {
        let place = bulky_place(&bot, &request).await?;
        Ok((decide(&bot, caller, request, nonce).await?, place))
    };
    let (reply, bulky_place) =
        match defer_if_slow(&mut responder, DEFER_AFTER, likely_private, work).await {
            Ok(decided) => decided,
            Err(refusal) => return refuse(responder, caller, refusal).await,
        };
    responder.locale = reply.locale;
    let screen = view::screen(bot.view(&responder.locale), reply.page);
    let fate = deliver(&mut responder, screen, reply.placement, reply.redraw, None).await;
    drop(bulky_place);
    report(&bot, reply.posting, reply.redraw, &fate).await;
    match fate {
        Fate::Shown(shown) => follow_solver(&mut responder, caller, reply.pending, shown).await,
        Fate::Rejected => refuse(responder, caller, SystemRefusal::NotShown).await,
        Fate::Outdated | Fate::Unknown | Fate::Lost => {}
    }
}

async fn bulky_place<'a>(
    bot: &'a Bot,
    request: &Request,
) -> Result<Option<SemaphorePermit<'a>>, SystemRefusal> {
    if Cost::of(request) != Cost::LargeFile {
        return Ok(None);
    }
    let place = timeout(MAX_WAIT, bot.bulky.acquire())
        .await
        .map_err(|_| SystemRefusal::Busy)?;
    Ok(place.ok())
}

/// Waits for `work`, and acknowledges the interaction meanwhile if it reaches the age of `limit`.
async fn defer_if_slow<T>(
    responder: &mut InteractionResponder,
    limit: Duration,
    private: bool,
    work: impl Future<Output = T>,
) -> T {
    tokio::pin!(work);
    tokio::select! {
        biased;
        outcome = &mut work => outcome,
        () = sleep_until(responder.received_at + limit) => {
            let (outcome, ()) = tokio::join!(work, responder.defer(private));
            outcome
        }
    }
}

async fn ask(bot: &Bot, caller: &Caller, request: Request) -> Result<Reply, SystemRefusal> {
    let caller = caller.clone();
    if request.is_read_only() {
        bot.read(move |app| app.handle(&caller, &request)).await
    } else {
        bot.write(move |app| app.handle(&caller, &request)).await
    }
}

async fn decide(
    bot: &Bot,
    caller: &Caller,
    request: Request,
    nonce: u64,
) -> Result<Reply, SystemRefusal> {
    if let Err(refusal) = check_champion_role(bot, caller, &request).await {
        let (asker, reply) = (caller.clone(), Reply::refusal(refusal));
        let mut reply = reply;
        reply.locale = bot.read(move |app| app.language_of(&asker)).await?;
        return Ok(reply);
    }
    let mut reply = ask(bot, caller, request).await?;
    if let Placement::Trial { channel, trial } = reply.placement {
        let nonce = match trial {
            Trial::Card { nonce, .. } => nonce,
            Trial::DailyChannel { .. } => nonce,
        };
        let greeting = Message::new(view::screen(bot.view(&reply.locale), reply.page));
        let posted = bot
            .send(outbox::post(channel, &greeting, nonce).retry_for(TRIAL_PATIENCE))
            .await;
        if let Err(error) = &posted {
            tracing::warn!("a trial post was not delivered to channel {channel}: {error}");
        }
        let message = posted
            .ok()
            .and_then(|answer| id_in(&answer.body))
            .map(MessageId);
        let tried = Admin::Tried {
            trial,
            channel,
            message,
        };
        return ask(bot, caller, Request::Admin(tried)).await;
    }
    if let Some(Pending { done, then }) = reply.pending.clone()
        && timeout(BRIEF_WAIT, done.cancelled()).await.is_ok()
        && let Ok(finished) = ask(bot, &without_press(caller), then).await
    {
        reply.page = finished.page;
        reply.pending = finished.pending;
        if reply.redraw.is_some() {
            reply.redraw = finished.redraw;
        }
    }
    Ok(reply)
}

/// The application cannot see a server's roles, so a setup that names one is checked before it gets there.
async fn check_champion_role(
    bot: &Bot,
    caller: &Caller,
    request: &Request,
) -> Result<(), AdminRefusal> {
    if let Request::Admin(Admin::Setup(changes)) = request
        && let (Some(server), Some(role), true) =
            (caller.server, changes.champion_role, caller.manages_server)
    {
        let found = roles::find_error(bot, server, role, Some(caller)).await;
        if let Some(fault) = found.unwrap_or_else(|error| Some(roles::error_of(&error))) {
            return Err(AdminRefusal::Role(fault));
        }
    }
    Ok(())
}

fn without_press(caller: &Caller) -> Caller {
    Caller {
        pressed: None,
        ..caller.clone()
    }
}

/// Draws and sends a screen once the line has room. It `replaces` an earlier answer, or else is the first.
async fn deliver(
    responder: &mut InteractionResponder,
    screen: Screen,
    placement: Placement,
    redraw: Option<Redraw>,
    replaces: Option<SentMessage>,
) -> Fate {
    let bot = responder.bot.clone();
    let private = placement != Placement::Public;
    if Message::has_large_file(&screen) {
        responder.defer(private).await;
    }
    let send_permit = timeout(MAX_WAIT, bot.send_permit(&screen, redraw));
    let Ok(mut send_permit) =
        defer_if_slow(responder, DEFER_BEHIND_UPLOADS_AFTER, private, send_permit).await
    else {
        tracing::warn!("an answer was dropped after waiting a minute for the line");
        return Fate::Lost;
    };
    if responder.is_lost() {
        return Fate::Lost;
    }
    if let Some(turn) = &mut send_permit.turn {
        // An interaction that still needs its first answer may as well have the picture.
        if turn.is_overtaken() || (turn.is_outdated() && responder.is_acknowledged()) {
            drop(send_permit);
            responder.defer(private).await;
            return Fate::Outdated;
        }
        turn.mark_sent();
    }

    let Ok(mut message) = defer_if_slow(responder, DEFER_AFTER, private, bot.draw(screen)).await
    else {
        return Fate::Rejected;
    };
    loop {
        let outcome = match replaces {
            Some(shown) => responder.edit(shown, &message).await,
            None => responder.show(&message, placement).await,
        };
        match outcome {
            Ok(shown) => return Fate::Shown(shown),
            Err(error)
                if let Some(plain) = message.without_files(bot.view(&responder.locale), &error) =>
            {
                message = plain
            }
            Err(error) => return fate_of(&error),
        }
    }
}

fn fate_of(error: &RestError) -> Fate {
    if error.may_have_succeeded {
        Fate::Unknown
    } else if matches!(error.status, 400 | 403 | 413) {
        Fate::Rejected
    } else {
        Fate::Lost
    }
}

/// Tells the application where its new message went, or whether its board is up to date.
async fn report(bot: &Bot, posting: Option<Posting>, redraw: Option<Redraw>, fate: &Fate) {
    if let Some(redraw) = redraw {
        match fate {
            Fate::Shown(_) => bot.app.redrawn(redraw),
            Fate::Outdated => {}
            Fate::Unknown | Fate::Lost | Fate::Rejected => {
                bot.write(move |app| app.not_redrawn(redraw)).await.ok();
            }
        }
    }
    if let Some(posting) = posting {
        match *fate {
            Fate::Shown(shown) => bot
                .write(move |app| app.posted(posting, shown.message))
                .await
                .ok(),
            Fate::Lost | Fate::Rejected => bot.write(move |app| app.not_posted(posting)).await.ok(),
            // If it was shown after all, its first press will say where.
            Fate::Outdated | Fate::Unknown => None,
        };
    }
}

/// Replaces a "still working" answer when the work is done, well within the token's 15 minutes.
async fn follow_solver(
    responder: &mut InteractionResponder,
    caller: &Caller,
    mut pending: Option<Pending>,
    shown: SentMessage,
) {
    let bot = responder.bot.clone();
    // More than one round is needed only if the position changed while the solver was thinking.
    for _ in 0..3 {
        let Some(Pending { done, then }) = pending else {
            return;
        };
        timeout(MAX_SOLVER_WAIT, done.cancelled()).await.ok();
        let Ok(reply) = ask(&bot, &without_press(caller), then).await else {
            return;
        };
        let screen = view::screen(bot.view(&reply.locale), reply.page);
        let fate = deliver(
            responder,
            screen,
            reply.placement,
            reply.redraw,
            Some(shown),
        )
        .await;
        report(&bot, None, reply.redraw, &fate).await;
        pending = reply.pending;
    }
}
