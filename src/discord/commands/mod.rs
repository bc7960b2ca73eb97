//! The slash commands. Each only turns its options into a [`Request`]; their words are in
//! `assets/locales/`.

mod admin;
mod choices;
mod mancala;
mod register;
mod suggest;
mod words;

use std::sync::Arc;

use poise::{FrameworkError, FrameworkOptions};

pub use self::register::{register, register_later, registered};
pub use self::words::described_commands;
use super::Bot;
use super::answers::incoming;
use crate::app::{Refusal, Request, SystemRefusal};

pub type Commands = FrameworkOptions<Arc<Bot>, Refused>;
type Command = poise::Command<Arc<Bot>, Refused>;
type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Refused>;
type Sent = Result<(), Refused>;

/// A command whose options make no request. poise hands it to [`on_error`].
#[derive(Debug, thiserror::Error)]
#[error("a command's options were refused")]
pub struct Refused(Refusal);

impl<R: Into<Refusal>> From<R> for Refused {
    fn from(refusal: R) -> Refused {
        Refused(refusal.into())
    }
}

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
    incoming::on_command(context.data(), context.interaction, Ok(request));
    Ok(())
}

/// Answers a command that poise rejected. poise would leave some unanswered, and show raw errors
/// for the rest.
fn on_error(error: FrameworkError<'_, Arc<Bot>, Refused>) {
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
    let refusal = match &error {
        FrameworkError::Command { error, .. } => error.0.clone(),
        FrameworkError::CommandPanic { .. } => SystemRefusal::Bug.into(),
        _ => SystemRefusal::UnknownCommand.into(),
    };
    if let Refusal::System(_) = refusal {
        tracing::warn!(
            "could not make sense of a /{} command",
            interaction.data.name
        );
    }
    incoming::on_command(bot, interaction, Err(refusal));
}
