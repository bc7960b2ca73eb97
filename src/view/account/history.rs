//! A page of finished games.

use crate::app::{HistoryPage, Request};
use crate::view::play::game_list;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::DOT;
use crate::view::{Button, Screen, View, paging};

pub fn screen(view: View, page: &HistoryPage) -> Screen {
    let name = names::of_user(view, &page.name);
    let mut lines = vec![bold(say!(
        view,
        "history-title",
        name = &name,
        you = page.member.is_none()
    ))];
    if let Some(tally) = page.between {
        lines.push(say!(view, "history-between", name, tally));
    }
    let mut reviews = Vec::new();
    for (number, (date, own)) in (1_u8..).zip(&page.games) {
        let facts = [
            view.date(own.named.game.mode.date().unwrap_or(*date)),
            game_list::undated_title(view, own),
            game_list::state(view, own),
            game_list::score(own),
        ];
        lines.push(text![number, ". ", facts.joined(DOT)]);
        reviews.push(Button::new(
            number.to_string(),
            Request::Review(own.named.game.id, None),
        ));
    }
    lines.push(match (page.games.is_empty(), page.member) {
        (true, _) => say!(view, "history-empty"),
        (false, None) => small(say!(view, "history-how")),
        (false, Some(_)) => small(say!(view, "history-public-only")),
    });
    let labels = [say!(view, "button-newer"), say!(view, "button-older")];
    let open = |number| Request::History(page.member, Some(number));
    let paging = paging::neighbours(labels, page.number, page.has_older, open);
    Screen::lines(lines).row(reviews).row(paging)
}
