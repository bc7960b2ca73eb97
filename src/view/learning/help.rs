//! The help pages.

use strum::VariantArray;

use super::lesson;
use crate::app::{Request, RulesExample, Topic};
use crate::render::Picture;
use crate::rules::{Pit, Position, Side, Sowing};
use crate::view::play::narration;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::{Button, Screen, Span, Style, Text, View, avalanche};

pub fn screen(view: View, topic: Topic) -> Screen {
    if topic == Topic::Rules {
        return rules(view, RulesExample::FreeTurn);
    }
    let (title, text) = article(view, topic);
    let lesson =
        (topic == Topic::Avalanche).then(|| avalanche::lesson_button(view).style(Style::Good));
    Screen::lines([bold(title), text])
        .row(lesson)
        .row(other_topics(view, topic))
}

/// Returns a topic's title and its text, which has a paragraph on each line.
pub fn article(view: View, topic: Topic) -> (Text, Text) {
    let (title, text) = match topic {
        Topic::Rules => (say!(view, "help-rules-title"), say!(view, "help-rules")),
        Topic::Controls => (
            say!(view, "help-controls-title"),
            say!(view, "help-controls"),
        ),
        Topic::Tips => (say!(view, "help-tips-title"), say!(view, "help-tips")),
        Topic::Avalanche => (say!(view, "avalanche"), say!(view, "help-avalanche")),
        Topic::Faq => (say!(view, "help-faq-title"), say!(view, "help-faq")),
        Topic::Privacy => (say!(view, "help-privacy-title"), say!(view, "help-privacy")),
    };
    let mut lines = vec![text];
    if topic == Topic::Privacy && view.host.makes_daily_backups {
        lines.push(say!(view, "help-backups"));
    }
    if topic == Topic::Privacy && view.host.web_url.is_some() {
        lines.push(say!(view, "help-web-privacy"));
    }
    lines.extend(contact_line(view));
    (title, lines.joined("\n"))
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
    let (subject, sowing) = example(view, shown);
    let alt_text = text![&subject, " ", narration::for_alt_text(view, &[sowing])];

    let (title, text) = article(view, Topic::Rules);
    Screen::lines([bold(title), text])
        .row(examples(view).map(|(label, example)| {
            Button::new(label, Request::Rules(example)).enabled(example != shown)
        }))
        .row([
            lesson::learn_button(view).style(Style::Good),
            lesson::play_button(view),
        ])
        .row(other_topics(view, Topic::Rules))
        .picture(view, "rules", Picture::BeforeAndAfter(sowing), alt_text)
}

pub fn examples(view: View) -> [(Text, RulesExample); 3] {
    [
        (say!(view, "button-free-turn"), RulesExample::FreeTurn),
        (say!(view, "button-capture"), RulesExample::Capture),
        (say!(view, "button-sweep"), RulesExample::Sweep),
    ]
}

pub fn topic_button(view: View, topic: Topic) -> Button {
    let label = match topic {
        Topic::Rules => say!(view, "button-rules"),
        Topic::Controls => say!(view, "button-controls"),
        Topic::Tips => say!(view, "button-tips"),
        Topic::Faq => say!(view, "button-faq"),
        Topic::Avalanche => say!(view, "avalanche"),
        Topic::Privacy => say!(view, "button-privacy"),
    };
    Button::new(label, Request::Help(topic))
}

fn other_topics(view: View, shown: Topic) -> Vec<Button> {
    Topic::VARIANTS
        .iter()
        .copied()
        .filter(|&topic| topic != shown)
        .map(|topic| topic_button(view, topic))
        .collect()
}

/// Returns what an example shows, in words, and its sowing.
pub fn example(view: View, shown: RulesExample) -> (Text, Sowing) {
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
    (subject, sowing)
}
