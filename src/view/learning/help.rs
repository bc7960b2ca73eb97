//! The help pages.

use strum::VariantArray;

use super::lesson;
use crate::app::{Request, RulesExample, Topic};
use crate::render::Picture;
use crate::rules::{Pit, Position, Side};
use crate::view::play::narration;
use crate::view::text::spans::{bold, small};
use crate::view::{Button, Screen, Span, Style, Text, View, avalanche};

pub fn screen(view: View, topic: Topic) -> Screen {
    let (title, text) = match topic {
        Topic::Rules => return rules(view, RulesExample::FreeTurn),
        Topic::Controls => (
            say!(view, "help-controls-title"),
            say!(view, "help-controls"),
        ),
        Topic::Tips => (say!(view, "help-tips-title"), say!(view, "help-tips")),
        Topic::Avalanche => (say!(view, "avalanche"), say!(view, "help-avalanche")),
        Topic::Faq => (say!(view, "help-faq-title"), say!(view, "help-faq")),
        Topic::Privacy => (say!(view, "help-privacy-title"), say!(view, "help-privacy")),
    };
    let mut lines = vec![bold(title), text];
    if topic == Topic::Privacy && view.host.makes_daily_backups {
        lines.push(say!(view, "help-backups"));
    }
    if topic == Topic::Privacy && view.host.web_url.is_some() {
        lines.push(say!(view, "help-web-privacy"));
    }
    lines.extend(contact_line(view));
    let lesson =
        (topic == Topic::Avalanche).then(|| avalanche::lesson_button(view).style(Style::Good));
    Screen::lines(lines)
        .row(lesson)
        .row(other_topics(view, topic))
}

fn contact_line(view: View) -> Option<Text> {
    let contact = view.host.contact?;
    let is_link = contact.starts_with("https://") && !contact.contains([' ', '<', '>']);
    let contact = if is_link {
        Span::Link(contact.into())
    } else {
        Span::Name(contact.into())
    };
    Some(small(say!(view, "help-contact", contact)))
}

/// Builds the rules page with one of its pictures, since Discord crops a message with several.
pub fn rules(view: View, shown: RulesExample) -> Screen {
    let (subject, holes, pit) = match shown {
        RulesExample::FreeTurn => (
            say!(view, "alt-free-turn"),
            [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0],
            Pit::C,
        ),
        RulesExample::Capture => (
            say!(view, "alt-capture"),
            [1, 2, 4, 0, 3, 5, 8, 3, 2, 6, 1, 4, 2, 7],
            Pit::B,
        ),
        RulesExample::Sweep => (
            say!(view, "alt-sweep"),
            [0, 0, 0, 0, 0, 2, 25, 0, 3, 0, 2, 1, 0, 15],
            Pit::F,
        ),
    };
    let position = Position::new(holes, Side::Purple).expect("each example is a legal position");
    let sowing = position.sow(pit).expect("each example is a legal sowing");
    let alt_text = text![&subject, " ", narration::for_alt_text(view, &[sowing])];
    let examples = [
        (say!(view, "button-free-turn"), RulesExample::FreeTurn),
        (say!(view, "button-capture"), RulesExample::Capture),
        (say!(view, "button-sweep"), RulesExample::Sweep),
    ];
    Screen::lines(
        [
            bold(say!(view, "help-rules-title")),
            say!(view, "help-rules"),
        ]
        .into_iter()
        .chain(contact_line(view)),
    )
    .row(examples.map(|(label, example)| {
        Button::new(label, Request::Rules(example)).enabled(example != shown)
    }))
    .row([
        lesson::learn_button(view).style(Style::Good),
        lesson::play_button(view),
    ])
    .row(other_topics(view, Topic::Rules))
    .picture(view, "rules", Picture::BeforeAndAfter(sowing), alt_text)
}

fn other_topics(view: View, shown: Topic) -> Vec<Button> {
    let label = |topic| match topic {
        Topic::Rules => say!(view, "button-rules"),
        Topic::Controls => say!(view, "button-controls"),
        Topic::Tips => say!(view, "button-tips"),
        Topic::Faq => say!(view, "button-faq"),
        Topic::Avalanche => say!(view, "avalanche"),
        Topic::Privacy => say!(view, "button-privacy"),
    };
    Topic::VARIANTS
        .iter()
        .copied()
        .filter(|&topic| topic != shown)
        .map(|topic| Button::new(label(topic), Request::Help(topic)))
        .collect()
}
