//! Who gets into the live board, and what is refused.

use std::net::TcpListener;

use mancala_bot::unstable::web::MAX_PAGES_OF_A_MEMBER;
use serde_json::json;
use tungstenite::Message as Frame;

use crate::support::page::{PUBLIC_URL, Page};
use crate::support::{DAY, Discord, HOUR, Member};

fn with_ticket() -> (Discord, Member, String) {
    let (discord, ann) = (Discord::new().with_web().start(), Member::new("Ann"));
    let ticket = discord.ticket(&ann, &discord.slash(&ann, "play"));
    (discord, ann, ticket)
}

#[track_caller]
fn assert_spent(page: &mut Page) {
    let refusal = page.receive();
    assert!(
        refusal["type"] == "refused" && refusal.to_string().contains("Open board"),
        "{refusal}"
    );
}

#[test]
fn a_ticket_works_once() {
    let (discord, _, ticket) = with_ticket();
    discord.sign_in(&ticket);
    assert_spent(&mut discord.hello(&ticket));
}

#[test]
fn a_ticket_lasts_five_minutes() {
    let (discord, _, ticket) = with_ticket();
    discord.pass(300);
    assert_spent(&mut discord.hello(&ticket));
}

#[test]
fn a_sign_in_outlasts_a_restart_and_ends_after_thirty_days() {
    let (mut discord, _, ticket) = with_ticket();
    let secret = discord.sign_in(&ticket).secret;
    discord.pass(30 * DAY - 1);
    discord.restart();
    discord.sign_in(&secret);
    discord.pass(1);
    assert_spent(&mut discord.hello(&secret));
    discord.eventually("it to be deleted", || {
        discord.count("SELECT count(*) FROM web_sign_ins") == 0
    });
}

#[test]
fn the_cookie_is_hidden_from_scripts_and_from_other_sites() {
    let (discord, _, ticket) = with_ticket();
    let response = discord.redeem(PUBLIC_URL, &ticket);
    assert!(
        response.contains("; HttpOnly; SameSite=Lax; Secure; Path=/; Max-Age=2592000"),
        "{response}"
    );
}

#[test]
fn a_browser_keeps_its_server_only_while_its_member_does() {
    let (mut discord, ann, ticket) = with_ticket();
    let secret = discord.sign_in(&ticket).secret;
    let has_server = |discord: &Discord| {
        let mut page = discord.sign_in(&secret);
        page.open("menu");
        page.is_told("Profile");
        page.button("Leaderboard").is_some()
    };
    discord.pass(13 * HOUR);
    discord.restart();
    discord.eventually("Discord to be asked", || has_server(&discord));

    discord.world(|world| world.departed.push(ann.id));
    discord.pass(9 * HOUR);
    discord.restart();
    discord.eventually("the server to be taken away", || {
        discord.count("SELECT count(server) FROM web_sign_ins") == 0
    });
    assert!(!has_server(&discord));
}

#[test]
fn forged_tickets_and_silent_sockets_do_not_block_a_valid_ticket() {
    let (discord, _, ticket) = with_ticket();
    for forged in ["", "' OR 1 = 1 --", &"0".repeat(32), &ticket.to_uppercase()] {
        assert_spent(&mut discord.hello(forged));
    }
    let _silent: Vec<_> = (0..200).map(|_| discord.socket(PUBLIC_URL)).collect();
    discord.sign_in(&ticket);
}

#[test]
fn no_secret_is_stored_logged_or_exported() {
    let (discord, ann, ticket) = with_ticket();
    let secret = discord.sign_in(&ticket).secret;
    let export = discord
        .slash_with(&ann, "data", json!({ "action": "export" }))
        .files
        .remove(0)
        .bytes;
    let files = ["mancala.db", "mancala.db-wal", "log"]
        .map(|name| std::fs::read(discord.path(name)).unwrap());
    let everything =
        String::from_utf8_lossy(&[files.concat(), export.into()].concat()).into_owned();
    assert!(
        everything.contains("web_sign_ins")
            && !everything.contains(&ticket)
            && !everything.contains(&secret)
    );
}

#[test]
fn signing_out_and_erasing_each_close_open_pages_and_spoil_unused_links() {
    for erases in [false, true] {
        let (discord, ann, ticket) = with_ticket();
        let mut page = discord.sign_in(&ticket);
        let menu = discord.slash(&ann, "menu");
        let unused = discord.ticket(&ann, &menu);
        if erases {
            let question = discord.slash_with(&ann, "data", json!({ "action": "erase" }));
            discord.press(&ann, &question, question.labels()[0]);
        } else {
            discord.press(
                &ann,
                &discord.press(&ann, &menu, "Open board"),
                "Sign out everywhere",
            );
        }
        page.is_told("refused");
        assert_spent(&mut discord.hello(&unused));
    }
}

#[test]
fn a_foreign_origin_or_host_is_refused() {
    let (discord, _, ticket) = with_ticket();
    for origin in [
        "https://evil.example",
        "http://board.example",
        "https://board.example.evil.example",
        "null",
    ] {
        assert!(discord.socket(origin).is_none(), "{origin}");
        assert!(discord.redeem(origin, &ticket).starts_with("HTTP/1.0 403"));
    }
    assert!(
        discord
            .web_get("evil.example", "/")
            .starts_with("HTTP/1.0 421")
    );
    discord.await_log("pass the Host header on");
    discord.await_log("set WEB_URL to the address");
}

#[test]
fn the_port_serves_the_page_under_a_strict_policy_and_nothing_else() {
    let (discord, ..) = with_ticket();
    let index = discord.web_get("board.example", "/");
    assert!(
        index.contains("content-security-policy: default-src 'none'; script-src 'self';"),
        "{index}"
    );
    for path in [
        "/metrics",
        "/healthz",
        "/000000000000/main.js",
        "/x/..%2F..%2FCargo.toml",
    ] {
        assert!(
            discord
                .web_get("board.example", path)
                .starts_with("HTTP/1.0 404"),
            "{path}"
        );
    }
}

#[test]
fn a_malformed_large_or_too_frequent_message_closes_only_that_socket() {
    let (discord, _, ticket) = with_ticket();
    let mut bystander = discord.sign_in(&ticket);
    let open =
        |address: &str| Frame::text(json!({ "type": "open", "address": address }).to_string());
    for frames in [
        vec![Frame::text("{")],
        vec![Frame::text(r#"{"type":"press"}"#)],
        vec![Frame::binary(vec![0])],
        vec![open(&"x".repeat(1024))],
        vec![Frame::Pong(Default::default()); 1000],
    ] {
        let mut page = discord.sign_in(&bystander.secret);
        for frame in frames {
            page.socket.send(frame).ok();
        }
        assert!(page.receive().is_null());
    }
    bystander.sow_first();
    assert_ne!(bystander.holes()[0], 4);
}

#[test]
fn a_socket_that_does_not_sign_in_is_dropped() {
    let discord = Discord::new()
        .with_web()
        .with_timeouts_divided_by(5)
        .start();
    assert!(discord.socket(PUBLIC_URL).unwrap().receive().is_null());
}

#[test]
fn someone_elses_game_can_be_neither_pressed_nor_seen() {
    let (discord, _, ticket) = with_ticket();
    let bo = Member::new("Bo");
    let duel = discord.slash(&bo, "daily");
    let address = discord.open_board(&bo, &duel).address();
    let mut page = discord.sign_in(&ticket);
    page.press_id(duel.button("Resign").unwrap());
    assert_eq!(page.receive()["type"], "dialog");
    page.open(&address);
    page.is_told("dialog");
    assert_eq!(page.screen["title"], "Level 1");
    assert_eq!(discord.count("SELECT sum(revision) FROM games"), 0);
}

#[test]
fn a_page_does_not_reach_the_members_games_in_another_server() {
    let (discord, ann, ticket) = with_ticket();
    let table = discord.start_versus(&ann.in_other_server(), &Member::new("Bo").in_other_server());
    let address = discord
        .open_board(&ann.in_other_server(), &table.board)
        .address();
    let mut page = discord.sign_in(&ticket);
    page.open(&address);
    page.is_told("dialog");
    assert_eq!(page.screen["title"], "Level 1");
}

#[test]
fn a_page_past_the_limit_is_told_so_and_gets_in_later() {
    let (discord, _, ticket) = with_ticket();
    let mut pages = vec![discord.sign_in(&ticket)];
    while pages.len() < MAX_PAGES_OF_A_MEMBER {
        pages.push(discord.sign_in(&pages[0].secret));
    }
    let another = pages[0].secret.clone();
    assert_eq!(
        discord.hello(&another).is_told("Too many pages")["mayRetry"],
        true
    );
    pages.pop();
    discord.eventually("room", || {
        discord.hello(&another).receive()["type"] == "screen"
    });
}

#[test]
fn a_page_of_another_version_is_told_to_reload() {
    let (discord, ..) = with_ticket();
    let mut old = discord.socket(PUBLIC_URL).unwrap();
    old.send(json!({ "type": "hello", "version": "old", "hadSpentLink": false, "languages": [] }));
    assert_eq!(old.receive()["type"], "reload");
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let discord = Discord::new()
        .with_web()
        .set("WEB_ADDR", &address.to_string());
    for command in ["run", "check"] {
        discord
            .run(&[command])
            .fails_with(&format!("WEB_ADDR {address}"));
    }
    let port = address.port().to_string();
    discord
        .run(&["web", "--no-browser", "--port", &port])
        .fails_with(&format!("port {port}"));
}

#[test]
fn check_covers_the_two_settings() {
    let check = |address: &str, url: &str| {
        Discord::new()
            .set("WEB_ADDR", address)
            .set("WEB_URL", url)
            .run(&["check"])
    };
    check("127.0.0.1:0", " HTTPS://Board.Example/mancala ")
        .prints("for members at https://board.example/mancala/");
    check("127.0.0.1:0", "").prints("off until WEB_URL is set");
    check("", PUBLIC_URL).fails_with("WEB_ADDR must say where");
    check("8644", PUBLIC_URL).fails_with("WEB_ADDR must be an address and a port");
    for url in [
        "http://board.example",
        "board.example",
        "https://board.example/?a",
    ] {
        check("127.0.0.1:0", url)
            .fails_with("WEB_URL must be an address that starts with https://");
    }
}

#[test]
fn check_opens_the_page_and_its_socket_through_web_url() {
    let free = || {
        TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
    };
    let address = free();
    let discord = Discord::new()
        .set("WEB_ADDR", &address.to_string())
        .set("WEB_URL", &format!("http://{address}"))
        .start();
    let check = |url: String| discord.run(&["check", "--web-url", &url]);
    check(format!("http://{address}")).prints("its page and its socket open");
    check(format!("http://{address}/mancala")).fails_with("strip it");
    check(format!("http://localhost:{}", address.port())).fails_with("restart the bot");
    check(format!("http://{}", free())).fails_with("cannot be reached");
}

#[test]
fn check_does_not_say_that_all_is_well_after_a_note() {
    let ran = Discord::new().run(&["check"]);
    ran.prints("Set CONTACT").prints("The bot can run.");
}
