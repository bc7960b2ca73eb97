//! `mancala solve` as a whole process. `PEER` may be a command with the same input and output. Give
//! `quick` to skip the positions with 39 stones or more.

mod common;

use std::fs::File;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use common::{peer, timed};

/// Times a whole process over the known positions with this many stones in play, and checks every
/// value.
fn check(mut program: Command, stones: std::ops::RangeInclusive<u64>) -> Duration {
    let rows = include_str!("../crates/engine/tests/data/solved.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let words = |list: &Value| {
        list.to_string()
            .replace("null", "-")
            .replace(',', " ")
            .replace(['[', ']'], "")
    };
    let line = |row: Value| {
        (
            format!(
                "{} {}\n",
                words(&row["board"]),
                row["side"].as_str().unwrap()
            ),
            words(&row["values"]) + "\n",
        )
    };
    let (input, expected): (String, String) = rows
        .filter(|row| stones.contains(&row["in_play"].as_u64().unwrap()))
        .map(line)
        .unzip();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &input).unwrap();
    let (output, time) = timed(|| program.stdin(File::open(&file).unwrap()).output().unwrap());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    println!(
        "{} positions with {stones:?} stones in play, all matched, in {time:.1?}",
        input.lines().count()
    );
    time
}

fn main() {
    let mancala = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mancala"));
        command.arg("solve");
        command
    };
    let ours = check(mancala(), 0..=38);
    if let Some(peer) = peer() {
        println!(
            "{:.1} times as fast as the peer",
            check(peer, 0..=38).as_secs_f64() / ours.as_secs_f64()
        );
    }
    if common::is_wanted("hard") {
        check(mancala(), 39..=48);
    }
}
