//! Members who press the real binary's buttons over loopback. Linux only.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use mancala_engine::Level;
use mancala_engine::rng::SeededRng;
use serde_json::json;

use crate::common::{history, percentile, timed};
use crate::support::{Discord, Member, Message, Sent};

const PITS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

#[derive(Clone, Copy)]
pub enum Pressure {
    /// Presses a second, however the bot keeps up.
    Rate(u32),
    /// Presses unanswered at any moment.
    Window(usize),
}

pub struct Crowd {
    pub discord: Discord,
    idle: VecDeque<(Member, Message)>,
    rng: SeededRng,
}

impl Crowd {
    /// Starts the bot. A third of the open games are against each of levels 1 to 3.
    pub fn gather(discord: Discord, players_stored: u64, open_games: usize) -> Crowd {
        discord.world(|world| {
            world.keeps_history = false;
            world.allows_lateness = true;
        });
        history::write(&discord.path("mancala.db"), players_stored);
        let members: Vec<Member> = (0..open_games)
            .map(|n| Member::new(&format!("Member {n}")))
            .collect();
        let rows: Vec<String> = members
            .iter()
            .map(|member| format!("({}, 'Member', 2)", member.id))
            .collect();
        let sql = format!(
            "INSERT INTO players (id, name, highest_beaten) VALUES {}",
            rows.join(",")
        );
        discord.database().execute(&sql, []).unwrap();

        let (discord, time) = timed(|| discord.start());
        let mut crowd = Crowd {
            discord,
            idle: VecDeque::new(),
            rng: SeededRng::new(b"load        ", 0),
        };
        println!(
            "{} games of format 1: ready in {time:.2?}, at a peak of {} MB",
            10 * players_stored,
            crowd.megabytes("VmHWM")
        );
        for (n, member) in members.into_iter().enumerate() {
            let board = crowd.discord.slash_with(
                &member,
                "play",
                json!({ "level": Level::ALL[n % 3].to_string() }),
            );
            crowd.idle.push_back((member, board));
        }
        crowd
    }

    pub fn boards(&self) -> Vec<(Member, Message)> {
        self.idle.iter().cloned().collect()
    }

    pub fn press(&mut self) -> (Member, Sent) {
        let (member, board) = self.idle.pop_front().expect("the bot is keeping up");
        let choices: Vec<&str> = PITS
            .iter()
            .chain(&["Play again"])
            .filter_map(|label| board.button(label))
            .collect();
        let sent = self
            .discord
            .send_id(&member, &board, self.rng.pick(&choices).unwrap());
        (member, sent)
    }

    /// Returns the presses a second.
    pub fn run(&mut self, what: &str, presses: usize, pressure: Pressure) -> f64 {
        self.measure(what, presses, pressure).0
    }

    pub fn median_time(&mut self, what: &str, presses: usize, pressure: Pressure) -> Duration {
        self.measure(what, presses, pressure).1
    }

    /// Returns the presses a second, and the median time that one took.
    fn measure(&mut self, what: &str, presses: usize, pressure: Pressure) -> (f64, Duration) {
        let started = Instant::now();
        let mut waiting = Vec::new();
        let mut times = Vec::new();
        while times.len() < presses {
            let due = match pressure {
                Pressure::Rate(rate) => {
                    1 + (started.elapsed().as_secs_f64() * f64::from(rate)) as usize
                }
                Pressure::Window(window) => times.len() + window,
            };
            while times.len() + waiting.len() < due.min(presses) {
                waiting.push(self.press());
            }
            std::thread::sleep(Duration::from_millis(2));
            waiting.retain(|(member, sent)| {
                let Some((board, time)) = self.discord.poll(*sent) else {
                    return true;
                };
                assert!(
                    board.files.len() == 1 && !board.text.contains("out of date"),
                    "{board:?}"
                );
                self.idle.push_back((member.clone(), board));
                times.push(time);
                false
            });
        }
        let rate = presses as f64 / started.elapsed().as_secs_f64();
        let [median, nearly_all, slowest] =
            [50, 99, 100].map(|percent| percentile(&times, percent));
        let memory = self.megabytes("VmRSS");
        println!(
            "{what}: {presses} presses at {rate:.0}/s; median {median:.1?}, p99 {nearly_all:.1?}, at most {slowest:.1?}; {memory} MB"
        );
        (rate, median)
    }

    /// Returns the presses a second, and the milliseconds of processor time that each took.
    pub fn run_and_cost(&mut self, what: &str, presses: usize, pressure: Pressure) -> (f64, f64) {
        let before = self.processor_time();
        let rate = self.run(what, presses, pressure);
        let spent = self.processor_time() - before;
        (rate, spent.as_secs_f64() * 1000.0 / presses as f64)
    }

    /// Asks for more reviews than can wait, of both games in turn. Games resigned early are the slowest kind.
    pub fn fill_review_queue(&mut self) {
        let mut resigned = Vec::new();
        for rules in ["Kalah", "Avalanche"].repeat(10) {
            let member = Member::new("Reviewer");
            let mut board = self
                .discord
                .slash_with(&member, "local", json!({ "rules": rules }));
            for _ in 0..10 {
                let pits: Vec<_> = board.position().legal_pits().collect();
                board = self
                    .discord
                    .sow(&member, &board, self.rng.pick(&pits).unwrap());
            }
            resigned.push((self.discord.resign(&member, &board), member));
        }
        let sent: Vec<Sent> = resigned
            .iter()
            .map(|(board, member)| self.discord.send_press(member, board, "Review"))
            .collect();
        let refused = sent
            .into_iter()
            .filter(|&sent| self.discord.answer(sent).text.contains("is full"))
            .count();
        assert!(refused > 0, "the queue did not fill");
    }

    /// Returns a figure of the bot's memory: `VmRSS` for what is in use, `VmHWM` for its peak.
    pub fn megabytes(&self, field: &str) -> u64 {
        let status = self.process_file("status");
        let (_, rest) = status.split_once(field).unwrap();
        let kibibytes: u64 = rest.split_whitespace().nth(1).unwrap().parse().unwrap();
        kibibytes * 1024 / 1_000_000
    }

    /// Returns the bot's user and system time since it started.
    pub fn processor_time(&self) -> Duration {
        let stat = self.process_file("stat");
        let hundredths: u64 = stat
            .split(' ')
            .skip(13)
            .take(2)
            .map(|field| field.parse::<u64>().unwrap())
            .sum();
        Duration::from_millis(10 * hundredths)
    }

    fn process_file(&self, name: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{name}", self.discord.pid())).unwrap()
    }
}
