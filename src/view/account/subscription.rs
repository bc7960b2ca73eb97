//! `Notify me`, and its answer.

use crate::app::{Request, SendResult};
use crate::view::{Button, Screen, View, admin};

pub fn button(view: View) -> Button {
    Button::new(say!(view, "button-notify"), Request::Notify)
}

pub fn screen(view: View, subscribe: bool, result: SendResult) -> Screen {
    Screen::lines(match result {
        SendResult::RoleRefused(error) => {
            vec![say!(view, "notify-failed"), admin::role_error(view, error)]
        }
        _ if !result.is_sent() => vec![say!(view, "notify-delayed")],
        _ if subscribe => vec![say!(view, "notify-on")],
        _ => vec![say!(view, "notify-off")],
    })
}
