//! A challenge's message.

use crate::app::{ChallengeAnswer, ChallengePage, Request, Start};
use crate::game::{Challenge, ChallengeState, Opening, Setup};
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::DOT;
use crate::view::{Button, Screen, Style, Text, View};

pub fn anyone_button(view: View, setup: Setup) -> Button {
    let start = Start::challenge(None, setup);
    Button::new(say!(view, "button-challenge-anyone"), Request::Start(start))
}

pub fn screen(view: View, page: &ChallengePage) -> Screen {
    let challenger = bold(names::of_user(view, &page.challenger));
    Screen::text(match (page.challenge.state, &page.opponent) {
        (ChallengeState::Open, _) => return open_challenge(view, &page.challenge, challenger),
        (ChallengeState::Declined, Some(opponent)) => {
            say!(
                view,
                "challenge-declined",
                opponent = bold(names::of_user(view, opponent)),
                challenger
            )
        }
        (ChallengeState::Accepted, _) => say!(view, "challenge-accepted", challenger),
        (ChallengeState::Expired, _) => say!(view, "challenge-lapsed", challenger),
        (ChallengeState::Cancelled | ChallengeState::Declined, _) => {
            say!(view, "challenge-cancelled", challenger)
        }
    })
}

fn open_challenge(view: View, challenge: &Challenge, challenger: Text) -> Screen {
    let call = match challenge.opponent {
        Some(opponent) => say!(view, "challenge-to-member", opponent, challenger),
        None => say!(view, "challenge-to-anyone", challenger),
    };
    let (rules, stones) = (challenge.setup.rules(), challenge.setup.stones() as u8);
    let setup = say!(
        view,
        "challenge-setup",
        rules,
        stones,
        casual = challenge.casual
    );
    let mut terms = vec![setup, view.pace(challenge.pace)];
    if challenge.setup.opening() == Opening::Fair {
        terms.push(say!(view, "challenge-fair-start"));
    }
    terms.push(say!(
        view,
        "challenge-lapses",
        when = challenge.expires_at()
    ));
    let mut lines = vec![call, small(terms.joined(DOT))];
    if challenge.casual {
        lines.push(small(say!(view, "note-casual")));
    }

    let button = |label, answer| Button::new(label, Request::Challenge(challenge.id, answer));
    let mut buttons =
        vec![button(say!(view, "button-accept"), ChallengeAnswer::Accept).style(Style::Good)];
    if challenge.opponent.is_some() {
        buttons.push(button(
            say!(view, "button-decline"),
            ChallengeAnswer::Decline,
        ));
    }
    buttons.push(button(say!(view, "button-cancel"), ChallengeAnswer::Cancel));
    Screen {
        pings: Vec::from_iter(challenge.opponent),
        ..Screen::lines(lines)
    }
    .row(buttons)
}
