//! A slow processor, a slow disk and a Discord that hangs. `RELEASE` may be the path
//! of an earlier binary to measure beside this one. Give `processor`, `disk` or `memory` to
//! run only that part.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crowd::{Crowd, Pressure};
use support::{Discord, Fault};

/// A part of the benchmark. It returns named figures to compare.
type Part = fn(Discord) -> Figures;
type Figures = Vec<(&'static str, f64)>;

fn processor(discord: Discord) -> Figures {
    let mut crowd = Crowd::gather(discord, 1000, 300);
    let idle = crowd.megabytes("VmRSS");
    crowd.run("warming up", 600, Pressure::Window(32));
    let (rate, flat_out) = crowd.run_and_cost("flat out", 3000, Pressure::Window(32));
    let (_, steady) = crowd.run_and_cost("60 a second", 600, Pressure::Rate(60));
    vec![
        ("MB idle", idle as f64),
        ("presses a second", rate),
        ("ms of processor a press, flat out", flat_out),
        ("ms of processor a press, at 60 a second", steady),
    ]
}

fn disk(discord: Discord) -> Figures {
    let library = discord.path("slow_sync.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/crowd/slow_sync.rs");
    let built = Command::new("rustc")
        .args(["--edition=2024", "--crate-type=cdylib", source, "-o"])
        .arg(&library)
        .status();
    assert!(built.unwrap().success());
    let mut crowd = Crowd::gather(
        discord.set("LD_PRELOAD", library.to_str().unwrap()),
        1000,
        200,
    );
    vec![(
        "presses a second",
        crowd.run("syncs of 10 ms", 2000, Pressure::Window(64)),
    )]
}

fn memory(discord: Discord) -> Figures {
    let mut crowd = Crowd::gather(discord, 1000, 2400);
    crowd.run("into the middle game", 7200, Pressure::Window(32));
    crowd.fill_review_queue();
    sleep(Duration::from_secs(20));
    crowd.discord.inject_fault(|_| Some(Fault::Hang));
    let started = Instant::now();
    for n in 1..=2400 {
        crowd.press();
        sleep((started + Duration::from_secs(n) / 60).saturating_duration_since(Instant::now()));
    }
    let peak = crowd.megabytes("VmHWM");
    assert!(peak < 256, "{peak} MB");
    vec![("MB at the peak", peak as f64)]
}

fn median(rounds: &[Figures], index: usize) -> f64 {
    let figures: Vec<f64> = rounds.iter().map(|round| round[index].1).collect();
    common::percentile(&figures, 50)
}

fn main() {
    // A shared machine's speed drifts, so the two binaries take several turns at the part that it
    // sways.
    let parts: [(&str, Part, usize); 3] = [
        ("processor", processor, 5),
        ("disk", disk, 1),
        ("memory", memory, 1),
    ];
    for (name, part, rounds) in parts {
        if !common::is_wanted(name) {
            continue;
        }
        println!("\n{name}");
        let measure = |program: Option<PathBuf>| {
            let mut discord = Discord::new().in_real_time();
            discord.program = program;
            part(discord)
        };
        let (mut ours, mut releases) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            if let Some(path) = std::env::var_os("RELEASE") {
                releases.push(measure(Some(path.into())));
            }
            ours.push(measure(None));
        }
        for (index, (what, _)) in ours[0].iter().enumerate() {
            let figure = median(&ours, index);
            if releases.is_empty() {
                println!("=> {figure:.2} {what}");
                continue;
            }
            let theirs = median(&releases, index);
            println!(
                "=> {figure:.2} {what}: {:.2} times the release's {theirs:.2}",
                figure / theirs
            );
        }
    }
}
