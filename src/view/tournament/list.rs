//! Lists of tournaments: those to come or under way, and the earlier ones.

use super::{button, card, earlier_button, title};
use crate::app::{ListedTournament, Request, TournamentListPage, TournamentPress};
use crate::game::tournament::Tournament;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold};
use crate::view::text::words::{DOT, MEDALS};
use crate::view::{Screen, Span, Text, View, paging};

pub fn screen(view: View, page: &TournamentListPage) -> Screen {
    match *page {
        TournamentListPage::Open {
            ref tournaments,
            has_earlier,
        } => {
            let entries = tournaments
                .iter()
                .map(|tournament| (tournament, card::timing(view, tournament)));
            numbered(view, say!(view, "tournaments-open"), entries)
                .row(has_earlier.then(|| earlier_button(view)))
        }
        TournamentListPage::Earlier {
            ref tournaments,
            number,
            has_more,
        } => {
            let entries = tournaments
                .iter()
                .map(|listed| (&listed.tournament, result(view, listed)));
            let labels = [say!(view, "button-newer"), say!(view, "button-older")];
            let paging = paging::neighbours(labels, number, has_more, Request::EarlierTournaments);
            numbered(view, say!(view, "tournaments-earlier"), entries).row(paging)
        }
    }
}

fn result(view: View, listed: &ListedTournament) -> Text {
    let mut facts = vec![Span::DateTime(listed.tournament.starts_at).into()];
    facts.extend(
        listed
            .champion
            .as_ref()
            .map(|name| text![MEDALS[0], " ", names::of_user(view, name)]),
    );
    facts.joined(DOT)
}

/// Returns a line for each tournament, and a button with its number that opens it.
fn numbered<'a>(
    view: View,
    heading: Text,
    entries: impl Iterator<Item = (&'a Tournament, Text)>,
) -> Screen {
    let (mut lines, mut buttons) = (vec![bold(heading)], Vec::new());
    for (number, (tournament, details)) in (1_usize..).zip(entries) {
        lines.push(text![
            number,
            ". ",
            bold(title(view, tournament)),
            DOT,
            details
        ]);
        buttons.push(button(tournament, number.into(), TournamentPress::Show));
    }
    Screen::lines(lines).row(buttons)
}
