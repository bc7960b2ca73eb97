//! What a game between two members has that others do not.

use chrono::TimeDelta;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::{GameId, Timestamp, TournamentId};
use crate::rules::{BySide, Outcome, Side, Sowing};

/// A player whose rival takes longer than this over a turn may well have looked away.
const LONG_WAIT: TimeDelta = TimeDelta::minutes(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    #[default]
    Live,
    Slow,
    Blitz,
}

impl Pace {
    pub fn time_to_move(self) -> TimeDelta {
        match self {
            Pace::Blitz => TimeDelta::minutes(1),
            Pace::Live => TimeDelta::minutes(10),
            Pace::Slow => TimeDelta::days(1),
        }
    }

    fn time_to_ping(self) -> TimeDelta {
        match self {
            Pace::Blitz => TimeDelta::seconds(20),
            Pace::Live | Pace::Slow => TimeDelta::minutes(1),
        }
    }

    /// Returns how long a challenge, or an offer of a rematch, stays open.
    pub fn time_to_answer(self) -> TimeDelta {
        self.time_to_move().max(Pace::Live.time_to_move())
    }

    /// Returns how long a move may go unshown before its game is cancelled.
    pub fn time_to_show(self) -> TimeDelta {
        self.time_to_move().max(TimeDelta::minutes(30))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    pub wins: BySide<u32>,
    pub ties: u32,
}

impl MatchScore {
    pub fn after(mut self, outcome: Option<Outcome>) -> MatchScore {
        match outcome {
            Some(Outcome::Won(side)) => self.wins[side] += 1,
            Some(Outcome::Tied) => self.ties += 1,
            None => {}
        }
        self
    }

    pub fn games(self) -> u32 {
        self.wins.purple + self.wins.navy + self.ties
    }

    pub fn swapped(self) -> MatchScore {
        MatchScore {
            wins: self.wins.swapped(),
            ..self
        }
    }
}

/// The one request to undo that each move allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum UndoRequest {
    Unused,
    Asked,
    Refused,
    Allowed,
}

/// Whether the board has `Claim win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ClaimButton {
    /// The bot will add it by an edit when the clock runs out.
    Hidden,
    /// It has been added, and stays until the next move.
    Shown,
    /// The bot cannot edit the board, so it is there from the start of each move.
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Unasked,
    Offered { side: Side, at: Timestamp },
    Began(GameId),
}

/// The clock of the player to move. Each `since` is moved later by any outage after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// A tournament has paired the game, and has yet to post its board.
    Unposted,
    /// The position changed at this time, and the board is not known to show it.
    Waiting {
        since: Timestamp,
    },
    /// Like `Waiting`, but Discord has refused the edit, so only a press on the board can show it.
    Refused {
        since: Timestamp,
    },
    Running {
        since: Timestamp,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Versus {
    pub pace: Pace,
    /// The score of the games before this one.
    pub score: MatchScore,
    pub clock: Clock,
    pub turn_began_at: Timestamp,
    /// Whether the player to move has just waited over a minute for their rival's turn.
    pub kept_waiting: bool,
    pub undo: UndoRequest,
    pub turn_pinged: bool,
    pub claim_button: ClaimButton,
    pub rematch: Rematch,
    /// Whether an offer of a rematch has pinged. One that is withdrawn and made again does not.
    pub rematch_pinged: bool,
    /// Points gained, once the game has been rated.
    pub rating_change: Option<BySide<i32>>,
    /// The ratings after the game. A game from format 1 has only the change.
    pub new_ratings: Option<BySide<i32>>,
    /// Whether it began where the bot is only a member's own app. It then enters no record and has
    /// no pings.
    pub casual: bool,
}

/// A game that a tournament has paired.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentGame {
    pub tournament: TournamentId,

    /// Whether each player has pressed anything on the board, even in vain.
    pub pressed: BySide<bool>,
    /// Whether the side to move has run out of time, and the other must claim the win.
    pub awaits_claim: bool,
    pub versus: Versus,
}

impl TournamentGame {
    /// The least time that each side has for its first move, and that a player has after a long wait
    /// for their rival's first.
    pub const TIME_TO_ARRIVE: TimeDelta = TimeDelta::minutes(5);

    pub fn new(tournament: TournamentId, pace: Pace, now: Timestamp) -> TournamentGame {
        // The board's own message is the first turn's ping.
        let versus = Versus {
            clock: Clock::Unposted,
            turn_pinged: true,
            ..Versus::new(pace, MatchScore::default(), now)
        };
        TournamentGame {
            tournament,

            pressed: BySide::default(),
            awaits_claim: false,
            versus,
        }
    }
}

impl Versus {
    pub fn new(pace: Pace, score: MatchScore, now: Timestamp) -> Versus {
        Versus {
            pace,
            score,
            clock: Clock::Waiting { since: now },
            turn_began_at: now,
            kept_waiting: false,
            undo: UndoRequest::Unused,
            turn_pinged: false,
            claim_button: ClaimButton::Hidden,
            rematch: Rematch::Unasked,
            rematch_pinged: false,
            rating_change: None,
            new_ratings: None,
            casual: false,
        }
    }

    pub(super) fn moved(&mut self, sowing: &Sowing, now: Timestamp) {
        self.restart_clock(now);
        self.undo = UndoRequest::Unused;
        self.kept_waiting = false;
        if !sowing.free_turn() {
            self.kept_waiting = now - self.turn_began_at > LONG_WAIT;
            self.begin_turn(now);
        }
    }

    pub(super) fn begin_turn(&mut self, now: Timestamp) {
        self.turn_began_at = now;
        self.turn_pinged = false;
    }

    /// Resets the clock for a new position. It starts once that position has been shown.
    pub(super) fn restart_clock(&mut self, now: Timestamp) {
        self.clock = Clock::Waiting { since: now };
        if self.claim_button == ClaimButton::Shown {
            self.claim_button = ClaimButton::Hidden;
        }
    }

    /// Returns when the clock entered its state.
    pub fn waiting_since(&self) -> Timestamp {
        match self.clock {
            Clock::Unposted => self.turn_began_at,
            Clock::Waiting { since } | Clock::Refused { since } | Clock::Running { since } => since,
        }
    }

    pub fn claimable_at(&self) -> Timestamp {
        self.waiting_since() + self.pace.time_to_move()
    }

    pub fn ping_due_at(&self) -> Option<Timestamp> {
        let wait = if self.kept_waiting {
            TimeDelta::zero()
        } else {
            self.pace.time_to_ping()
        };
        match self.clock {
            Clock::Running { since } if !self.turn_pinged => Some(since + wait),
            _ => None,
        }
    }

    pub fn rematch_expires_at(&self) -> Option<Timestamp> {
        match self.rematch {
            Rematch::Offered { at, .. } => Some(at + self.pace.time_to_answer()),
            Rematch::Unasked | Rematch::Began(_) => None,
        }
    }

    pub fn rematch_at(&self, now: Timestamp) -> Rematch {
        let expired = self.rematch_expires_at().is_some_and(|at| at <= now);
        if expired {
            Rematch::Unasked
        } else {
            self.rematch
        }
    }
}
