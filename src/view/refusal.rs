//! Each reason for not doing what was asked, with what to do instead.

use super::learning::lesson;
use super::play::game_list;
use super::text::names;
use super::text::spans::Joined;
use super::text::words::link;
use super::{Screen, Span, Text, View, admin};
use crate::app::Line;
use crate::app::{
    AccountRefusal, AdminRefusal, ChallengeRefusal, Feature, LearningRefusal, MAX_EXPORT_BYTES,
    MAX_REASON_LENGTH, NamedGame, PlayRefusal, Refusal, SystemRefusal, TournamentRefusal,
};
use crate::engine::{Level, puzzles};
use crate::game::time::dates;
use crate::game::time::typed_time::{MAX_AHEAD, TimeError};
use crate::game::tournament::{MAX_MINUTES, MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_OPEN};
use crate::game::{BadSetup, ChallengeState, GameError, Slot, Zone};
use crate::rules::Pit;
use crate::rules::{NotationError, SetupError};

pub fn screen(view: View, refusal: &Refusal) -> Screen {
    match refusal {
        Refusal::Game(error, named) => game(view, *error, named),
        Refusal::Setup(BadSetup::AvalancheNeedsFour) => {
            Screen::text(say!(view, "refusal-avalanche-needs-four"))
        }
        Refusal::Setup(BadSetup::FairNeedsFour) => {
            Screen::text(say!(view, "refusal-fair-needs-four"))
        }
        Refusal::Play(refusal) => play(view, refusal),
        Refusal::Challenge(refusal) => Screen::text(challenge(view, refusal)),
        Refusal::Learning(refusal) => Screen::text(learning(view, refusal)),
        Refusal::Account(refusal) => Screen::text(account(view, refusal)),
        Refusal::Admin(refusal) => Screen::text(admin(view, refusal)),
        Refusal::Tournament(refusal) => Screen::text(tournament(view, refusal)),
        Refusal::System(refusal) => Screen::text(system(view, refusal)),
        Refusal::NeedsServer(feature) => Screen::text(needs_server(view, *feature)),
    }
}

fn game(view: View, error: GameError, named: &NamedGame) -> Screen {
    Screen::text(match error {
        GameError::NotYourTurn(side) => {
            let name = names::of_player(view, named, side);
            return with_play_button(view, say!(view, "refusal-not-your-turn", name));
        }
        GameError::EmptyPit(pit) => {
            let legal: Vec<Pit> = named.game.position().legal_pits().collect();
            say!(view, "refusal-empty-pit", pit, legal = view.one_of(&legal))
        }
        GameError::GameOver => say!(view, "refusal-game-over"),
        GameError::NothingToUndo => say!(view, "refusal-nothing-to-undo"),
        GameError::NotYourSowing => say!(view, "refusal-not-your-sowing"),
        GameError::UndoAlreadyAsked => say!(view, "refusal-undo-already-asked"),
        GameError::OpponentsQuestion => say!(view, "refusal-opponents-question"),
        GameError::ClaimOnOwnTurn => say!(view, "refusal-claim-on-own-turn"),
        GameError::ClaimTooSoon(at) => say!(view, "refusal-claim-too-soon", when = at),
        GameError::ClockStopped | GameError::ClaimUnconfirmed => {
            say!(view, "refusal-clock-stopped")
        }
        GameError::OutOfTime => say!(view, "refusal-out-of-time"),
        GameError::DoesNotApply => say!(view, "refusal-unknown-button"),
    })
}

/// Offers a game of their own to someone who can only wait or watch.
fn with_play_button(view: View, text: Text) -> Screen {
    Screen::text(text).row([lesson::play_button(view)])
}

fn play(view: View, refusal: &PlayRefusal) -> Screen {
    Screen::text(match *refusal {
        PlayRefusal::WhichGame(ref games) => return game_list::which_game(view, games),
        PlayRefusal::NoFreeSlot { ref game, start } => {
            return game_list::no_free_slot(view, game, start);
        }

        PlayRefusal::Onlooker => return with_play_button(view, say!(view, "refusal-onlooker")),
        PlayRefusal::GameGone => say!(view, "refusal-game-gone"),
        PlayRefusal::GameDamaged => say!(view, "refusal-game-damaged"),
        PlayRefusal::Elsewhere(ref location) => match link(location) {
            Some(link) => say!(view, "refusal-elsewhere-at", link),
            None => say!(view, "refusal-elsewhere"),
        },

        PlayRefusal::Locked { level, unlocked } => locked(view, level, unlocked),
        PlayRefusal::NoOpenGame => say!(view, "refusal-no-open-game"),
        PlayRefusal::NoFinishedGame => say!(view, "refusal-no-finished-game"),
        PlayRefusal::NoSuchGame => say!(view, "refusal-no-such-game"),
        PlayRefusal::Banned => say!(view, "refusal-banned"),
        PlayRefusal::RivalBanned { ref name } => say!(
            view,
            "refusal-rival-banned",
            name = names::of_user(view, name)
        ),
        PlayRefusal::SageNeedsClassic => say!(view, "refusal-sage-needs-classic"),
        PlayRefusal::DuelAlreadyShared => say!(view, "refusal-duel-already-shared"),
        PlayRefusal::OnlyInDiscord => say!(view, "web-only-watching"),
        PlayRefusal::AvalancheNeedsProvedStart => say!(view, "refusal-avalanche-needs-fair"),
        PlayRefusal::BoardOnItsWay => say!(view, "refusal-board-on-its-way"),
    })
}

fn challenge(view: View, refusal: &ChallengeRefusal) -> Text {
    match *refusal {
        ChallengeRefusal::ChallengedSelf => say!(view, "refusal-challenged-self"),
        ChallengeRefusal::ChallengedBot => say!(view, "refusal-challenged-bot"),
        ChallengeRefusal::ChallengesOff { ref name } => say!(
            view,
            "refusal-challenges-off",
            name = names::of_user(view, name)
        ),
        ChallengeRefusal::TooManyChallenges { until } => {
            say!(view, "refusal-too-many-challenges", when = until)
        }
        ChallengeRefusal::ChallengeClosed(state) => match state {
            ChallengeState::Accepted => say!(view, "refusal-challenge-accepted"),
            ChallengeState::Declined => say!(view, "refusal-challenge-declined"),
            ChallengeState::Cancelled => say!(view, "refusal-challenge-cancelled"),
            ChallengeState::Expired | ChallengeState::Open => {
                say!(view, "refusal-challenge-lapsed")
            }
        },
        ChallengeRefusal::OwnChallenge => say!(view, "refusal-own-challenge"),
        ChallengeRefusal::NotYourChallenge => say!(view, "refusal-not-your-challenge"),
        ChallengeRefusal::OnlyChallengerCancels => say!(view, "refusal-only-challenger-cancels"),
        ChallengeRefusal::OpponentFull { ref name } => {
            say!(
                view,
                "refusal-opponent-full",
                name = names::of_user(view, name),
                limit = Slot::Versus.limit()
            )
        }
        ChallengeRefusal::OpponentGone => say!(view, "refusal-opponent-gone"),
        ChallengeRefusal::RematchBegan(ref location) => match link(location) {
            Some(link) => say!(view, "refusal-rematch-began-at", link),
            None => say!(view, "refusal-rematch-began"),
        },
        ChallengeRefusal::ForcedPrivate => say!(view, "refusal-forced-private"),
        ChallengeRefusal::NotYourOffer => say!(view, "refusal-not-your-offer"),
    }
}

fn learning(view: View, refusal: &LearningRefusal) -> Text {
    match *refusal {
        LearningRefusal::StillPlaying => say!(view, "refusal-still-playing"),
        LearningRefusal::NoMoves => say!(view, "refusal-no-moves"),
        LearningRefusal::MeetsOpenDuel { until } => say!(view, "analysis-open-duel", when = until),
        LearningRefusal::DuelStillOpen { until } => {
            say!(view, "refusal-duel-still-open", when = until)
        }
        LearningRefusal::ReviewWouldHelp => say!(view, "refusal-review-would-help"),
        LearningRefusal::HintWouldHelp => say!(view, "note-held"),
        LearningRefusal::UnknownPuzzle => {
            say!(view, "refusal-unknown-puzzle", last = puzzles::count())
        }
        LearningRefusal::IdAndIdea => say!(view, "refusal-id-and-idea"),
        LearningRefusal::PuzzleAlreadyShared { until } => {
            say!(view, "refusal-puzzle-already-shared", when = until)
        }
        LearningRefusal::BadPosition(NotationError::Setup(SetupError::TooManyStones(stones))) => {
            say!(view, "refusal-too-many-stones", stones)
        }
        LearningRefusal::BadPosition(NotationError::Setup(SetupError::Finished(side))) => {
            say!(view, "refusal-row-empty", side)
        }
        LearningRefusal::BadPosition(_) => say!(view, "refusal-not-a-position"),
        LearningRefusal::UnknownStart => say!(view, "refusal-unknown-start"),
        LearningRefusal::IllegalMove { number } => say!(view, "refusal-illegal-move", number),
        LearningRefusal::LineTooLong => {
            say!(view, "refusal-line-too-long", limit = Line::MAX_MOVES)
        }
        LearningRefusal::ReviewQueueFull => say!(view, "refusal-review-queue-full"),
    }
}

fn account(view: View, refusal: &AccountRefusal) -> Text {
    match *refusal {
        AccountRefusal::BotStats => say!(view, "refusal-bot-stats"),
        AccountRefusal::ExportTooLarge => say!(
            view,
            "refusal-export-too-large",
            megabytes = MAX_EXPORT_BYTES / 1_000_000
        ),
    }
}

fn admin(view: View, refusal: &AdminRefusal) -> Text {
    match *refusal {
        AdminRefusal::NotAdmin => say!(view, "refusal-not-admin"),
        AdminRefusal::UnknownZone {
            ref typed,
            ref nearest,
        } => unknown_zone(view, typed, nearest),
        AdminRefusal::CancelOwnGames => say!(view, "refusal-cancel-own-games"),

        AdminRefusal::BanSelf => say!(view, "refusal-ban-self"),
        AdminRefusal::LiftOwnSanction => say!(view, "refusal-lift-own"),
        AdminRefusal::SanctionedBot => say!(view, "refusal-sanctioned-bot"),
        AdminRefusal::ReasonTooLong => {
            say!(view, "refusal-reason-too-long", most = MAX_REASON_LENGTH)
        }
        AdminRefusal::NotOrganiser => say!(view, "refusal-not-organiser"),
        AdminRefusal::PostHourOutOfRange => say!(view, "refusal-post-hour"),
        AdminRefusal::SameRole => say!(view, "refusal-same-role"),
        AdminRefusal::NoPingRole => say!(view, "refusal-no-ping-role"),
        AdminRefusal::Role(error) => {
            [say!(view, "role-refused"), admin::role_error(view, error)].joined(" ")
        }
    }
}

fn unknown_zone(view: View, typed: &str, nearest: &[String]) -> Text {
    let typed = names::of_user(view, typed);
    if nearest.is_empty() {
        return say!(view, "refusal-unknown-place", typed);
    }
    let nearest = view.one_of(&Vec::from_iter(nearest.iter().cloned().map(Span::Code)));
    say!(view, "refusal-unknown-zone", typed, nearest)
}

fn tournament(view: View, refusal: &TournamentRefusal) -> Text {
    match *refusal {
        TournamentRefusal::NoTournament => say!(view, "refusal-no-tournament"),
        TournamentRefusal::TooManyTournaments => {
            say!(view, "refusal-too-many-tournaments", most = MAX_OPEN)
        }
        TournamentRefusal::StartsAndAt => say!(view, "refusal-starts-and-at"),
        TournamentRefusal::BadTime(error, ref zone) => bad_time(view, error, zone),
        TournamentRefusal::NoteTooLong => {
            say!(view, "refusal-note-too-long", most = MAX_NOTE_LENGTH)
        }
        TournamentRefusal::StartOutOfRange => {
            say!(view, "refusal-start-out-of-range", most = MAX_MINUTES)
        }
        TournamentRefusal::LengthOutOfRange => {
            say!(view, "refusal-length-out-of-range", most = MAX_MINUTES)
        }
        TournamentRefusal::KnockoutHasNoLength => say!(view, "refusal-knockout-has-no-length"),
        TournamentRefusal::NameHasMarkup => say!(view, "refusal-name-has-markup"),
        TournamentRefusal::NameTooLong => {
            say!(view, "refusal-name-too-long", most = MAX_NAME_LENGTH)
        }
        TournamentRefusal::TournamentOver => say!(view, "refusal-tournament-over"),
        TournamentRefusal::TooLateToJoin(format) => {
            say!(view, "refusal-too-late", format)
        }
        TournamentRefusal::TournamentFull(format) => say!(
            view,
            "refusal-tournament-full",
            most = format.max_entrants()
        ),
        TournamentRefusal::NotEntered => say!(view, "refusal-not-entered"),
        TournamentRefusal::Withdrawn => say!(view, "refusal-withdrawn"),
    }
}

fn bad_time(view: View, error: TimeError, zone: &Zone) -> Text {
    let cause = match error {
        TimeError::Unreadable => say!(view, "refusal-time-unreadable"),
        TimeError::NoTimeOfDay => say!(view, "refusal-time-no-time"),
        TimeError::WhichZone => say!(view, "refusal-time-which-zone"),
        TimeError::DayOrMonth => say!(view, "refusal-time-day-or-month"),
        TimeError::MorningOrEvening => say!(view, "refusal-time-morning-or-evening"),
        TimeError::Skipped => say!(view, "refusal-time-skipped"),
        TimeError::Repeated => say!(view, "refusal-time-repeated"),
        TimeError::Past => say!(view, "refusal-time-past"),
        TimeError::TooFarOff => say!(view, "refusal-time-too-far", days = MAX_AHEAD.num_days()),
    };
    // The example is tomorrow's date, so that it would be accepted.
    let example = format!("{} 20:00", dates::day_after(zone.date_at(view.now)));
    let how = say!(
        view,
        "refusal-time-example",
        example = Span::Code(example),
        zone = Span::Code(zone.name().into())
    );
    [cause, how].joined(" ")
}

fn system(view: View, refusal: &SystemRefusal) -> Text {
    match *refusal {
        SystemRefusal::UnknownAddress => say!(view, "refusal-unknown-address"),
        SystemRefusal::UnknownButton => say!(view, "refusal-unknown-button"),
        SystemRefusal::UnknownCommand => say!(view, "refusal-unknown-command"),
        SystemRefusal::Flooding { seconds } => say!(view, "refusal-flooding", seconds),
        SystemRefusal::OneAtATime => say!(view, "refusal-one-at-a-time"),
        SystemRefusal::Busy => say!(view, "refusal-busy"),
        SystemRefusal::Restarting => say!(view, "refusal-restarting"),
        SystemRefusal::DiskFull => say!(view, "refusal-disk-full"),
        SystemRefusal::DatabaseLocked => say!(view, "refusal-database-locked"),
        SystemRefusal::DatabaseBroken => say!(view, "refusal-database-broken"),
        SystemRefusal::NotShown => say!(view, "refusal-not-shown"),
        SystemRefusal::Bug => say!(view, "refusal-bug"),
    }
}

fn locked(view: View, level: Level, unlocked: Level) -> Text {
    let to_beat = Level::ALL
        .into_iter()
        .filter(|between| (unlocked..level).contains(between));
    let to_beat: Vec<Text> = to_beat.map(|level| view.level(level)).collect();
    say!(
        view,
        "refusal-locked",
        level,
        rivals = view.in_order(&to_beat),
        count = to_beat.len()
    )
}

fn needs_server(view: View, feature: Feature) -> Text {
    let mut text = match feature {
        Feature::Challenges => say!(view, "refusal-challenges-need-server"),
        Feature::Leaderboards => say!(view, "refusal-leaderboards-need-server"),
        Feature::Tournaments => say!(view, "refusal-tournaments-need-server"),
        Feature::OthersHistory => return say!(view, "refusal-history-needs-server"),
        Feature::Admin => say!(view, "refusal-admin-needs-server"),
    };
    if let Some(url) = view.host.invite_link {
        text = text![
            text,
            " ",
            say!(view, "refusal-add-me", link = Span::Link(url.into()))
        ];
    }
    text![text, "\n", say!(view, "refusal-still-works-here")]
}
