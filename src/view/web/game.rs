//! A game: its board, a bar for each player, and its result.

use super::builder::Builder;
use super::data::{
    BoardData, Body, ClockData, DialogData, GameData, GradeName, Mood, MoveData, PlayerBar,
    ResultData, ScreenData,
};
use crate::app::{BoardAccess, BoardDetails, BoardPage, BoardPress, Line, Request};
use crate::game::duel::DuelResult;
use crate::game::{Game, Mode, Seat, TimeControl, Verdict};
use crate::rules::{Side, Sowing};
use crate::view::learning::coach;
use crate::view::play::{board, buttons, narration, notes, results};
use crate::view::text::names::{self, Players};
use crate::view::text::spans::Joined;
use crate::view::text::words::DOT;
use crate::view::{Button, Text, View, duel, tournament};

pub fn screen(builder: &Builder, page: &BoardPage) -> ScreenData {
    let (view, game) = (builder.view, &page.named.game);
    let names = names::of_players(view, &page.named);
    let near = game.side_of(builder.viewer.player).unwrap_or(Side::Purple);
    let can_sow = !game.awaits_claim()
        && matches!(page.access, BoardAccess::Play(side) if game.turn() == Some(side));

    let mut board = BoardData::new(view, game.position(), &board::scene(page), near);
    board.ending = game.is_over().then(|| mood(game, builder));
    if can_sow {
        let sign = |sowing: &Sowing| game.mode.coaching().and(coach::pit_sign(sowing));
        board.offer_pits(builder, game.position(), sign, |pit| {
            Request::Board(page.version, BoardPress::Sow(pit))
        });
    }
    let mut told = narration::lines(view, game.latest_sowings(), &names);
    told.push(match game.turn() {
        Some(turn) => board::whose_move(view, page, &names, turn),
        None => results::outcome(view, game, &names),
    });
    let sowings = game.record.sowings().iter();
    let data = GameData {
        board,
        near: bar(builder, page, &names, near),
        far: bar(builder, page, &names, !near),
        start: game.record.start().holes().to_vec(),
        moves: sowings
            .map(|sowing| MoveData::new(sowing, &sowing.after))
            .collect(),
        narration: told.joined(" ").plain(),
        is_your_turn: can_sow && game.is_between_members(),
        has_notes: game.mode.coaching().is_some() || (page.teaches && !game.is_between_members()),
        notes: builder.lines(note_lines(view, page, &names)),
        buttons: builder.buttons(controls(view, page)),
        question: question(builder, page, &names),
        result: game.is_over().then(|| result(builder, page, &names)),
    };
    let (mut title, mut facts) = heading(view, page);
    facts.extend(view.rules(game.setup.rules()));
    facts.extend(board::terms(view, page));
    match (board::match_score(view, game, near), &game.mode) {
        (Some(score), Mode::Versus(_)) => title = score,
        (score, _) => facts.extend(score),
    }
    if page.access == BoardAccess::Watch {
        facts.insert(0, say!(view, "web-watching"));
    }
    ScreenData {
        subtitle: facts.joined(DOT).plain(),
        ..ScreenData::new(Request::Watch(game.id), title, Body::Game(Box::new(data)))
    }
}

fn heading(view: View, page: &BoardPage) -> (Text, Vec<Text>) {
    match (&page.named.game.mode, &page.details) {
        (_, BoardDetails::Tournament(event, _)) => (tournament::title(view, event), Vec::new()),
        (Mode::Ladder(level), _) => (say!(view, "web-level", number = level.number()), Vec::new()),
        (Mode::Duel { date, .. }, _) => (say!(view, "duel-name"), vec![view.date(*date)]),
        (Mode::Practice(date), _) => (say!(view, "button-practice"), vec![view.date(*date)]),
        (Mode::Coach(_), _) => (say!(view, "button-coach"), Vec::new()),
        (Mode::Local(_), _) => (say!(view, "button-two-players"), Vec::new()),
        (Mode::Versus(_) | Mode::Tournament(_), _) => (say!(view, "web-match"), Vec::new()),
    }
}

fn bar(builder: &Builder, page: &BoardPage, names: &Players, side: Side) -> PlayerBar {
    let (view, game) = (builder.view, &page.named.game);
    let detail = match (game.seats[side], page.ratings[side]) {
        (Seat::Coach(strength), _) => say!(view, "stats-coach", strength = strength.number()),
        (_, Some(rating)) => rating.into(),
        _ => Text::default(),
    };
    let status = match game.turn() {
        Some(turn) if turn != side || page.paused => None,
        Some(_) if names.is_you(side) => Some(say!(view, "web-your-move")),
        Some(_) if game.awaits_computer() => Some(say!(view, "web-thinking")),
        Some(_) => Some(say!(view, "web-to-move")),
        None => None,
    };
    PlayerBar {
        side: side.into(),
        name: names.label(view, side).plain(),
        detail: detail.plain(),
        status: status.map(|status| status.plain()),
        clock: clock(builder, page, side),
    }
}

fn clock(builder: &Builder, page: &BoardPage, side: Side) -> Option<ClockData> {
    let game = &page.named.game;
    let (turn, versus) = game.turn().zip(game.mode.versus())?;
    let running = if game.awaits_claim() { !turn } else { turn };
    if side != running {
        let seconds = if game.awaits_claim() {
            0
        } else {
            versus.pace.time_to_move().num_seconds()
        };
        return Some(ClockData::Idle { seconds });
    }
    if page.awaited.is_some() || builder.viewer.clocks_are_stopped {
        return Some(ClockData::Waiting);
    }
    let until = match game.policy().clock {
        TimeControl::Strict { .. } => game.expiry()?.0,
        _ => versus.claimable_at(),
    };
    Some(ClockData::Running { until: until.0 })
}

fn note_lines(view: View, page: &BoardPage, names: &Players) -> Vec<Text> {
    let game = &page.named.game;
    let Some(turn) = game.turn() else {
        return Vec::new();
    };
    match page.access {
        _ if game.position_was_refused() => vec![say!(view, "web-move-refused")],
        BoardAccess::PlayInDiscord => vec![say!(view, "web-only-watching")],
        _ if game.awaits_claim() => board::claim_lines(view, game, names, turn),
        BoardAccess::Watch => Vec::new(),
        BoardAccess::Play(_) | BoardAccess::Message => notes::lines(view, page, names, turn),
    }
}

fn controls(view: View, page: &BoardPage) -> Vec<Button> {
    let game = &page.named.game;
    let rows = if game.is_over() {
        results::rows(view, page)
    } else {
        buttons::control_rows(view, page)
    };
    let plays = matches!(page.access, BoardAccess::Play(_));
    let mut controls = rows.concat();
    controls.retain(|button| match button.request {
        // The page has its own header, move list and replay.
        Request::Board(_, BoardPress::Menu | BoardPress::LastTurn | BoardPress::Replay)
        | Request::OpenWeb(_) => false,
        Request::Board(_, BoardPress::Review) => true,
        _ => plays,
    });
    if controls
        .iter()
        .any(|button| matches!(button.request, Request::Board(_, BoardPress::Review)))
    {
        controls.push(Button::new(
            say!(view, "web-analyse"),
            Request::Analyse(Line::of_game(game, 0)),
        ));
    }
    controls
}

fn question(builder: &Builder, page: &BoardPage, names: &Players) -> Option<DialogData> {
    let game = &page.named.game;
    let [yes, no] = buttons::answers(builder.view, page).filter(|_| !game.is_over())?;
    Some(DialogData {
        lines: builder.lines(board::question(builder.view, game, names, page.prompt)),
        buttons: vec![builder.button(yes)],
        cancel: Some(builder.button(no)),
        copy: None,
        download: None,
    })
}

fn mood(game: &Game, builder: &Builder) -> Mood {
    let side = game.side_of(builder.viewer.player);
    match side.and_then(|side| game.verdict(side)) {
        Some(Verdict::Win | Verdict::Loss) if game.seats.navy == Seat::SameDevice => Mood::Good,
        Some(Verdict::Win) => Mood::Good,
        Some(Verdict::Loss) => Mood::Bad,
        Some(Verdict::Tie) | None => Mood::Neutral,
    }
}

fn result(builder: &Builder, page: &BoardPage, names: &Players) -> ResultData {
    let (view, game) = (builder.view, &page.named.game);
    let (mut stars, mut marks, mut lines) = (None, Vec::<GradeName>::new(), Vec::new());
    if let BoardDetails::FinishedDuel(summary) = &page.details
        && let (Some(result), Some(best), Some(_)) =
            (DuelResult::of(game), summary.best_possible, summary.streak)
    {
        stars = Some(result.stars(best));
        marks.extend(
            summary
                .costs
                .iter()
                .map(|&cost| GradeName::from(duel::mark(cost))),
        );
        lines.push(duel::best_possible(view, best));
    }
    lines.extend(results::lines(view, page, names));
    ResultData {
        verdict: results::outcome(view, game, names).plain(),
        mood: mood(game, builder),
        stars,
        marks,
        lines: builder.lines(lines),
    }
}
