//! Runs the bot against Discord's stand-in for the browser tests. It takes a JSON command on each
//! line, and answers each with a line. Its arguments are `WEB_ADDR` and `WEB_URL`.

#[path = "../support/mod.rs"]
mod support;

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};

use support::play::{greedy, march};
use support::{Discord, Member, Message};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Command {
    Slash {
        who: String,
        name: String,
        #[serde(default)]
        options: Value,
    },
    Versus {
        purple: String,
        navy: String,
    },
    Press {
        who: String,
        message: String,
        label: String,
    },
    Read {
        message: String,
    },
    Pass {
        seconds: i64,
    },
    Find {
        words: String,
    },
    Count {
        sql: String,
    },
    Duel {
        who: String,
        day: u32,
        wins: bool,
    },
    Restart,
}

fn describe(message: &Message) -> Value {
    let alt_text = message.files.first().map(|file| &file.alt_text);
    let picture = message.files.first().map(|file| file.bytes.to_vec());
    json!({ "rows": message.rows, "picture": picture, "id": message.id.to_string(), "text": message.text, "altText": alt_text, "link": message.link() })
}

fn main() {
    let [_, address, url] = &Vec::from_iter(std::env::args())[..] else {
        panic!("expected WEB_ADDR and WEB_URL")
    };
    let mut discord = Discord::new()
        .set("WEB_ADDR", address)
        .set("WEB_URL", url)
        .set("PRESSES_PER_MINUTE", "0")
        .start();
    let mut members = HashMap::new();
    let mut member = |name: String| {
        members
            .entry(name)
            .or_insert_with_key(|name| {
                if name == "Admin" {
                    Member::admin()
                } else {
                    Member::new(name)
                }
            })
            .clone()
    };
    let find = |discord: &Discord, id: &str| {
        discord.world(|world| world.messages[&id.parse().unwrap()].clone())
    };
    for line in std::io::stdin().lines() {
        let answer = match serde_json::from_str(&line.unwrap()).unwrap() {
            Command::Slash { who, name, options } => {
                describe(&discord.slash_with(&member(who), &name, options))
            }
            Command::Versus { purple, navy } => {
                let (purple, navy) = (member(purple), member(navy));
                let mut table = discord.start_versus(&purple, &navy);
                // Colours are drawn at random, and a rematch swaps them.
                if table.purple.id != purple.id {
                    let offer =
                        discord.press(&purple, &discord.resign(&purple, &table.board), "Rematch");
                    table.board = discord.press(&navy, &offer, "Rematch");
                }
                describe(&table.board)
            }
            Command::Press {
                who,
                message,
                label,
            } => describe(&discord.press(&member(who), &find(&discord, &message), &label)),
            Command::Read { message } => describe(&find(&discord, &message)),
            Command::Pass { seconds } => {
                discord.pass_and_settle(seconds);
                Value::Null
            }
            Command::Find { words } => discord.saying(&words).iter().map(describe).collect(),
            Command::Count { sql } => discord.count(&sql).into(),
            Command::Duel { who, day, wins } => {
                let who = member(who);
                let board = discord.slash(&who, "daily");
                describe(&if wins {
                    discord.win_duel(&who, board, march(day))
                } else {
                    discord.play_out(&who, board, greedy)
                })
            }
            Command::Restart => {
                discord.restart();
                Value::Null
            }
        };
        println!("{answer}");
    }
}
