//! Many members press random and outdated buttons at once, while requests fail, Discord has
//! outages, the line slows, a shard is lost, the clock jumps and the bot is killed. The seed fixes
//! the choices; the order in which threads run is left to chance on purpose.

mod tournaments;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use mancala_bot::rules::Side;
use mancala_bot::unstable::app::{BoardVersion, Request};
use mancala_bot::unstable::game::{Game, GameId, Mode, Verdict};
use mancala_bot::unstable::store::Store;
use mancala_engine::rng::SeededRng;
use serde_json::json;

use crate::support::{CHANNEL, DAY, Discord, Fault, Line, Member, Message, Sent};

const ROUNDS: usize = 150;
const MEMBERS: usize = 12;

fn act(discord: &Discord, who: &Member, members: &[Member], rng: &mut SeededRng) -> Sent {
    let outdated = rng.below(6) == 0;
    let concerns = |message: &&Message| {
        !message.rows.is_empty()
            && (message.text.contains(&format!("{}** ", who.name))
                || message.text.contains(&format!("<@{}>", who.id)))
    };
    let recent: Vec<Message> = discord.world(|world| {
        if outdated {
            world
                .shown
                .iter()
                .rev()
                .filter(concerns)
                .take(40)
                .cloned()
                .collect()
        } else {
            world
                .messages
                .values()
                .rev()
                .filter(concerns)
                .take(3)
                .cloned()
                .collect()
        }
    });
    if !recent.is_empty() && rng.below(12) > 0 {
        let message = &recent[rng.below(recent.len())];
        let ids: Vec<&str> = message
            .buttons()
            .filter(|button| button["disabled"] != true)
            .filter_map(|button| button["custom_id"].as_str())
            .collect();
        // Mostly pits, so that games get finished, and no solver work, which would only slow the
        // test.
        let pits_only = rng.below(4) > 0 && ids.iter().any(|id| id.contains(":sow:"));
        let ids: Vec<&str> = ids
            .into_iter()
            .filter(|id| {
                if pits_only {
                    id.contains(":sow:")
                } else {
                    !id.contains("review") && !id.contains("replay")
                }
            })
            .collect();
        let decisive = ["Accept", "Yes, resign", "Rematch"]
            .iter()
            .find_map(|label| message.button(label))
            .filter(|_| rng.below(3) > 0);
        if let Some(id) = decisive
            .or(rng.pick(&ids))
            .filter(|_| discord.world(|world| world.messages.contains_key(&message.id)))
        {
            return discord.send_id(who, message, id);
        }
    }
    let (name, options) = match rng.below(9) {
        0 | 1 => ("play", json!({ "stones": "3" })),
        2 => ("play", json!({})),
        3 => ("daily", json!({})),
        4 | 5 => (
            "challenge",
            json!({ "opponent": members[rng.below(members.len())].user() }),
        ),
        6 => ("board", json!({})),
        7 => ("move", json!({ "pit": "D" })),
        _ => ("leaderboard", json!({})),
    };
    discord.send_slash(who, name, options)
}

/// The members, half in a server of each shard, and all that goes wrong around them.
struct Chaos {
    discord: Discord,
    members: Vec<Member>,
    rng: SeededRng,
    api_is_down: Arc<AtomicBool>,
}

impl Chaos {
    fn begin() -> Chaos {
        let seed = std::env::var("SIMULATION_SEED").map_or(1, |seed| seed.parse().unwrap());
        let discord = Discord::new().set("METRICS_ADDR", "127.0.0.1:0");
        discord.world(|world| {
            world.shards = 2;
            world.allows_lateness = true;
        });
        let discord = discord.start();
        discord.slash_with(
            &Member::admin(),
            "admin setup",
            json!({ "daily-channel": CHANNEL + 5 }),
        );
        let mut members: Vec<Member> = (0..MEMBERS)
            .map(|n| Member::new(&format!("Member{n:02}")))
            .collect();
        for member in &mut members[MEMBERS / 2..] {
            *member = member.on_other_shard();
        }

        let api_is_down = Arc::new(AtomicBool::new(false));
        let is_down = api_is_down.clone();
        let mut weather = SeededRng::new(b"weather     ", seed);
        let faults = [
            Fault::Refuse(429, 0),
            Fault::Refuse(500, 0),
            Fault::Refuse(404, 10062),
            Fault::LoseReply,
            Fault::Hang,
        ];
        discord.inject_fault(move |seen| {
            if is_down.load(Ordering::SeqCst) {
                return Some(Fault::Refuse(503, 0));
            }
            let fault = faults.get(weather.below(120)).copied()?;
            let applies = match fault {
                Fault::Refuse(404, _) => seen.is_callback(),
                _ => seen.method != "PUT" && seen.method != "GET",
            };
            applies.then_some(fault)
        });
        Chaos {
            discord,
            members,
            rng: SeededRng::new(b"simulation  ", seed),
            api_is_down,
        }
    }

    fn send_round(&mut self) -> Vec<Sent> {
        let mut sent = Vec::new();
        for n in 0..MEMBERS + 4 {
            let neighbours = self
                .members
                .chunks(MEMBERS / 2)
                .nth(n % MEMBERS / (MEMBERS / 2))
                .unwrap();
            sent.push(act(
                &self.discord,
                &self.members[n % MEMBERS],
                neighbours,
                &mut self.rng,
            ));
        }
        sent
    }

    fn play_round(&mut self) {
        let sent = self.send_round();
        let started = Instant::now();
        self.discord.eventually("most answers", || {
            let answered = sent
                .iter()
                .filter(|&&sent| self.discord.poll(sent).is_some())
                .count();
            answered + 3 >= sent.len() || started.elapsed() > Duration::from_millis(300)
        });
    }

    fn kill_in_mid_round(&mut self) {
        self.send_round();
        std::thread::sleep(Duration::from_millis(self.rng.below(20) as u64));
        self.discord.restart();
    }

    fn run_outage(&mut self) {
        self.api_is_down.store(true, Ordering::SeqCst);
        self.send_round();
        self.endure("true", |chaos| {
            chaos.api_is_down.store(false, Ordering::SeqCst)
        });
    }

    /// Lets the bot finish all that it owes, and stops it.
    fn stop_faults(self) -> Discord {
        let mut discord = self.discord;
        discord.stop_failing();
        discord.eventually("the last answers", || {
            discord.get("/metrics").contains("mancala_in_flight 0")
        });
        for _ in 0..2 {
            discord.pass_and_settle(30);
        }
        discord.kill();
        assert!(!discord.log().contains("ERROR"), "{}", discord.log());
        discord
    }

    fn await_health(&self, status: &str) {
        self.discord
            .eventually(status, || self.discord.get("/healthz").contains(status));
    }

    /// Lets eleven minutes pass in a fault that has begun, while members go on pressing.
    /// Afterwards, no open game in the `unserved` servers may have lost any of its time.
    fn endure(&mut self, unserved: &str, end_fault: impl FnOnce(&Chaos)) {
        self.await_health(" 503 ");
        let began = self.discord.world(|world| world.now);
        let clocks =
            format!("games JOIN versus_games ON game = id WHERE ending IS NULL AND {unserved}");
        let longest_wait = self.discord.count(&format!(
            "SELECT coalesce(max({began} - waiting_since), 0) FROM {clocks}"
        ));
        self.play_round();
        self.discord.pass(11 * 60);
        self.play_round();
        end_fault(self);
        self.await_health(" 200 ");

        let now = began + 11 * 60;
        let robbed =
            format!("SELECT count(*) FROM {clocks} AND {now} - waiting_since > {longest_wait}");
        self.discord.eventually("the clocks to be put back", || {
            self.discord.count(&robbed) == 0
        });
        // A claim in the fault is fair only if the time had run out before it.
        let claimed = format!(
            "SELECT count(*) FROM games JOIN versus_games ON game = id WHERE {unserved} AND ended_at = {now}
             AND ending LIKE '%time%' AND {now} - waiting_since - 600 > max({longest_wait} - 600, 0)"
        );
        assert_eq!(self.discord.count(&claimed), 0);
    }
}

#[test]
fn nothing_is_lost_or_counted_twice_in_chaos() {
    let mut chaos = Chaos::begin();
    for round in 1..=ROUNDS {
        match round {
            25 | 75 | 125 => chaos.kill_in_mid_round(),
            40 | 110 => chaos.run_outage(),
            50 => chaos
                .discord
                .world(|world| world.line = Some(Line::new(10.0, Duration::from_millis(100)))),
            58 => chaos.discord.world(|world| world.line = None),
            90 => {
                let away = chaos.members[0].guild;
                chaos
                    .discord
                    .lose_shard(chaos.discord.world(|world| world.shard_of(away)));
                chaos.endure(&format!("server = {}", away.unwrap()), |chaos| {
                    chaos.discord.restore_shards()
                });
            }
            _ => chaos.play_round(),
        }
        let seconds = if round % 60 == 0 {
            DAY
        } else {
            [1, 1, 1, 1, 5, 5, 70, 700][chaos.rng.below(8)]
        };
        chaos.discord.pass(seconds);
    }

    let discord = chaos.stop_faults();

    let games = stored_games(&discord);
    each_result_is_counted_once(&discord, &games);
    every_public_board_is_true(&discord, &games);
    no_shown_move_is_missing(&discord, &games);
    each_date_was_posted_once(&discord);
}

/// Loading a game replays it through the rules, and fails on an illegal move.
fn stored_games(discord: &Discord) -> Vec<Game> {
    let store = Store::open(&discord.path("mancala.db")).unwrap();
    let database = discord.database();
    let mut statement = database.prepare("SELECT id FROM games").unwrap();
    let ids = statement.query_map([], |row| row.get::<_, i64>(0)).unwrap();
    ids.map(|id| {
        store
            .read(|db| db.game(GameId(id.unwrap() as u64)))
            .unwrap()
            .unwrap()
    })
    .collect()
}

fn every_public_board_is_true(discord: &Discord, games: &[Game]) {
    let mut boards = 0;
    let store = Store::open(&discord.path("mancala.db")).unwrap();
    for game in games {
        let location = store.read(|db| db.board_location(game.id)).unwrap();
        let Some(id) = location.message().filter(|_| !location.private) else {
            continue;
        };
        let message = discord.world(|world| world.messages[&id.0].clone());
        assert!(
            message.board() == (game.position().holes(), game.turn()),
            "{message:?} does not show {game:?}"
        );
        boards += 1;
    }
    assert!(boards > 20, "only {boards} boards are public");
}

fn each_date_was_posted_once(discord: &Discord) {
    let posts = discord.saying("Today's duel is open");
    let titles: Vec<&str> = posts
        .iter()
        .map(|post| post.text.lines().next().unwrap())
        .collect();
    assert_eq!(
        titles,
        [
            "**Yesterday's Daily Duel · 7 Mar 2026**",
            "**Yesterday's Daily Duel · 8 Mar 2026**"
        ]
    );
}

fn each_result_is_counted_once(discord: &Discord, games: &[Game]) {
    let mut counted = [0, 0];
    for (verdict, column) in [
        (Verdict::Win, "wins"),
        (Verdict::Loss, "losses"),
        (Verdict::Tie, "ties"),
    ] {
        let results = |side, kind: fn(&Mode) -> bool| {
            games
                .iter()
                .filter(|game| kind(&game.mode) && game.verdict(side) == Some(verdict))
                .count() as i64
        };
        let ladder = results(Side::Purple, |mode| matches!(mode, Mode::Ladder(_)));
        let versus: i64 = Side::BOTH
            .map(|side| results(side, |mode| matches!(mode, Mode::Versus(_))))
            .iter()
            .sum();
        assert_eq!(
            [ladder, versus],
            ["level_records", "members"]
                .map(|table| discord
                    .count(&format!("SELECT coalesce(sum({column}), 0) FROM {table}")))
        );
        counted = [counted[0] + ladder, counted[1] + versus];
    }
    assert!(
        !counted.contains(&0),
        "too little happened: {counted:?} results"
    );
    let duels: Vec<_> = games
        .iter()
        .filter(|game| matches!(game.mode, Mode::Duel { .. }))
        .collect();
    assert_eq!(
        duels.len() as i64,
        discord.count("SELECT count(*) FROM duels")
    );
    assert_eq!(
        duels.iter().filter(|game| game.ending.is_some()).count() as i64,
        discord.count("SELECT count(finish) FROM duels")
    );
    assert_eq!(
        discord.count("SELECT 2 * count(purple_points) FROM versus_games"),
        discord.count("SELECT sum(rated_games) FROM members")
    );
}

fn ticket_of(board: &Message) -> Option<BoardVersion> {
    board.buttons().find_map(
        |button| match Request::from_id(button["custom_id"].as_str()?) {
            Some(Request::Board(version, _)) => Some(version),
            _ => None,
        },
    )
}

fn no_shown_move_is_missing(discord: &Discord, games: &[Game]) {
    let mut boards = 0;
    for message in discord.world(|world| std::mem::take(&mut world.shown)) {
        let Some(version) = ticket_of(&message) else {
            continue;
        };
        let game = games
            .iter()
            .find(|game| game.id == version.game)
            .expect("a game that was shown is stored");
        let (holes, turn) = message.board();
        assert!(
            game.revision >= version.revision && (turn.is_some() || game.ending.is_some()),
            "{message:?} is ahead of {game:?}"
        );
        if game.revision == version.revision {
            assert_eq!(game.position().holes(), holes);
        } else if !game.undone {
            assert!(
                game.position().holes() == holes
                    || game
                        .record
                        .sowings()
                        .iter()
                        .any(|sowing| sowing.before.holes() == holes)
            );
        }
        boards += 1;
    }
    assert!(boards > 300, "only {boards} boards were shown");
}
