//! Clients that hold connections open, and pages that keep the bot busy.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use mancala_bot::unstable::service::listener::MAX_CONNECTIONS;
use mancala_bot::unstable::web::MAX_PAGES;

use crate::support::{Discord, Member};

const UNFINISHED_GET: &str = "GET / HTTP/1.1\r\nHost: localhost\r\n";

fn with_both_ports() -> Discord {
    Discord::new().with_web().set("METRICS_ADDR", "127.0.0.1:0")
}

fn addresses(discord: &Discord) -> [String; 2] {
    [discord.web_address(), discord.metrics_address()]
}

fn connect_and_send(address: &str, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    let wait_limit = Duration::from_secs(60);
    stream.set_read_timeout(Some(wait_limit)).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

fn is_open(mut stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    let read = stream.read(&mut [0]);
    read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[test]
fn a_connection_that_never_finishes_a_request_is_closed() {
    let discord = with_both_ports().with_timeouts_divided_by(5).start();
    let streams = addresses(&discord)
        .map(|address| ["", UNFINISHED_GET].map(|text| connect_and_send(&address, text)));
    discord.eventually("them to be closed", || {
        !streams.iter().flatten().any(is_open)
    });
}

#[test]
fn a_connection_is_closed_after_one_answer_so_unread_answers_cannot_pile_up() {
    let discord = with_both_ports().start();
    for address in addresses(&discord) {
        let requests = format!("{UNFINISHED_GET}\r\n").repeat(3);
        let answers = io::read_to_string(connect_and_send(&address, &requests)).unwrap();
        assert_eq!(answers.matches("HTTP/1.1 ").count(), 1);
    }
}

#[test]
fn idle_connections_make_way_for_a_page_and_for_healthz() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let (discord, ann) = (with_both_ports().start(), Member::new("Ann"));
    let menu = discord.slash(&ann, "menu");
    let idle = addresses(&discord).map(|address| {
        let connect = |_| connect_and_send(&address, UNFINISHED_GET);
        Vec::from_iter((0..2 * MAX_CONNECTIONS).map(connect))
    });
    discord.open_board(&ann, &menu);
    assert!(discord.get("/healthz").contains("200 OK"));
    for streams in idle {
        assert!(streams.iter().filter(|stream| is_open(stream)).count() <= MAX_CONNECTIONS);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_low_limit_on_open_files_is_raised() {
    let mut discord = with_both_ports();
    discord.spawn_through(&["prlimit", "--nofile=64:"]);
    discord.await_bot();
    let address = discord.web_address();
    let _idle = [(); 64].map(|()| connect_and_send(&address, ""));
    discord.eventually("more than 64 open files", || {
        let files = std::fs::read_dir(format!("/proc/{}/fd", discord.pid()));
        files.unwrap().count() > 64
    });
}

#[test]
fn six_hundred_busy_pages_get_no_press_in_discord_refused_and_stop_no_clock() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let discord = with_both_ports().set("PRESSES_PER_MINUTE", "120").start();
    discord.world(|world| world.allows_lateness = true);
    let players = [(); 30].map(|()| Member::new("Player"));
    let boards = players.each_ref().map(|who| discord.slash(who, "local"));
    let mut pages = discord.open_pages(MAX_PAGES);
    for _ in 0..10 {
        pages.iter_mut().for_each(|page| page.open("settings"));
    }
    for (who, board) in players.iter().zip(&boards) {
        discord.press(who, board, "C").says("free turn");
    }
    assert!(!discord.log().contains("clocks are stopped"));
}
