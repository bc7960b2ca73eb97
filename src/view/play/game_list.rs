//! A player's own games, as buttons, suggestions and questions.

use crate::app::{ListedGame, Request, Start};
use crate::game::{Mode, Seat, Slot, Verdict};
use crate::rules::Outcome;
use crate::view::text::names;
use crate::view::text::spans::Joined;
use crate::view::text::words::DOT;
use crate::view::{Button, Screen, Style, Text, View};

/// The most buttons that Discord takes in a row.
const ROW: usize = 5;
/// The most rows of games that fit under the menu.
const MAX_ROWS: usize = 2;

pub fn title(view: View, own: &ListedGame) -> Text {
    let (game, rival) = (
        &own.named.game,
        names::of_player(view, &own.named, !own.seat),
    );
    let title = match game.mode {
        Mode::Ladder(_) | Mode::Versus(_) | Mode::Coach(_) | Mode::Tournament(_) => {
            say!(view, "game-against", rival)
        }
        Mode::Duel { date, .. } => say!(view, "game-duel", date),
        Mode::Practice(date) => say!(view, "game-practice", date),
        Mode::Local(_) => say!(view, "game-local"),
    };
    view.with_rules(title, game.setup.rules())
}

/// Returns a title for a list that gives the date apart.
pub fn undated_title(view: View, own: &ListedGame) -> Text {
    match own.named.game.mode {
        Mode::Duel { .. } => say!(view, "duel-name"),
        Mode::Practice(_) => say!(view, "button-practice"),
        _ => title(view, own),
    }
}

/// Returns a game's result, or whose turn it is.
pub fn state(view: View, own: &ListedGame) -> Text {
    let game = &own.named.game;
    if let (Mode::Local(_), Some(Outcome::Won(side))) = (&game.mode, game.outcome()) {
        return say!(view, "game-won-by", side);
    }
    match (game.verdict(own.seat), game.turn()) {
        (Some(Verdict::Win), _) => say!(view, "game-won"),
        (Some(Verdict::Loss), _) => say!(view, "game-lost"),
        (Some(Verdict::Tie), _) => say!(view, "game-tied"),
        (None, None) => say!(view, "game-no-result"),
        (None, Some(turn)) if turn == own.seat || game.seats[turn] == Seat::SameDevice => {
            say!(view, "game-your-turn")
        }
        (None, Some(_)) => say!(view, "game-their-turn"),
    }
}

pub fn score(own: &ListedGame) -> Text {
    let position = own.named.game.position();
    text![position.store(own.seat), "–", position.store(!own.seat)]
}

/// Returns a game's label for the `game` option. The application recognises it by the tag at its
/// end.
pub fn suggestion(view: View, own: &ListedGame) -> String {
    [
        title(view, own),
        state(view, own),
        score(own),
        text!["#", own.named.game.id.tag().to_string()],
    ]
    .joined(DOT)
    .plain()
}

/// Returns a line for each game.
pub fn lines(view: View, games: &[ListedGame]) -> Vec<Text> {
    let line = |own| [title(view, own), state(view, own), score(own)].joined(DOT);
    games.iter().map(line).collect()
}

pub fn resume_rows(view: View, games: &[ListedGame]) -> Vec<Vec<Button>> {
    let titles: Vec<String> = games
        .iter()
        .map(|own| undated_title(view, own).plain())
        .collect();
    let mut buttons = Vec::new();
    for (own, title) in games.iter().zip(&titles) {
        let id = own.named.game.id;
        let is_shared = names::is_shared(title, titles.iter().map(String::as_str));
        let game = if is_shared {
            format!("{title} #{}", id.tag())
        } else {
            title.clone()
        };
        buttons.push(Button::new(
            say!(view, "button-resume-game", game),
            Request::Resume(id),
        ));
    }
    buttons
        .chunks(ROW)
        .take(MAX_ROWS)
        .map(<[Button]>::to_vec)
        .collect()
}

pub fn which_game(view: View, games: &[ListedGame]) -> Screen {
    let mut text = vec![say!(view, "which-game")];
    text.extend(lines(view, games));
    Screen::lines(text).rows(resume_rows(view, games))
}

pub fn no_free_slot(view: View, own: &ListedGame, start: Start) -> Screen {
    let game = &own.named.game;
    let (moves, rival) = (
        game.record.sowings().len(),
        names::of_players(view, &own.named)[!own.seat].clone(),
    );
    let text = match game.mode {
        Mode::Ladder(_) | Mode::Practice(_) | Mode::Coach(_) => {
            say!(view, "no-room-ladder", rival, moves)
        }
        Mode::Duel { date, deadline } => say!(view, "no-room-duel", date, when = deadline),
        Mode::Versus(_) | Mode::Tournament(_) => say!(
            view,
            "no-room-versus",
            limit = Slot::Versus.limit(),
            rival,
            moves
        ),
        Mode::Local(_) => {
            say!(view, "no-room-local", moves)
        }
    };
    Screen::text(text).row([
        Button::new(say!(view, "button-resume"), Request::Resume(game.id)).style(Style::Main),
        Button::new(
            say!(view, "button-resign-and-start"),
            Request::ResignAndStart(game.id, start),
        )
        .style(Style::Danger),
    ])
}
