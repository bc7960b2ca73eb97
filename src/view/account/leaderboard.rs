//! Leaderboards as one short line a player: a table would wrap on a phone.

use strum::VariantArray;

use crate::app::{LeaderboardEntry, LeaderboardPage, Ranking, Request};
use crate::game::Setup;
use crate::game::duel::Finish;
use crate::store::{Score, Standing};
use crate::view::learning::{lesson, puzzle};
use crate::view::play::challenge;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{DOT, MEDALS, STAR, short_tally};
use crate::view::{Button, Screen, SelectMenu, Style, Text, View, duel, paging};

pub fn screen(view: View, page: &LeaderboardPage) -> Screen {
    let mut lines = vec![bold(title(view, page))];
    match &page.top[..] {
        // Nobody is ranked among one.
        [only] if page.players == 1 => lines.push(unranked_line(view, only, false)),
        top => lines.extend(entry_lines(view, top, page.also_tied)),
    }
    let name = names::of_user(view, page.asker.as_deref().unwrap_or_default());
    let (you, players) = (page.asker.is_none(), page.players);
    match page.own {
        Some(_) if players <= 1 => {}
        Some(own) => {
            let place = view.place(own.rank);
            let rank = say!(view, "leaderboard-own-rank", name, you, place, players);
            lines.push(if page.top.iter().any(|entry| entry.standing == own) {
                text!["\n", rank]
            } else {
                text!["\n", rank, DOT, score(view, own.score)]
            });
        }
        None if players == 0 => lines.push(invitation(view, page.ranking)),
        None => {
            let absence = say!(view, "leaderboard-not-on-it", name, you, players);
            lines.push(text!["\n", absence]);
        }
    }
    let footnotes = footnotes(view, page);
    if !footnotes.is_empty() {
        lines.push(small(footnotes.joined(DOT)));
    }
    let screen = Screen {
        menu: Some(other_views(view, page.ranking)),
        ..Screen::lines(lines)
    };
    screen.row(
        button(view, page.ranking)
            .into_iter()
            .chain(paging(view, page)),
    )
}

/// Returns a view's button, under the name that the `view` option gives it.
pub fn view_button(view: View, ranking: Ranking) -> Button {
    let label = view
        .language
        .messages()
        .get_attr("choice-view", ranking.into());
    Button::new(label, Request::Leaderboard(ranking, Some(0)))
}

fn other_views(view: View, shown: Ranking) -> SelectMenu {
    let others = Ranking::VARIANTS
        .iter()
        .filter(|&&ranking| ranking != shown);
    SelectMenu {
        prompt: say!(view, "leaderboard-other-views").plain(),
        options: others.map(|&ranking| view_button(view, ranking)).collect(),
    }
}

fn paging(view: View, page: &LeaderboardPage) -> Vec<Button> {
    let labels = [say!(view, "button-back"), say!(view, "button-more")];
    paging::neighbours(labels, page.number, page.has_more, |number| {
        Request::Leaderboard(page.ranking, Some(number))
    })
}

pub fn title(view: View, page: &LeaderboardPage) -> Text {
    match page.ranking {
        Ranking::Today => say!(view, "leaderboard-today", date = page.date),
        Ranking::Yesterday => say!(view, "leaderboard-yesterday", date = page.date),
        Ranking::Streaks => say!(view, "leaderboard-streaks"),
        Ranking::Ladder => say!(view, "ladder-title"),
        Ranking::Champions => say!(view, "leaderboard-champions"),
        Ranking::Month | Ranking::LastMonth => {
            say!(view, "leaderboard-month", month = view.month(page.date))
        }
        Ranking::Rating => say!(view, "leaderboard-rating"),
        Ranking::Puzzles => say!(view, "puzzles-name"),
    }
}

pub fn invitation(view: View, ranking: Ranking) -> Text {
    match ranking {
        Ranking::Today => say!(view, "leaderboard-today-empty"),
        Ranking::Yesterday => say!(view, "leaderboard-yesterday-empty"),
        Ranking::Streaks => say!(view, "leaderboard-streaks-empty"),
        Ranking::Ladder => say!(view, "leaderboard-ladder-empty"),
        Ranking::Month => say!(view, "leaderboard-month-empty"),
        Ranking::Rating => say!(view, "leaderboard-rating-empty"),
        Ranking::LastMonth => say!(view, "leaderboard-last-month-empty"),
        Ranking::Champions => say!(view, "leaderboard-champions-empty"),
        Ranking::Puzzles => say!(view, "leaderboard-puzzles-empty"),
    }
}

pub fn footnotes(view: View, page: &LeaderboardPage) -> Vec<Text> {
    let mut notes = Vec::from_iter(
        page.best_possible
            .map(|stones| duel::best_possible(view, stones)),
    );
    match page.ranking {
        Ranking::Today | Ranking::Yesterday | Ranking::Streaks => {
            notes.push(say!(
                view,
                "leaderboard-next-duel",
                when = page.next_duel_at
            ));
        }
        Ranking::Champions => {}
        Ranking::Month | Ranking::LastMonth => notes.push(say!(view, "leaderboard-month-key")),
        Ranking::Ladder | Ranking::Rating | Ranking::Puzzles if page.players == 0 => {}
        Ranking::Puzzles => notes.push(say!(view, "leaderboard-puzzles-key")),
        Ranking::Ladder => notes.push(say!(view, "leaderboard-ladder-key")),
        Ranking::Rating => notes.push(say!(view, "leaderboard-rating-key")),
    }
    notes
}

fn button(view: View, ranking: Ranking) -> Option<Button> {
    let button = match ranking {
        Ranking::Today
        | Ranking::Yesterday
        | Ranking::Streaks
        | Ranking::Month
        | Ranking::LastMonth => duel::play_button(view),
        Ranking::Champions => return None,
        Ranking::Puzzles => puzzle::open_button(view),
        Ranking::Ladder => lesson::play_button(view),
        Ranking::Rating => challenge::anyone_button(view, Setup::CLASSIC),
    };
    Some(button.style(Style::Good))
}

pub fn entry_lines(view: View, entries: &[LeaderboardEntry], also_tied: usize) -> Vec<Text> {
    let line = |entry: &LeaderboardEntry| {
        let is_shared =
            names::is_shared(&entry.name, entries.iter().map(|other| other.name.as_str()));

        let place =
            medal(&entry.standing).map_or_else(|| text![entry.standing.rank, "."], Text::from);
        text![place, " ", unranked_line(view, entry, is_shared)]
    };
    let mut lines: Vec<Text> = entries.iter().map(line).collect();
    if let Some(last) = entries.last().filter(|_| also_tied > 0) {
        lines.push(say!(
            view,
            "leaderboard-also-tied",
            players = also_tied,
            place = view.place(last.standing.rank)
        ));
    }
    lines
}

fn unranked_line(view: View, entry: &LeaderboardEntry, name_is_shared: bool) -> Text {
    let name = bold(names::of_user(view, &entry.name));
    let name = names::disambiguated(view, name, entry.standing.player, name_is_shared);
    let stars = match (entry.stars, entry.standing.score) {
        (0, _) => Text::default(),
        (stars, Score::Duel(_)) => text![" ", STAR.repeat(stars)],
        (stars, _) => text![DOT, stars, " ", STAR],
    };
    text![name, DOT, score(view, entry.standing.score), stars]
}

/// Returns the medal for a standing. A duel needs a win for one, and a rating must have settled.
fn medal(standing: &Standing) -> Option<&'static str> {
    match standing.score {
        Score::Duel(result) if !result.finish.is_win() => None,
        Score::Rating { settled: false, .. } | Score::Puzzles { settled: false, .. } => None,
        _ => MEDALS.get(standing.rank - 1).copied(),
    }
}

pub fn score(view: View, score: Score) -> Text {
    match score {
        Score::Duel(result) => match result.finish {
            Finish::Won => say!(view, "feat-won", stones = result.stones),
            Finish::WonWithUndo => say!(view, "feat-won-with-undo", stones = result.stones),
            Finish::Tied => say!(view, "feat-tied", stones = result.stones),
            Finish::Lost => say!(view, "feat-lost", stones = result.stones),
            Finish::Resigned => say!(view, "feat-resigned", stones = result.stones),
        },
        Score::Puzzles {
            points,
            settled,
            best_run,
        } => {
            let rating = text![points, if settled { "" } else { "?" }];
            say!(view, "feat-puzzles", rating, run = best_run)
        }
        Score::Titles(titles) => say!(view, "stats-titles", titles),
        Score::Month { stones, duels } => say!(view, "feat-month", stones, duels),
        Score::Streak { days, best } => say!(view, "feat-streak", days, best),
        Score::Ladder { level, wins, best } => say!(view, "feat-ladder", level, wins, best),
        Score::Rating {
            points,
            settled,
            tally,
        } => {
            let doubt = if settled { "" } else { "?" };
            text![points, doubt, " ", short_tally(tally)]
        }
    }
}
