//! Tournaments. Who plays next, and who has won, follow from the results so far and the time alone.

pub mod arena;
pub mod knockout;
mod roster;

use chrono::TimeDelta;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::roster::{Entrant, NewPairing, Pairing, PairingResult, Roster, Status};
use super::{Pace, ServerId, Timestamp, TournamentId};

/// The limit on both the wait until the start and an arena's length: a week.
pub const MAX_MINUTES: i64 = 7 * 24 * 60;
pub const MAX_NAME_LENGTH: usize = 32;
/// A tournament is cancelled if boards are waiting and none is posted for this long.
const MAX_STALL: TimeDelta = TimeDelta::minutes(10);
/// How often a running tournament is advanced when nothing happens in it, so that it always ends.
const POLL_INTERVAL: TimeDelta = TimeDelta::seconds(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Arena,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Registration,
    Running,
    Finished,
    Cancelled(CancelReason),
}

/// Why a tournament was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CancelReason {
    Admin,
    CannotPost,
    TooFew,
    NobodyLeft,
    NoGames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub server: ServerId,

    pub name: Option<String>,
    pub kind: TournamentKind,
    pub pace: Pace,
    pub made_at: Timestamp,
    pub starts_at: Timestamp,

    pub phase: Phase,
    /// Since when boards have been waiting with none posted.
    pub stalled_since: Option<Timestamp>,
    /// When the timers must next look at it. `None` once it is over.
    pub due_at: Option<Timestamp>,
}

/// A [`Format`], with the settings that only that format has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentKind {
    /// An arena pairs nobody after `ends_at`.
    Arena {
        ends_at: Timestamp,
    },
    Knockout,
}

impl Format {
    pub fn max_entrants(self) -> usize {
        match self {
            Format::Arena => 512,
            Format::Knockout => 128,
        }
    }
}

impl Tournament {
    pub fn format(&self) -> Format {
        match self.kind {
            TournamentKind::Arena { .. } => Format::Arena,
            TournamentKind::Knockout => Format::Knockout,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Cancelled(_))
    }

    pub fn is_starting(&self, now: Timestamp) -> bool {
        self.phase == Phase::Registration && now >= self.starts_at
    }

    pub fn takes_entrants(&self, now: Timestamp) -> bool {
        match self.phase {
            Phase::Registration => true,
            Phase::Running => match self.kind {
                TournamentKind::Arena { ends_at } => now < ends_at,
                TournamentKind::Knockout => false,
            },
            Phase::Finished | Phase::Cancelled(_) => false,
        }
    }

    pub fn cancel(&mut self, reason: CancelReason) {
        self.end(Phase::Cancelled(reason));
    }

    fn end(&mut self, phase: Phase) {
        self.phase = phase;
        self.due_at = None;
        self.stalled_since = None;
    }

    /// Starts or ends the tournament if the time has come. Returns the games that must now begin.
    pub fn advance(&mut self, roster: &mut Roster, now: Timestamp) -> Vec<NewPairing> {
        if self.is_starting(now) {
            self.phase = Phase::Running;
            if self.format() == Format::Knockout && roster.entrants.len() < 2 {
                self.cancel(CancelReason::TooFew);
            }
        }
        if self
            .stalled_since
            .is_some_and(|since| now - since >= MAX_STALL)
        {
            self.cancel(CancelReason::CannotPost);
        }
        if self.phase == Phase::Registration {
            self.due_at = Some(self.starts_at);
        }
        if self.phase != Phase::Running {
            return Vec::new();
        }

        self.due_at = Some(now + POLL_INTERVAL);
        let pairings = match self.kind {
            TournamentKind::Arena { ends_at } => self.advance_arena(roster, ends_at, now),
            TournamentKind::Knockout => self.advance_knockout(roster),
        };
        if !pairings.is_empty() {
            self.stalled_since.get_or_insert(now);
        }
        pairings
    }

    fn advance_arena(
        &mut self,
        roster: &mut Roster,
        ends_at: Timestamp,
        now: Timestamp,
    ) -> Vec<NewPairing> {
        if now < ends_at {
            let pairings = arena::pair(roster);
            let mut next_expiry = None;
            if self.pace != Pace::Slow {
                next_expiry = arena::expire_readiness(roster, self.starts_at, now);
            }
            self.due_at = [self.due_at, next_expiry, Some(ends_at)]
                .into_iter()
                .flatten()
                .min();
            return pairings;
        }
        if roster.open_pairings().next().is_none() {
            if roster
                .pairings
                .iter()
                .any(|pairing| pairing.outcome().is_some())
            {
                self.finish(roster, &arena::podium(roster));
            } else {
                self.cancel(CancelReason::NoGames);
            }
        }
        Vec::new()
    }

    fn advance_knockout(&mut self, roster: &mut Roster) -> Vec<NewPairing> {
        let bracket = knockout::Bracket::of(roster);
        let pairings = bracket.due_pairings();
        if let Some(podium) = bracket.podium() {
            self.finish(roster, &podium);
        }
        pairings
    }

    /// Ends the tournament. `podium` holds each place with its entrant.
    fn finish(&mut self, roster: &mut Roster, podium: &[(u8, usize)]) {
        if podium.is_empty() {
            return self.cancel(CancelReason::NobodyLeft);
        }
        for &(place, entrant) in podium {
            roster.entrants[entrant].place = Some(place);
        }
        self.end(Phase::Finished);
    }
}
