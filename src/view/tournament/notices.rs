//! The private answers to a tournament's command and buttons.

use super::{button, title};
use crate::app::{TournamentNotice, TournamentNoticePage, TournamentPress};
use crate::game::Pace;
use crate::game::tournament::{CheckIn, arena};
use crate::view::text::spans::small;
use crate::view::text::words;
use crate::view::{Screen, Span, Style, Text, View};

pub fn screen(view: View, page: &TournamentNoticePage) -> Screen {
    let tournament = &page.tournament;
    let mut lines = vec![sentence(view, page)];
    if page.notice == TournamentNotice::Ready && tournament.pace != Pace::Slow {
        lines.push(small(say!(
            view,
            "tournament-ready-lapses",
            minutes = arena::READY_FOR.num_minutes()
        )));
    }
    let (yes, press) = match page.notice {
        TournamentNotice::AskToLeave => (
            say!(view, "button-yes-leave"),
            TournamentPress::ConfirmLeave,
        ),
        TournamentNotice::AskToCancel => (
            say!(view, "button-yes-call-off"),
            TournamentPress::ConfirmCancel,
        ),
        _ => return Screen::lines(lines),
    };
    Screen::lines(lines).row([
        button(tournament, yes, press).style(Style::Danger),
        button(tournament, say!(view, "button-no"), TournamentPress::Keep),
    ])
}

fn sentence(view: View, page: &TournamentNoticePage) -> Text {
    let tournament = &page.tournament;
    let when = tournament.starts_at;
    match page.notice {
        TournamentNotice::Announced(card) => say!(
            view,
            "tournament-announced",
            date = Span::DateTime(tournament.starts_at),
            link = words::link_or_command(&card)
        ),
        TournamentNotice::CardDelayed => say!(view, "tournament-card-delayed"),
        TournamentNotice::Entered => say!(view, "tournament-entered", when),
        TournamentNotice::MustCheckIn => say!(
            view,
            "tournament-entered-early",
            when,
            minutes = CheckIn::LENGTH.num_minutes()
        ),
        TournamentNotice::Ready => say!(view, "tournament-ready"),
        TournamentNotice::NobodyLeft => say!(view, "tournament-nobody-left"),
        TournamentNotice::Waiting => say!(view, "tournament-waiting"),
        TournamentNotice::KnockedOut => say!(view, "tournament-knocked-out"),
        TournamentNotice::Playing(location) => match words::link(&location) {
            Some(link) => say!(view, "tournament-playing-at", link),
            None => say!(view, "tournament-playing"),
        },
        TournamentNotice::Left => say!(view, "tournament-left"),
        TournamentNotice::LeftArena => say!(view, "tournament-left-arena"),
        TournamentNotice::Withdrew => say!(view, "tournament-withdrew"),
        TournamentNotice::Cancelled => say!(view, "tournament-called-off"),
        TournamentNotice::AskToLeave => say!(
            view,
            "tournament-ask-to-leave",
            format = tournament.format()
        ),
        TournamentNotice::AskToCancel => say!(
            view,
            "tournament-ask-to-call-off",
            name = title(view, tournament),
            weekly = tournament.weekly.is_some()
        ),
        TournamentNotice::Kept => say!(view, "tournament-kept"),
    }
}
