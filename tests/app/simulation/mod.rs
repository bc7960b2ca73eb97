//! A seeded simulation of members, their pages, restarts, restores and failures, a second at a time.
//! The same seed always gives the same run.
//!
//! It plays the front end, and keeps its own record of what members could see and do. The application must agree with that record:
//!
//! - no move is lost or doubled;
//! - every board ends up showing its game;
//! - whoever loses on time had their whole clock.

mod faults;
mod members;
mod referee;
mod restores;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use mancala_bot::unstable::app::{
    App, BoardPress, Caller, Change, Page, Placement, Receipt, Request, Seeds, SendResult,
    TimeSource,
};
use mancala_bot::unstable::game::duel::DailyStart;
use mancala_bot::unstable::store::{ChannelId, MessageId, Store};
use mancala_engine::rng::SeededRng;

use self::faults::{Fault, Faults};
use self::referee::Referee;
use self::restores::Backup;

pub use self::referee::Totals;

const SHARDS: u32 = 2;
const START: i64 = 1_772_884_800;

/// A part of the clock rule to take out, to show that the simulation notices.
#[derive(Clone, Copy, PartialEq)]
pub enum Sabotage {
    None,
    /// Every move counts as shown at once.
    IgnoreUnshownMoves,
    /// A connection counts as heard until it is found dead.
    IgnoreSilence,
    /// A claim from a page counts as proof that the gateway is alive.
    TrustPagesClaims,
    /// An edit that Discord refuses counts as shown.
    IgnoreRefusals,
    /// After a restore, the boards stay as they were.
    RestoreWithoutRedraw,
}

/// A send on its way to Discord.
struct InFlight {
    arrives_at: i64,
    number: u64,
    channel: ChannelId,
    change: Change,
    receipt: Option<Receipt>,
}

#[derive(Clone)]
struct Message {
    channel: ChannelId,
    page: Page,
    /// The number of the last update, since a front end keeps each message's updates in order.
    number: u64,
}

pub struct Simulation {
    path: PathBuf,
    clock: Arc<AtomicI64>,
    /// `None` while the bot is down.
    app: Option<Arc<App>>,
    rng: SeededRng,
    faults: Faults,
    sabotage: Sabotage,
    in_flight: Vec<InFlight>,
    messages: BTreeMap<MessageId, Message>,
    last_id: u64,
    referee: Referee,
    backup: Option<Backup>,
}

/// Runs until members have made this many presses, and panics if an invariant breaks.
pub fn run(folder: &Path, seed: u64, presses: usize, sabotage: Sabotage) -> Totals {
    let mut simulation = Simulation {
        path: folder.join("simulation.db"),
        clock: Arc::new(AtomicI64::new(START)),
        app: None,
        rng: SeededRng::new(b"simulation  ", seed),
        faults: Faults::default(),
        sabotage,
        in_flight: Vec::new(),
        messages: BTreeMap::new(),
        last_id: 0,
        referee: Referee::default(),
        backup: None,
    };
    while simulation.referee.totals.presses < presses {
        simulation.faults.change(&mut simulation.rng);
        simulation.step();
        simulation.let_members_act();
        simulation.back_up_or_restore();
    }
    simulation.faults = Faults::default();
    for _ in 0..60 {
        simulation.step();
    }
    simulation.press_every_board();
    for _ in 0..60 {
        simulation.step();
    }
    simulation.check_end();
    simulation.referee.totals
}

impl Simulation {
    fn now(&self) -> i64 {
        self.clock.load(Ordering::SeqCst)
    }

    fn step(&mut self) {
        self.count_second();
        self.clock.fetch_add(1, Ordering::SeqCst);
        if self.faults.has(Fault::BotDown) {
            self.app = None;
            self.in_flight.clear();
            return;
        }
        let app = self.app.take().unwrap_or_else(|| self.boot());
        self.app = Some(app.clone());
        self.faults
            .report_health(app.health(), self.sabotage == Sabotage::IgnoreSilence);
        let now = self.now();
        for send in self
            .in_flight
            .extract_if(.., |send| send.arrives_at <= now)
            .collect::<Vec<_>>()
        {
            self.deliver(&app, send);
        }
        if self.faults.has(Fault::Database) {
            return;
        }
        app.tick().unwrap();
        if app.health().api_works() {
            self.send_jobs(&app);
        }
    }

    fn boot(&mut self) -> Arc<App> {
        let seeds = Seeds::Counting((self.now() as u64).into());
        let app = App::new(
            Store::open(&self.path).unwrap(),
            TimeSource::Manual(self.clock.clone()),
            seeds,
            DailyStart::Fair,
        );
        if self.sabotage != Sabotage::RestoreWithoutRedraw {
            app.finish_restore().unwrap();
        }
        app.start_serving(SHARDS).unwrap();
        if self.sabotage == Sabotage::IgnoreUnshownMoves {
            let trigger = "CREATE TRIGGER IF NOT EXISTS sabotage AFTER UPDATE ON versus_games
                           BEGIN UPDATE versus_games SET position_shown = 1 WHERE game = new.game; END";
            rusqlite::Connection::open(&self.path)
                .unwrap()
                .execute_batch(trigger)
                .unwrap();
        }
        self.messages
            .values_mut()
            .for_each(|message| message.number = 0);
        self.referee.totals.restarts += 1;
        app
    }

    fn send_jobs(&mut self, app: &App) {
        let sending: Vec<_> = self
            .in_flight
            .iter()
            .filter_map(|send| match send.receipt {
                Some(Receipt::Job(job, _)) => Some(job.queue()),
                _ => None,
            })
            .collect();
        for job in app
            .due_jobs(16, |queue, _| sending.contains(&queue))
            .unwrap()
        {
            self.send(app, job.number, job.channel, job.change, Some(job.receipt));
        }
    }

    /// Handles a request, unless it is lost on its way. Returns the reply's page.
    fn ask(&mut self, caller: &Caller, request: Request) -> Option<Page> {
        let app = self.app.clone()?;
        let shard = app.health().shard_of(caller.server);
        let arrives = if caller.on_web {
            self.faults.takes_pages()
        } else {
            self.faults.takes_requests(shard)
        };
        if !arrives {
            return None;
        }
        let is_claim = matches!(request, Request::Board(_, BoardPress::Claim));
        if !caller.on_web || (is_claim && self.sabotage == Sabotage::TrustPagesClaims) {
            app.health().record_frame(shard);
        }
        let reply = app.handle(caller, &request).unwrap();
        let page = reply.page.clone();
        if let Some(first_post) = reply.first_post {
            let (job, _) = *first_post;
            self.send(&app, job.number, job.channel, job.change, Some(job.receipt));
        }
        match (reply.placement, caller.pressed_message()) {
            (Placement::Private, _) => {}
            _ if caller.on_web => {}
            (Placement::Update, Some(message)) => self.send(
                &app,
                reply.number,
                caller.channel,
                Change::Edit(message, reply.page),
                reply.receipt,
            ),
            _ => self.send(
                &app,
                reply.number,
                caller.channel,
                Change::Post(reply.page),
                reply.receipt,
            ),
        }
        Some(page)
    }

    fn send(
        &mut self,
        app: &App,
        number: u64,
        channel: ChannelId,
        change: Change,
        receipt: Option<Receipt>,
    ) {
        let delay = if self.faults.has(Fault::SlowUploads) {
            self.rng.below(40) as i64
        } else {
            0
        };
        let send = InFlight {
            arrives_at: self.now() + delay,
            number,
            channel,
            change,
            receipt,
        };
        if delay == 0 {
            self.deliver(app, send);
        } else {
            self.in_flight.push(send);
        }
    }

    fn deliver(&mut self, app: &App, send: InFlight) {
        let is_job = matches!(
            send.receipt,
            Some(Receipt::Job(..) | Receipt::FirstPost(..))
        );
        let mut result = self
            .faults
            .failure_in(send.channel, is_job)
            .unwrap_or_else(|| self.apply(send.number, send.channel, send.change));
        // A repeated post has a nonce on Discord. Here only an edit loses its response.
        if self.faults.has(Fault::LostResponses) && result == SendResult::Sent(None) {
            result = SendResult::Unknown;
        }
        if self.sabotage == Sabotage::IgnoreRefusals && matches!(result, SendResult::Refused(_)) {
            result = SendResult::Sent(None);
        }
        if let Some(receipt) = send.receipt.filter(|_| !self.faults.has(Fault::Database)) {
            app.report(receipt, result, app.now()).unwrap();
        }
    }

    fn apply(&mut self, number: u64, channel: ChannelId, change: Change) -> SendResult {
        match change {
            Change::Post(page) => {
                self.last_id += 1;
                let id = MessageId(self.last_id);
                if matches!(
                    page,
                    Page::Board(_) | Page::Challenge(_) | Page::Tournament(_)
                ) {
                    self.messages.insert(
                        id,
                        Message {
                            channel,
                            page,
                            number,
                        },
                    );
                }
                SendResult::Sent(Some(id))
            }
            Change::Edit(id, page) => match self.messages.get_mut(&id) {
                None => SendResult::MessageGone,
                Some(message) if message.number > number => SendResult::Superseded,
                Some(message) => {
                    (message.page, message.number) = (page, number);
                    SendResult::Sent(None)
                }
            },
            Change::Delete(id) => {
                self.messages.remove(&id);
                SendResult::Sent(None)
            }
            Change::OpenThread(..) | Change::GiveRole(_) | Change::TakeRole(_) => {
                SendResult::MessageGone
            }
        }
    }
}
