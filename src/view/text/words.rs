//! The values that go into sentences: sides, levels, dates, times, lists and links.

use chrono::{Datelike, NaiveDate};

use super::spans::{Joined, small};
use crate::engine::Level;
use crate::game::{LevelRecord, Pace, Tally, Timestamp};
use crate::rules::Rules;
use crate::rules::{Pit, Position, Side, Sowing};
use crate::store::Location;
use crate::view::{Host, Language, Span, Text, View};

/// The separator between facts on one line.
pub const DOT: &str = " · ";

pub const STAR: &str = "⭐";
pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Returns the shapes of the two sides' stones, for telling them apart in text.
pub fn emblem(side: Side) -> &'static str {
    match side {
        Side::Purple => "●",
        Side::Navy => "◆",
    }
}

/// Returns a final score from its owner's lead, in a game with the stones of this position:
/// "31–17".
pub fn final_score(position: &Position, lead: i8) -> Text {
    let total: u8 = position.holes().iter().sum();
    let own = (i32::from(total) + i32::from(lead)) / 2;
    text![own, "–", i32::from(total) - own]
}

/// Returns wins, losses and ties for a line of a table: "(5–2–0)".
pub fn short_tally(Tally { wins, losses, ties }: Tally) -> Text {
    format!("({wins}–{losses}–{ties})").into()
}

/// Returns both sides' sowings: "● C F, ◆ B".
pub fn line(sowings: &[Sowing]) -> Text {
    let mut turns = Vec::new();
    for turn in sowings.chunk_by(|one, next| one.side == next.side) {
        let pits: Vec<Pit> = turn.iter().map(|sowing| sowing.pit).collect();
        turns.push(text![emblem(turn[0].side), " ", pits.joined(" ")]);
    }
    turns.joined(", ")
}

pub fn link(location: &Location) -> Option<Text> {
    let server = location
        .server
        .map_or("@me".into(), |server| server.to_string());
    let (channel, message) = (location.channel, location.message()?);
    let url = format!("https://discord.com/channels/{server}/{channel}/{message}");
    Some(Span::MessageLink(url).into())
}

/// Returns a link to a board, or the command that reposts it if its message is unknown.
pub fn link_or_command(location: &Location) -> Text {
    link(location).unwrap_or_else(|| Span::Command("/mancala board".into()).into())
}

impl View<'_> {
    /// Returns a view for text that needs neither the time nor the invite link.
    pub fn wording_only(language: Language) -> View<'static> {
        View {
            language,
            host: Host::default(),
            now: Timestamp::default(),
        }
    }

    pub fn side(self, side: Side) -> Text {
        say!(self, "side", side)
    }

    /// Returns the name of these rules. Kalah's are the usual ones, and go unnamed.
    pub fn rules(self, rules: Rules) -> Option<Text> {
        match rules {
            Rules::Kalah => None,
            Rules::Avalanche => Some(say!(self, "avalanche")),
        }
    }

    /// Returns a title, followed by the name of its rules.
    pub fn with_rules(self, title: Text, rules: Rules) -> Text {
        [title].into_iter().chain(self.rules(rules)).joined(DOT)
    }

    pub fn level(self, level: Level) -> Text {
        say!(self, "level", level = level.number())
    }

    /// Returns a sentence on how a level plays.
    pub fn level_style(self, level: Level) -> Text {
        say!(self, "level-style", level = level.number())
    }

    pub fn pace(self, pace: Pace) -> Text {
        match pace {
            Pace::Live => say!(self, "pace-live"),
            Pace::Slow => say!(self, "pace-slow"),
            Pace::Blitz => say!(self, "pace-blitz"),
        }
    }

    pub fn date(self, date: NaiveDate) -> Text {
        let (day, month, year) = (date.day(), date.month(), date.year());
        say!(self, "date", day, month, year)
    }

    pub fn month(self, date: NaiveDate) -> Text {
        say!(self, "month", month = date.month(), year = date.year())
    }

    pub fn place(self, rank: usize) -> Text {
        // The `NUMBER` function, which would give the rules for ordinals, is not in every Fluent
        // library.
        say!(
            self,
            "place",
            place = rank,
            lastDigit = rank % 10,
            lastTwoDigits = rank % 100
        )
    }

    pub fn tally(self, tally: Tally) -> Text {
        let Tally { wins, losses, ties } = tally;
        say!(self, "tally", wins, losses, ties)
    }

    pub fn best_score(self, record: LevelRecord) -> Option<Text> {
        record.best.map(|stones| say!(self, "best-score", stones))
    }

    /// Returns the small print that offers the invite link, where there is one.
    pub fn invite_line(self) -> Option<Text> {
        let link = Span::Link(self.host.invite_link?.into());
        Some(small(say!(self, "invite-if-absent", link)))
    }

    /// Joins items as "A, B and C".
    pub fn all_of(self, items: &[impl Into<Text> + Clone]) -> Text {
        self.list(items, |rest, last| say!(self, "list-and", rest, last))
    }

    /// Joins items as "A, B and 3 more", if `first` holds fewer than `count`.
    pub fn first_of(self, first: &[Text], count: usize) -> Text {
        match count - first.len() {
            0 => self.all_of(first),
            more => say!(
                self,
                "list-and-more",
                names = first.joined(", "),
                count = more
            ),
        }
    }

    /// Joins items as "A, B or C".
    pub fn one_of(self, items: &[impl Into<Text> + Clone]) -> Text {
        self.list(items, |rest, last| say!(self, "list-or", rest, last))
    }

    /// Joins items as "A, B and then C".
    pub fn in_order(self, items: &[impl Into<Text> + Clone]) -> Text {
        self.list(items, |rest, last| say!(self, "list-then", rest, last))
    }

    fn list(self, items: &[impl Into<Text> + Clone], finish: impl Fn(Text, Text) -> Text) -> Text {
        let mut words: Vec<Text> = items.iter().cloned().map(Into::into).collect();
        let last = words.pop().unwrap_or_default();
        if words.is_empty() {
            last
        } else {
            finish(words.joined(", "), last)
        }
    }
}
