//! The real binary against an uneven Discord, crowds and outages. Give `delays`, `line`, `buttons`,
//! `outage` or `coach` to run only that part.

mod common;
mod crowd;
#[path = "../tests/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use self::common::percentile;
use self::crowd::{Crowd, Pressure};
use self::support::play::leftmost;
use self::support::{Discord, Fault, Line, Member, Message, Seen, Sent, UploadTimes};

fn uneven() -> Option<UploadTimes> {
    Some(UploadTimes::new(0.6, 1.4))
}

fn in_the_middle_game(open_games: usize) -> Crowd {
    let mut crowd = Crowd::gather(Discord::new().in_real_time(), 1000, open_games);
    crowd.run("into the middle game", 4 * open_games, Pressure::Window(32));
    crowd
}

/// Returns how long each press took to show, once it has or twenty seconds have passed.
fn times_to_show(discord: &Discord, sent: &[Sent]) -> Vec<Duration> {
    let deadline = Instant::now() + Duration::from_secs(20);
    while Instant::now() < deadline && sent.iter().any(|&sent| discord.poll(sent).is_none()) {
        sleep(Duration::from_millis(100));
    }
    sent.iter()
        .map(|&sent| discord.poll(sent).map_or(Duration::MAX, |(_, time)| time))
        .collect()
}

fn delays() {
    for (rate, presses) in [(10, 400), (100, 3000)] {
        let mut crowd = in_the_middle_game(presses);
        sleep(Duration::from_secs(3));
        crowd.discord.world(|world| world.upload_times = uneven());
        let started = Instant::now();
        let press = |n| {
            sleep(
                (started + Duration::from_secs(n as u64) / rate)
                    .saturating_duration_since(Instant::now()),
            );
            crowd.press().1
        };
        let sent: Vec<Sent> = (0..presses).map(press).collect();
        let times = times_to_show(&crowd.discord, &sent);
        let own = crowd
            .discord
            .world(|world| world.upload_times.take().unwrap().drawn);
        for percent in [50, 95] {
            let (time, own) = (percentile(&times, percent), percentile(&own, percent));
            let ratio = time.as_secs_f64() / own.as_secs_f64();
            println!(
                "=> {rate} a second, p{percent}: {time:.2?} to the picture, {ratio:.2} times Discord's {own:.2?}"
            );
            assert!(ratio <= 1.25);
        }
        println!(
            "   {} of {presses} missed their first answer",
            times.iter().filter(|&&time| time == Duration::MAX).count()
        );
    }
}

fn line() {
    let mut crowd = in_the_middle_game(300);
    crowd.discord.world(|world| {
        world.upload_times = uneven();
        world.line = Some(Line::new(10.0, Duration::from_millis(100)));
    });
    for _ in 0..5 {
        let sent: Vec<Sent> = (0..60).map(|_| crowd.press().1).collect();
        let shown = percentile(&times_to_show(&crowd.discord, &sent), 100);
        let acknowledged: Vec<Duration> = sent
            .iter()
            .filter_map(|&sent| crowd.discord.acknowledged(sent))
            .collect();
        println!(
            "=> {} of 60 acknowledged within {:.2?}, and shown within {shown:.2?}",
            acknowledged.len(),
            percentile(&acknowledged, 100)
        );
        assert!(acknowledged.len() == 60 && shown < Duration::MAX);
        sleep(Duration::from_secs(3));
    }
}

fn buttons() {
    let mut crowd = in_the_middle_game(500);
    crowd.fill_review_queue();
    sleep(Duration::from_secs(20));
    let discord = &crowd.discord;
    let mut boards: Vec<(Member, Message)> = crowd.boards();
    let press_all = |boards: &[(Member, Message)], label: &str| {
        discord.world(|world| world.upload_times = uneven());
        let pressable = boards
            .iter()
            .filter(|(_, board)| board.button(label).is_some());
        let sent: Vec<Sent> = pressable
            .map(|(who, board)| discord.send_press(who, board, label))
            .collect();
        let answers = sent
            .iter()
            .filter(|&&sent| {
                discord
                    .await_answer(sent, Duration::from_secs(90))
                    .is_some()
            })
            .count();
        let peak = crowd.megabytes("VmHWM");
        println!(
            "=> {label}: {answers} of {} answered; the peak so far is {peak} MB",
            sent.len()
        );
        assert!(sent.len() > 200 && peak < 256);
        discord.world(|world| world.upload_times = None);
    };
    for label in [
        "Last turn",
        "Menu",
        "Undo",
        "F",
        "Resign",
        "Yes, resign",
        "Replay",
        "Review",
        "Play again",
    ] {
        press_all(&boards, label);
        for (_, board) in &mut boards {
            *board = discord.current(board);
        }
    }
}

fn outage() {
    let mut discord = Discord::new()
        .in_real_time()
        .set("METRICS_ADDR", "127.0.0.1:0")
        .start();
    let (ann, bo) = (Member::new("Ann"), Member::new("Bo"));
    let challenge = discord.slash_with(
        &ann,
        "challenge",
        json!({ "opponent": bo.user(), "pace": "slow" }),
    );
    let mut table =
        support::play::Table::seated(discord.press(&bo, &challenge, "Accept"), &ann, &bo);
    table.sow_several(&discord, 2);
    discord.pass_and_settle(120);
    discord.kill();
    let copies = "
        CREATE TEMP TABLE copies AS WITH RECURSIVE numbers(n) AS
            (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 50000) SELECT n FROM numbers;
        INSERT INTO games (id, kind, stones, seed, purple, navy, started_at, moves, revision, undone,
                           due_at, server, channel, message, copy, private, reachable)
        SELECT n, kind, stones, seed, n, n + 50000, started_at, moves, revision, undone,
               due_at, server, n, n, copy, private, reachable FROM copies, games;
        INSERT INTO versus_games (game, purple_wins, navy_wins, ties, pace, waiting_since, undo_request,
                                  pinged, ping_refused)
        SELECT n, 0, 0, 0, pace, waiting_since, undo_request, pinged, 0 FROM copies, versus_games";
    discord.database().execute_batch(copies).unwrap();
    discord.restart();
    discord.inject_fault(|_| Some(Fault::Refuse(503, 0)));
    discord.send_press(
        table.mover(),
        &table.board,
        &leftmost(&table.board.position()).to_string(),
    );
    discord.await_log("an answer was not delivered");
    discord.eventually("the outage", || discord.get("/healthz").contains(" 503 "));
    discord.pass(11 * 60);
    discord.world(|world| world.requests.clear());
    discord.stop_failing();
    // Press all the way through the recovery, so that one press meets the giving back of time.
    let mut slowest = Duration::ZERO;
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(8) {
        let sent = discord.send_slash(&Member::new("Cy"), "play", json!({}));
        discord.answer(sent);
        slowest = slowest.max(discord.poll(sent).unwrap().1);
    }
    discord.settle();
    let (redrawn, given_back) = (
        discord.count_requests(Seen::is_channel_edit),
        discord.count(&format!(
            "SELECT count(*) FROM versus_games WHERE waiting_since >= {}",
            support::NOON + 11 * 60
        )),
    );
    println!(
        "=> slowest answer {slowest:.2?}; {given_back} clocks given their time back; {redrawn} board redrawn"
    );
    assert!(slowest < Duration::from_secs(1) && given_back > 50_000 && redrawn == 1);
}

fn coach() {
    let discord = Discord::new().in_real_time().start();
    discord.world(|world| world.keeps_history = false);
    let start = |_| {
        let pupil = Member::new("Pupil");
        let board = discord.slash_with(&pupil, "coach", json!({ "strength": 10, "start": "fair" }));
        (pupil, board)
    };
    let games: Vec<(Member, Message)> = (0..300).map(start).collect();
    for _ in 0..3 {
        let started = Instant::now();
        let press = |(pupil, board): &(Member, Message)| {
            let board = discord.current(board);
            discord.send_press(pupil, &board, &leftmost(&board.position()).to_string())
        };
        let is_open = |(_, board): &&(Member, Message)| !discord.current(board).is_over();
        let sent: Vec<Sent> = games.iter().filter(is_open).map(press).collect();
        let refused = sent
            .iter()
            .filter(|&&sent| discord.answer(sent).files.is_empty())
            .count();
        for (_, board) in &games {
            discord.once(board, |board| !board.is_thinking());
        }
        let time = started.elapsed();
        println!(
            "=> {} presses at once: all had their replies in {time:.1?}, and {refused} were refused",
            sent.len()
        );
        assert!(time < Duration::from_secs(15));
    }
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("delays", delays),
        ("line", line),
        ("buttons", buttons),
        ("outage", outage),
        ("coach", coach),
    ];
    for (name, part) in parts
        .into_iter()
        .filter(|(name, _)| common::is_wanted(name))
    {
        println!("\n{name}");
        part();
    }
}
