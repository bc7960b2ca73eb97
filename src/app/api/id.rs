//! A request as text: a button's id, or an address on the live board.
//!
//! An id that cannot be read is answered by redrawing its message, so a spelling is free to change.

use std::iter::Peekable;
use std::str::Split;

use chrono::NaiveDate;

use crate::app::api::{
    BoardVersion, BoardVisibility, ChallengeAnswer, FirstMover, Line, Pits, PuzzleChoice, Ranking,
    Request, RulesExample, Topic, UnratedPuzzle,
};
use crate::engine::puzzles::{Idea, PuzzleId};
use crate::engine::{Level, Strength};
use crate::game::learning::lesson::Lesson;
use crate::game::learning::puzzle::Aid;
use crate::game::{ChallengeId, GameId, Opening, Pace, PlayerId, Setup, TournamentId};
use crate::rules::{Pit, Position, Rules, Side, Stones};

pub(super) type Fields<'a> = Peekable<Split<'a, char>>;

/// A value as colon-separated fields of an id.
pub(super) trait IdField: Sized {
    fn write(&self, fields: &mut Vec<String>);
    fn read(fields: &mut Fields) -> Option<Self>;
}

/// Implements [`IdField`] for an enum: a variant is its word, followed by its fields.
///
/// One table gives both directions, so they cannot disagree. `"swap" => ResignAndStart(game,
/// start)` is `swap:7:duel`. The variants after `without ids` are on no button.
macro_rules! id_codec {
    ($type:ident {$(
        $word:literal => $variant:ident $(($($item:ident),*))? $({$($field:ident),*})?,
    )*} $(without ids {$($unwritten:ident),*})?) => {
        impl super::id::IdField for $type {
            fn write(&self, fields: &mut Vec<String>) {
                match self {
                    $($type::$variant $(($($item),*))? $({$($field),*})? => {
                        fields.push($word.into());
                        $($(super::id::IdField::write($item, fields);)*)?
                        $($(super::id::IdField::write($field, fields);)*)?
                    })*
                    $($($type::$unwritten { .. } => {})*)?
                }
            }

            fn read(fields: &mut super::id::Fields) -> Option<Self> {
                match fields.next()? {
                    $($word => {
                        $($(let $item = super::id::IdField::read(fields)?;)*)?
                        $($(let $field = super::id::IdField::read(fields)?;)*)?
                        Some($type::$variant $(($($item),*))? $({$($field),*})?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

id_codec!(Lesson {
    "1" => Sowing, "2" => FreeTurn, "3" => Chain, "4" => Capture, "5" => Guard, "6" => Lap, "7" => Sweep,
    "avalanche" => Avalanche,
});
id_codec!(Level { "1" => Seedling, "2" => Smart, "3" => Mastermind, "4" => Sage, });
id_codec!(Pit { "A" => A, "B" => B, "C" => C, "D" => D, "E" => E, "F" => F, });
id_codec!(Side { "purple" => Purple, "navy" => Navy, });
id_codec!(Rules { "kalah" => Kalah, "avalanche" => Avalanche, });
id_codec!(Stones { "3" => Three, "4" => Four, });

/// Implements [`IdField`] for structs, as their fields in this order.
macro_rules! id_structs {
    ($($type:ident {$($field:tt),*},)*) => {$(
        impl IdField for $type {
            fn write(&self, fields: &mut Vec<String>) {
                $(self.$field.write(fields);)*
            }

            fn read(fields: &mut Fields) -> Option<Self> {
                Some($type { $($field: IdField::read(fields)?),* })
            }
        }
    )*};
}

id_structs!(
    BoardVersion { game, copy, revision },
    UnratedPuzzle { id, pits, aid, idea },
    PuzzleChoice { id, idea },
    Line { rules, game, moves, start },
    Pits { 0 },
    PuzzleId { 0 },
    GameId { 0 },
    PlayerId { 0 },
    ChallengeId { 0 },
    TournamentId { 0 },
);

/// Implements [`IdField`] for types that parse from one field, which `$spell` writes. Any other
/// spelling, such as `+7` or `007`, is not read.
macro_rules! id_words {
    ($spell:expr, $($type:ty),*) => {$(
        impl IdField for $type {
            fn write(&self, fields: &mut Vec<String>) {
                fields.push($spell(self).into());
            }

            fn read(fields: &mut Fields) -> Option<Self> {
                let field = fields.next()?;
                field.parse().ok().filter(|value: &Self| $spell(value) == field)
            }
        }
    )*};
}

id_words!(
    ToString::to_string,
    bool,
    u8,
    u16,
    u32,
    u64,
    i64,
    NaiveDate,
    String
);
id_words!(
    <&str>::from,
    Aid,
    Idea,
    ChallengeAnswer,
    FirstMover,
    Opening,
    Pace,
    Ranking,
    RulesExample,
    Topic,
    BoardVisibility
);

impl IdField for Setup {
    fn write(&self, fields: &mut Vec<String>) {
        self.rules().write(fields);
        self.stones().write(fields);
        self.opening().write(fields);
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let (rules, stones) = (Rules::read(fields)?, Stones::read(fields)?);
        Setup::new(rules, stones, Some(Opening::read(fields)?)).ok()
    }
}

impl IdField for Position {
    fn write(&self, fields: &mut Vec<String>) {
        self.rules().write(fields);
        fields.push(self.to_string());
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let rules = Rules::read(fields)?;
        Some(fields.next()?.parse::<Position>().ok()?.with_rules(rules))
    }
}

impl IdField for Strength {
    fn write(&self, fields: &mut Vec<String>) {
        self.number().write(fields);
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        Strength::new(IdField::read(fields)?)
    }
}

/// `None` is a dash.
impl<T: IdField> IdField for Option<T> {
    fn write(&self, fields: &mut Vec<String>) {
        match self {
            Some(value) => value.write(fields),
            None => fields.push("-".into()),
        }
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        match fields.next_if_eq(&"-") {
            Some(_) => Some(None),
            None => T::read(fields).map(Some),
        }
    }
}

/// A list takes all the fields that are left.
impl<T: IdField> IdField for Vec<T> {
    fn write(&self, fields: &mut Vec<String>) {
        for item in self {
            item.write(fields);
        }
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let mut items = Vec::new();
        while fields.peek().is_some() {
            items.push(T::read(fields)?);
        }
        Some(items)
    }
}

/// Added to the end of an id to tell apart two buttons that do the same thing.
const DUPLICATE_MARK: char = '~';

impl Request {
    pub fn id(&self) -> String {
        let mut fields = Vec::new();
        self.write(&mut fields);
        fields.join(":")
    }

    pub fn from_id(id: &str) -> Option<Request> {
        let mut fields = id.trim_end_matches(DUPLICATE_MARK).split(':').peekable();
        Request::read(&mut fields).filter(|_| fields.next().is_none())
    }

    /// Returns an id for each of a message's buttons. They all differ, as Discord requires.
    pub fn unique_ids<'a>(requests: impl IntoIterator<Item = &'a Request>) -> Vec<String> {
        let mut ids = Vec::new();
        for request in requests {
            let mut id = request.id();
            while ids.contains(&id) {
                id.push(DUPLICATE_MARK);
            }
            ids.push(id);
        }
        ids
    }
}
