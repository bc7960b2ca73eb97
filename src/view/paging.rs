//! Buttons that go from one page of a list, or one step of a game, to the next.

use super::{Button, Style, Text, View};
use crate::app::Request;

/// Returns a button for each of the two pages beside this one that exists. Pages count from 0.
pub fn neighbours(
    [back, onward]: [Text; 2],
    number: u16,
    has_more: bool,
    open: impl Fn(u16) -> Request,
) -> Vec<Button> {
    let back = (number > 0).then(|| Button::new(back, open(number - 1)));
    let onward = has_more.then(|| Button::new(onward, open(number.saturating_add(1))));
    back.into_iter().chain(onward).collect()
}

/// Returns `Previous` and `Next`, which keep their places at either end. `style` is that of `Next`.
pub fn steps(
    view: View,
    index: usize,
    count: usize,
    style: Style,
    open: impl Fn(u16) -> Request,
) -> [Button; 2] {
    let button = |label, index: usize| Button::new(label, open(index as u16));
    let previous = button(say!(view, "button-previous"), index.saturating_sub(1));
    let next = button(say!(view, "button-next"), index + 1).style(style);
    [previous.enabled(index > 0), next.enabled(index + 1 < count)]
}
