//! The kinds of game, and the policy that each follows.

use chrono::NaiveDate;

use crate::engine::Level;
use crate::game::{Coaching, MatchScore, Pace, Seat, Timestamp, TournamentGame, Versus, duel};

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

impl PingRule {
    fn of(versus: &Versus) -> PingRule {
        match versus.pace {
            _ if versus.casual => PingRule::Never,
            Pace::Slow => PingRule::OnTurnAndEnd,
            Pace::Live | Pace::Blitz => PingRule::OnTurn,
        }
    }
}

impl Mode {
    pub fn policy(&self) -> Policy {
        match *self {
            Mode::Ladder(level) => Policy {
                slot: Slot::Ladder,
                rival: Some(Seat::Computer(level)),
                undo: UndoRule::Free,
                clock: TimeControl::None,
                counts: CountsFor::Ladder(level),
                review: ReviewRule::AtOnce,
                board: BoardRule::FollowsPlayer,
                pings: PingRule::Never,
                on_leaving: Leaving::Resigns,
                reveals_best_play: level == Level::Sage,
            },
            Mode::Duel { date, deadline } => Policy {
                slot: Slot::Duel,
                rival: Some(Seat::Computer(duel::OPPONENT)),
                undo: UndoRule::Warned,
                clock: TimeControl::Deadline(deadline),
                counts: CountsFor::Duel(date),
                review: ReviewRule::AfterDate(date),
                board: BoardRule::FollowsPlayer,
                pings: PingRule::Never,
                on_leaving: Leaving::Resigns,
                reveals_best_play: false,
            },
            Mode::Practice(date) => Policy {
                slot: Slot::Practice,
                rival: Some(Seat::Computer(duel::OPPONENT)),
                undo: UndoRule::Free,
                clock: TimeControl::None,
                counts: CountsFor::Nothing,
                review: ReviewRule::AfterDate(date),
                board: BoardRule::FollowsPlayer,
                pings: PingRule::Never,
                on_leaving: Leaving::Resigns,
                reveals_best_play: false,
            },
            Mode::Local(_) => Policy {
                slot: Slot::Local,
                rival: Some(Seat::SameDevice),
                undo: UndoRule::Free,
                clock: TimeControl::None,
                counts: CountsFor::Nothing,
                review: ReviewRule::WhileNothingCounts,
                board: BoardRule::FollowsPlayer,
                pings: PingRule::Never,
                on_leaving: Leaving::Resigns,
                reveals_best_play: false,
            },
            Mode::Coach(ref coaching) => Policy {
                slot: Slot::Coach,
                rival: Some(Seat::Coach(coaching.strength)),
                undo: UndoRule::Free,
                clock: TimeControl::None,
                counts: CountsFor::Coaching,
                review: ReviewRule::AtOnce,
                board: BoardRule::FollowsPlayer,
                pings: PingRule::Never,
                on_leaving: Leaving::Resigns,
                reveals_best_play: true,
            },
            Mode::Versus(ref versus) => Policy {
                slot: Slot::Versus,
                rival: None,
                undo: UndoRule::ByConsent,
                clock: TimeControl::EachMove {
                    pace: versus.pace,
                    since: versus.waiting_since,
                },
                counts: if versus.casual {
                    CountsFor::Nothing
                } else {
                    CountsFor::AgainstMembers
                },
                review: ReviewRule::AtOnce,
                board: BoardRule::MovesOnOwnTurn,
                pings: PingRule::of(versus),
                on_leaving: Leaving::Resigns,
                reveals_best_play: false,
            },
            Mode::Tournament(ref tournament_game) => Policy {
                slot: Slot::Tournament,
                rival: None,
                undo: UndoRule::Never,
                clock: if tournament_game.delivered {
                    TimeControl::Strict {
                        pace: tournament_game.versus.pace,
                        since: tournament_game.versus.waiting_since,
                    }
                } else {
                    TimeControl::None
                },
                counts: CountsFor::AgainstMembers,
                review: ReviewRule::AtOnce,
                board: BoardRule::Fixed,
                pings: PingRule::of(&tournament_game.versus),
                on_leaving: Leaving::Forfeits,
                reveals_best_play: false,
            },
        }
    }

    /// Returns the date whose duel this is, counted or not.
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

    /// Returns the score of the games before this one, if it is part of a match.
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

    /// Returns the state of a game between two members, which includes a tournament game.
    pub fn versus(&self) -> Option<&Versus> {
        match self {
            Mode::Versus(versus) | Mode::Tournament(TournamentGame { versus, .. }) => Some(versus),
            Mode::Ladder(_)
            | Mode::Duel { .. }
            | Mode::Practice(_)
            | Mode::Local(_)
            | Mode::Coach(_) => None,
        }
    }

    pub(super) fn versus_mut(&mut self) -> Option<&mut Versus> {
        match self {
            Mode::Versus(versus) | Mode::Tournament(TournamentGame { versus, .. }) => Some(versus),
            Mode::Ladder(_)
            | Mode::Duel { .. }
            | Mode::Practice(_)
            | Mode::Local(_)
            | Mode::Coach(_) => None,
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
