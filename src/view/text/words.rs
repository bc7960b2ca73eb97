//! The values that go into sentences: sides, levels, dates, times, lists and links.



use chrono::{Datelike, NaiveDate, TimeDelta};

use crate::engine::{Level};
use crate::game::{Pace, PlayerId, Tally, Timestamp};
use crate::rules::{Pit, Side, Sowing};
use crate::store::{ChannelId, Location};
use crate::view::{Language, Medium, View};





/// Between the facts on one line.
pub const DOT: &str = " · ";

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn bold(text: &str) -> String {
    format!("**{text}**")
}

/// A line of small print.
pub fn small(line: String) -> String {
    format!("-# {line}")
}

/// The shapes of the two sides' stones, for telling them apart in text.
pub fn emblem(side: Side) -> &'static str {
    match side {
        Side::Purple => "●",
        Side::Navy => "◆",
    }
}

/// For a message to choose its wording by.
pub fn side_key(side: Side) -> &'static str {
    match side {
        Side::Purple => "purple",
        Side::Navy => "navy",
    }
}

/// For a message to choose its wording by.
pub fn yes_or_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

/// The pits of one turn: "F › E › F".
pub fn chain(pits: &[Pit]) -> String {
    pits.iter()
        .map(Pit::to_string)
        .collect::<Vec<_>>()
        .join(" › ")
}

/// Both sides' sowings: "● C › F, ◆ B".
pub fn line(sowings: &[Sowing]) -> String {
    let mut turns = Vec::new();
    for turn in sowings.chunk_by(|one, next| one.side == next.side) {
        let pits: Vec<Pit> = turn.iter().map(|sowing| sowing.pit).collect();
        turns.push(format!("{} {}", emblem(turn[0].side), chain(&pits)));
    }
    turns.join(", ")
}

pub fn mention(player: PlayerId) -> String {
    format!("<@{player}>")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

pub fn link(location: &Location) -> Option<String> {
    let server = location
        .server
        .map_or("@me".into(), |server| server.to_string());
    Some(format!(
        "https://discord.com/channels/{server}/{}/{}",
        location.channel, location.message?
    ))
}

/// For a board whose message may not be known.
pub fn link_or_command(location: &Location) -> String {
    link(location).unwrap_or_else(|| "`/mancala board`".into())
}

impl View<'_> {
    /// For words that are the same at any time and in any medium.
    pub fn wording_only(language: Language) -> View<'static> {
        View {
            language,
            medium: Medium::Terminal,
            now: Timestamp::default(),
        }
    }

    pub fn side(self, side: Side) -> String {
        say!(self, "side", side = side_key(side))
    }

    pub fn level(self, level: Level) -> String {
        say!(self, "level", level = level.number())
    }

    pub fn pace(self, pace: Pace) -> String {
        match pace {
            Pace::Live => say!(self, "pace-live"),
            Pace::Slow => say!(self, "pace-slow"),
            Pace::Blitz => say!(self, "pace-blitz"),
        }
    }

    pub fn date(self, date: NaiveDate) -> String {
        say!(
            self,
            "date",
            day = date.day(),
            month = date.month(),
            year = date.year()
        )
    }

    pub fn month(self, date: NaiveDate) -> String {
        say!(self, "month", month = date.month(), year = date.year())
    }

    pub fn place(self, rank: usize) -> String {
        // The `NUMBER` function, which would give the rules for ordinals, is not in every Fluent library.
        say!(
            self,
            "place",
            place = rank,
            lastDigit = (rank % 10),
            lastTwoDigits = (rank % 100)
        )
    }

    /// Where an ordinal ends in a full stop, Discord would take the line for part of a list, and number it anew.
    pub fn place_to_start_a_line(self, rank: usize) -> String {
        self.place(rank).replace('.', "\\.")
    }

    pub fn tally(self, tally: Tally) -> String {
        say!(
            self,
            "tally",
            wins = tally.wins,
            losses = tally.losses,
            ties = tally.ties
        )
    }

    /// A moment, in words that can follow a verb: "in 3 hours".
    pub fn when(self, moment: Timestamp) -> String {
        if self.medium != Medium::Terminal {
            return format!("<t:{}:R>", moment.0);
        }
        let left = (moment - self.now).max(TimeDelta::zero()) + TimeDelta::seconds(59);
        say!(
            self,
            "time-left",
            hours = left.num_hours(),
            minutes = (left.num_minutes() % 60)
        )
    }

    /// The small print that offers the invite link, where there is one.
    pub fn invite_line(self) -> Option<String> {
        match self.medium {
            Medium::Discord { invite_link, .. } => {
                Some(small(say!(self, "invite-if-absent", link = invite_link)))
            }
            Medium::Terminal => None,
        }
    }

    /// "A, B and C".
    pub fn all_of(self, items: &[impl ToString]) -> String {
        self.list(items, |rest, last| {
            say!(self, "list-and", rest = rest, last = last)
        })
    }

    /// "A, B and 3 more", if `first` is not all `count` of them.
    pub fn first_of(self, first: &[String], count: usize) -> String {
        match count - first.len() {
            0 => self.all_of(first),
            more => say!(
                self,
                "list-and-more",
                names = first.join(", "),
                count = more
            ),
        }
    }

    /// "A, B or C".
    pub fn one_of(self, items: &[impl ToString]) -> String {
        self.list(items, |rest, last| {
            say!(self, "list-or", rest = rest, last = last)
        })
    }

    /// "A, B and then C".
    pub fn in_order(self, items: &[impl ToString]) -> String {
        self.list(items, |rest, last| {
            say!(self, "list-then", rest = rest, last = last)
        })
    }

    fn list(self, items: &[impl ToString], finish: impl Fn(String, String) -> String) -> String {
        let mut words: Vec<String> = items.iter().map(ToString::to_string).collect();
        let last = words.pop().unwrap_or_default();
        if words.is_empty() {
            last
        } else {
            finish(words.join(", "), last)
        }
    }
}
