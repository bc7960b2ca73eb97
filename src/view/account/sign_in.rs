//! `Open board`, and the link that it answers with.

use crate::app::{Request, SIGN_IN_LIFETIME, Secret, TICKET_LIFETIME};
use crate::game::GameId;

use crate::view::{Button, Screen, View};

/// Returns the button, if the bot serves the live board.
pub fn open_button(view: View, game: Option<GameId>) -> Option<Button> {
    view.host.web_url?;
    Some(Button::new(
        say!(view, "button-open-board"),
        Request::OpenWeb(game),
    ))
}

pub fn link(view: View, ticket: &Secret) -> Screen {
    let Some(url) = view.host.web_url else {
        return Screen::text(say!(view, "web-off"));
    };
    let (minutes, days) = (TICKET_LIFETIME.num_minutes(), SIGN_IN_LIFETIME.num_days());
    let label = say!(view, "button-open-board").plain();
    Screen {
        link: Some((label, format!("{url}#ticket={}", ticket.0))),
        ..Screen::text(say!(view, "web-link-is-yours", minutes, days))
    }
    .row([Button::new(say!(view, "button-sign-out"), Request::SignOut)])
}
