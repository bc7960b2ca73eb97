//! What the board says and offers once its game has ended.

use super::board::button;
use crate::app::{BoardDetails, BoardPage, BoardPress, Request};
use crate::engine::Level;
use crate::game::tournament::knockout::MatchResult;
use crate::game::{
    Ending, Game, LevelRecord, Mode, RATED_GAMES_A_DAY, Rematch, TURNS_TO_BE_RATED, TimeControl,
    Verdict, Versus,
};
use crate::rules::{Outcome, Rules, Side, Stones};
use crate::view::learning::{coach, puzzle};
use crate::view::text::names::Players;
use crate::view::text::spans::small;
use crate::view::{Button, Style, Text, View, duel, tournament};

/// Returns the result, in a sentence or two.
pub fn outcome(view: View, game: &Game, names: &Players) -> Text {
    let name = |side: Side| &names[side];
    let store = |side: Side| game.position().store(side);
    match game.ending {
        Some(Ending::Resigned(loser)) => say!(
            view,
            "result-resigned",
            you = names.your_part(loser, "loser", "winner"),
            loser = name(loser),
            winner = name(!loser)
        ),
        Some(Ending::Forfeited(loser)) => say!(
            view,
            "result-forfeited",
            you = names.your_part(loser, "loser", "winner"),
            loser = name(loser),
            winner = name(!loser)
        ),
        Some(Ending::TimedOut(_)) if matches!(game.policy().clock, TimeControl::Deadline(_)) => {
            say!(view, "result-deadline")
        }
        Some(Ending::TimedOut(loser)) => say!(
            view,
            "result-timed-out",
            you = names.your_part(loser, "loser", "winner"),
            loser = name(loser),
            winner = name(!loser)
        ),
        Some(Ending::SavedByStore(side)) if game.outcome() == Some(Outcome::Tied) => {
            say!(
                view,
                "result-tied-by-store",
                you = names.is_you(side),
                name = name(side),
                stones = store(side)
            )
        }
        Some(Ending::SavedByStore(side)) => say!(
            view,
            "result-won-by-store",
            you = names.is_you(side),
            name = name(side),
            stones = store(side)
        ),
        Some(Ending::NotShown) => say!(view, "result-not-shown"),
        Some(Ending::BothAbsent) => say!(view, "result-both-absent"),
        Some(Ending::Abandoned) => say!(view, "result-abandoned"),
        Some(Ending::PlayedOut | Ending::Cancelled) | None => match game.outcome() {
            Some(Outcome::Won(side)) => say!(
                view,
                "result-won",
                you = names.is_you(side),
                winner = name(side),
                own = store(side),
                rival = store(!side)
            ),
            Some(Outcome::Tied) => say!(view, "result-tied", stones = store(Side::Purple)),
            None => say!(view, "result-cancelled"),
        },
    }
}

/// Returns what the result has earned.
pub fn lines(view: View, page: &BoardPage, names: &Players) -> Vec<Text> {
    let game = &page.named.game;
    let mut lines = Vec::new();
    match &game.mode {
        Mode::Ladder(level) => {
            if let BoardDetails::Ladder(record) = page.details {
                lines.extend(ladder_line(view, game, *level, record));
            }
        }
        Mode::Duel { .. } | Mode::Practice(_) => {
            if let BoardDetails::FinishedDuel(summary) = &page.details {
                lines.extend(duel::result_lines(view, game, summary));
            }
        }
        Mode::Versus(versus) => {
            lines.extend(rating_line(view, game, versus, names));
            lines.extend(rematch_lines(view, versus, names));
        }
        Mode::Coach(coaching) => {
            if let BoardDetails::Coach { usual_strength } = page.details {
                lines.extend(coach::result_line(view, game, coaching, usual_strength));
            }
        }
        Mode::Tournament(tournament_game) => {
            lines.extend(rating_line(view, game, &tournament_game.versus, names));
            lines.extend(tournament_line(view, page, names));
        }
        Mode::Local(_) => {}
    }
    lines
}

fn tournament_line(view: View, page: &BoardPage, names: &Players) -> Option<Text> {
    let BoardDetails::Tournament(tournament, result) = &page.details else {
        return None;
    };
    match *result {
        _ if page.named.game.ending == Some(Ending::Cancelled) => None,
        Some(MatchResult::Replay) => Some(say!(view, "result-knockout-tie")),
        Some(MatchResult::GoesOn(side)) => Some(say!(
            view,
            "result-goes-on",
            you = names.is_you(side),
            name = &names[side]
        )),
        Some(MatchResult::WinsFinal(side)) => Some(say!(
            view,
            "result-wins-final",
            you = names.is_you(side),
            name = &names[side]
        )),
        Some(MatchResult::NobodyGoesOn) => None,
        None => tournament
            .takes_entrants(view.now)
            .then(|| small(say!(view, "result-arena-next"))),
    }
}

/// Returns the level that a win of this game opens, or had already opened.
fn level_earned(game: &Game, level: Level) -> Option<Level> {
    if game.verdict(Side::Purple) == Some(Verdict::Win) && game.setup.is_standard() {
        level.next()
    } else {
        None
    }
}

/// Says what a result means for the ladder. Once the level has been beaten before, that is no news.
fn ladder_line(view: View, game: &Game, level: Level, record: LevelRecord) -> Option<Text> {
    let has_ladder = match game.setup.rules() {
        Rules::Kalah => true,
        Rules::Avalanche => false,
    };
    if !has_ladder
        || record.tally.wins > u32::from(game.verdict(Side::Purple) == Some(Verdict::Win))
    {
        return None;
    }
    if let Some(next) = level_earned(game, level) {
        return Some(say!(
            view,
            "ladder-unlocked",
            level = next,
            number = next.number()
        ));
    }
    match game.verdict(Side::Purple)? {
        Verdict::Win if game.setup.stones() == Stones::Three => {
            Some(say!(view, "ladder-three-stones"))
        }
        Verdict::Win => Some(say!(view, "ladder-top", level)),
        Verdict::Tie => Some(say!(view, "ladder-tied")),
        Verdict::Loss => None,
    }
}

fn rating_line(view: View, game: &Game, versus: &Versus, names: &Players) -> Option<Text> {
    game.outcome()?;
    if versus.casual {
        return Some(small(say!(view, "note-casual")));
    }
    let Some(change) = versus.rating_change else {
        return Some(small(if !game.is_for_rating() {
            say!(view, "not-rated-setup", rules = game.setup.rules())
        } else if game.is_short() {
            say!(view, "not-rated-short", turns = TURNS_TO_BE_RATED)
        } else {
            say!(view, "not-rated-today", games = RATED_GAMES_A_DAY)
        }));
    };
    let [purple, navy] = Side::BOTH.map(|side| match versus.new_ratings {
        Some(new) => text![
            names.label(view, side),
            format!(
                " {} → {} ({:+})",
                new[side] - change[side],
                new[side],
                change[side]
            )
        ],
        None => text![names.label(view, side), format!(" {:+}", change[side])],
    });
    Some(say!(view, "versus-rated", purple, navy))
}

fn rematch_lines(view: View, versus: &Versus, names: &Players) -> Vec<Text> {
    match versus.rematch_at(view.now) {
        Rematch::Unasked => Vec::new(),
        Rematch::Offered { side, at } => vec![
            say!(
                view,
                "rematch-offered",
                you = names.your_part(side, "asker", "rival"),
                asker = &names[side],
                rival = &names[!side]
            ),
            small(say!(
                view,
                "rematch-lapses",
                when = at + versus.pace.time_to_answer()
            )),
        ],
        Rematch::Began(_) => vec![say!(view, "rematch-began")],
    }
}

pub fn rows(view: View, page: &BoardPage) -> Vec<Vec<Button>> {
    let game = &page.named.game;
    let mut rows = Vec::new();
    // An erased player's game has no buttons, since nobody can press them.
    if game.members().is_empty() {
        return rows;
    }
    let mut onward = onward_buttons(view, page);
    if let Some(first) = onward.first_mut() {
        first.style = Style::Good;
        rows.push(onward);
    }
    let mut back = Vec::new();
    let duel = match &page.details {
        BoardDetails::FinishedDuel(summary) => Some(summary),
        _ => None,
    };
    if let Some(summary) = duel.filter(|summary| summary.review_opens_at.is_some()) {
        back.extend(summary.latest_closed.map(|(date, id)| {
            Button::new(
                say!(view, "button-review-duel", date),
                Request::Review(id, None),
            )
        }));
    } else if !game.record.sowings().is_empty() {
        back.push(button(
            page,
            say!(view, "button-review"),
            BoardPress::Review,
        ));
        back.push(button(
            page,
            say!(view, "button-replay"),
            BoardPress::Replay,
        ));
    }
    back.push(button(page, say!(view, "button-menu"), BoardPress::Menu));
    rows.push(back);
    if duel.is_some_and(|summary| summary.offers_daily_card) {
        rows.push(vec![duel::post_here_button(view)]);
    }
    rows
}

fn onward_buttons(view: View, page: &BoardPage) -> Vec<Button> {
    let game = &page.named.game;
    let again = button(page, say!(view, "button-play-again"), BoardPress::PlayAgain);
    match &game.mode {
        Mode::Ladder(level) if level_earned(game, *level).is_some() => {
            vec![
                button(page, say!(view, "button-next-level"), BoardPress::NextLevel),
                again,
            ]
        }
        Mode::Ladder(_) | Mode::Local(_) => vec![again],
        Mode::Coach(_) => vec![again, puzzle::open_button(view)],
        Mode::Duel { .. } => {
            let BoardDetails::FinishedDuel(summary) = &page.details else {
                return Vec::new();
            };
            let mut buttons = Vec::new();
            if !summary.is_shared {
                buttons.push(button(page, say!(view, "button-share"), BoardPress::Share));
            }
            buttons.push(button(
                page,
                say!(view, "button-practice"),
                BoardPress::Practice,
            ));
            if let Some(rank) = summary.rank {
                buttons.push(Button::new(
                    say!(view, "button-leaderboard"),
                    Request::Leaderboard(rank.ranking, None),
                ));
            }
            buttons
        }
        Mode::Tournament(_) => match &page.details {
            BoardDetails::Tournament(tournament, _) => tournament::onward_buttons(view, tournament),
            _ => Vec::new(),
        },
        Mode::Practice(_) => vec![button(
            page,
            say!(view, "button-practice-again"),
            BoardPress::Practice,
        )],
        Mode::Versus(_) if game.members().len() < 2 => Vec::new(),
        Mode::Versus(versus) => {
            let rematch = button(page, say!(view, "button-rematch"), BoardPress::Rematch);
            match versus.rematch_at(view.now) {
                Rematch::Unasked => vec![rematch],
                Rematch::Offered { side, .. } => {
                    let withdraw = button(
                        page,
                        say!(view, "button-withdraw"),
                        BoardPress::WithdrawRematch,
                    );
                    match page.named.reader() {
                        Some(reader) if reader == side => vec![withdraw],
                        Some(_) => vec![rematch],
                        None => vec![rematch, withdraw],
                    }
                }
                Rematch::Began(_) => Vec::new(),
            }
        }
    }
}
