//! A button's id. Ids stay on old messages for ever, so no spelling here may change.

use std::fmt;
use std::str::FromStr;

use crate::app::api::{
    Action, BoardPress, ChallengeAnswer, FirstMover, Pits, PuzzlePress, Ranking, ReviewPart,
    RulesExample, Setting, Start, Ticket, Topic, TournamentPress, UnratedPuzzle, Visibility,
};
use crate::engine::puzzles::{Idea, PuzzleId};
use crate::engine::{Level, Strength};
use crate::game::learning::lesson::Lesson;
use crate::game::learning::puzzle::Aid;
use crate::game::{ChallengeId, GameId, Opening, Pace, PlayerId, Setup, TournamentId};
use crate::rules::{Pit, Rules, Side, Stones};

/// A value as one or more colon-separated fields of an id.
trait IdField: Sized {
    fn write(self, fields: &mut Vec<String>);
    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self>;
}

/// Implements [`IdField`] for an enum: a variant is its word, followed by its fields.
///
/// One table gives both directions, so they cannot disagree. `"swap" => ResignAndStart(game,
/// start)` is `swap:7:duel`. Words after the first are only read, and any other word goes to the
/// function after `else`.
macro_rules! id_codec {
    ($type:ident {$(
        $word:literal $(| $alias:literal)* => $variant:ident
        $(($($item:ident),*))?
        $({$($field:ident),*})?,
    )*} $(else $fallback:ident)?) => {
        impl IdField for $type {
            fn write(self, fields: &mut Vec<String>) {
                match self {$(
                    $type::$variant $(($($item),*))? $({$($field),*})? => {
                        fields.push($word.into());
                        $($($item.write(fields);)*)?
                        $($($field.write(fields);)*)?
                    }
                )*}
            }

            fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
                match fields.next()? {
                    $($word $(| $alias)* => {
                        $($(let $item = IdField::read(fields)?;)*)?
                        $($(let $field = IdField::read(fields)?;)*)?
                        Some($type::$variant $(($($item),*))? $({$($field),*})?)
                    })*
                    _word => None$(.or_else(|| $fallback(_word, fields)))?,
                }
            }
        }
    };
}

id_codec!(Action {
    "b" => Board(ticket, press),
    "start" => Start(start),
    "swap" => ResignAndStart(game, start),
    "resume" => Resume(game),
    "challenge" => Challenge(challenge, answer),
    "review" => Review(game, page),
    "replay" => Replay(game),
    "leaderboard" => Leaderboard(view),
    "help" => Help(topic),
    "sound" => Sound(on),
    "stats" => Stats,
    "erase" => Erase,
    "keep-data" => KeepData,
    "stop-daily-post" => StopDailyPost,
    "menu" => Menu,
    "more" => MoreMenu,
    "avalanche" => AvalancheMenu,
    "ask-duel" => AskAboutDuel,
    "learn" => Learn,
    "lesson" => Lesson(lesson, pits),
    "open-puzzle" => OpenPuzzle,
    "puzzle" => Puzzle(revision, press),
    "open-history" => OpenHistory,
    "history" => History(member, page),
    "open-review" => OpenReview(game),
    "rules" => Rules(example),
    "use-own-language" => UseOwnLanguage,
    "more-leaders" => MoreLeaders(view),
    "leaders" => Leaders(view, page),
    "tournament" => Tournament(tournament, press),
    "earlier" => EarlierTournaments(page),
    "notify" => Notify,
    "sanctions" => Sanctions(page),
    "open-web" => OpenWeb(game),
    "sign-out" => SignOut,
    "game" => Watch(game),
    "export" => Export,
    "ask-to-erase" => AskToErase,
    "settings" => OpenSettings,
    "switch" => Switch(setting, on),
    "open-challenge" => OpenChallenge,
    "pick-opponent" => PickOpponent,
    "lessons" => ListLessons,
    "unrated" => Unrated(puzzle),
    "next-puzzle" => NextPuzzle(idea),
    "share-puzzle" => SharePuzzle(puzzle),
    "try-puzzle" => TryPuzzle(puzzle),
});

id_codec!(TournamentPress {
    "join" => Join,
    "leave" => Leave,
    "next" => NextGame,
    "call-off" => Cancel,
    "standings" => Standings,
    "page" => Page(page),
    "ready" => Ready,
    "yes-leave" => ConfirmLeave,
    "yes-call-off" => ConfirmCancel,
    "keep" => Keep,
    "show" => Show,
});
id_codec!(BoardPress {
    "sow" => Sow(pit),
    "undo" => Undo,
    "undo-anyway" => UndoAnyway,
    "allow" => AllowUndo,
    "refuse" => RefuseUndo,
    "ask-resign" => AskToResign,
    "resign" => Resign(side),
    "show" => Show,
    "claim" => Claim,
    "menu" => Menu,
    "next" => NextLevel,
    "again" => PlayAgain,
    "rematch" => Rematch,
    "withdraw" => WithdrawRematch,
    "share" => Share,
    "practice" => Practice,
    "review" => Review,
    "replay" => Replay,
    "last-turn" => LastTurn,
    "hint" => Hint,
    "take-back" => TakeBack,
});
id_codec!(PuzzlePress {
    "sow" => Sow(pit), "hint" => Hint, "again" => TryAgain, "solution" => Solution, "next" => Next,
});
id_codec!(Lesson {
    "1" => Sowing, "2" => FreeTurn, "3" => Chain, "4" => Capture, "5" => Guard, "6" => Lap, "7" => Sweep,
    "avalanche" => Avalanche,
});
id_codec!(Start {
    "level" => Ladder { level, setup, visibility },
    "one-device" => Local { setup, after },
    "duel" => Duel,
    "member" => Challenge { opponent, pace, setup },
    "accept" => Accept(challenge),
    "rematch" => Rematch(game),
    "coached" => Coach { strength, first, setup },
    "try-again" => TryAgain(game, step),
} else read_released_start);

/// Reads the starts on the buttons of earlier releases, which were all Kalah's.
fn read_released_start<'a>(
    word: &str,
    fields: &mut impl Iterator<Item = &'a str>,
) -> Option<Start> {
    let classic = |stones| Setup {
        stones,
        ..Setup::CLASSIC
    };
    Some(match word {
        "ladder" | "public-ladder" => Start::Ladder {
            level: IdField::read(fields)?,
            setup: classic(IdField::read(fields)?),
            visibility: if word == "ladder" {
                IdField::read(fields)?
            } else {
                Visibility::Public
            },
        },
        "local" => Start::Local {
            setup: classic(IdField::read(fields)?),
            after: IdField::read(fields)?,
        },
        "challenge" | "fair-challenge" | "any-challenge" => Start::Challenge {
            opponent: IdField::read(fields)?,
            pace: IdField::read(fields)?,
            setup: match word {
                "challenge" => classic(IdField::read(fields)?),
                "fair-challenge" => Setup::FAIR,
                _ => Setup::new(
                    Rules::Kalah,
                    IdField::read(fields)?,
                    Some(IdField::read(fields)?),
                ),
            },
        },
        "coach" => Start::Coach {
            strength: IdField::read(fields)?,
            first: IdField::read(fields)?,
            setup: Setup {
                opening: IdField::read(fields)?,
                ..Setup::CLASSIC
            },
        },
        _ => return None,
    })
}

id_codec!(ReviewPart { "chart" => Chart, "turning" => TurningPoint, "forward" | "back" | "slip" => Step(n),
    "biggest" => BiggestMistake, "best-line" => BestLine(n), "play-out" => PlayOut(step, turn), });
// The first two words answer "private?".
id_codec!(Visibility {
    "false" => Default,
    "true" => Private,
    "public" => Public,
});

id_codec!(Level { "1" => Seedling, "2" => Smart, "3" => Mastermind, "4" => Sage, });
id_codec!(Pit { "A" => A, "B" => B, "C" => C, "D" => D, "E" => E, "F" => F, });
id_codec!(Side { "purple" => Purple, "navy" => Navy, });
id_codec!(Rules { "kalah" => Kalah, "avalanche" => Avalanche, });
id_codec!(Stones { "3" => Three, "4" => Four, });
macro_rules! id_codec_from_str {
    ($($type:ty: $wrap:expr),*) => {$(
        impl IdField for $type {
            fn write(self, fields: &mut Vec<String>) {
                fields.push(self.to_string());
            }

            fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
                let field = fields.next()?;
                let value: $type = field.parse().ok().map($wrap)?;
                // Reject other spellings of a number, such as `+7` and `007`.
                (value.to_string() == field).then_some(value)
            }
        }
    )*};
}

id_codec_from_str!(bool: |on: bool| on, u8: |n: u8| n, u16: |n: u16| n, u32: |n: u32| n);
id_codec_from_str!(GameId: GameId, PlayerId: PlayerId, ChallengeId: ChallengeId, TournamentId: TournamentId);

/// Implements [`IdField`] for enums whose words strum derives.
macro_rules! id_codec_from_word {
    ($($type:ty),*) => {$(
        impl IdField for $type {
            fn write(self, fields: &mut Vec<String>) {
                fields.push(<&str>::from(self).into());
            }

            fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
                fields.next()?.parse().ok()
            }
        }
    )*};
}

id_codec_from_word!(
    Aid,
    Idea,
    Setting,
    ChallengeAnswer,
    FirstMover,
    Opening,
    Pace,
    Ranking,
    RulesExample,
    Topic
);

impl IdField for Pits {
    fn write(self, fields: &mut Vec<String>) {
        self.0.write(fields);
    }

    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        IdField::read(fields).map(Pits)
    }
}

impl IdField for PuzzleId {
    fn write(self, fields: &mut Vec<String>) {
        self.0.write(fields);
    }

    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        IdField::read(fields).map(PuzzleId)
    }
}

impl IdField for UnratedPuzzle {
    fn write(self, fields: &mut Vec<String>) {
        self.id.write(fields);
        self.pits.write(fields);
        self.aid.write(fields);
        self.idea.write(fields);
    }

    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(UnratedPuzzle {
            id: IdField::read(fields)?,
            pits: IdField::read(fields)?,
            aid: IdField::read(fields)?,
            idea: IdField::read(fields)?,
        })
    }
}

impl IdField for Strength {
    fn write(self, fields: &mut Vec<String>) {
        fields.push(self.number().to_string());
    }

    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Strength::new(IdField::read(fields)?)
    }
}

impl IdField for Setup {
    fn write(self, fields: &mut Vec<String>) {
        self.rules.write(fields);
        self.stones.write(fields);
        self.opening.write(fields);
    }

    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(Setup {
            rules: IdField::read(fields)?,
            stones: IdField::read(fields)?,
            opening: IdField::read(fields)?,
        })
    }
}

impl IdField for Ticket {
    fn write(self, fields: &mut Vec<String>) {
        self.game.write(fields);
        self.copy.write(fields);
        self.revision.write(fields);
    }

    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(Ticket {
            game: IdField::read(fields)?,
            copy: IdField::read(fields)?,
            revision: IdField::read(fields)?,
        })
    }
}

/// `None` is a dash. Only for values of one field.
impl<T: IdField> IdField for Option<T> {
    fn write(self, fields: &mut Vec<String>) {
        match self {
            Some(value) => value.write(fields),
            None => fields.push("-".into()),
        }
    }

    fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        match fields.next()? {
            "-" => Some(None),
            field => T::read(&mut [field].into_iter()).map(Some),
        }
    }
}

/// Added to the end of an id to tell apart two buttons that do the same thing.
const DUPLICATE_MARK: char = '~';

impl Action {
    /// Returns an id for each of a message's buttons. They all differ, as Discord requires.
    pub fn unique_ids(actions: impl IntoIterator<Item = Action>) -> Vec<String> {
        let mut ids = Vec::new();
        for action in actions {
            let mut id = action.to_string();
            while ids.contains(&id) {
                id.push(DUPLICATE_MARK);
            }
            ids.push(id);
        }
        ids
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = Vec::new();
        self.write(&mut fields);
        f.write_str(&fields.join(":"))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownButton;

impl FromStr for Action {
    type Err = UnknownButton;

    fn from_str(id: &str) -> Result<Action, UnknownButton> {
        let mut fields = id.trim_end_matches(DUPLICATE_MARK).split(':');
        let action = Action::read(&mut fields).ok_or(UnknownButton)?;
        match fields.next() {
            None => Ok(action),
            Some(_) => Err(UnknownButton),
        }
    }
}
