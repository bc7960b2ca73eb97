//! One game, shared between the live board and its message.

use mancala_bot::rules::Pit;
use serde_json::json;

use crate::support::page::Page;
use crate::support::play::{Table, greedy};
use crate::support::{CHANNEL, Discord, Fault, Member, Seen};

fn versus() -> (Discord, Table) {
    let discord = Discord::new().with_web().start();
    let table = discord.start_versus(&Member::new("Ann"), &Member::new("Bo"));
    (discord, table)
}

fn solo(command: &str) -> (Discord, Member, Page) {
    let (discord, ann) = (Discord::new().with_web().start(), Member::new("Ann"));
    let page = discord.open_board(&ann, &discord.slash(&ann, command));
    (discord, ann, page)
}

fn play_out(page: &mut Page) {
    while !page.pits().is_empty() {
        page.sow_first();
    }
}

#[test]
fn without_a_web_url_no_port_opens_and_no_button_is_shown() {
    let discord = Discord::new().set("WEB_ADDR", "127.0.0.1:0").start();
    for command in ["menu", "play"] {
        assert_eq!(
            discord
                .slash(&Member::new("Ann"), command)
                .button("Open board"),
            None
        );
    }
    assert!(!discord.log().contains("live board"));
}

#[test]
fn a_member_moves_on_the_page_while_their_rival_answers_with_buttons() {
    let (discord, mut table) = versus();
    let mut page = discord.open_board(&table.purple, &table.board);
    while !table.board.is_over() {
        if page.pits().is_empty() {
            table.sow(&discord, greedy(&table.board.position()));
            while page.holes() != table.board.board().0 {
                page.receive();
            }
        } else {
            page.sow_first();
            table.board = discord.once(&table.board, |now| now.board().0 == page.holes());
        }
    }
    assert_eq!(discord.count("SELECT sum(rated_games) FROM members"), 2);
}

#[test]
fn an_onlooker_follows_the_game_and_cannot_press() {
    let (discord, mut table) = versus();
    let mut page = discord.open_board(&Member::new("Cy"), &table.board);
    assert_eq!(
        (page.pits(), &page.screen["body"]["buttons"]),
        (vec![], &json!([]))
    );
    table.sow_several(&discord, 1);
    page.receive();
    assert_eq!(page.holes(), table.board.board().0);
}

#[test]
fn where_the_message_cannot_be_edited_a_player_only_watches() {
    let discord = Discord::new().with_web().start();
    let [ann, bo] = ["Ann", "Bo"].map(|name| Member {
        user_install: true,
        ..Member::new(name)
    });
    let table = discord.start_versus(&ann, &bo);
    let page = discord.open_board(&table.purple, &table.board);
    assert!(page.pits().is_empty() && page.screen.to_string().contains("only watch"));
}

#[test]
fn the_clock_waits_until_a_move_on_the_page_has_reached_the_message() {
    let (discord, table) = versus();
    let mut page = discord.open_board(&table.purple, &table.board);
    discord.inject_fault(|seen| (seen.method == "PATCH").then_some(Fault::Refuse(500, 0)));
    page.sow_first();
    let running = || discord.count("SELECT count(*) FROM versus_games WHERE position_shown");
    discord.eventually("an edit", || {
        discord.count_requests(|seen| seen.method == "PATCH" && seen.path.starts_with("channels/"))
            > 0
    });
    assert_eq!(running(), 0);
    discord.stop_failing();
    discord.eventually("the clock to start", || running() == 1);
}

#[test]
fn a_one_player_message_catches_up_when_pressed_and_at_the_end() {
    let (discord, ann) = (Discord::new().with_web().start(), Member::new("Ann"));
    let board = discord.slash(&ann, "play");
    let mut page = discord.open_board(&ann, &board);
    page.sow_first();
    discord.settle();
    assert_eq!(discord.current(&board).board(), board.board());
    assert_eq!(discord.press(&ann, &board, "F").board().0, page.holes());
    play_out(&mut page);
    discord.once(&board, |now| now.is_over());
}

#[test]
fn a_press_that_is_sent_twice_is_played_once() {
    let (discord, _, mut page) = solo("local");
    let pit = page.pits().remove(0);
    page.press_id(&pit);
    page.press_id(&pit);
    page.is_told("out of date");
    assert_eq!(discord.count("SELECT length(moves) FROM games"), 1);
}

#[test]
fn the_solvers_answer_reaches_the_page_by_itself() {
    let (_discord, _, mut page) = solo("coach");
    page.press_id(&page.button("Hint").unwrap());
    page.is_told("\"advice\"");
}

#[test]
fn a_duel_that_is_shared_on_the_page_is_posted_once_in_the_channel() {
    let (discord, _, mut page) = solo("daily");
    play_out(&mut page);
    let share = page.button("Share").unwrap();
    page.press_id(&share);
    page.is_told("on its way");
    page.press_id(&share);
    page.is_told("already");
    discord.settle();
    let cards = discord
        .saying("of a possible")
        .into_iter()
        .filter(|message| !message.private);
    assert_eq!(Vec::from_iter(cards.map(|card| card.channel)), [CHANNEL]);
}

#[test]
fn opening_a_game_from_home_leaves_the_message_where_it_is() {
    let (discord, table) = versus();
    let mut page = discord.open_board(&table.navy, &discord.slash(&table.navy, "menu"));
    page.press(&format!("vs {}", table.purple.name));
    assert_eq!(page.screen["body"]["board"]["near"], "navy");
    assert_eq!(
        discord.count("SELECT message FROM games WHERE copy = 0") as u64,
        table.board.id
    );
}

#[test]
fn home_follows_the_rivals_move() {
    let (discord, mut table) = versus();
    let mut page = discord.open_board(&table.navy, &discord.slash(&table.navy, "menu"));
    assert!(page.screen.to_string().contains("their turn"));
    table.sow(&discord, Pit::A);
    page.is_told("your turn");
}

#[test]
fn a_rematch_agreed_on_two_pages_opens_on_both_and_is_posted() {
    let (discord, table) = versus();
    discord.resign(&table.navy, &table.board);
    let [mut one, mut other] = [&table.purple, &table.navy]
        .map(|who| discord.open_board(who, &discord.slash(who, "menu")));
    let address = format!("game:{}", discord.count("SELECT id FROM games"));
    for page in [&mut one, &mut other] {
        page.open(&address);
        page.is_told("Rematch");
    }
    one.press("Rematch");
    assert_eq!(one.button("Rematch"), None);
    other.is_told("wants a rematch");
    other.press("Rematch");
    for page in [&mut one, &mut other] {
        while page.address() == address {
            page.receive();
        }
    }
    assert_eq!((one.pits().len(), other.pits().len()), (0, 6));
    discord.eventually("the rematch's message", || {
        discord.count("SELECT count(DISTINCT message) FROM games") == 2
    });
}

#[test]
fn only_the_rival_is_offered_the_answers_to_an_undo() {
    let (discord, mut table) = versus();
    table.sow(&discord, Pit::A);
    let [mut asker, mut rival] =
        [&table.purple, &table.navy].map(|who| discord.open_board(who, &table.board));
    asker.press_id(&asker.button("Undo").unwrap());
    asker.is_told("You asked");
    rival.is_told("Allow");
    assert_eq!(asker.button("Allow"), None);
}

#[test]
fn a_failed_puzzle_is_still_there_after_a_reload() {
    let (discord, _, mut page) = solo("menu");
    page.press("Puzzle");
    while page.button("Solution").is_none() {
        match page.button("Next puzzle") {
            Some(_) => drop(page.press("Next puzzle")),
            None => page.sow_first(),
        }
    }
    let mut again = discord.sign_in(&page.secret);
    again.open(&page.address());
    again.is_told("Solution");
    assert_eq!(again.screen["title"], page.screen["title"]);
}

#[test]
fn a_shared_board_is_in_the_members_own_language() {
    let (discord, table) = versus();
    let cy = Member {
        locale: "de",
        ..Member::new("Cy")
    };
    let answer = discord.press(&cy, &table.board, "Open board");
    let page = discord.sign_in(&answer.ticket());
    assert!(
        page.screen.to_string().contains("Am Zug"),
        "{}",
        page.screen
    );
}

#[test]
fn export_and_erase_are_left_to_discord() {
    let (discord, _, mut page) = solo("menu");
    page.press("Settings");
    assert_eq!(page.button("Erase my data"), None);
    for action in ["erase", "export"] {
        page.press_id(action);
        page.is_told("dialog");
    }
    assert_eq!(discord.count("SELECT count(*) FROM players"), 1);
}

#[test]
fn the_page_is_never_sent_a_games_seed() {
    let (discord, _, mut page) = solo("play");
    let seed = discord.count("SELECT seed FROM games");
    page.sow_first();
    let sent = page.screen.to_string();
    assert!(!sent.contains(&seed.to_string()) && !sent.contains(&(seed as u64).to_string()));
}

#[test]
fn an_edit_of_an_old_message_is_sent_again_as_soon_as_discord_allows() {
    let (discord, table) = versus();
    let mut page = discord.open_board(table.mover(), &table.board);
    discord.fail_next(Seen::is_channel_edit, &[Fault::Refuse(429, 30046)]);
    page.sow_first();
    // The bot's clock stands still, so a wait of a minute would never end.
    discord.once(&table.board, |board| board.board().0 == page.holes());
    assert!(discord.count_requests(Seen::is_channel_edit) >= 2);
}

#[test]
fn a_tournaments_next_game_opens_by_itself() {
    let discord = Discord::new().with_web().start();
    let entrants = ["Ann", "Bo", "Cy", "Di"].map(Member::new);
    let options = json!({ "format": "knockout", "pace": "live", "starts": 1 });
    discord.slash_with(&Member::admin(), "admin tournament", options);
    let card = discord.saying("A knockout").pop().unwrap();
    for who in &entrants {
        discord.press(who, &card, "Join");
    }
    discord.pass_and_settle(60);
    let boards = || discord.saying("this is your tournament game");
    discord.eventually("the boards", || boards().len() == 2);
    let tables = Vec::from_iter(
        boards()
            .into_iter()
            .map(|board| Table::paired(board, &entrants)),
    );
    let mut page = discord.open_board(&tables[0].purple, &tables[0].board);
    let semi_final = page.address();
    for table in &tables {
        discord.resign(&table.navy, &table.board);
    }
    discord.pass_and_settle(60);
    while page.address() == semi_final {
        page.receive();
    }
    assert!(page.address().starts_with("game:"));
    assert!(page.screen["body"]["result"].is_null());
}
