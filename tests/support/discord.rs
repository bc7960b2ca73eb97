//! The test's handle on the stand-in, the bot's process and the clock.

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::extract::ws::{self, CloseFrame};
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use super::permissions::VIEW_CHANNEL;
use super::program::isolated;
use super::world::{Fault, Interaction, Seen, Shared, World, snowflake};
use super::{Member, Message, NOON, Ran, Role, database, gateway, mancala, rest, run};

pub const TOKEN: &str = "made.up.bot-token";

/// How long a test waits for anything. It is there only so that a broken test ends.
const WAIT_LIMIT: Duration = Duration::from_secs(60);

/// What the bot's pauses are divided by, unless a test says otherwise.
const PAUSE_SPEEDUP: u32 = 5;

/// An interaction on its way.
#[derive(Clone, Copy)]
pub struct Sent(pub(super) u64);

pub struct Discord {
    pub folder: TempDir,
    settings: Vec<(String, String)>,
    /// A program to run in place of this build, for comparison.
    pub program: Option<PathBuf>,
    bot: Option<Child>,
    shared: Arc<Shared>,
    _server: Runtime,
}

impl Discord {
    pub fn with_bot() -> Discord {
        let discord = Discord::new();
        database::write_empty(&discord.path("mancala.db"));
        discord.start()
    }

    /// Starts the stand-in, with no bot running yet.
    pub fn new() -> Discord {
        let server = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = server
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let shared = Arc::new(Shared::default());
        *shared.world.lock() = World {
            address: address.clone(),
            shards: 1,
            heartbeat_interval_ms: 41_250,
            identifies_left: 999,
            keeps_history: true,
            roles: Role::usual(),
            ..World::default()
        };
        let routes = Router::new()
            .route("/ws", get(gateway::upgrade))
            .route("/resume", get(gateway::upgrade))
            .route("/api/v10/{*path}", any(rest::serve));
        let routes = routes
            .layer(DefaultBodyLimit::max(25 << 20))
            .with_state(shared.clone());
        server.spawn(
            axum::serve(
                listener.tap_io(|socket| drop(socket.set_nodelay(true))),
                routes,
            )
            .into_future(),
        );
        let discord = Discord {
            folder: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
            settings: Vec::new(),
            program: None,
            bot: None,
            shared,
            _server: server,
        };
        discord.set_clock(NOON);
        let discord = discord
            .set("DISCORD_TOKEN", TOKEN)
            .set("DISCORD_API_URL", &format!("http://{address}"));
        discord
            .set("PRESSES_PER_MINUTE", "0")
            .set("MANCALA_CLOCK_FILE", "clock")
            .with_speedup(PAUSE_SPEEDUP, 1)
    }

    /// Divides the bot's timeouts too, for a test that waits for one.
    pub fn with_timeouts_divided_by(self, divisor: u32) -> Discord {
        self.with_speedup(PAUSE_SPEEDUP, divisor)
    }

    /// Leaves the bot's waits as they are in use, for a measurement.
    pub fn in_real_time(self) -> Discord {
        self.with_speedup(1, 1)
    }

    pub fn with_speedup(self, pauses: u32, timeouts: u32) -> Discord {
        self.set("MANCALA_SPEEDUP", &format!("{pauses} {timeouts}"))
    }

    /// Adds a setting for the bot's next start.
    pub fn set(mut self, name: &str, value: &str) -> Discord {
        self.settings.push((name.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("mancala.db")).unwrap()
    }

    pub fn count(&self, sql: &str) -> i64 {
        self.database()
            .query_row(sql, [], |row| row.get(0))
            .unwrap()
    }

    // The bot's process

    pub fn command(&self) -> Command {
        let mut command = match &self.program {
            Some(program) => isolated(program, self.folder.path()),
            None => mancala(self.folder.path()),
        };
        command.envs(self.settings.clone());
        command
    }

    /// Runs a command to its end, with no input.
    pub fn run(&self, args: &[&str]) -> Ran {
        run(self.command(), args, "")
    }

    pub fn spawn(&mut self, mut command: Command) {
        self.world(|world| world.gateways.clear());
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.path("log"))
            .unwrap();
        self.bot = Some(
            command
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
    }

    pub fn start(mut self) -> Discord {
        self.restart();
        self
    }

    pub fn restart(&mut self) {
        self.kill();
        self.spawn(self.command());
        self.await_bot();
    }

    /// Waits until the bot is connected and its timers are running, so that a test may move the
    /// clock.
    pub fn await_bot(&self) {
        self.until("the bot to connect", |world| {
            (world.gateways.len() as u64 == world.shards).then_some(())
        });
        self.eventually("the timers to start", || {
            let log = self.log();
            let last = |words| log.rfind(words);
            last("ready to play") > last("is starting")
                && last("is connected") > last("lost its connection")
        });
    }

    pub fn kill(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            bot.kill().unwrap();
            bot.wait().unwrap();
        }
    }

    pub fn pid(&self) -> String {
        self.bot.as_ref().unwrap().id().to_string()
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        let mut bot = self.bot.take().unwrap();
        self.eventually("the bot to exit", || bot.try_wait().unwrap().is_some());
        bot.wait().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    #[track_caller]
    pub fn assert_log_names_none_of(&self, members: &[Member]) {
        let log = self.log();
        for member in members {
            let id = member.id.to_string();
            for word in [&id, &member.name].into_iter().chain(&member.nickname) {
                assert!(!log.contains(word), "{word} was logged:\n{log}");
            }
        }
    }

    // Time

    pub fn set_clock(&self, now: i64) {
        self.write_clock(now, now.to_string());
    }

    /// Sets the true time, and makes the host's clock this many seconds ahead of it.
    pub fn set_wrong_clock(&self, now: i64, error: i64) {
        self.write_clock(now, format!("{now} {error}"));
    }

    fn write_clock(&self, now: i64, text: String) {
        self.world(|world| world.now = now);
        fs::write(self.path("clock.new"), text).unwrap();
        fs::rename(self.path("clock.new"), self.path("clock")).unwrap();
    }

    /// Moves the time on. A host's clock that is wrong stays wrong.
    pub fn pass(&self, seconds: i64) {
        let clock = fs::read_to_string(self.path("clock")).unwrap_or_default();
        let error = clock
            .split_once(' ')
            .map_or(0, |(_, error)| error.parse().unwrap());
        self.set_wrong_clock(self.world(|world| world.now) + seconds, error);
    }

    /// Moves the clock, and waits until the timers and the outbox have done all that was due.
    pub fn pass_and_settle(&self, seconds: i64) {
        self.pass(seconds);
        self.settle();
    }

    #[track_caller]
    pub fn settle(&self) {
        let now = self.world(|world| world.now);
        let due = format!(
            "SELECT (SELECT count(*) FROM shard_clocks WHERE synced_at <= {now} - 15)
                + (SELECT count(*) FROM games WHERE due_at <= {now})
                + (SELECT count(*) FROM challenges WHERE due_at <= {now})
                + (SELECT count(*) FROM servers WHERE post_due_at <= {now})
                + (SELECT count(*) FROM tournaments WHERE due_at <= {now})
                  + (SELECT count(*) FROM outbox WHERE due_at <= {now})"
        );
        self.eventually("all that is due to be done", || self.count(&due) == 0);
    }

    #[track_caller]
    pub fn await_log(&self, words: &str) {
        self.eventually(words, || self.log().contains(words));
    }

    /// Waits until the timers have made a whole tick from now. It needs `RUST_LOG=trace`.
    #[track_caller]
    pub fn await_tick(&self) {
        let ticks = || self.log().matches("the timers have ticked").count();
        let before = ticks();
        // The next lines may be those of ticks that had begun already.
        self.eventually("a tick", || ticks() >= before + 3);
    }

    pub fn metrics_address(&self) -> String {
        let log = self.log();
        let (_, address) = log.rsplit_once("/metrics on ").unwrap();
        address.lines().next().unwrap().into()
    }

    /// Returns the whole response from the bot's `METRICS_ADDR`.
    pub fn get(&self, path: &str) -> String {
        let mut socket = TcpStream::connect(self.metrics_address()).unwrap();
        write!(socket, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        io::read_to_string(socket).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = Command::new("sh")
            .args(["-c", "kill -s $0 $1", name, &self.pid()])
            .status();
        assert!(kill.unwrap().success());
    }

    #[track_caller]
    pub fn eventually(&self, what: &str, mut holds: impl FnMut() -> bool) {
        let deadline = Instant::now() + WAIT_LIMIT;
        while !holds() {
            assert!(
                Instant::now() < deadline,
                "gave up waiting for {what}\n{}",
                self.log()
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    // Discord's side

    pub fn world<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.shared.change(change)
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let (mut world, deadline) = (self.shared.world.lock(), Instant::now() + WAIT_LIMIT);
        loop {
            if let Some(found) = find(&world) {
                return found;
            }
            let late = self
                .shared
                .changed
                .wait_until(&mut world, deadline)
                .timed_out();
            assert!(
                !late,
                "gave up waiting for {what}: {:?}\n{}",
                world.violations,
                self.log()
            );
        }
    }

    /// Waits until an update has reached Discord, whether or not it is then carried out.
    #[track_caller]
    pub fn await_update(&self) {
        self.until("an update", |world| {
            world.requests.iter().any(Seen::is_update).then_some(())
        });
    }

    pub fn count_requests(&self, matches: fn(&Seen) -> bool) -> usize {
        self.world(|world| world.requests.iter().filter(|seen| matches(seen)).count())
    }

    /// Returns when each matching request arrived.
    pub fn times_of(&self, matches: fn(&Seen) -> bool) -> Vec<Instant> {
        self.world(|world| {
            world
                .requests
                .iter()
                .filter(|seen| matches(seen))
                .map(|seen| seen.at)
                .collect()
        })
    }

    pub fn inject_fault(
        &self,
        fault_injector: impl FnMut(&Seen) -> Option<Fault> + Send + 'static,
    ) {
        self.world(|world| world.fault_injector = Some(Box::new(fault_injector)));
    }

    /// Makes the next matching requests fail, with one of these faults each.
    pub fn fail_next(&self, matches: fn(&Seen) -> bool, faults: &[Fault]) {
        let mut faults = Vec::from(faults).into_iter();
        self.inject_fault(move |seen| matches(seen).then(|| faults.next())?);
    }

    pub fn stop_failing(&self) {
        self.inject_fault(|_| None);
    }

    /// Closes a shard's socket, with a close code or without a close frame.
    pub fn cut_gateway(&self, shard: u64, code: Option<u16>) {
        let frame = code.map_or(ws::Message::Binary(Default::default()), |code| {
            ws::Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            }))
        });
        self.world(|world| world.gateways.remove(&shard).unwrap().send(frame).unwrap());
    }

    /// Stops answering on a shard's socket without closing it, as when a router forgets the
    /// connection.
    pub fn fall_silent(&self, shard: u64) {
        let order = ws::Message::Binary(gateway::FALL_SILENT.into());
        self.world(|world| world.gateways.remove(&shard).unwrap().send(order).unwrap());
    }

    /// Sends Reconnect (7) or Invalid Session (9).
    pub fn end_session(&self, shard: u64, op: u8) {
        let frame = json!({ "op": op, "d": (op == 9).then_some(false) })
            .to_string()
            .into();
        self.world(|world| world.gateways.remove(&shard).unwrap().send(frame).unwrap());
    }

    /// Cuts a shard off, and lets it neither resume nor identify.
    pub fn lose_shard(&self, shard: u64) {
        let losses = || self.log().matches("lost its connection").count();
        let before = losses();
        self.world(|world| world.shards_down.insert(shard));
        self.cut_gateway(shard, Some(4000));
        self.eventually("the bot to notice", || losses() > before);
    }

    pub fn restore_shards(&self) {
        self.world(|world| world.shards_down.clear());
        self.await_bot();
    }

    pub fn current(&self, message: &Message) -> Message {
        self.world(|world| world.messages[&message.id].clone())
    }

    #[track_caller]
    pub fn once(&self, message: &Message, holds: impl Fn(&Message) -> bool) -> Message {
        self.until("a message to change", |world| {
            Some(&world.messages[&message.id])
                .filter(|now| holds(now))
                .cloned()
        })
    }

    /// Returns a message for a button to be pressed on, as if the bot had just shown it to this
    /// member.
    pub fn private_note(&self, who: &Member) -> Message {
        let note = Message {
            id: snowflake(),
            channel: who.channel,
            private: true,
            ..Message::default()
        };
        self.world(|world| world.messages.insert(note.id, note.clone()));
        note
    }

    /// Returns the messages now standing that contain these words.
    pub fn saying(&self, words: &str) -> Vec<Message> {
        self.world(|world| {
            world
                .messages
                .values()
                .filter(|message| message.text.contains(words))
                .cloned()
                .collect()
        })
    }

    // What members do

    pub fn send(&self, who: &Member, kind: u8, data: Value, pressed: Option<u64>) -> Sent {
        self.send_altered(who, kind, data, pressed, |_| {})
    }

    /// Sends an interaction. `alter` may change the payload just before it goes.
    pub fn send_altered(
        &self,
        who: &Member,
        kind: u8,
        data: Value,
        pressed: Option<u64>,
        alter: fn(&mut Value),
    ) -> Sent {
        let id = snowflake();
        let mut event = who.interaction(id, kind, data);
        self.world(|world| {
            let mut channel = who.channel;
            if let Some(message) = pressed.and_then(|id| world.messages.get(&id)) {
                channel = message.channel;
                event["message"] = message.wire();
                event["channel_id"] = channel.to_string().into();
            }
            // A user-installed app has no way into other people's DMs.
            if who.user_install && who.guild.is_none() {
                world.denied.insert(channel, VIEW_CHANNEL);
            }
            let (sent_at, issued) = (Instant::now(), world.now);
            let interaction = Interaction {
                channel,
                pressed,
                sent_at,
                issued,
                acknowledged: None,
                original: None,
                loading: false,
                follow_ups: 0,
                answer: None,
            };
            world.interactions.insert(id, interaction);
            alter(&mut event);
            world.member_ids.insert(who.id);
            let shard = world.shard_of(who.guild);
            let frame = world.event(shard, "INTERACTION_CREATE", event);
            // As on Discord, an interaction for a shard that is away is lost.
            if let Some(gateway) = world.gateways.get(&shard) {
                gateway.send(frame).ok();
            }
        });
        Sent(id)
    }

    /// Returns how long the first answer took, even if that was a deferral.
    pub fn acknowledged(&self, sent: Sent) -> Option<Duration> {
        self.shared.world.lock().interactions[&sent.0].acknowledged
    }

    /// Returns the answer, and how long it took.
    pub fn poll(&self, sent: Sent) -> Option<(Message, Duration)> {
        self.shared.world.lock().interactions[&sent.0]
            .answer
            .clone()
    }

    /// Returns the answer, or `None` if it has not come within `limit` of the interaction, or was
    /// too late to be taken.
    pub fn await_answer(&self, sent: Sent, limit: Duration) -> Option<Message> {
        loop {
            let (age, is_acknowledged) = self.world(|world| {
                let interaction = &world.interactions[&sent.0];
                (
                    interaction.sent_at.elapsed(),
                    interaction.acknowledged.is_some(),
                )
            });
            let answer = self.poll(sent).map(|(message, _)| message);
            if answer.is_some() || age > limit || (!is_acknowledged && age > Duration::from_secs(4))
            {
                return answer;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn answer(&self, sent: Sent) -> Message {
        self.until("an answer", |world| {
            world.interactions[&sent.0].answer.clone()
        })
        .0
    }

    /// Builds a command's payload. `name` is a subcommand of `/mancala`, or `admin` and one of
    /// `/mancala-admin`. Both must be registered.
    fn command_data(&self, name: &str, options: &Value, focused: bool) -> Value {
        let (top, name) = name
            .strip_prefix("admin ")
            .map_or(("mancala", name), |name| ("mancala-admin", name));
        let find = |list: &Value, name: &str| {
            let mut entries = list.as_array().unwrap().iter();
            entries
                .find(|entry| entry["name"] == name)
                .unwrap_or_else(|| panic!("{name} is not registered"))
                .clone()
        };
        let spec = find(
            &find(&self.world(|world| world.commands.clone()).into(), top)["options"],
            name,
        );
        let (mut given, mut resolved) = (Vec::new(), json!({}));
        for (key, value) in options.as_object().into_iter().flatten() {
            let option = find(&spec["options"], key);
            let is_chosen = |choice: &&Value| {
                value
                    .as_str()
                    .is_some_and(|value| choice["name"].as_str().unwrap().starts_with(value))
            };
            let value = match (
                option["type"].as_u64().unwrap(),
                option["choices"].as_array(),
            ) {
                (_, Some(choices)) if !choices.is_empty() => {
                    choices.iter().find(is_chosen).unwrap()["value"].clone()
                }
                (6, _) => {
                    resolved["users"][value["id"].as_str().unwrap()] = value.clone();
                    value["id"].clone()
                }
                (7, _) => {
                    resolved["channels"][value.to_string()] =
                        json!({ "id": value.to_string(), "type": 0, "name": "games" });
                    value.to_string().into()
                }
                (8, _) => {
                    resolved["roles"][value["id"].as_str().unwrap()] = value.clone();
                    value["id"].clone()
                }
                _ => value.clone(),
            };
            given.push(
                json!({ "name": key, "type": option["type"], "value": value, "focused": focused }),
            );
        }
        json!({ "id": "1", "name": top, "type": 1, "resolved": resolved, "options": [{ "name": name, "type": 1, "options": given }] })
    }

    pub fn send_slash(&self, who: &Member, name: &str, options: Value) -> Sent {
        self.send(who, 2, self.command_data(name, &options, false), None)
    }

    #[track_caller]
    pub fn slash(&self, who: &Member, name: &str) -> Message {
        self.slash_with(who, name, json!({}))
    }

    #[track_caller]
    pub fn slash_with(&self, who: &Member, name: &str, options: Value) -> Message {
        self.answer(self.send_slash(who, name, options))
    }

    pub fn suggestions(&self, who: &Member, name: &str, typed: Value) -> Vec<Value> {
        self.answer(self.send(who, 4, self.command_data(name, &typed, true), None))
            .choices
    }

    pub fn send_id(&self, who: &Member, message: &Message, custom_id: &str) -> Sent {
        self.send(
            who,
            3,
            json!({ "custom_id": custom_id, "component_type": 2 }),
            Some(message.id),
        )
    }

    /// Picks a member from the list at the top of a message.
    pub fn pick_member(&self, who: &Member, message: &Message, picked: &Member) -> Message {
        let (menu, id) = (&message.rows[0]["components"][0], picked.id.to_string());
        assert_eq!(menu["type"], 5);
        let data = json!({ "custom_id": menu["custom_id"], "component_type": 5, "values": [id], "resolved": { "users": { &id: picked.user() } } });
        self.answer(self.send(who, 3, data, Some(message.id)))
    }

    /// Picks a channel from the list at the top of a message.
    pub fn pick_channel(&self, who: &Member, message: &Message, channel: u64) -> Message {
        self.select(
            who,
            message,
            &message.rows[0]["components"][0],
            &channel.to_string().into(),
        )
    }

    /// Chooses an option from the menu at the foot of a message.
    pub fn choose(&self, who: &Member, message: &Message, label: &str) -> Message {
        let menu = &message.rows.last().unwrap()["components"][0];
        let mut options = menu["options"].as_array().unwrap().iter();
        let option = options.find(|option| option["label"] == label).unwrap();
        self.select(who, message, menu, &option["value"])
    }

    fn select(&self, who: &Member, message: &Message, menu: &Value, value: &Value) -> Message {
        let data = json!({ "custom_id": menu["custom_id"], "component_type": menu["type"], "values": [value] });
        self.answer(self.send(who, 3, data, Some(message.id)))
    }

    #[track_caller]
    pub fn await_claim_button(&self, board: &Message) -> Message {
        self.once(board, |board| board.button("Claim win").is_some())
    }

    /// Presses the button as `message` shows it, which may be out of date.
    #[track_caller]
    pub fn send_press(&self, who: &Member, message: &Message, label: &str) -> Sent {
        let Some(id) = message.button(label) else {
            panic!(
                "no button {label:?} among {:?} on {:?}",
                message.labels(),
                message.text
            )
        };
        self.send_id(who, message, id)
    }

    #[track_caller]
    pub fn press(&self, who: &Member, message: &Message, label: &str) -> Message {
        self.answer(self.send_press(who, message, label))
    }

    /// Sends the presses back to back, and waits until each is acknowledged. One whose board is
    /// outdated by another's may get no more than that.
    pub fn press_together<const N: usize>(
        &self,
        message: &Message,
        presses: [(&Member, &str); N],
    ) -> [Sent; N] {
        let sent = presses.map(|(who, label)| self.send_press(who, message, label));
        self.eventually("the acknowledgements", || {
            sent.iter().all(|&sent| self.acknowledged(sent).is_some())
        });
        sent
    }

    /// Starts the bot so that [`Discord::limit_files`] makes its writes fail, and does not kill it.
    pub fn spawn_with_file_limit(&mut self, bytes: &str) {
        self.spawn_through(&[
            "env",
            "--ignore-signal=XFSZ",
            "prlimit",
            &format!("--fsize={bytes}:"),
        ]);
    }

    /// Starts the bot through a program that replaces itself with it, such as `nohup`.
    pub fn spawn_through(&mut self, wrapper: &[&str]) {
        let mut command = isolated("/usr/bin/env".as_ref(), self.folder.path());
        command
            .args(wrapper)
            .arg(self.command().get_program())
            .envs(self.settings.clone());
        self.spawn(command);
    }

    /// Limits the size of the bot's files, which makes every write fail as a full disk does.
    pub fn limit_files(&self, bytes: &str) {
        let limited = Command::new("prlimit")
            .args(["--pid", &self.pid(), &format!("--fsize={bytes}:")])
            .status();
        assert!(limited.unwrap().success());
    }

    /// Takes a process that the test has started itself.
    pub fn adopt(&mut self, bot: Child) {
        self.bot = Some(bot);
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.kill();
        if !std::thread::panicking() {
            let log = self.log();
            assert_eq!(
                self.world(|world| world.violations.clone()),
                Vec::<String>::new(),
                "{log}"
            );
            assert!(
                !log.contains(TOKEN) && !log.contains("secret-"),
                "a token was logged:\n{log}"
            );
            let ids = self.world(|world| world.member_ids.clone());
            let mut numbers = log
                .split(|c: char| !c.is_ascii_digit())
                .flat_map(str::parse);
            let logged = numbers.find(|number: &u64| ids.contains(number));
            assert_eq!(logged, None, "a member's id was logged:\n{log}");
        }
    }
}
