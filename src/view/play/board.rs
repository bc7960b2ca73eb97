//! The board message.

use super::caption::Naming;
use super::{buttons, narration, notes, results};
use crate::app::{
    BoardAccess, BoardDetails, BoardPage, BoardPress, NamedGame, Prompt, Request, StayReason,
};
use crate::game::{Ending, Game, GameRecord, MatchScore, Mode, Setup};
use crate::render::{Picture, Scene};
use crate::rules::{Position, Side, Sowing, Stones};
use crate::store::Location;
use crate::view::learning::coach;
use crate::view::text::names::{self, Players};
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{self, DOT, emblem};
use crate::view::{Button, Screen, Text, View, duel, tournament};

pub fn button(page: &BoardPage, label: Text, press: BoardPress) -> Button {
    Button::new(label, Request::Board(page.version, press))
}

pub fn screen(view: View, page: &BoardPage) -> Screen {
    let game = &page.named.game;
    let mut names = names::of_players(view, &page.named);
    let mut lines = heading(view, page, &names);
    // The heading of a public game against the computer says whose it is. The rest speaks to them.
    if game.is_against_computer() && page.access != BoardAccess::Watch {
        names = names.addressing(Side::Purple);
    }
    lines.extend(narration::lines(view, game.latest_sowings(), &names));
    let rows = match game.turn() {
        Some(turn) if game.awaits_claim() => {
            lines.extend(claim_lines(view, game, &names, turn));
            buttons::control_rows(view, page)
        }
        Some(turn) => {
            lines.push(status(view, page, &names, turn));
            lines.extend(question(view, game, &names, page.prompt));
            lines.extend(notes::lines(view, page, &names, turn));
            buttons::rows(view, page)
        }
        None => {
            lines.push(bold(results::outcome(view, game, &names)));
            if let BoardDetails::FinishedDuel(summary) = &page.details {
                lines.extend(duel::score_lines(view, game, summary));
            }
            lines.extend(results::lines(view, page, &names));
            results::rows(view, page)
        }
    };

    let bell = page.sound && page.prompt == Prompt::None && game.computer_has_replied();
    let pings = if page.prompt == Prompt::Paired {
        game.members()
    } else {
        Vec::new()
    };
    let screen = Screen {
        rows,
        bell,
        pings,
        ..Screen::lines(lines)
    };
    let in_words = narration::text_board(view, game.position(), pressing_side(game));
    let alt_text = alt_text(view, game.position(), game.turn(), game.latest_sowings());
    // A question, a note or a hint redraws a position whose sowings the player has seen.
    let is_new = page.prompt == Prompt::None
        && coach::hinted_pit(game).is_none()
        && game.ending.is_none_or(|ending| ending == Ending::PlayedOut);
    screen
        .with_text_board(in_words, page.text_board)
        .picture(view, "board", Picture::Board(scene(page)), alt_text)
        .naming(Naming::of(game))
        .animated(game.latest_sowings(), page.animate && is_new)
}

pub fn scene(page: &BoardPage) -> Scene {
    let game = &page.named.game;
    let scene = Scene::new(game.position(), game.latest_sowings(), game.ending);
    match coach::hinted_pit(game).filter(|_| !page.paused) {
        Some(pit) => scene.with_hint(pit),
        None => scene,
    }
}

/// Says that `turn` is out of time in a tournament, and that the rival must claim the win.
pub fn claim_lines(view: View, game: &Game, names: &Players, turn: Side) -> Vec<Text> {
    let you = names.your_part(turn, "absent", "claimer");
    let mut lines = vec![bold(say!(
        view,
        "status-must-claim",
        you,
        absent = &names[turn],
        name = &names[!turn]
    ))];
    lines.extend(
        game.expiry()
            .map(|(when, _)| small(say!(view, "note-both-lose", when))),
    );
    lines
}

impl Screen {
    /// Adds the picture of a position that is not a game's, in which the player is Purple.
    pub(in crate::view) fn with_board(
        self,
        view: View,
        scene: Scene,
        position: &Position,
        sowings: &[Sowing],
        text_board: bool,
    ) -> Screen {
        let in_words = narration::text_board(view, position, Side::Purple);
        let alt_text = alt_text(view, position, position.turn(), sowings);
        self.with_text_board(in_words, text_board).picture(
            view,
            "board",
            Picture::Board(scene),
            alt_text,
        )
    }
}

pub fn alt_text(view: View, position: &Position, turn: Option<Side>, sowings: &[Sowing]) -> Text {
    let position = narration::position_for_alt_text(view, position, turn);
    text![position, " ", narration::for_alt_text(view, sowings)]
}

pub fn last_turn(view: View, named: &NamedGame) -> Screen {
    let game = &named.game;
    let title = view.rules(game.setup.rules()).map(bold);
    let told = narration::lines(view, game.latest_sowings(), &names::of_players(view, named));
    let screen = Screen::lines(title.into_iter().chain(told));
    let Some(record) = GameRecord::of(game.latest_sowings()) else {
        return screen;
    };
    let alt_text = narration::for_alt_text(view, game.latest_sowings());
    screen
        .picture(
            view,
            "last-turn",
            Picture::LastTurn(record, game.ending),
            alt_text,
        )
        .naming(naming_for_reader(named))
}

/// Returns what a private picture calls the sides. An onlooker's has no "you".
pub fn naming_for_reader(named: &NamedGame) -> Naming {
    named
        .reader()
        .map_or(Naming::Colours, |_| Naming::of(&named.game))
}

pub fn moved(view: View, location: &Location) -> Screen {
    let sentence = match words::link(location) {
        Some(link) if !location.private => say!(view, "board-moved-to", link),
        _ => say!(view, "board-moved"),
    };
    Screen::lines([sentence, small(say!(view, "board-bring-back"))])
}

pub fn stays(view: View, location: &Location, reason: StayReason) -> Screen {
    let link = words::link(location).unwrap_or_else(|| location.channel.into());
    Screen::text(match reason {
        StayReason::Tournament => say!(view, "board-stays-in-tournament", link),
        StayReason::NotYourTurn => say!(view, "board-stays-until-your-turn", link),
        StayReason::MovePlayed => say!(view, "board-stays-after-move", link),
        StayReason::MoveRefused => say!(view, "board-move-refused", link),
    })
}

/// Returns the side whose pits the buttons are.
pub fn pressing_side(game: &Game) -> Side {
    match game.turn() {
        Some(turn) if !game.is_against_computer() => turn,
        _ => Side::Purple,
    }
}

fn heading(view: View, page: &BoardPage, names: &Players) -> Vec<Text> {
    let game = &page.named.game;
    let pairing = names::pairing(view, names);
    let is_under_way = !game.is_over() && !game.record.sowings().is_empty();
    let title = match game.mode {
        // The date is on the first board and the last.
        Mode::Duel { date, .. } if !is_under_way => Some(say!(view, "duel-title", date)),
        Mode::Practice(date) if !is_under_way => Some(say!(view, "practice-title", date)),
        _ => None,
    };
    let facts = match &game.mode {
        Mode::Ladder(level) => vec![say!(
            view,
            "heading-ladder",
            pairing,
            number = level.number()
        )],
        Mode::Duel { .. } if is_under_way => vec![bold(say!(view, "duel-name")), pairing],
        Mode::Practice(_) if is_under_way => vec![bold(say!(view, "button-practice")), pairing],
        Mode::Duel { .. } | Mode::Practice(_) => vec![pairing],
        Mode::Coach(coaching) => {
            let strength = coaching.strength.number();
            vec![say!(view, "heading-coach", pairing, strength)]
        }
        Mode::Local(_) => vec![pairing, say!(view, "heading-one-device")],
        Mode::Versus(versus) => vec![pairing, view.pace(versus.pace)],
        Mode::Tournament(paired) => vec![pairing, view.pace(paired.versus.pace)],
    };
    let mut lines = Vec::from_iter(title.map(bold));
    if let BoardDetails::Tournament(tournament, _) = &page.details {
        lines.push(tournament::heading(view, tournament));
    }
    let first = view.with_rules(facts[0].clone(), game.setup.rules());
    lines.push(
        [
            &[first],
            &facts[1..],
            &terms(view, page),
            match_score(view, &page.named.game, Side::Purple).as_slice(),
        ]
        .concat()
        .joined(DOT),
    );
    lines
}

/// Returns what is unusual about a game's start, the player's best score, and the match score.
pub fn terms(view: View, page: &BoardPage) -> Vec<Text> {
    let game = &page.named.game;
    let mut facts = Vec::new();
    if game.setup == Setup::FAIR && game.mode.date().is_none() && !game.both_have_moved() {
        facts.push(say!(view, "heading-fair-start"));
    }
    if let BoardDetails::Ladder(record) = page.details {
        facts.extend(view.best_score(record));
    }
    if game.setup.stones() == Stones::Three {
        facts.push(say!(view, "heading-three-stones"));
    }
    facts
}

/// Returns the score of a match that has one, with `first`'s wins first.
pub fn match_score(view: View, game: &Game, first: Side) -> Option<Text> {
    let score = game
        .match_score()
        .filter(|&score| score != MatchScore::default())?;
    Some(say!(
        view,
        "heading-match",
        first = score.wins[first],
        second = score.wins[!first],
        ties = score.ties
    ))
}

fn status(view: View, page: &BoardPage, names: &Players, turn: Side) -> Text {
    let game = &page.named.game;
    let score = Side::BOTH
        .map(|side| text![names.label(view, side), " ", game.position().store(side)])
        .joined(DOT);
    text![score, ". ", bold(whose_move(view, page, names, turn))]
}

pub fn whose_move(view: View, page: &BoardPage, names: &Players, turn: Side) -> Text {
    let game = &page.named.game;
    let again = game
        .latest_sowings()
        .last()
        .is_some_and(|last| last.free_turn());
    let name = &names[turn];
    if names.is_you(turn) {
        say!(view, "status-your-move", again)
    } else if !game.awaits_computer() {
        text![emblem(turn), " ", say!(view, "status-to-move", name, again)]
    } else if page.paused {
        say!(view, "status-waiting", name)
    } else {
        say!(view, "status-thinking", name)
    }
}

pub fn question(view: View, game: &Game, names: &Players, prompt: Prompt) -> Option<Text> {
    match prompt {
        Prompt::None | Prompt::Outdated | Prompt::Undone => None,
        Prompt::Paired => {
            let [purple, navy] = Side::BOTH.map(|side| {
                game.seats[side]
                    .member()
                    .map(Text::from)
                    .unwrap_or_default()
            });
            Some(say!(view, "note-paired", purple, navy))
        }
        Prompt::WarnOfUndo => Some(say!(view, "undo-warning")),
        Prompt::ConfirmResigning(side) => {
            let cost = match game.mode {
                Mode::Duel { .. } => say!(view, "resign-cost-duel"),
                Mode::Practice(_) => say!(view, "resign-cost-practice"),
                Mode::Coach(_) => say!(view, "resign-cost-coach"),
                Mode::Local(_) => say!(view, "resign-cost-local"),
                Mode::Ladder(_) | Mode::Versus(_) | Mode::Tournament(_) => {
                    say!(view, "resign-cost-loss")
                }
            };
            Some(text![
                bold(say!(
                    view,
                    "resign-question",
                    name = &names[side],
                    you = names.is_you(side)
                )),
                " ",
                cost
            ])
        }
    }
}
