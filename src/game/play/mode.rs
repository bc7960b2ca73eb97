//! The kinds of game, and the policy that each follows.

use chrono::NaiveDate;

use crate::engine::Level;
use crate::game::{Coaching, Fixture, MatchScore, Pace, Seat, Timestamp, Versus, duel};

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Ladder(Level),
    /// The counted try, which is resigned if it is still open at the deadline.
    Duel {
        date: NaiveDate,
        deadline: Timestamp,
    },
    Practice(NaiveDate),
    /// One account moves both sides. The score is that of the games before this one.
    Local(MatchScore),
    Versus(Versus),
    Coach(Coaching),
    Tournament(Fixture),
}

/// All that differs between modes, apart from their wording. The rest of the program asks this.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub slot: Slot,
    /// Who plays Navy, or `None` if that is another member.
    pub rival: Option<Seat>,
    pub undo: Undo,
    pub clock: Clock,
    pub counts: Counts,
    pub help: Help,
}

/// Games that compete for a player's limited places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Ladder,
    Duel,
    Practice,
    Local,
    Versus,
    Coach,
    Tournament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    Free,
    /// The first one marks the result, so it must be confirmed.
    Warned,
    ByConsent,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    None,
    Deadline(Timestamp),
    /// Once it has run out, the other player may claim the game.
    EachMove {
        pace: Pace,
        since: Timestamp,
    },
    /// Running out ends the game at once.
    Strict {
        pace: Pace,
        since: Timestamp,
    },
}

/// The record that a result enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    Nothing,
    Ladder(Level),
    Duel(NaiveDate),
    AgainstMembers,
    /// Only towards the strength that the coach plays at next.
    Coaching,
}

/// When a finished game may be reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    AtOnce,
    /// Once this date has closed everywhere. Its replay waits too.
    AfterDate(NaiveDate),
    /// While its player has no counted game open, which it could be a copy of.
    WhileNothingCounts,
}

impl Mode {
    pub fn policy(&self) -> Policy {
        match *self {
            Mode::Ladder(level) => Policy {
                slot: Slot::Ladder,
                rival: Some(Seat::Computer(level)),
                undo: Undo::Free,
                clock: Clock::None,
                counts: Counts::Ladder(level),
                help: Help::AtOnce,
            },
            Mode::Duel { date, deadline } => Policy {
                slot: Slot::Duel,
                rival: Some(Seat::Computer(duel::OPPONENT)),
                undo: Undo::Warned,
                clock: Clock::Deadline(deadline),
                counts: Counts::Duel(date),
                help: Help::AfterDate(date),
            },
            Mode::Practice(date) => Policy {
                slot: Slot::Practice,
                rival: Some(Seat::Computer(duel::OPPONENT)),
                undo: Undo::Free,
                clock: Clock::None,
                counts: Counts::Nothing,
                help: Help::AfterDate(date),
            },
            Mode::Local(_) => Policy {
                slot: Slot::Local,
                rival: Some(Seat::SameDevice),
                undo: Undo::Free,
                clock: Clock::None,
                counts: Counts::Nothing,
                help: Help::WhileNothingCounts,
            },
            Mode::Coach(ref coaching) => Policy {
                slot: Slot::Coach,
                rival: Some(Seat::Coach(coaching.strength)),
                undo: Undo::Free,
                clock: Clock::None,
                counts: Counts::Coaching,
                help: Help::AtOnce,
            },
            Mode::Versus(ref versus) => Policy {
                slot: Slot::Versus,
                rival: None,
                undo: Undo::ByConsent,
                clock: Clock::EachMove {
                    pace: versus.pace,
                    since: versus.waiting_since,
                },
                counts: if versus.casual {
                    Counts::Nothing
                } else {
                    Counts::AgainstMembers
                },
                help: Help::AtOnce,
            },
            Mode::Tournament(ref fixture) => Policy {
                slot: Slot::Tournament,
                rival: None,
                undo: Undo::Never,
                clock: if fixture.delivered {
                    Clock::Strict {
                        pace: fixture.versus.pace,
                        since: fixture.versus.waiting_since,
                    }
                } else {
                    Clock::None
                },
                counts: Counts::AgainstMembers,
                help: Help::AtOnce,
            },
        }
    }

    /// The date whose duel this is, counted or not.
    pub fn date(&self) -> Option<NaiveDate> {
        match *self {
            Mode::Duel { date, .. } | Mode::Practice(date) => Some(date),
            Mode::Ladder(_)
            | Mode::Local(_)
            | Mode::Versus(_)
            | Mode::Coach(_)
            | Mode::Tournament(_) => None,
        }
    }

    /// The score of the games before this one, if it is part of a match.
    pub fn score(&self) -> Option<MatchScore> {
        match self {
            Mode::Local(score) => Some(*score),
            Mode::Versus(versus) => Some(versus.score),
            Mode::Ladder(_)
            | Mode::Duel { .. }
            | Mode::Practice(_)
            | Mode::Coach(_)
            | Mode::Tournament(_) => None,
        }
    }

    /// For any game between two members, a tournament's too.
    pub fn versus(&self) -> Option<&Versus> {
        match self {
            Mode::Versus(versus) | Mode::Tournament(Fixture { versus, .. }) => Some(versus),
            Mode::Ladder(_)
            | Mode::Duel { .. }
            | Mode::Practice(_)
            | Mode::Local(_)
            | Mode::Coach(_) => None,
        }
    }

    pub(super) fn versus_mut(&mut self) -> Option<&mut Versus> {
        match self {
            Mode::Versus(versus) | Mode::Tournament(Fixture { versus, .. }) => Some(versus),
            Mode::Ladder(_)
            | Mode::Duel { .. }
            | Mode::Practice(_)
            | Mode::Local(_)
            | Mode::Coach(_) => None,
        }
    }

    pub fn fixture(&self) -> Option<&Fixture> {
        if let Mode::Tournament(fixture) = self {
            Some(fixture)
        } else {
            None
        }
    }

    pub fn coaching(&self) -> Option<&Coaching> {
        if let Mode::Coach(coaching) = self {
            Some(coaching)
        } else {
            None
        }
    }

    pub(super) fn coaching_mut(&mut self) -> Option<&mut Coaching> {
        if let Mode::Coach(coaching) = self {
            Some(coaching)
        } else {
            None
        }
    }
}

impl Slot {
    /// How many such games one player may have open.
    pub fn limit(self) -> usize {
        match self {
            Slot::Ladder | Slot::Duel | Slot::Practice | Slot::Local | Slot::Coach => 1,
            Slot::Versus => 5,
            // One in each server's tournament.
            Slot::Tournament => usize::MAX,
        }
    }
}
