//! How values are spelled in the database. These spellings are part of the format.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, Type, ValueRef};
use rusqlite::{Row, RowIndex};

use crate::engine::puzzles::PuzzleId;
use crate::engine::{Level, Strength};
use crate::game::duel::Finish;
use crate::game::learning::puzzle::Aid;
use crate::game::tournament::{CancelReason, CheckIn, Format, Phase, Status};
use crate::game::{
    ChallengeId, ChallengeState, ClaimButton, Ending, GameId, Opening, Pace, PlayerId, ServerId,
    Timestamp, TournamentId, UndoRequest,
};
use crate::game::{rules_name, rules_named};
use crate::rules::{Outcome, Position, Rules, Side, Stones};
use crate::store::{
    ChannelId, JobId, MessageId, PlayKind, PostError, RequestKind, RoleError, RoleId,
};

/// Returns the error for a row whose columns contradict each other.
pub fn damaged(what: impl Into<String>) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, Type::Text, what.into().into())
}

/// One of the engine's values as a column. Rust does not let this crate implement rusqlite's traits
/// for the engine's types themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stored<T>(pub T);

impl<T> From<T> for Stored<T> {
    fn from(value: T) -> Stored<T> {
        Stored(value)
    }
}

/// Reads one of the engine's values from a column.
pub fn stored<T>(row: &Row, column: impl RowIndex) -> rusqlite::Result<T>
where
    Stored<T>: FromSql,
{
    row.get(column).map(|Stored(value)| value)
}

/// Reads one of the engine's values from a column that may be null.
pub fn stored_option<T>(row: &Row, column: impl RowIndex) -> rusqlite::Result<Option<T>>
where
    Stored<T>: FromSql,
{
    let value: Option<Stored<T>> = row.get(column)?;
    Ok(value.map(|Stored(value)| value))
}

macro_rules! stored_as {
    ($type:ty, $column:ty, $write:expr, $read:expr) => {
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                let write: fn($type) -> Option<$column> = $write;
                write(*self)
                    .map(ToSqlOutput::from)
                    .ok_or_else(|| damaged(format!("{self:?} cannot be stored")))
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let read: fn($column) -> Option<$type> = $read;
                let unknown = || FromSqlError::Other(concat!("unknown ", stringify!($type)).into());
                read(<$column>::column_result(value)?).ok_or_else(unknown)
            }
        }
    };
}

macro_rules! stored_as_integers {
    ($($id:ident),*) => {$(stored_as!($id, i64, |id| Some(id.0 as i64), |id| Some($id(id as u64)));)*};
}

macro_rules! stored_as_strum_words {
    ($($type:ty),*) => {$(
        stored_as!($type, String, |value| Some(<&str>::from(value).into()), |word| word.parse().ok());
    )*};
}

macro_rules! stored_as_words {
    ($type:ty: $($value:expr => $word:literal),*) => {
        stored_as!(
            $type,
            String,
            |value| [$((<$type>::from($value), $word)),*].into_iter().find(|pair| pair.0 == value).map(|pair| pair.1.into()),
            |word| [$((<$type>::from($value), $word)),*].into_iter().find(|pair| pair.1 == word).map(|pair| pair.0)
        );
    };
}

stored_as_integers!(
    PlayerId,
    ServerId,
    ChannelId,
    MessageId,
    RoleId,
    GameId,
    ChallengeId,
    TournamentId,
    JobId
);
stored_as!(Timestamp, i64, |moment| Some(moment.0), |seconds| Some(
    Timestamp(seconds)
));
stored_as!(
    Stored<Level>,
    u8,
    |level| Some(level.0.number()),
    |number| Level::from_number(number).map(Stored)
);
stored_as!(
    Stored<Rules>,
    String,
    |rules| Some(rules_name(rules.0).to_owned()),
    |name| rules_named(&name).map(Stored)
);
stored_as!(Stored<Stones>, u8, |stones| Some(stones.0 as u8), |count| {
    Stones::from_count(count).map(Stored)
});
stored_as!(
    Stored<Position>,
    String,
    |position| Some(position.0.to_string()),
    |line| line.parse().ok().map(Stored)
);
stored_as!(
    Stored<Strength>,
    u8,
    |strength| Some(strength.0.number()),
    |number| Strength::new(number).map(Stored)
);
stored_as!(Stored<PuzzleId>, u16, |Stored(id)| Some(id.0), |id| Some(
    Stored(PuzzleId(id))
));

stored_as_strum_words!(
    Aid,
    ChallengeState,
    CheckIn,
    Finish,
    Format,
    Opening,
    Pace,
    PostError,
    RoleError,
    RequestKind,
    Status,
    UndoRequest,
    ClaimButton,
    PlayKind
);
stored_as_words!(Stored<Side>: Side::Purple => "purple", Side::Navy => "navy");
stored_as_words!(Stored<Outcome>:
    Outcome::Won(Side::Purple) => "purple won",
    Outcome::Won(Side::Navy) => "navy won",
    Outcome::Tied => "tied"
);
stored_as_words!(Phase:
    Phase::Registration => "gathering",
    Phase::Running => "running",
    Phase::Finished => "finished",
    Phase::Cancelled(CancelReason::Admin) => "called off",
    Phase::Cancelled(CancelReason::CannotPost) => "could not post",
    Phase::Cancelled(CancelReason::TooFew) => "too few",
    Phase::Cancelled(CancelReason::NobodyLeft) => "nobody left",
    Phase::Cancelled(CancelReason::NobodyScored) => "no games",
    Phase::Cancelled(CancelReason::WinnerAbsent) => "winner absent"
);
stored_as_words!(Stored<Ending>:
    Ending::PlayedOut => "played out",
    Ending::Resigned(Side::Purple) => "purple resigned",
    Ending::Resigned(Side::Navy) => "navy resigned",
    Ending::Forfeited(Side::Purple) => "purple forfeited",
    Ending::Forfeited(Side::Navy) => "navy forfeited",
    Ending::TimedOut(Side::Purple) => "purple timed out",
    Ending::TimedOut(Side::Navy) => "navy timed out",
    Ending::SavedByStore(Side::Purple) => "purple saved by store",
    Ending::SavedByStore(Side::Navy) => "navy saved by store",
    Ending::Cancelled => "cancelled",
    Ending::Abandoned => "abandoned",
    Ending::NotShown => "not shown",
    Ending::BothAbsent => "both absent"
);
