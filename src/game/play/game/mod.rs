//! One game: what can be asked of it, and the only ways in which it changes.

mod coach;
mod tournament;
mod versus;

use std::ops::Deref;

use chrono::{NaiveDate, TimeDelta};

use crate::engine::Level;
use crate::game::{
    Ending, GameId, GameRecord, Leaving, MatchScore, Mode, Opening, PlayerId, Policy, Seat, Setup,
    Slot, TimeControl, Timestamp, UndoRule, Verdict, duel,
};
use crate::rules::{BySide, IllegalMove, Outcome, Pit, Position, Side, Sowing, Stones};

/// A game between members with no move for this long is closed.
const CLOSE_AFTER: TimeDelta = TimeDelta::days(7);

/// The settings of a game that is about to start.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub mode: Mode,
    pub setup: Setup,
    pub start: Position,
    pub seed: u64,
}

impl NewGame {
    /// Returns the settings of a game of Kalah from the usual board.
    pub fn classic(mode: Mode, seed: u64) -> NewGame {
        NewGame {
            mode,
            setup: Setup::CLASSIC,
            start: Position::opening(Stones::Four),
            seed,
        }
    }

    /// Returns the seats of a game that this player has to themselves, or `None` if it needs
    /// another member.
    pub fn seats_for(&self, player: PlayerId) -> Option<BySide<Seat>> {
        Some(BySide {
            purple: Seat::Member(player),
            navy: self.mode.policy().rival?,
        })
    }
}

/// All that is stored about a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub id: GameId,
    pub mode: Mode,
    pub seats: BySide<Seat>,
    pub setup: Setup,
    pub record: GameRecord,
    pub seed: u64,
    /// Rises with every change of position, an undo too, so that an outdated press plays nothing.
    pub revision: u32,
    pub undone: bool,
    pub ending: Option<Ending>,

    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
}

/// A game. Its [`GameState`] can be read through `Deref`, but only its own methods change it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game(GameState);

impl Deref for Game {
    type Target = GameState;

    fn deref(&self) -> &GameState {
        &self.0
    }
}

/// Why a game rejected an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameError {
    GameOver,
    EmptyPit(Pit),
    /// It is this side's turn.
    NotYourTurn(Side),
    NothingToUndo,
    NotYourSowing,
    UndoAlreadyAsked,
    OpponentsQuestion,
    ClaimOnOwnTurn,
    ClaimTooSoon(Timestamp),
    /// Nobody can claim while the clock is stopped.
    ClockStopped,
    /// The clock has run out, but the bot has yet to hear that it could have taken a move until then.
    ClaimUnconfirmed,
    /// The player has run out of time, and their rival has yet to claim the win.
    OutOfTime,
    /// The game is of another kind, or at another stage.
    DoesNotApply,
}

impl From<IllegalMove> for GameError {
    fn from(illegal: IllegalMove) -> GameError {
        match illegal {
            IllegalMove::GameOver => GameError::GameOver,
            IllegalMove::EmptyPit(pit) => GameError::EmptyPit(pit),
        }
    }
}

impl Game {
    /// An erased player's game is kept this long with nobody in it, so that its board can show the
    /// end.
    pub const KEPT_AFTER_ERASURE: TimeDelta = TimeDelta::minutes(15);

    pub fn new(id: GameId, seats: BySide<Seat>, terms: NewGame, now: Timestamp) -> Game {
        Game(GameState {
            id,
            mode: terms.mode,
            seats,
            setup: terms.setup,
            record: GameRecord::new(terms.start),
            seed: terms.seed,
            revision: 0,
            undone: false,
            ending: None,
            started_at: now,
            ended_at: None,
        })
    }

    pub fn restore(state: GameState) -> Game {
        Game(state)
    }

    pub fn policy(&self) -> Policy {
        self.mode.policy()
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// Returns the side to move, or `None` once the game has ended in any way.
    pub fn turn(&self) -> Option<Side> {
        if self.is_over() {
            None
        } else {
            self.position().turn()
        }
    }

    pub fn is_between_members(&self) -> bool {
        self.policy().rival.is_none()
    }

    /// Returns its player and its date, if it is a counted try at the duel.
    pub fn counted_duel(&self) -> Option<(PlayerId, NaiveDate)> {
        match self.mode {
            Mode::Duel { date, .. } => Some((self.seats.purple.member()?, date)),
            _ => None,
        }
    }

    pub fn is_against_computer(&self) -> bool {
        matches!(self.seats.navy, Seat::Computer(_) | Seat::Coach(_))
    }

    /// Returns how the game ends if `side` leaves it away from the board.
    pub fn ending_on_leaving(&self, side: Side) -> Ending {
        match self.policy().on_leaving {
            _ if self.is_unbegun() => Ending::Cancelled,
            _ if self.awaits_claim() && self.turn() != Some(side) => Ending::BothAbsent,
            Leaving::Resigns => Ending::Resigned(side),
            Leaving::Forfeits => Ending::Forfeited(side),
        }
    }

    /// Returns the level that plays Navy, if one does.
    pub fn computer(&self) -> Option<Level> {
        match self.seats.navy {
            Seat::Computer(level) => Some(level),
            Seat::Member(_) | Seat::Coach(_) | Seat::SameDevice | Seat::Erased => None,
        }
    }

    pub fn members(&self) -> Vec<PlayerId> {
        Side::BOTH
            .iter()
            .filter_map(|&side| self.seats[side].member())
            .collect()
    }

    pub fn both_have_moved(&self) -> bool {
        self.record.turns().nth(1).is_some()
    }

    /// Returns whether the computer is to move. Only Sage and the coach ever keep a player waiting.
    pub fn awaits_computer(&self) -> bool {
        self.is_against_computer() && self.turn() == Some(Side::Navy)
    }

    /// Returns whether this is a ladder game in which the player has never moved. Leaving one is no
    /// loss.
    pub fn is_unbegun(&self) -> bool {
        self.policy().slot == Slot::Ladder && self.record.sowings().is_empty() && !self.undone
    }

    /// Returns the side whose seat is this player's, or `None` for an onlooker.
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.seats[side] == Seat::Member(player))
    }

    /// Returns the side that this player acts for now. On a shared device that is the side to move.
    pub fn acting_side(&self, player: PlayerId) -> Option<Side> {
        let seat = self.side_of(player)?;
        if self.seats[!seat] == Seat::SameDevice {
            return Some(self.turn().unwrap_or(seat));
        }
        Some(seat)
    }

    /// Returns the result, or `None` while the game is open and if it ended with no result.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending?.outcome(self.position())
    }

    pub fn verdict(&self, side: Side) -> Option<Verdict> {
        Some(Verdict::of(self.outcome()?, side))
    }

    /// Returns the match score with this game counted, if it is part of a match.
    pub fn match_score(&self) -> Option<MatchScore> {
        Some(self.mode.score()?.after(self.outcome()))
    }

    /// Returns the first position of the next game of this match. Each pair of games has one start,
    /// so that both players have it from either side.
    pub fn next_start(&self, mut seed: u64, now: Timestamp) -> Position {
        let start = *self.record.start();
        let ends_pair = self.outcome().is_some()
            && self
                .match_score()
                .is_some_and(|score| score.games().is_multiple_of(2));
        if self.setup.opening() == Opening::Classic
            || !(ends_pair || duel::open_fair_starts(now).contains(&start))
        {
            return start;
        }
        loop {
            let next = self.setup.position(seed, now);
            if next != start {
                return next;
            }
            seed = seed.wrapping_add(1);
        }
    }

    /// Returns the sowings that the board should describe: those since the player to move last saw
    /// it.
    pub fn latest_sowings(&self) -> &[Sowing] {
        if self.computer_has_replied() {
            return self.record.since_last_by(Side::Purple);
        }
        self.record.turns().next_back().unwrap_or_default()
    }

    pub fn computer_has_replied(&self) -> bool {
        let last = self.record.sowings().last();
        self.is_against_computer() && last.is_some_and(|last| last.side == Side::Navy)
    }

    /// Returns the side whose latest sowing an undo would take back, if there is one.
    pub fn undoable(&self) -> Option<Side> {
        if self.is_over() {
            return None;
        }
        let last = self.record.sowings().last()?;
        if !self.is_against_computer() {
            return Some(last.side);
        }
        (self.record.turns_by(Side::Purple) > 0).then_some(Side::Purple)
    }

    /// Returns when time alone ends this game, and how.
    pub fn expiry(&self) -> Option<(Timestamp, Ending)> {
        let absent = self.turn()?;
        match self.policy().clock {
            TimeControl::None => None,
            TimeControl::Deadline(deadline) => Some((deadline, Ending::TimedOut(absent))),
            TimeControl::EachMove { pace, since } | TimeControl::Strict { pace, since }
                if self.clock_is_waiting() =>
            {
                Some((since + pace.time_to_show(), Ending::NotShown))
            }
            TimeControl::EachMove { since, .. } => Some((since + CLOSE_AFTER, Ending::Abandoned)),
            TimeControl::Strict { pace, since } => {
                let ending = if self.awaits_claim() {
                    Ending::BothAbsent
                } else {
                    Ending::on_time(self.position(), absent)
                };
                Some((since + self.time_allowed(absent, pace), ending))
            }
        }
    }

    /// Returns when the next timed thing happens to this game.
    pub fn due_at(&self) -> Option<Timestamp> {
        match self.ended_at {
            Some(ended_at) if self.members().is_empty() => {
                Some(ended_at + Game::KEPT_AFTER_ERASURE)
            }
            Some(_) => self.mode.versus()?.rematch_expires_at(),
            None => {
                let (expires_at, _) = self.expiry()?;
                [
                    Some(expires_at),
                    self.ping_due_at(),
                    self.claim_button_due_at(),
                ]
                .into_iter()
                .flatten()
                .min()
            }
        }
    }

    /// Sows for `side`, and then for levels 1 to 3. Sage and the coach reply in steps of their own.
    pub fn play(&mut self, side: Side, pit: Pit, now: Timestamp) -> Result<(), GameError> {
        if self.turn().ok_or(GameError::GameOver)? != side {
            return Err(GameError::NotYourTurn(!side));
        }
        if self.awaits_claim() {
            return Err(GameError::OutOfTime);
        }
        let sowing = self.0.record.sow(pit)?;
        self.record_coached_sowing(&sowing);
        while let Some(reply) = self.quick_reply() {
            self.0.record.sow(reply.pit)?;
        }
        self.0.revision += 1;
        if let Some(versus) = self.0.mode.versus_mut() {
            versus.moved(&sowing, now);
        }
        if self.position().turn().is_none() {
            self.end(Ending::PlayedOut, now);
        }
        Ok(())
    }

    fn quick_reply(&self) -> Option<Sowing> {
        if self.turn() != Some(Side::Navy) {
            return None;
        }
        self.computer()?.choose(self.position(), self.seed)
    }

    /// Takes back a sowing and any reply to it, in a game where nobody need agree.
    pub fn undo(&mut self) -> Result<(), GameError> {
        match self.policy().undo {
            UndoRule::Free | UndoRule::Warned => self.take_back(),
            UndoRule::ByConsent | UndoRule::Never => Err(GameError::DoesNotApply),
        }
    }

    fn take_back(&mut self) -> Result<(), GameError> {
        let side = self.undoable().ok_or(GameError::NothingToUndo)?;
        self.0.record.take_back(side);
        self.drop_undone_coaching();
        self.0.revision += 1;
        self.0.undone = true;
        Ok(())
    }

    pub fn end(&mut self, ending: Ending, now: Timestamp) {
        self.0.ending = Some(ending);
        self.0.ended_at = Some(now);
        self.0.revision += 1;
    }

    /// Ends the game as of its deadline, if that has passed. A tournament's game may wait for a
    /// claim instead.
    pub fn expire(&mut self, now: Timestamp) {
        let Some((deadline, ending)) = self.expiry().filter(|&(deadline, _)| deadline <= now)
        else {
            return;
        };
        if let Ending::TimedOut(absent) = ending
            && self.ask_for_claim(!absent, now)
        {
            return;
        }
        self.end(ending, deadline);
    }
}
