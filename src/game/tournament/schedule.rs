//! When a tournament starts: its check-in, time lost to an outage, and the weekly repeat.

use chrono::{NaiveDateTime, TimeDelta};
use strum::{EnumString, IntoStaticStr};

use super::{CancelReason, Phase, Roster, Tournament, TournamentKind, arena};
use crate::game::{Pace, Timestamp, Zone};

/// A check-in that opens more than this late puts the start back, so that it keeps its length.
const MAX_CHECK_IN_DELAY: TimeDelta = TimeDelta::minutes(1);
/// A weekly tournament stops after this many in a row have found no players.
const MAX_EMPTY_WEEKS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CheckIn {
    None,
    Upcoming,
    Open,
}

impl CheckIn {
    pub const LENGTH: TimeDelta = TimeDelta::minutes(10);
    /// Whoever joins longer than this before the start must check in.
    const NEEDED_BEFORE: TimeDelta = TimeDelta::minutes(30);

    pub fn at_pace(pace: Pace) -> CheckIn {
        match pace {
            Pace::Blitz | Pace::Live => CheckIn::Upcoming,
            Pace::Slow => CheckIn::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weekly {
    /// The start as announced, on the server's own clock. Counting from this keeps the local time
    /// through a change of clocks, and through a start that an outage has put back.
    pub local_start: NaiveDateTime,
    /// How many in a row before this one found no players.
    pub empty_weeks: u8,
}

impl TournamentKind {
    /// Returns the same kind, for a tournament that starts at another time.
    fn starting_at(self, start: Timestamp) -> TournamentKind {
        match self {
            TournamentKind::Arena { length, .. } => TournamentKind::Arena {
                length,
                ends_at: start + length,
            },
            TournamentKind::Knockout => self,
        }
    }
}

impl Tournament {
    /// Returns whether someone who joins now will have to check in.
    pub fn needs_check_in(&self, now: Timestamp) -> bool {
        self.check_in == CheckIn::Upcoming && self.starts_at - now > CheckIn::NEEDED_BEFORE
    }

    pub fn is_checking_in(&self) -> bool {
        self.phase == Phase::Registration && self.check_in == CheckIn::Open
    }

    /// Returns when the next thing happens to a tournament that has yet to start.
    pub fn first_due_at(&self) -> Timestamp {
        match self.check_in {
            CheckIn::Upcoming => self.starts_at - CheckIn::LENGTH,
            CheckIn::None | CheckIn::Open => self.starts_at,
        }
    }

    /// Opens the check-in if its time has come. Returns the entrants who must check in.
    pub fn open_check_in(&mut self, roster: &Roster, now: Timestamp) -> Vec<usize> {
        if self.check_in != CheckIn::Upcoming || now < self.first_due_at() {
            return Vec::new();
        }
        let unready: Vec<usize> = (0..roster.entrants.len())
            .filter(|&entrant| roster.entrants[entrant].ready_since.is_none())
            .collect();
        if unready.is_empty() {
            self.check_in = CheckIn::None;
            return unready;
        }
        if now - self.first_due_at() > MAX_CHECK_IN_DELAY {
            self.move_start(now + CheckIn::LENGTH);
        }
        self.check_in = CheckIn::Open;
        unready
    }

    fn move_start(&mut self, start: Timestamp) {
        self.starts_at = start;
        self.kind = self.kind.starting_at(start);
    }

    /// Gives a time in which the bot could not serve it back to an open check-in, or to an arena.
    /// Returns whether that changed anything.
    pub fn give_time_back(&mut self, from: Timestamp, until: Timestamp) -> bool {
        if self.is_checking_in() && until > from {
            self.move_start(
                self.starts_at + (until - from).min(until - (self.starts_at - CheckIn::LENGTH)),
            );
        } else if let TournamentKind::Arena { ends_at, .. } = &mut self.kind
            && from < *ends_at + arena::overtime(self.pace)
            && until > from.max(self.starts_at)
        {
            *ends_at = *ends_at + (until - from.max(self.starts_at));
        } else {
            return false;
        }
        self.due_at = Some(until);
        true
    }

    /// Keeps a weekly tournament at the same moment of the week when its server moves to another zone.
    pub fn change_zone(&mut self, old: &Zone, new: &Zone) {
        if let Some(weekly) = &mut self.weekly
            && old != new
        {
            weekly.local_start = new.local_time(old.moment_of(weekly.local_start));
        }
    }

    /// Returns the tournament that follows a weekly one which has ended, if any does. It still has
    /// this one's id.
    pub fn next_week(&self, roster: &Roster, zone: &Zone, now: Timestamp) -> Option<Tournament> {
        let mut weekly = self.weekly?;
        let found_players = roster.entrants.iter().any(|entrant| entrant.present);
        weekly.empty_weeks = if found_players {
            0
        } else {
            weekly.empty_weeks + 1
        };
        if weekly.empty_weeks >= MAX_EMPTY_WEEKS
            || self.phase == Phase::Cancelled(CancelReason::Admin)
        {
            return None;
        }
        weekly.local_start += TimeDelta::weeks(1);
        while zone.moment_of(weekly.local_start) <= now {
            weekly.local_start += TimeDelta::weeks(1);
        }
        let mut next = Tournament {
            made_at: now,
            weekly: Some(weekly),
            phase: Phase::Registration,
            check_in: CheckIn::at_pace(self.pace),
            ended_at: None,
            ..self.clone()
        };
        next.move_start(zone.moment_of(weekly.local_start));
        next.due_at = Some(next.first_due_at());
        Some(next)
    }
}
