//! The short messages that call a player back to a board.

use super::results;
use crate::app::NamedGame;
use crate::app::play::pings::EndPing;
use crate::rules::Side;
use crate::view::text::names;
use crate::view::text::words::{link_or_command, mention};
use crate::view::{Screen, View};

pub fn turn(view: View, named: &NamedGame) -> Screen {
    let turn = named.game.turn().unwrap_or(Side::Purple);
    call(view, named, turn, |player, rival, board| {
        say!(
            view,
            "turn-ping",
            player = player,
            rival = rival,
            board = board
        )
    })
}

pub fn rematch(view: View, named: &NamedGame, side: Side) -> Screen {
    call(view, named, side, |player, rival, board| {
        say!(
            view,
            "rematch-ping",
            player = player,
            rival = rival,
            board = board
        )
    })
}

/// `sentence` is given the player's mention, their rival's name and the way to the board.
fn call(
    view: View,
    named: &NamedGame,
    side: Side,
    sentence: impl Fn(String, String, String) -> String,
) -> Screen {
    let player = named.game.seats[side].member();
    let rival = names::of_players(view, named)[!side].clone();
    let text = sentence(
        player.map(mention).unwrap_or_default(),
        rival,
        link_or_command(&named.game.post),
    );
    Screen {
        pings: Vec::from_iter(player),
        ..Screen::text(text)
    }
}

pub fn end(view: View, page: &EndPing) -> Screen {
    let game = &page.named.game;
    let mentions: Vec<String> = page.players.iter().copied().map(mention).collect();
    let text = say!(
        view,
        "end-ping",
        players = view.all_of(&mentions),
        result = results::outcome(view, game, &names::of_players(view, &page.named)),
        board = link_or_command(&game.post)
    );
    Screen {
        pings: page.players.clone(),
        ..Screen::text(text)
    }
}
