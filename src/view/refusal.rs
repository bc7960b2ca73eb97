//! Each reason for not doing what was asked, with what to do instead.

use super::learning::lesson;
use super::play::game_list;
use super::text::names;
use super::text::words::link;
use super::tournament::format_key;
use super::{Medium, Screen, View, admin};
use crate::app::account::data::MAX_EXPORT_BYTES;
use crate::app::{Feature, Refusal};
use crate::engine::Level;
use crate::game::tournament::{MAX_NAME_LENGTH, MAX_MINUTES};
use crate::game::{ChallengeState, Slot};

pub fn screen(view: View, refusal: &Refusal) -> Screen {
    let text = match *refusal {
        Refusal::WhichGame(ref games) => return game_list::which_game(view, games),
        Refusal::NoFreeSlot { ref game, start } => return game_list::no_free_slot(view, game, start),

        Refusal::Onlooker => say!(view, "refusal-onlooker"),
        Refusal::NotYourTurn {
            side,
            seat,
            ref name,
        } => {
            say!(
                view,
                "refusal-not-your-turn",
                name = names::of_seat_escaped(view, side, seat, name.as_deref())
            )
        }
        Refusal::EmptyPit { pit, ref legal } => say!(
            view,
            "refusal-empty-pit",
            pit = pit.to_string(),
            legal = view.one_of(legal)
        ),
        Refusal::GameOver => say!(view, "refusal-game-over"),
        Refusal::GameGone => say!(view, "refusal-game-gone"),
        Refusal::GameDamaged => say!(view, "refusal-game-damaged"),
        Refusal::Elsewhere(ref post) => match link(post) {
            Some(link) => say!(view, "refusal-elsewhere-at", link = link),
            None => say!(view, "refusal-elsewhere"),
        },
        Refusal::NothingToUndo => say!(view, "refusal-nothing-to-undo"),
        Refusal::NotYourSowing => say!(view, "refusal-not-your-sowing"),
        Refusal::UndoAlreadyAsked => say!(view, "refusal-undo-already-asked"),
        Refusal::OpponentsQuestion => say!(view, "refusal-opponents-question"),
        Refusal::ClaimOnOwnTurn => say!(view, "refusal-claim-on-own-turn"),
        Refusal::ClaimTooSoon(at) => say!(view, "refusal-claim-too-soon", when = view.when(at)),

        Refusal::Locked { level, unlocked } => locked(view, level, unlocked),
        Refusal::NoOpenGame => say!(view, "refusal-no-open-game"),
        Refusal::NoFinishedGame => say!(view, "refusal-no-finished-game"),
        Refusal::NoSuchGame => say!(view, "refusal-no-such-game"),

        Refusal::NeedsServer(feature) => needs_server(view, feature),
        Refusal::Banned => say!(view, "refusal-banned"),
        Refusal::RivalBanned { ref name } => say!(
            view,
            "refusal-rival-banned",
            name = names::escaped(view, name)
        ),
        Refusal::FairNeedsFour => say!(view, "refusal-fair-needs-four"),
        Refusal::ChallengedSelf => say!(view, "refusal-challenged-self"),
        Refusal::ChallengedBot => say!(view, "refusal-challenged-bot"),
        Refusal::ChallengesOff { ref name } => say!(
            view,
            "refusal-challenges-off",
            name = names::escaped(view, name)
        ),
        Refusal::ChallengeWaiting {
            ref post,
            expires_at,
        } => match link(post) {
            Some(link) => say!(
                view,
                "refusal-challenge-waiting-at",
                when = view.when(expires_at),
                link = link
            ),
            None => say!(
                view,
                "refusal-challenge-waiting",
                when = view.when(expires_at)
            ),
        },
        Refusal::TooManyChallenges { until } => {
            say!(view, "refusal-too-many-challenges", when = view.when(until))
        }
        Refusal::ChallengeClosed(ChallengeState::Accepted) => {
            say!(view, "refusal-challenge-accepted")
        }
        Refusal::ChallengeClosed(ChallengeState::Declined) => {
            say!(view, "refusal-challenge-declined")
        }
        Refusal::ChallengeClosed(ChallengeState::Cancelled) => {
            say!(view, "refusal-challenge-cancelled")
        }
        Refusal::ChallengeClosed(ChallengeState::Expired | ChallengeState::Open) => {
            say!(view, "refusal-challenge-lapsed")
        }
        Refusal::OwnChallenge => say!(view, "refusal-own-challenge"),
        Refusal::NotYourChallenge => say!(view, "refusal-not-your-challenge"),
        Refusal::OnlyChallengerCancels => say!(view, "refusal-only-challenger-cancels"),
        Refusal::OpponentFull { ref name } => {
            say!(
                view,
                "refusal-opponent-full",
                name = names::escaped(view, name),
                limit = Slot::Versus.limit()
            )
        }
        Refusal::OpponentGone => say!(view, "refusal-opponent-gone"),
        Refusal::RematchBegan(ref post) => match post.as_ref().and_then(link) {
            Some(link) => say!(view, "refusal-rematch-began-at", link = link),
            None => say!(view, "refusal-rematch-began"),
        },
        Refusal::NotYourOffer => say!(view, "refusal-not-your-offer"),

        Refusal::StillPlaying => say!(view, "refusal-still-playing"),
        Refusal::NoMoves => say!(view, "refusal-no-moves"),
        Refusal::DuelStillOpen { until } => {
            say!(view, "refusal-duel-still-open", when = view.when(until))
        }
        Refusal::ReviewWouldHelp => say!(view, "refusal-review-would-help"),
        Refusal::HintWouldHelp => say!(view, "note-held"),
        Refusal::ReviewQueueFull => say!(view, "refusal-review-queue-full"),

        Refusal::BotStats => say!(view, "refusal-bot-stats"),
        Refusal::ExportTooLarge => say!(
            view,
            "refusal-export-too-large",
            megabytes = (MAX_EXPORT_BYTES / 1_000_000)
        ),
        Refusal::NotAdmin => say!(view, "refusal-not-admin"),
        Refusal::UnknownZone {
            ref typed,
            ref nearest,
        } => {
            let nearest: Vec<String> = nearest.iter().map(|zone| format!("`{zone}`")).collect();
            say!(
                view,
                "refusal-unknown-zone",
                typed = names::escaped(view, typed),
                nearest = view.one_of(&nearest)
            )
        }
        Refusal::CancelOwnGames => say!(view, "refusal-cancel-own-games"),

        Refusal::BanSelf => say!(view, "refusal-ban-self"),
        Refusal::Role(fault) => {
            [say!(view, "role-refused"), admin::role_error(view, fault)].join(" ")
        }
        Refusal::NoTournament => say!(view, "refusal-no-tournament"),
        Refusal::TournamentUnderWay(ref card) => match link(card) {
            Some(link) => say!(view, "refusal-tournament-under-way-at", link = link),
            None => say!(view, "refusal-tournament-under-way"),
        },
        Refusal::StartOutOfRange => say!(view, "refusal-start-out-of-range", most = MAX_MINUTES),
        Refusal::LengthOutOfRange => say!(view, "refusal-length-out-of-range", most = MAX_MINUTES),
        Refusal::KnockoutHasNoLength => say!(view, "refusal-knockout-has-no-length"),
        Refusal::NameHasMarkup => say!(view, "refusal-name-has-markup"),
        Refusal::NameTooLong => say!(view, "refusal-name-too-long", most = MAX_NAME_LENGTH),
        Refusal::TournamentOver => say!(view, "refusal-tournament-over"),
        Refusal::TooLateToJoin(format) => {
            say!(view, "refusal-too-late", format = format_key(format))
        }
        Refusal::TournamentFull(format) => say!(
            view,
            "refusal-tournament-full",
            most = format.max_entrants()
        ),
        Refusal::NotEntered => say!(view, "refusal-not-entered"),
        Refusal::Withdrawn => say!(view, "refusal-withdrawn"),
        Refusal::BoardOnItsWay => say!(view, "refusal-board-on-its-way"),
        Refusal::UnknownButton => say!(view, "refusal-unknown-button"),
        Refusal::UnknownCommand => say!(view, "refusal-unknown-command"),
        Refusal::Flooding { seconds } => say!(view, "refusal-flooding", seconds = seconds),
        Refusal::OneAtATime => say!(view, "refusal-one-at-a-time"),
        Refusal::Busy => say!(view, "refusal-busy"),
        Refusal::Restarting => say!(view, "refusal-restarting"),
        Refusal::DiskFull => say!(view, "refusal-disk-full"),
        Refusal::DatabaseLocked => say!(view, "refusal-database-locked"),
        Refusal::DatabaseBroken => say!(view, "refusal-database-broken"),
        Refusal::NotShown => say!(view, "refusal-not-shown"),
        Refusal::Bug => say!(view, "refusal-bug"),
    };
    let is_left_waiting = matches!(refusal, Refusal::Onlooker | Refusal::NotYourTurn { .. });
    Screen::text(text).row(is_left_waiting.then(|| lesson::play_button(view)))
}

fn locked(view: View, level: Level, unlocked: Level) -> String {
    let to_beat = Level::ALL
        .into_iter()
        .filter(|between| (unlocked..level).contains(between));
    let to_beat: Vec<String> = to_beat.map(|level| view.level(level)).collect();
    say!(
        view,
        "refusal-locked",
        level = view.level(level),
        rivals = view.in_order(&to_beat),
        count = to_beat.len()
    )
}

fn needs_server(view: View, feature: Feature) -> String {
    let mut text = match feature {
        Feature::Challenges => say!(view, "refusal-challenges-need-server"),
        Feature::Leaderboards => say!(view, "refusal-leaderboards-need-server"),
        Feature::Tournaments => say!(view, "refusal-tournaments-need-server"),
        Feature::OthersHistory => return say!(view, "refusal-history-needs-server"),
        Feature::Admin => say!(view, "refusal-admin-needs-server"),
    };
    if let Medium::Discord { invite_link, .. } = view.medium {
        text = format!(
            "{text} {}",
            say!(view, "refusal-add-me", link = invite_link)
        );
    }
    format!("{text}\n{}", say!(view, "refusal-still-works-here"))
}
