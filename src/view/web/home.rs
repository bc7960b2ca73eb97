//! Home: the games that wait, today's duel, the ladder, and the way to everything else.

use super::builder::Builder;
use super::data::{
    Body, GameRow, HomeData, Mood, ScreenData, StepData, TileData, TileIcon, VariantData,
};
use crate::app::{
    BoardVisibility, Line, ListedGame, MenuPage, Ranking, Request, Start, Topic, TournamentPress,
};
use crate::engine::Level;
use crate::game::learning::lesson::Lesson;
use crate::game::{LevelRecord, Seat, Setup, Verdict};
use crate::view::account::menu;
use crate::view::learning::{coach, puzzle};
use crate::view::play::game_list;
use crate::view::{Button, Text, tournament};

pub fn screen(builder: &Builder, page: &MenuPage) -> ScreenData {
    let view = builder.view;
    let mut games: Vec<GameRow> = page.open.iter().map(|own| game_row(builder, own)).collect();
    games.sort_by_key(|row| row.mood != Mood::Good);
    let duel = Button::new(say!(view, "duel-name"), Request::Start(Start::Duel));
    let variants = [
        (
            Setup::CLASSIC,
            say!(view, "web-classic"),
            say!(view, "menu-pitch"),
        ),
        (
            Setup::FAIR,
            say!(view, "web-fair-start"),
            say!(view, "web-fair-start-meaning"),
        ),
        (
            Setup::SHORT,
            say!(view, "heading-three-stones"),
            say!(view, "web-three-stones-meaning"),
        ),
        (
            Setup::AVALANCHE,
            say!(view, "avalanche"),
            say!(view, "avalanche-in-short"),
        ),
    ];
    let data = HomeData {
        games,
        is_newcomer: page.is_newcomer,
        duel: tile(
            builder,
            duel.highlighted(menu::duel_is_next(page)),
            menu::duel_state(view, page),
            TileIcon::Duel,
        ),
        streak: menu::streak(view, page).map(|streak| streak.plain()),
        variants: variants
            .into_iter()
            .map(|(setup, name, about)| VariantData {
                name: name.plain(),
                about: builder.spans(&about),
                levels: levels(builder, page, setup),
                others: other_games(builder, setup),
            })
            .collect(),
        learn: learning(builder, page),
        more: more(builder, page),
    };
    ScreenData {
        back: None,
        ..ScreenData::new(Request::Menu, say!(view, "menu-title"), Body::Home(data))
    }
}

/// Returns a game's row in a list. An open game is in a good mood if it is the viewer's move.
pub fn game_row(builder: &Builder, own: &ListedGame) -> GameRow {
    let (view, game) = (builder.view, &own.named.game);
    let is_local = game.seats.navy == Seat::SameDevice;
    let mood = match game.verdict(own.seat).filter(|_| !is_local) {
        Some(Verdict::Win) => Mood::Good,
        Some(Verdict::Loss) => Mood::Bad,
        None if game.turn() == Some(own.seat) || (is_local && !game.is_over()) => Mood::Good,
        Some(Verdict::Tie) | None => Mood::Neutral,
    };
    GameRow {
        button: builder.button(Button::new(
            game_list::undated_title(view, own),
            Request::Watch(game.id),
        )),
        state: game_list::state(view, own).plain(),
        mood,
        score: game_list::score(own).plain(),
        holes: game.position().holes().to_vec(),
        near: own.seat.into(),
        ended_at: game.ended_at.map(|at| at.0),
    }
}

fn tile(builder: &Builder, button: Button, detail: Text, icon: TileIcon) -> TileData {
    TileData {
        button: builder.button(button),
        detail: builder.spans(&detail),
        icon,
    }
}

fn levels(builder: &Builder, page: &MenuPage, setup: Setup) -> Vec<StepData> {
    let (view, unlocked) = (builder.view, page.progress.unlocked());
    let step = |&(level, record): &(Level, LevelRecord)| {
        let below = Level::from_number(level.number() - 1);
        let detail = match below {
            Some(below) if level > unlocked => say!(view, "menu-locked", level, below),
            _ if setup == Setup::CLASSIC => menu::about_level(view, level, record),
            _ => view.level_style(level),
        };
        let start = Start::Ladder {
            level: Some(level),
            setup,
            visibility: BoardVisibility::Default,
        };
        // Sage cannot be beaten from a fair start.
        let is_playable = level <= unlocked && (level, setup) != (Level::Sage, Setup::FAIR);
        let button = Button::new(view.level(level), Request::Start(start)).enabled(is_playable);
        StepData {
            button: builder.button(button.highlighted(level == page.progress.default_level())),
            detail: builder.spans(&detail),
            is_done: Some(level) <= page.progress.highest_beaten,
        }
    };
    page.records.iter().map(step).collect()
}

fn other_games(builder: &Builder, setup: Setup) -> Vec<TileData> {
    let view = builder.view;
    let two_players = menu::local_button(view, setup);
    let mut tiles = vec![tile(
        builder,
        two_players,
        say!(view, "command-mancala-local"),
        TileIcon::TwoPlayers,
    )];
    if setup != Setup::SHORT {
        let coach = coach::start_button(view, setup);
        tiles.insert(
            0,
            tile(
                builder,
                coach,
                say!(view, "command-mancala-coach"),
                TileIcon::Coach,
            ),
        );
    }
    tiles
}

fn learning(builder: &Builder, page: &MenuPage) -> Vec<TileData> {
    let view = builder.view;
    let has_begun = Lesson::ALL
        .into_iter()
        .any(|lesson| page.lessons.has_passed(lesson));
    let lessons = Button::new(
        say!(view, "web-lessons"),
        if has_begun {
            Request::ListLessons
        } else {
            Request::Learn
        },
    );
    let lessons = lessons.highlighted(page.is_newcomer && !page.lessons.is_complete());
    let analysis = Button::new(
        say!(view, "web-analysis"),
        Request::Analyse(Line::default()),
    );
    vec![
        tile(
            builder,
            lessons,
            say!(view, "command-mancala-learn"),
            TileIcon::Lessons,
        ),
        tile(
            builder,
            puzzle::open_button(view),
            say!(view, "command-mancala-puzzle"),
            TileIcon::Puzzle,
        ),
        tile(
            builder,
            analysis,
            say!(view, "web-analysis-meaning"),
            TileIcon::Analysis,
        ),
    ]
}

fn more(builder: &Builder, page: &MenuPage) -> Vec<TileData> {
    let view = builder.view;
    let mut links = Vec::new();
    for entered in &page.tournaments {
        let standings = Request::Tournament(entered.id, TournamentPress::Page(0));
        links.push((
            tournament::title(view, entered),
            standings,
            TileIcon::Trophy,
        ));
    }
    if page.in_server {
        let today = Request::Leaderboard(Ranking::Today, Some(0));
        links.push((
            say!(view, "button-leaderboard"),
            today,
            TileIcon::Leaderboard,
        ));
    }
    links.extend([
        (
            say!(view, "web-profile"),
            Request::Profile,
            TileIcon::Profile,
        ),
        (
            say!(view, "button-history"),
            Request::History(None, Some(0)),
            TileIcon::History,
        ),
        (
            say!(view, "button-help"),
            Request::Help(Topic::Rules),
            TileIcon::Help,
        ),
        (
            say!(view, "button-settings"),
            Request::Settings(Vec::new()),
            TileIcon::Settings,
        ),
    ]);
    let link =
        |(label, request, icon)| tile(builder, Button::new(label, request), Text::default(), icon);
    links.into_iter().map(link).collect()
}
