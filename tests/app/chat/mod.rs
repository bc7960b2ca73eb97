//! A front end for tests: it keeps messages as a channel would, and tells the application what
//! became of them.

#[path = "../../support/database.rs"]
mod database;
mod members;
mod message;
mod play;
mod tournaments;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use mancala_bot::unstable::app::{
    App, BoardPress, Caller, Change, Outgoing, Page, Placement, Pressed, Reply, Request, Seeds,
    SendResult, TimeSource,
};
use mancala_bot::unstable::discord::markdown;
use mancala_bot::unstable::game::duel::DailyStart;
use mancala_bot::unstable::game::{Locale, Timestamp};
use mancala_bot::unstable::service::{MessageUpdate, Responder, Service};
use mancala_bot::unstable::store::{
    ChannelId, Location, MemberRole, MessageId, PostError, RoleError, Store,
};
use mancala_bot::unstable::view::{self, Host, Language, View};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::SetOnce;

use crate::players::{DAY, NOON};

pub use self::members::{CHANNEL, Member, admin, member};
pub use self::message::Message;
pub use self::play::Table;
pub use self::tournaments::{distant_plan, entrants, plan};

/// More rounds of the outbox than any test needs, so that a job that never ends fails its test.
const MAX_ROUNDS: usize = 2000;
const PROOF_TIMEOUT: Duration = Duration::from_secs(180);

pub struct Chat {
    pub app: Arc<App>,
    service: Service,
    runtime: Runtime,
    pub daily_start: DailyStart,
    /// What Discord says to each post in a channel, if it does not take it.
    pub posts_fail: Cell<Option<SendResult>>,
    /// The same for each edit.
    pub edits_fail: Cell<Option<SendResult>>,
    pub threads_fail: Cell<bool>,
    pub roles_fail: Cell<Option<RoleError>>,
    /// The roles that the bot has given.
    pub roles: RefCell<Vec<MemberRole>>,
    deleted_channels: RefCell<Vec<ChannelId>>,
    /// Every post that was attempted in a channel.
    pub attempted_posts: RefCell<Vec<Page>>,
    /// The time and the message of every edit that the outbox attempted.
    pub attempted_edits: RefCell<Vec<(i64, MessageId)>>,
    messages: RefCell<BTreeMap<MessageId, Message>>,
    last_id: Cell<u64>,
    clock: Arc<AtomicI64>,
    folder: TempDir,
}

pub fn view(language: Language, now: Timestamp) -> View<'static> {
    View {
        language,
        host: Host {
            invite_link: Some("https://example.org/invite"),
            ..Host::default()
        },
        now,
    }
}

fn boot(folder: &TempDir, clock: &Arc<AtomicI64>, daily_start: DailyStart) -> Arc<App> {
    let store = Store::open(&folder.path().join("mancala.db")).unwrap();
    let app = App::new(
        store,
        TimeSource::Manual(clock.clone()),
        Seeds::Counting(0.into()),
        daily_start,
    );
    app.start_serving(2).unwrap();
    app.health().set_shard(0, true);
    app.health().set_shard(1, true);
    hear_discord(&app);
    app.tick().unwrap();
    app
}

/// Stands for the heartbeats and probes of a front end.
fn hear_discord(app: &App) {
    app.health().record_frame(0);
    app.health().record_frame(1);
    app.health().record_response();
}

impl Chat {
    pub fn new() -> Chat {
        Chat::starting(DailyStart::Classic)
    }

    pub fn starting(daily_start: DailyStart) -> Chat {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        database::write_empty(&folder.path().join("mancala.db"));
        let clock = Arc::new(AtomicI64::new(NOON));
        let app = boot(&folder, &clock, daily_start);
        let runtime = Builder::new_current_thread().enable_time().build().unwrap();
        Chat {
            service: Service::new(app.clone(), runtime.handle().clone(), 0),
            runtime,
            app,
            daily_start,
            posts_fail: Cell::default(),
            edits_fail: Cell::default(),
            attempted_posts: RefCell::default(),
            attempted_edits: RefCell::default(),
            threads_fail: Cell::default(),
            roles_fail: Cell::default(),
            roles: RefCell::default(),
            deleted_channels: RefCell::default(),
            messages: RefCell::default(),
            last_id: Cell::new(700),
            clock,
            folder,
        }
    }

    /// Restarts the application, as if it had been killed after its last request.
    pub fn restart(&mut self) {
        self.app = boot(&self.folder, &self.clock, self.daily_start);
        self.service = Service::new(self.app.clone(), self.runtime.handle().clone(), 0);
    }

    /// Drops a shard's connection, and makes a new one at once.
    pub fn reconnect_shard(&self, shard: u32) {
        self.app.health().set_shard(shard, false);
        self.app.health().set_shard(shard, true);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("mancala.db")).unwrap()
    }

    pub fn execute(&self, sql: &str) {
        self.database().execute_batch(sql).unwrap();
    }

    pub fn count(&self, sql: &str) -> i64 {
        self.database()
            .query_row(sql, [], |row| row.get(0))
            .unwrap()
    }

    // Time

    pub fn set_clock(&self, now: i64) {
        self.clock.store(now, Ordering::SeqCst);
        hear_discord(&self.app);
    }

    /// Moves the clock, and does nothing else.
    pub fn pass(&self, seconds: i64) {
        self.pass_unheard(seconds);
        hear_discord(&self.app);
    }

    /// Moves the clock while nothing arrives from Discord.
    pub fn pass_unheard(&self, seconds: i64) {
        self.clock.fetch_add(seconds, Ordering::SeqCst);
    }

    /// Moves the clock with the timers running.
    pub fn wait(&self, mut seconds: i64) {
        while seconds > 0 {
            // The timers run at least this often, so that one deadline can lead to the next.
            let step = seconds.min(20 * DAY);
            self.pass(step);
            self.settle();
            seconds -= step;
        }
    }

    /// Runs the timers, and delivers all that is due in the outbox.
    pub fn settle(&self) {
        for _ in 0..MAX_ROUNDS {
            self.app.tick().unwrap();
            let due = self.app.due_jobs(100, |_, _| false).unwrap();
            let now = self.app.now().0;
            if due.is_empty()
                && self.count(&format!(
                    "SELECT count(*) FROM outbox WHERE due_at <= {now}"
                )) == 0
            {
                return;
            }
            for outgoing in due {
                self.run_job(outgoing);
            }
        }
        panic!("the outbox is not empty after {MAX_ROUNDS} rounds");
    }

    pub fn await_proofs(&self) {
        self.await_solver(|| self.count("SELECT count(*) FROM unproved_reviews") == 0);
    }

    /// Waits for the solver, whose threads run in real time and yield to every other test.
    #[track_caller]
    pub fn await_solver(&self, is_done: impl Fn() -> bool) {
        let started = Instant::now();
        while !is_done() {
            assert!(
                started.elapsed() < PROOF_TIMEOUT,
                "the solver has not finished"
            );
            self.settle();
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn run_job(&self, outgoing: Outgoing) {
        let receipt = outgoing.receipt;
        self.app
            .report(receipt, self.send_job(outgoing), self.app.now())
            .unwrap();
    }

    fn send_job(&self, outgoing: Outgoing) -> SendResult {
        let Outgoing {
            channel,
            change,
            locale,
            ..
        } = outgoing;
        if let Change::Edit(id, _) = change {
            self.attempted_edits
                .borrow_mut()
                .push((self.app.now().0, id));
        }
        match change {
            _ if self.deleted_channels.borrow().contains(&channel) => {
                SendResult::Refused(PostError::ChannelGone)
            }
            Change::Edit(id, _) if !self.messages.borrow().contains_key(&id) => {
                SendResult::MessageGone
            }
            Change::OpenThread(..) if self.threads_fail.get() => {
                SendResult::Refused(PostError::Refused)
            }
            Change::OpenThread(id, _) => SendResult::Sent(Some(id)),
            Change::GiveRole(_) if let Some(fault) = self.roles_fail.get() => {
                SendResult::RoleRefused(fault)
            }
            Change::GiveRole(champion) | Change::TakeRole(champion) => {
                let mut roles = self.roles.borrow_mut();
                roles.retain(|&held| held != champion);
                roles.extend(matches!(change, Change::GiveRole(_)).then_some(champion));
                SendResult::Sent(None)
            }
            Change::Post(page) => {
                self.attempted_posts.borrow_mut().push(page.clone());
                self.posts_fail.get().unwrap_or_else(|| {
                    SendResult::Sent(Some(self.post(channel, false, page, &locale).id))
                })
            }
            Change::Edit(id, page) => self
                .edits_fail
                .get()
                .unwrap_or_else(|| SendResult::Sent(Some(self.edit(id, page, &locale).id))),
            Change::Delete(id) => {
                self.messages.borrow_mut().remove(&id);
                SendResult::Sent(None)
            }
        }
    }

    // What members do

    #[track_caller]
    pub fn send(&self, who: &Caller, request: Request) -> Message {
        self.show(who, self.decide(who, request))
    }

    /// Presses the button as `message` shows it, which may be out of date.
    #[track_caller]
    pub fn press(&self, who: &Caller, message: &Message, label: &str) -> Message {
        let (caller, request) = self.pressing(who, message, label);
        self.send(&caller, request)
    }

    /// Presses a button that the board does not show.
    pub fn press_unshown(&self, who: &Caller, board: &Message, press: BoardPress) -> Message {
        let caller = Caller {
            pressed: Some(Pressed {
                message: board.id,
                button_still_shown: true,
                is_private: board.private,
            }),
            ..who.clone()
        };
        self.send(&caller, Request::Board(board.board().version, press))
    }

    /// Makes a press that is saved, but whose reply is never sent or reported.
    #[track_caller]
    pub fn press_unanswered(&self, who: &Caller, message: &Message, label: &str) -> Reply {
        let (caller, request) = self.pressing(who, message, label);
        self.app.handle(&caller, &request).unwrap()
    }

    #[track_caller]
    pub fn pressing(&self, who: &Caller, message: &Message, label: &str) -> (Caller, Request) {
        let Some(request) = message.button(label) else {
            panic!(
                "no button {label:?} among {:?} on {:?}",
                message.labels(),
                message.text
            )
        };
        // Go through the button's id, as Discord would send it back.
        let request = Request::from_id(&request.id()).unwrap();
        let now_shown = self
            .messages
            .borrow()
            .get(&message.id)
            .map(|shown| shown.screen.rows.concat());
        let button_still_shown = now_shown
            .unwrap_or_default()
            .iter()
            .any(|button| button.request == request);
        let pressed = Some(Pressed {
            message: message.id,
            button_still_shown,
            is_private: message.private,
        });
        (
            Caller {
                channel: message.channel,
                pressed,
                ..who.clone()
            },
            request,
        )
    }

    /// Returns the reply to a request, without showing it.
    #[track_caller]
    pub fn decide(&self, who: &Caller, request: Request) -> Reply {
        let mut admission = self.service.admit(who, &request).unwrap();
        let send = |outgoing| async { self.send_job(outgoing) };
        self.runtime
            .block_on(self.service.decide(&mut admission, who, request, send))
            .unwrap()
    }

    /// Shows a reply and its follow-ups. Returns the message as it then is.
    pub fn show(&self, who: &Caller, reply: Reply) -> Message {
        let mut answer = Answer {
            chat: self,
            who,
            message: None,
        };
        self.runtime
            .block_on(self.service.respond(who, reply, &mut answer));
        let id = answer.message.or(who.pressed_message()).unwrap();
        self.messages.borrow()[&id].clone()
    }

    /// Shows a reply that waits for the solver, and lets a later press overtake it: that press is
    /// answered in full before the solver's follow-up is released.
    pub fn overtake(&self, (who, first): (Caller, Request), (later_who, later): (Caller, Request)) {
        let mut reply = self.app.handle(&who, &first).unwrap();
        let release = Arc::new(SetOnce::new());
        let pending = reply
            .pending
            .as_mut()
            .expect("a reply that waits for the solver");
        let solved = std::mem::replace(&mut pending.done, release.clone());
        let answer = |who| Answer {
            chat: self,
            who,
            message: None,
        };
        let (mut first_answer, mut later_answer) = (answer(&who), answer(&later_who));
        let press_on = async {
            let reply = self.app.handle(&later_who, &later).unwrap();
            self.service
                .respond(&later_who, reply, &mut later_answer)
                .await;
            solved.wait().await;
            release.set(()).unwrap();
        };
        self.runtime.block_on(async {
            tokio::join!(
                self.service.respond(&who, reply, &mut first_answer),
                press_on
            )
        });
    }

    /// Reports how the sending of a reply went.
    pub fn fail(&self, reply: Reply, result: SendResult) {
        self.app
            .report(reply.receipt.unwrap(), result, self.app.now())
            .unwrap();
    }

    // What stands in the channels

    pub fn location_of(&self, board: &Message) -> Location {
        let store = Store::open(&self.path("mancala.db")).unwrap();
        store.read(|db| db.board_location(board.game().id)).unwrap()
    }

    pub fn current(&self, message: &Message) -> Message {
        self.messages.borrow()[&message.id].clone()
    }

    pub fn delete(&self, message: &Message) {
        self.messages.borrow_mut().remove(&message.id);
    }

    pub fn delete_channel(&self, channel: ChannelId) {
        self.messages
            .borrow_mut()
            .retain(|_, message| message.channel != channel);
        self.deleted_channels.borrow_mut().push(channel);
    }

    pub fn messages_where(&self, wanted: fn(&Page) -> bool) -> Vec<Message> {
        self.messages
            .borrow()
            .values()
            .filter(|message| wanted(&message.page))
            .cloned()
            .collect()
    }

    pub fn daily_cards(&self) -> Vec<Message> {
        self.messages_where(|page| matches!(page, Page::DailyCard(_)))
    }

    #[track_caller]
    pub fn latest_daily_card(&self) -> Message {
        self.daily_cards().pop().expect("a daily card")
    }

    fn post(&self, channel: ChannelId, private: bool, page: Page, locale: &Locale) -> Message {
        self.last_id.set(self.last_id.get() + 1);
        self.keep(
            MessageId(self.last_id.get()),
            channel,
            private,
            page,
            locale,
        )
    }

    fn edit(&self, id: MessageId, page: Page, locale: &Locale) -> Message {
        let old = self.messages.borrow()[&id].clone();
        self.keep(id, old.channel, old.private, page, locale)
    }

    fn keep(
        &self,
        id: MessageId,
        channel: ChannelId,
        private: bool,
        page: Page,
        locale: &Locale,
    ) -> Message {
        let screen = view::screen(view(Language::of(locale), self.app.now()), page.clone());
        let message = Message {
            id,
            channel,
            private,
            page,
            text: markdown::render(&screen.text, &[]),
            screen,
        };
        self.messages.borrow_mut().insert(id, message.clone());
        message
    }
}

/// The answer to one request.
struct Answer<'a> {
    chat: &'a Chat,
    who: &'a Caller,
    message: Option<MessageId>,
}

impl Responder for Answer<'_> {
    async fn show(&mut self, reply: Reply, update: Option<MessageUpdate>) -> SendResult {
        if let Some(update) = update
            && !self.chat.service.order.lock(update).await.begin_send(false)
        {
            return SendResult::Superseded;
        }
        let shown = match update {
            Some(update) => self.chat.edit(update.message, reply.page, &reply.locale),
            None => self.chat.post(
                self.who.channel,
                reply.placement != Placement::Public,
                reply.page,
                &reply.locale,
            ),
        };
        self.message = Some(shown.id);
        SendResult::Sent(self.message)
    }
}
