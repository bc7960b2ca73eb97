//! The kinds of game, and the policy that each follows.

use chrono::NaiveDate;

use crate::engine::Level;
use crate::game::{
    Clock, Coaching, MatchScore, Pace, Seat, Timestamp, TournamentGame, Versus, duel,
};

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
    Tournament(TournamentGame),
}

/// The rules that differ between modes. Ask this instead of matching on the mode.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub slot: Slot,
    /// Who plays Navy, or `None` if that is another member.
    pub rival: Option<Seat>,
    pub undo: UndoRule,
    pub clock: TimeControl,
    pub counts: CountsFor,
    pub review: ReviewRule,
    pub board: BoardRule,
    pub pings: PingRule,
    pub on_leaving: Leaving,
    /// Whether the computer plays or advises well enough to help a player cheat in another game.
    pub reveals_best_play: bool,
}

/// A group of games of which a player may have only a limited number open.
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
pub enum UndoRule {
    Free,
    /// The first undo marks the result, so it must be confirmed.
    Warned,
    ByConsent,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    None,
    Deadline(Timestamp),
    /// A time for each move. Once it has run out, the other player may claim the game.
    EachMove {
        pace: Pace,
        since: Timestamp,
    },
    /// A time for each move. Running out ends the game at once.
    Strict {
        pace: Pace,
        since: Timestamp,
    },
}

/// The record that a result enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountsFor {
    Nothing,
    Ladder(Level),
    Duel(NaiveDate),
    AgainstMembers,
    /// Only the strength that the coach plays at next.
    Coaching,
}

/// When a finished game may be reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewRule {
    AtOnce,
    /// Once this date has closed everywhere. Its replay waits too.
    AfterDate(NaiveDate),
    /// Only while its player has no counted game open, since it could be a copy of that game.
    WhileNothingCounts,
}

/// Who may bring a board to another channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardRule {
    /// Its one player may, in any server.
    FollowsPlayer,
    /// Only the player to move may. Otherwise a player could hide a running clock from their rival.
    MovesOnOwnTurn,
    /// Nobody may.
    Fixed,
}

/// When players are called back to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PingRule {
    Never,
    OnTurn,
    /// Also when the game ends, and when a rematch is offered.
    OnTurnAndEnd,
}

/// What it means to give a game up away from its board: by starting another, being banned or
/// erasing one's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Resigns,
    Forfeits,
}

impl Policy {
    /// Returns the policy of a game that one account has to itself, and that counts for nothing.
    fn solo(slot: Slot, rival: Seat) -> Policy {
        Policy {
            slot,
            rival: Some(rival),
            undo: UndoRule::Free,
            clock: TimeControl::None,
            counts: CountsFor::Nothing,
            review: ReviewRule::AtOnce,
            board: BoardRule::FollowsPlayer,
            pings: PingRule::Never,
            on_leaving: Leaving::Resigns,
            reveals_best_play: false,
        }
    }

    fn between_members(versus: &Versus) -> Policy {
        let (counts, pings) = match versus.pace {
            _ if versus.casual => (CountsFor::Nothing, PingRule::Never),
            Pace::Slow => (CountsFor::AgainstMembers, PingRule::OnTurnAndEnd),
            Pace::Live | Pace::Blitz => (CountsFor::AgainstMembers, PingRule::OnTurn),
        };
        Policy {
            slot: Slot::Versus,
            rival: None,
            undo: UndoRule::ByConsent,
            clock: TimeControl::EachMove {
                pace: versus.pace,
                since: versus.waiting_since(),
            },
            counts,
            review: ReviewRule::AtOnce,
            board: BoardRule::MovesOnOwnTurn,
            pings,
            on_leaving: Leaving::Resigns,
            reveals_best_play: false,
        }
    }
}

impl Mode {
    pub fn policy(&self) -> Policy {
        match *self {
            Mode::Ladder(level) => Policy {
                counts: CountsFor::Ladder(level),
                reveals_best_play: level == Level::Sage,
                ..Policy::solo(Slot::Ladder, Seat::Computer(level))
            },
            Mode::Duel { date, deadline } => Policy {
                undo: UndoRule::Warned,
                clock: TimeControl::Deadline(deadline),
                counts: CountsFor::Duel(date),
                review: ReviewRule::AfterDate(date),
                ..Policy::solo(Slot::Duel, Seat::Computer(duel::OPPONENT))
            },
            Mode::Practice(date) => Policy {
                review: ReviewRule::AfterDate(date),
                ..Policy::solo(Slot::Practice, Seat::Computer(duel::OPPONENT))
            },
            Mode::Local(_) => Policy {
                review: ReviewRule::WhileNothingCounts,
                ..Policy::solo(Slot::Local, Seat::SameDevice)
            },
            Mode::Coach(ref coaching) => Policy {
                counts: CountsFor::Coaching,
                reveals_best_play: true,
                ..Policy::solo(Slot::Coach, Seat::Coach(coaching.strength))
            },
            Mode::Versus(ref versus) => Policy::between_members(versus),
            Mode::Tournament(TournamentGame { ref versus, .. }) => Policy {
                slot: Slot::Tournament,
                undo: UndoRule::Never,
                clock: match versus.clock {
                    Clock::Unposted => TimeControl::None,
                    Clock::Waiting { since }
                    | Clock::Refused { since }
                    | Clock::Running { since } => TimeControl::Strict {
                        pace: versus.pace,
                        since,
                    },
                },
                board: BoardRule::Fixed,
                on_leaving: Leaving::Forfeits,
                ..Policy::between_members(versus)
            },
        }
    }

    /// Returns the date whose duel this is, counted or not.
    pub fn date(&self) -> Option<NaiveDate> {
        match *self {
            Mode::Duel { date, .. } | Mode::Practice(date) => Some(date),
            _ => None,
        }
    }

    /// Returns the score of the games before this one, if it is part of a match.
    pub fn score(&self) -> Option<MatchScore> {
        match self {
            Mode::Local(score) => Some(*score),
            Mode::Versus(versus) => Some(versus.score),
            _ => None,
        }
    }

    /// Returns the state of a game between two members, which includes a tournament game.
    pub fn versus(&self) -> Option<&Versus> {
        match self {
            Mode::Versus(versus) | Mode::Tournament(TournamentGame { versus, .. }) => Some(versus),
            _ => None,
        }
    }

    pub(super) fn versus_mut(&mut self) -> Option<&mut Versus> {
        match self {
            Mode::Versus(versus) | Mode::Tournament(TournamentGame { versus, .. }) => Some(versus),
            _ => None,
        }
    }

    pub fn tournament_game(&self) -> Option<&TournamentGame> {
        if let Mode::Tournament(tournament_game) = self {
            Some(tournament_game)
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
    /// Returns how many such games one player may have open.
    pub fn limit(self) -> usize {
        match self {
            Slot::Ladder | Slot::Duel | Slot::Practice | Slot::Local | Slot::Coach => 1,
            Slot::Versus => 5,
            // A player can have one game in each server's tournament.
            Slot::Tournament => usize::MAX,
        }
    }
}
