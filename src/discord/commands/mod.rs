//! The slash commands. Each only turns its options into a [`Request`]; their words are in
//! `assets/locales/`.

mod admin;
mod choices;
mod mancala;
mod register;
mod suggest;
mod words;

use std::convert::Infallible;
use std::sync::Arc;

use poise::{FrameworkError, FrameworkOptions};

pub use self::register::{register, register_later, registered};
pub use self::words::described_commands;
use super::Bot;
use super::answers::incoming;
use crate::app::{Request, SystemRefusal};

pub type Commands = FrameworkOptions<Arc<Bot>, Infallible>;
type Command = poise::Command<Arc<Bot>, Infallible>;
type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Infallible>;
type Sent = Result<(), Infallible>;

pub fn options() -> Commands {
    FrameworkOptions {
        commands: all(),
        on_error: |error| Box::pin(async move { on_error(error) }),
        ..FrameworkOptions::default()
    }
}

fn all() -> Vec<Command> {
    let mut commands = vec![
        mancala::mancala(),
        admin::mancala_admin(),
        mancala::challenge_member(),
    ];
    poise::set_qualified_names(&mut commands);
    commands
}

fn send(context: Context<'_>, request: Request) -> Sent {
    send_or_refuse(context, Ok(request))
}

fn send_or_refuse(context: Context<'_>, request: Result<Request, SystemRefusal>) -> Sent {
    incoming::on_command(context.data(), context.interaction, request);
    Ok(())
}

/// Answers a command that poise rejected. poise would leave some unanswered, and show raw errors
/// for the rest.
fn on_error(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, interaction) = match (&error, error.ctx()) {
        (
            FrameworkError::UnknownInteraction {
                framework,
                interaction,
                ..
            },
            _,
        ) => (framework.user_data, *interaction),
        (_, Some(poise::Context::Application(context))) => (context.data(), context.interaction),
        _ => return,
    };
    tracing::warn!(
        "could not make sense of a /{} command",
        interaction.data.name
    );
    let panicked = matches!(error, FrameworkError::CommandPanic { .. });
    let refusal = if panicked {
        SystemRefusal::Bug
    } else {
        SystemRefusal::UnknownCommand
    };
    incoming::on_command(bot, interaction, Err(refusal));
}
