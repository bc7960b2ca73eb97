//! Members press random and outdated buttons at once, in games and tournaments, while requests fail
//! and the bot is killed. The seed fixes the choices; the order in which threads run is left to
//! chance on purpose. Outages over long runs are simulated in process, in `tests/app`.

mod tournaments;

use std::time::{Duration, Instant};

use mancala_bot::rules::Side;
use mancala_bot::unstable::app::{BoardVersion, Request};
use mancala_bot::unstable::game::{Game, GameId, Mode, Verdict};
use mancala_bot::unstable::store::Store;
use mancala_engine::rng::SeededRng;
use serde_json::json;

use crate::support::{Discord, Fault, Member, Message, Sent};

const ROUNDS: usize = 32;
const MEMBERS: usize = 12;
/// The most seconds by which the clock moves at once.
const MAX_STEP: i64 = 130;
/// After this long, Discord takes no answer.
const FIRST_ANSWER_LIMIT: Duration = Duration::from_secs(3);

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
}

impl Chaos {
    fn begin() -> Chaos {
        let seed = std::env::var("SIMULATION_SEED").map_or(1, |seed| seed.parse().unwrap());
        let discord = Discord::new().set("RUST_LOG", "debug");
        discord.world(|world| {
            world.shards = 2;
            world.allows_lateness = true;
        });
        let discord = discord.start();
        let mut members: Vec<Member> = (0..MEMBERS)
            .map(|n| Member::new(&format!("Member{n:02}")))
            .collect();
        for member in &mut members[MEMBERS / 2..] {
            *member = member.on_other_shard();
        }

        let mut weather = SeededRng::new(b"weather     ", seed);
        let faults = [
            Fault::Refuse(429, 0),
            Fault::Refuse(500, 0),
            Fault::Refuse(404, 10062),
            Fault::LoseReply,
            Fault::Hang,
        ];
        discord.inject_fault(move |seen| {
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

    /// Plays a round, and waits until the bot has taken it up. A few answers may be lost or hang.
    fn play_round(&mut self) {
        let sent = self.send_round();
        let is_waiting = |&&sent: &&Sent| self.discord.acknowledged(sent).is_none();
        let started = Instant::now();
        self.discord.eventually("most answers", || {
            sent.iter().filter(is_waiting).count() <= 3 || started.elapsed() > FIRST_ANSWER_LIMIT
        });
    }

    fn kill_in_mid_round(&mut self) {
        self.send_round();
        std::thread::sleep(Duration::from_millis(self.rng.below(20) as u64));
        self.discord.restart();
    }

    /// Lets the bot end its tournaments and send all that it owes, and stops it.
    fn finish(mut self) -> Discord {
        self.discord.stop_failing();
        self.discord.restart();
        let mut discord = self.discord;
        while discord.count("SELECT count(due_at) FROM tournaments") > 0 {
            discord.pass_and_settle(MAX_STEP);
        }
        for _ in 0..2 {
            discord.pass_and_settle(30);
        }
        discord.kill();
        assert!(!discord.log().contains("ERROR"), "{}", discord.log());
        assert!(discord.log().contains("DEBUG"));
        discord.assert_log_names_none_of(&self.members);
        discord
    }
}

#[test]
fn nothing_is_lost_or_doubled_when_the_bot_is_killed() {
    let mut chaos = Chaos::begin();
    for round in 1..=ROUNDS {
        chaos.act_in_tournaments(round);
        if round % 8 == 0 {
            chaos.kill_in_mid_round();
        } else {
            chaos.play_round();
        }
        chaos
            .discord
            .pass([5, 20, 40, MAX_STEP][chaos.rng.below(4)]);
    }
    let discord = chaos.finish();

    let games = stored_games(&discord);
    each_result_is_counted_once(&discord, &games);
    every_public_board_is_true(&discord, &games);
    no_shown_move_is_missing(&discord, &games);
    tournaments::each_pairing_has_one_board(&discord, &games);
    tournaments::each_result_counts_once(&discord, &games);
    tournaments::each_tournament_has_one_podium(&discord);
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
    assert!(boards > 8, "only {boards} boards are public");
}

fn each_result_is_counted_once(discord: &Discord, games: &[Game]) {
    let mut counted = 0;
    for (verdict, column) in [
        (Verdict::Win, "wins"),
        (Verdict::Loss, "losses"),
        (Verdict::Tie, "ties"),
    ] {
        let results = |side, kind: fn(&Game) -> bool| {
            games
                .iter()
                .filter(|game| kind(game) && game.verdict(side) == Some(verdict))
                .count() as i64
        };
        let ladder = results(Side::Purple, |game| matches!(game.mode, Mode::Ladder(_)));
        let versus: i64 = Side::BOTH
            .map(|side| results(side, Game::is_between_members))
            .iter()
            .sum();
        assert_eq!(
            [ladder, versus],
            ["level_records", "members"]
                .map(|table| discord
                    .count(&format!("SELECT coalesce(sum({column}), 0) FROM {table}")))
        );
        counted += ladder + versus;
    }
    assert!(counted > 4, "too little happened: {counted} results");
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
    for message in discord.world(|world| world.shown.clone()) {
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
    assert!(boards > 80, "only {boards} boards were shown");
}
