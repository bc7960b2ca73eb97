//! The short messages that call a player back to a board.

use super::results;
use crate::app::{PingPage, PingReason};
use crate::rules::Side;
use crate::view::text::names;
use crate::view::text::words::link_or_command;
use crate::view::{Screen, View};

pub fn screen(view: View, page: &PingPage) -> Screen {
    let (game, names) = (&page.named.game, names::of_players(view, &page.named));
    let (player, board) = (view.all_of(&page.players), link_or_command(&page.board));
    let side = game.side_of(page.players[0]).unwrap_or(Side::Purple);
    let rival = names[!side].clone();
    let text = match page.reason {
        PingReason::Turn => say!(view, "turn-ping", player, rival, board),
        PingReason::Claim => say!(view, "claim-ping", player, rival, board),
        PingReason::Rematch => say!(view, "rematch-ping", player, rival, board),
        PingReason::End => say!(
            view,
            "end-ping",
            players = player,
            result = results::outcome(view, game, &names),
            board
        ),
    };
    Screen {
        pings: page.players.clone(),
        ..Screen::text(view.with_rules(text, game.setup.rules()))
    }
}
