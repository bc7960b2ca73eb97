//! The board message.

use super::caption::Naming;
use super::{narration, results};
use crate::app::play::board::{BoardDetails, BoardPage, Prompt};
use crate::app::play::repost::StayReason;
use crate::app::{Action, BoardPress, NamedGame};
use crate::game::{
    Game, GameRecord, MatchScore, Mode, TimeControl, TournamentGame, UndoRequest, UndoRule, Versus,
    duel,
};
use crate::render::{Picture, Scene};
use crate::rules::{BySide, Pit, Position, Side, Sowing, Stones};
use crate::store::Location;
use crate::view::learning::coach;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{self, DOT, emblem, mention, yes_or_no};
use crate::view::{Button, Screen, Style, Text, View, tournament};

pub fn button(page: &BoardPage, label: Text, press: BoardPress) -> Button {
    Button::new(label, Action::Board(page.ticket, press))
}

pub fn screen(view: View, page: &BoardPage) -> Screen {
    let game = &page.named.game;
    let names = names::of_players(view, &page.named);
    let mut lines = heading(view, page, &names);
    let opening_moves = game.opening_moves();
    if !opening_moves.is_empty() && !game.both_have_moved() {
        lines.push(say!(
            view,
            "board-fair-start",
            line = words::line(&opening_moves)
        ));
    }
    lines.extend(narration::lines(view, game.latest_sowings(), &names));
    let rows = match game.turn() {
        Some(turn) => {
            lines.push(status(view, page, &names, turn));
            lines.extend(question(view, game, &names, page.prompt));
            lines.extend(notes(view, page, &names, turn));
            open_rows(view, page)
        }
        None => {
            lines.extend(results::lines(view, page, &names));
            results::rows(view, page)
        }
    };

    let mut scene = Scene::new(game.position(), game.latest_sowings(), game.ending);
    if let Some(pit) = coach::hinted_pit(game).filter(|_| !page.paused) {
        scene = scene.with_hint(pit);
    }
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
    let described = Described {
        position: game.position(),
        turn: game.turn(),
        pressing: pressing_side(game),
        sowings: game.latest_sowings(),
    };
    attach(view, screen, scene, described, page.text_board).naming(Naming::of(game))
}

/// The facts that a board's picture shows, for its alt text and text board.
struct Described<'a> {
    position: &'a Position,
    turn: Option<Side>,
    pressing: Side,
    sowings: &'a [Sowing],
}

/// Adds the picture of a position that is not a game's, in which the player is Purple.
pub fn with_board(
    view: View,
    screen: Screen,
    scene: Scene,
    position: &Position,
    sowings: &[Sowing],
    text_board: bool,
) -> Screen {
    attach(
        view,
        screen,
        scene,
        Described {
            position,
            turn: position.turn(),
            pressing: Side::Purple,
            sowings,
        },
        text_board,
    )
}

fn attach(
    view: View,
    screen: Screen,
    scene: Scene,
    described: Described,
    text_board: bool,
) -> Screen {
    let in_words = narration::text_board(view, described.position, described.pressing);
    let screen = screen.with_text_board(in_words, text_board);
    let position = narration::position_for_alt_text(view, described.position, described.turn);
    let alt_text = text![
        position,
        " ",
        narration::for_alt_text(view, described.sowings)
    ];
    screen.picture(view, "board", Picture::Board(scene), alt_text)
}

/// Returns the pit buttons, in two rows of three. If `marked`, they point out free turns and
/// captures.
pub fn pit_rows(
    position: &Position,
    side: Side,
    marked: bool,
    action: impl Fn(Pit) -> Action,
) -> Vec<Vec<Button>> {
    let pits = Pit::ALL.map(|pit| {
        let stones = position.pit(side, pit);
        let mut label = text![pit, DOT, stones];
        if marked
            && position.turn() == Some(side)
            && let Some(sign) = coach::pit_sign(position, pit)
        {
            label = text![label, " ", sign];
        }
        Button::new(label, action(pit))
            .style(Style::Main)
            .enabled(stones > 0)
    });
    pits.chunks(3).map(<[Button]>::to_vec).collect()
}

pub fn last_turn(view: View, named: &NamedGame) -> Screen {
    let game = &named.game;
    let screen = Screen::lines(narration::lines(
        view,
        game.latest_sowings(),
        &names::of_players(view, named),
    ));
    let Some(record) = GameRecord::of(game.latest_sowings()) else {
        return screen;
    };
    let alt_text = narration::for_alt_text(view, game.latest_sowings());
    screen
        .picture(
            view,
            "last-turn",
            Picture::Replay(record, game.ending),
            alt_text,
        )
        .naming(Naming::of(game))
}

pub fn moved(view: View, location: &Location) -> Screen {
    let sentence = match words::link(location) {
        Some(link) if !location.private => say!(view, "board-moved-to", link = link),
        _ => say!(view, "board-moved"),
    };
    Screen::lines([sentence, small(say!(view, "board-bring-back"))])
}

pub fn stays(view: View, location: &Location, reason: StayReason) -> Screen {
    let link = words::link(location).unwrap_or_else(|| words::channel(location.channel));
    Screen::text(match reason {
        StayReason::Tournament => say!(view, "board-stays-in-tournament", link = link),
        StayReason::NotYourTurn => say!(view, "board-stays-until-your-turn", link = link),
        StayReason::MovePlayed => say!(view, "board-stays-after-move", link = link),
    })
}

/// Returns the side whose pits the buttons are.
fn pressing_side(game: &Game) -> Side {
    match game.turn() {
        Some(turn) if !game.is_against_computer() => turn,
        _ => Side::Purple,
    }
}

fn heading(view: View, page: &BoardPage, names: &BySide<Text>) -> Vec<Text> {
    let game = &page.named.game;
    let pairing = names::pairing(view, names);
    let (title, mut facts) = match &game.mode {
        Mode::Ladder(level) => (
            None,
            vec![say!(
                view,
                "heading-ladder",
                pairing = pairing,
                number = level.number()
            )],
        ),
        Mode::Duel { date, .. } => (
            Some(say!(view, "duel-title", date = view.date(*date))),
            vec![pairing],
        ),
        Mode::Practice(date) => (
            Some(say!(view, "practice-title", date = view.date(*date))),
            vec![pairing],
        ),
        Mode::Coach(coaching) => (
            None,
            vec![say!(
                view,
                "heading-coach",
                pairing = pairing,
                strength = coaching.strength.number()
            )],
        ),
        Mode::Local(_) => (None, vec![pairing, say!(view, "heading-one-device")]),
        Mode::Versus(versus) => (None, vec![pairing, view.pace(versus.pace)]),
        Mode::Tournament(tournament_game) => {
            (None, vec![pairing, view.pace(tournament_game.versus.pace)])
        }
    };
    if let BoardDetails::Ladder { best: Some(best) } = page.details {
        facts.push(say!(view, "best-score", stones = best));
    }
    if game.stones == Stones::Three {
        facts.push(say!(view, "heading-three-stones"));
    }
    if let Some(score) = game.match_score()
        && score != MatchScore::default()
    {
        facts.push(say!(
            view,
            "heading-match",
            purple = score.wins.purple,
            navy = score.wins.navy,
            ties = score.ties
        ));
    }
    let mut lines = Vec::from_iter(title.map(bold));
    if let BoardDetails::Tournament(tournament) = &page.details {
        lines.push(tournament::heading(view, tournament));
    }
    lines.push(facts.joined(DOT));
    lines
}

fn status(view: View, page: &BoardPage, names: &BySide<Text>, turn: Side) -> Text {
    let game = &page.named.game;
    let score = Side::BOTH
        .map(|side| text![&names[side], " ", game.position().store(side)])
        .joined(DOT);
    let again = yes_or_no(
        game.latest_sowings()
            .last()
            .is_some_and(|last| last.free_turn()),
    );
    let name = &names[turn];
    let call = if !game.is_against_computer() {
        text![
            emblem(turn),
            " ",
            say!(view, "status-to-move", name = name, again = again)
        ]
    } else if turn == Side::Purple {
        say!(view, "status-your-move", again = again)
    } else if page.paused {
        say!(view, "status-waiting", name = name)
    } else {
        say!(view, "status-thinking", name = name)
    };
    text![score, ". ", bold(call)]
}

fn question(view: View, game: &Game, names: &BySide<Text>, prompt: Prompt) -> Option<Text> {
    match prompt {
        Prompt::None | Prompt::Outdated | Prompt::Undone => None,
        Prompt::Paired => {
            let [purple, navy] =
                Side::BOTH.map(|side| game.seats[side].member().map(mention).unwrap_or_default());
            Some(say!(view, "note-paired", purple = purple, navy = navy))
        }
        Prompt::WarnOfUndo => Some(say!(view, "undo-warning")),
        Prompt::ConfirmResigning(side) => {
            let cost = match game.mode {
                Mode::Duel { .. } => say!(view, "resign-cost-duel"),
                Mode::Practice(_) | Mode::Coach(_) => say!(view, "resign-cost-practice"),
                Mode::Local(_) => say!(view, "resign-cost-local"),
                Mode::Ladder(_) | Mode::Versus(_) | Mode::Tournament(_) => {
                    say!(view, "resign-cost-loss")
                }
            };
            Some(text![
                bold(say!(view, "resign-question", name = &names[side])),
                " ",
                cost
            ])
        }
    }
}

/// Returns the lines under the status: any undo request, and then the small print.
fn notes(view: View, page: &BoardPage, names: &BySide<Text>, turn: Side) -> Vec<Text> {
    let (game, prompt) = (&page.named.game, page.prompt);
    let mut notes = Vec::from_iter(
        game.mode
            .versus()
            .and_then(|versus| undo_line(view, game, versus, names, turn)),
    );
    match prompt {
        Prompt::Outdated => notes.push(small(say!(view, "note-outdated"))),
        Prompt::Undone => notes.push(small(say!(view, "note-undone"))),
        Prompt::None | Prompt::WarnOfUndo | Prompt::ConfirmResigning(_) | Prompt::Paired => {}
    }
    if page.paused {
        notes.push(say!(view, "note-held"));
        return notes;
    }
    match &game.mode {
        Mode::Coach(coaching) => {
            if let BoardDetails::Coach(coach_notes) = &page.details {
                notes.extend(coach::lines(view, game, coaching, coach_notes));
            }
        }
        Mode::Duel { deadline, .. } => {
            let (turns, closes) = (view.when(*deadline - duel::GRACE), view.when(*deadline));
            notes.push(small(say!(
                view,
                "note-duel",
                turns = turns,
                closes = closes
            )));
        }
        Mode::Practice(_) => notes.push(small(say!(view, "note-practice"))),
        Mode::Versus(versus) => {
            let (name, when) = (&names[!turn], view.when(versus.claimable_at()));
            notes.push(small(if game.both_have_moved() {
                say!(view, "note-can-claim", name = name, when = when)
            } else {
                say!(view, "note-can-call-off", name = name, when = when)
            }));
            if versus.casual {
                notes.push(small(say!(view, "note-casual")));
            }
        }
        Mode::Tournament(_) => notes.push(small(match game.expiry() {
            Some((at, _)) => say!(
                view,
                "note-time-runs-out",
                name = &names[turn],
                when = view.when(at)
            ),
            None => say!(
                view,
                "note-clock-starts",
                minutes = TournamentGame::TIME_TO_ARRIVE.num_minutes()
            ),
        })),
        Mode::Ladder(_) | Mode::Local(_) => {
            if game.awaits_computer() {
                notes.push(small(say!(view, "note-sage-thinking")));
            } else if game.record.sowings().is_empty() {
                notes.push(small(say!(view, "note-first-move")));
            }
        }
    }
    if page.ping_refused {
        notes.push(small(say!(view, "note-no-pings")));
        notes.extend(view.invite_line());
    }
    notes
}

fn undo_line(
    view: View,
    game: &Game,
    versus: &Versus,
    names: &BySide<Text>,
    turn: Side,
) -> Option<Text> {
    let name = |side: Side| &names[side];
    let last = game.record.sowings().last();
    Some(match versus.undo {
        UndoRequest::Unused => return None,
        UndoRequest::Asked => {
            let last = last?;
            say!(
                view,
                "undo-asked",
                asker = name(last.side),
                pit = last.pit,
                rival = name(!last.side)
            )
        }
        UndoRequest::Refused => say!(view, "undo-refused", rival = name(!last?.side)),
        UndoRequest::Allowed => say!(
            view,
            "undo-allowed",
            rival = name(!turn),
            asker = name(turn)
        ),
    })
}

fn open_rows(view: View, page: &BoardPage) -> Vec<Vec<Button>> {
    let (game, prompt) = (&page.named.game, page.prompt);
    let sow = |pit| Action::Board(page.ticket, BoardPress::Sow(pit));
    let mut rows = pit_rows(
        game.position(),
        pressing_side(game),
        matches!(page.details, BoardDetails::Coach(_)),
        sow,
    );
    let confirm = |label, press| {
        vec![
            button(page, label, press).style(Style::Danger),
            button(page, say!(view, "button-keep-playing"), BoardPress::Show),
        ]
    };
    match prompt {
        Prompt::ConfirmResigning(side) => rows.push(confirm(
            say!(view, "button-yes-resign"),
            BoardPress::Resign(side),
        )),
        Prompt::WarnOfUndo => rows.push(confirm(
            say!(view, "button-undo-anyway"),
            BoardPress::UndoAnyway,
        )),
        Prompt::None | Prompt::Outdated | Prompt::Undone | Prompt::Paired => {
            rows.extend(control_rows(view, page))
        }
    }
    rows
}

fn control_rows(view: View, page: &BoardPage) -> Vec<Vec<Button>> {
    let game = &page.named.game;
    let mut rows = Vec::new();
    let undo = game
        .mode
        .versus()
        .map_or(UndoRequest::Unused, |versus| versus.undo);
    if undo == UndoRequest::Asked {
        rows.push(vec![
            button(page, say!(view, "button-allow"), BoardPress::AllowUndo).style(Style::Good),
            button(page, say!(view, "button-refuse"), BoardPress::RefuseUndo),
        ]);
    }
    let can_undo = game.undoable().is_some() && undo == UndoRequest::Unused;
    let mut controls = Vec::new();
    if game.policy().undo != UndoRule::Never {
        controls.push(button(page, say!(view, "button-undo"), BoardPress::Undo).enabled(can_undo));
    }
    controls.push(button(page, say!(view, "button-menu"), BoardPress::Menu));
    controls.push(button(
        page,
        say!(view, "button-resign"),
        BoardPress::AskToResign,
    ));
    rows.push(controls);
    let mut last = Vec::new();
    if !game.latest_sowings().is_empty() {
        last.push(button(
            page,
            say!(view, "button-last-turn"),
            BoardPress::LastTurn,
        ));
    }
    if let Some(coaching) = game.mode.coaching() {
        last.extend(coach::buttons(view, page, coaching));
    }
    // The claim button is always shown, because nothing redraws the board when the clock runs out.
    if matches!(game.policy().clock, TimeControl::EachMove { .. }) {
        last.push(button(page, say!(view, "button-claim"), BoardPress::Claim));
    }
    if !last.is_empty() {
        rows.push(last);
    }
    rows
}
