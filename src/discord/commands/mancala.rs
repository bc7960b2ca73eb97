//! `/mancala`.

use serenity::all::User;

use super::choices::{Choice, DataAction, or_default};
use super::suggest::{finished_games, open_games};
use super::words::language_choice;
use super::{Context, Sent, send};
use crate::app::{
    BoardVisibility, FirstMover, PuzzleChoice, Ranking, Request, Setting, Start, Topic,
};
use crate::engine::puzzles::Idea;
use crate::engine::{Level, Strength};
use crate::game::{BadSetup, Opening, Pace, PlayerId, Setup};
use crate::rules::{Pit, Rules, Stones};

#[poise::command(
    slash_command,
    install_context = "Guild|User",
    interaction_context = "Guild|BotDm|PrivateChannel",
    subcommands(
        "menu",
        "learn",
        "coach",
        "puzzle",
        "history",
        "play",
        "daily",
        "leaderboard",
        "tournament",
        "challenge",
        "local",
        "board",
        "move_",
        "review",
        "stats",
        "help",
        "settings",
        "data"
    )
)]
pub async fn mancala(context: Context<'_>) -> Sent {
    send(context, Request::Menu)
}

#[poise::command(slash_command)]
async fn menu(context: Context<'_>) -> Sent {
    send(context, Request::Menu)
}

fn player(user: User) -> PlayerId {
    PlayerId(user.id.get())
}

fn setup(
    rules: Option<Choice<Rules>>,
    stones: Option<Choice<Stones>>,
    start: Option<Choice<Opening>>,
) -> Result<Setup, BadSetup> {
    Setup::new(
        or_default(rules),
        or_default(stones),
        start.map(|start| start.0),
    )
}

#[poise::command(slash_command)]
async fn play(
    context: Context<'_>,
    level: Option<Choice<Level>>,
    stones: Option<Choice<Stones>>,
    private: Option<bool>,
    start: Option<Choice<Opening>>,
    rules: Option<Choice<Rules>>,
) -> Sent {
    let visibility = match private {
        None => BoardVisibility::Default,
        Some(true) => BoardVisibility::Private,
        Some(false) => BoardVisibility::Public,
    };
    let start = Start::Ladder {
        level: level.map(|level| level.0),
        setup: setup(rules, stones, start)?,
        visibility,
    };
    send(context, Request::Start(start))
}

#[poise::command(slash_command)]
async fn learn(context: Context<'_>) -> Sent {
    send(context, Request::Learn)
}

#[poise::command(slash_command)]
async fn coach(
    context: Context<'_>,
    #[min = 1]
    #[max = 10]
    strength: Option<u8>,
    first: Option<Choice<FirstMover>>,
    start: Option<Choice<Opening>>,
    rules: Option<Choice<Rules>>,
) -> Sent {
    let start = Start::Coach {
        strength: strength.and_then(Strength::new),
        first: or_default(first),
        setup: setup(rules, None, start)?,
    };
    send(context, Request::Start(start))
}

#[poise::command(slash_command)]
async fn puzzle(context: Context<'_>, id: Option<i64>, idea: Option<Choice<Idea>>) -> Sent {
    let idea = idea.map(|idea| idea.0);
    send(context, Request::OpenPuzzle(PuzzleChoice { id, idea }))
}

#[poise::command(slash_command)]
async fn history(context: Context<'_>, member: Option<User>) -> Sent {
    send(context, Request::History(member.map(player), None))
}

#[poise::command(slash_command)]
async fn daily(context: Context<'_>) -> Sent {
    send(context, Request::Start(Start::Duel))
}

#[poise::command(slash_command)]
async fn leaderboard(context: Context<'_>, view: Option<Choice<Ranking>>) -> Sent {
    send(context, Request::Leaderboard(or_default(view), None))
}

#[poise::command(slash_command)]
async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    pace: Option<Choice<Pace>>,
    stones: Option<Choice<Stones>>,
    start: Option<Choice<Opening>>,
    rules: Option<Choice<Rules>>,
) -> Sent {
    let start = Start::Challenge {
        opponent: opponent.map(player),
        pace: or_default(pace),
        setup: setup(rules, stones, start)?,
    };
    send(context, Request::Start(start))
}

#[poise::command(
    context_menu_command = "Challenge to Mancala",
    install_context = "Guild|User",
    interaction_context = "Guild|BotDm|PrivateChannel"
)]
pub async fn challenge_member(context: Context<'_>, member: User) -> Sent {
    let start = Start::challenge(Some(player(member)), Setup::CLASSIC);
    send(context, Request::Start(start))
}

#[poise::command(slash_command)]
async fn tournament(context: Context<'_>) -> Sent {
    send(context, Request::OpenTournaments)
}

#[poise::command(slash_command)]
async fn local(
    context: Context<'_>,
    stones: Option<Choice<Stones>>,
    start: Option<Choice<Opening>>,
    rules: Option<Choice<Rules>>,
) -> Sent {
    send(
        context,
        Request::Start(Start::Local {
            setup: setup(rules, stones, start)?,
            after: None,
        }),
    )
}

#[poise::command(slash_command)]
async fn board(context: Context<'_>, #[autocomplete = "open_games"] game: Option<String>) -> Sent {
    send(context, Request::Repost { game })
}

#[poise::command(slash_command, rename = "move")]
async fn move_(
    context: Context<'_>,
    pit: Choice<Pit>,
    #[autocomplete = "open_games"] game: Option<String>,
) -> Sent {
    send(context, Request::Move { pit: pit.0, game })
}

#[poise::command(slash_command)]
async fn review(
    context: Context<'_>,
    #[autocomplete = "finished_games"] game: Option<String>,
) -> Sent {
    send(context, Request::FindReview { game })
}

#[poise::command(slash_command)]
async fn stats(context: Context<'_>, member: Option<User>) -> Sent {
    send(context, Request::Stats(member.map(player)))
}

#[poise::command(slash_command)]
async fn help(context: Context<'_>, topic: Option<Choice<Topic>>) -> Sent {
    send(context, Request::Help(or_default(topic)))
}

#[poise::command(slash_command)]
async fn settings(
    context: Context<'_>,
    sound: Option<bool>,
    #[rename = "text-board"] text_board: Option<bool>,
    challenges: Option<bool>,
    language: Option<String>,
    animate: Option<bool>,
) -> Sent {
    let language = language.as_deref().map(language_choice).transpose()?;
    let changes = [
        sound.map(Setting::Sound),
        text_board.map(Setting::TextBoard),
        challenges.map(Setting::Challenges),
        language.map(Setting::Language),
        animate.map(|on| Setting::Animate(Some(on))),
    ];
    send(
        context,
        Request::Settings(changes.into_iter().flatten().collect()),
    )
}

#[poise::command(slash_command)]
async fn data(context: Context<'_>, action: Choice<DataAction>) -> Sent {
    let request = match action.0 {
        DataAction::Export => Request::Export,
        DataAction::Erase => Request::AskToErase,
    };
    send(context, request)
}
