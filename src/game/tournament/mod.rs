//! Tournaments. Who plays next, and who has won, follow from the results so far and the time alone.

pub mod arena;
pub mod knockout;
mod roster;
mod schedule;

use chrono::TimeDelta;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::roster::{Entrant, NewPairing, Pairing, PairingResult, Roster, Status};
pub use self::schedule::{CheckIn, Weekly};
use super::{Pace, PlayerId, ServerId, Timestamp, TournamentId};

/// The limit on both the wait until the start and an arena's length: a week.
pub const MAX_MINUTES: i64 = 7 * 24 * 60;
pub const MAX_NAME_LENGTH: usize = 32;
pub const MAX_NOTE_LENGTH: usize = 200;
/// The most tournaments that a server may have to come or under way.
pub const MAX_OPEN: usize = 3;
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
    NobodyScored,
    /// The winner never pressed anything on a board.
    WinnerAbsent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub server: ServerId,
    pub name: Option<String>,
    pub note: Option<String>,
    pub kind: TournamentKind,
    pub pace: Pace,
    pub made_at: Timestamp,
    pub starts_at: Timestamp,
    pub weekly: Option<Weekly>,
    /// Whether its announcement pings the server's `ping-role`.
    pub pings_role: bool,

    pub phase: Phase,
    pub check_in: CheckIn,
    /// Since when boards have been waiting with none posted.
    pub stalled_since: Option<Timestamp>,
    /// When the timers must next look at it. `None` once it is over.
    pub due_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
    /// The organiser who called it off, unless they have erased their data.
    pub cancelled_by: Option<PlayerId>,
}

/// What follows from advancing a tournament. Entrants are given by their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The games that must now begin.
    pub pairings: Vec<NewPairing>,

    /// Those whose readiness has just expired.
    pub expired: Vec<usize>,
    /// Those whose readiness expired earlier, and for whom a rival is now waiting.
    pub have_a_rival: Vec<usize>,
}

/// A [`Format`], with the settings that only that format has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentKind {
    /// An arena pairs nobody after `ends_at`. An outage moves that, and leaves `length` as announced.
    Arena {
        length: TimeDelta,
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
                TournamentKind::Arena { ends_at, .. } => now < ends_at,
                TournamentKind::Knockout => false,
            },
            Phase::Finished | Phase::Cancelled(_) => false,
        }
    }

    pub fn cancel(&mut self, reason: CancelReason, now: Timestamp) {
        self.end(Phase::Cancelled(reason), now);
    }

    fn end(&mut self, phase: Phase, now: Timestamp) {
        self.phase = phase;
        self.due_at = None;
        self.stalled_since = None;
        self.ended_at = Some(now);
    }

    /// Does whatever the time and the results call for. `busy` holds the entrants who must first
    /// finish a game in another tournament.
    pub fn advance(&mut self, roster: &mut Roster, busy: &[usize], now: Timestamp) -> Step {
        if self.is_starting(now) {
            self.start(roster, now);
        }
        if self
            .stalled_since
            .is_some_and(|since| now - since >= MAX_STALL)
        {
            self.cancel(CancelReason::CannotPost, now);
        }
        if self.phase == Phase::Registration {
            self.due_at = Some(self.first_due_at());
        }
        if self.phase != Phase::Running {
            return Step::default();
        }

        self.due_at = Some(now + POLL_INTERVAL);
        let step = match self.kind {
            TournamentKind::Arena { ends_at, .. } if now < ends_at => {
                self.be_due_by(ends_at);
                self.pair_arena(roster, busy, now)
            }
            TournamentKind::Arena { ends_at, .. } => {
                self.close_arena(roster, ends_at + arena::overtime(self.pace), now);
                Step::default()
            }
            TournamentKind::Knockout => self.advance_knockout(roster, busy, now),
        };
        if !step.pairings.is_empty() {
            self.stalled_since.get_or_insert(now);
        }
        step
    }

    fn be_due_by(&mut self, moment: Timestamp) {
        self.due_at = self.due_at.min(Some(moment));
    }

    /// Starts it. Those who did not check in must have been dropped from a knockout's roster.
    fn start(&mut self, roster: &Roster, now: Timestamp) {
        self.phase = Phase::Running;
        if self.format() == Format::Knockout && roster.entrants.len() < 2 {
            self.cancel(CancelReason::TooFew, now);
        }
    }

    fn pair_arena(&mut self, roster: &mut Roster, busy: &[usize], now: Timestamp) -> Step {
        let pairings = arena::pair(roster, busy);
        let mut expired = Vec::new();
        if self.pace != Pace::Slow {
            expired = arena::expire_readiness(roster, busy, self.starts_at, now);
            if let Some(next) = arena::next_expiry(roster, self.starts_at) {
                self.be_due_by(next);
            }
        }
        Step {
            pairings,
            expired,
            have_a_rival: arena::find_rivals_for_expired(roster, busy),
        }
    }

    /// Ends an arena whose time is up, once its last games have ended or `deadline` has come.
    fn close_arena(&mut self, roster: &mut Roster, deadline: Timestamp, now: Timestamp) {
        if now < deadline && roster.open_pairings().next().is_some() {
            return self.be_due_by(deadline);
        }
        let mut scorers = arena::scorers(roster);
        if scorers.is_empty() {
            return self.cancel(CancelReason::NobodyScored, now);
        }
        scorers.retain(|&entrant| roster.entrants[entrant].present);
        self.finish(roster, (1..=3).zip(scorers).collect(), now);
    }

    fn advance_knockout(&mut self, roster: &mut Roster, busy: &[usize], now: Timestamp) -> Step {
        let bracket = knockout::Bracket::of(roster);
        let mut pairings = bracket.due_pairings();
        pairings.retain(|pairing| {
            !busy.contains(&pairing.entrants.purple) && !busy.contains(&pairing.entrants.navy)
        });
        match bracket.podium() {
            Some(podium) if podium.is_empty() => self.cancel(CancelReason::NobodyLeft, now),
            Some(podium) => self.finish(roster, podium, now),
            None => {}
        }
        Step {
            pairings,
            ..Step::default()
        }
    }

    /// Ends the tournament. `podium` holds each place with its entrant, and the absent get none.
    fn finish(&mut self, roster: &mut Roster, mut podium: Vec<(u8, usize)>, now: Timestamp) {
        podium.retain(|&(_, entrant)| roster.entrants[entrant].present);
        if podium.first().is_none_or(|&(place, _)| place != 1) {
            return self.cancel(CancelReason::WinnerAbsent, now);
        }
        for (place, entrant) in podium {
            roster.entrants[entrant].place = Some(place);
        }
        self.end(Phase::Finished, now);
    }

    /// Takes the title from its champion for good, and gives it to the next entrant who won a game
    /// and `may_inherit` it. Those below that entrant move up a place.
    pub fn pass_title_on(&self, roster: &mut Roster, may_inherit: impl Fn(PlayerId) -> bool) {
        for entrant in &mut roster.entrants {
            if entrant.place.take_if(|place| *place == 1).is_some() {
                entrant.status = Status::Removed;
            }
        }
        let ranking = match self.format() {
            Format::Arena => arena::scorers(roster),
            Format::Knockout => knockout::ranking(roster),
        };
        let Some(heir) = ranking.into_iter().find(|&number| {
            let entrant = roster.entrants[number];
            roster.is_listed(number)
                && entrant.present
                && roster.has_won_a_game(number)
                && entrant.player.is_some_and(&may_inherit)
        }) else {
            return;
        };
        let vacated = roster.entrants[heir].place.replace(1);
        for place in roster
            .entrants
            .iter_mut()
            .filter_map(|entrant| entrant.place.as_mut())
        {
            if vacated.is_some_and(|vacated| *place > vacated) {
                *place -= 1;
            }
        }
    }
}
