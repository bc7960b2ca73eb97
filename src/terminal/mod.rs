//! The terminal front end: a prompt over the same requests and screens as Discord.

mod ansi;
mod display;
mod files;
pub mod input;
mod pager;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::runtime::{Builder, Runtime};

use self::input::Input;
use self::pager::Pager;
use crate::app::{App, Caller, GameList, Page, Placement, Reply, Request, SendResult, Start};
use crate::game::Locale;
use crate::render::Picture;
use crate::service::{MessageUpdate, Responder, Service, ServiceError};
use crate::store::StoreError;
use crate::view::terminal::{Notice, notice};
use crate::view::{self, Button, Host, Language, Screen, Text, View, say};

/// The longest line that is read. A position or a command takes under a hundred bytes.
pub const MAX_LINE_BYTES: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum InputLine {
    Text(String),
    TooLong,
}

pub struct Options<'a> {
    /// What to open first, as if it had been typed.
    pub opening: &'a str,
    pub picture: Option<&'a Path>,
    /// The database, if it has only just been made.
    pub new_save_file: Option<&'a Path>,
}

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Service(#[from] ServiceError),
    #[error("could not write {}: {}. Your game is saved; choose a folder that exists and can be written", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("{} is another kind of file, and was left as it is. Give the name of a new file", .0.display())]
    OtherKindOfFile(PathBuf),
    #[error("{0}")]
    Words(String),
    #[error(transparent)]
    Terminal(#[from] io::Error),
}

struct Terminal<'a> {
    service: &'a Service,
    runtime: &'a Runtime,
    /// Why the last reply could not be shown, if it could not.
    failure: Option<TerminalError>,
    caller: Caller,
    language: Language,
    picture: Option<&'a Path>,
    pager: Pager,
    /// The latest board, whose buttons stay usable behind other screens.
    board: Shown,
    /// The screen just shown, if that was not a board.
    overlay: Shown,
}

/// A screen that has been printed.
#[derive(Default)]
struct Shown {
    text: String,
    buttons: Vec<Button>,
}

/// Plays until the input ends.
pub fn run(
    app: Arc<App>,
    options: Options,
    lines: impl Iterator<Item = io::Result<InputLine>>,
) -> Result<(), TerminalError> {
    if let Some(path) = options.picture {
        files::refuse_other_kind(path, files::PNG_START)?;
    }
    let supported = sys_locale::get_locales().find(|tag| Language::find(tag).is_some());
    let locale = Locale(supported.unwrap_or_default());
    let caller = Caller::local(String::new(), locale);
    let runtime = Builder::new_current_thread().enable_time().build()?;
    let service = Service::new(app.clone(), runtime.handle().clone(), 0);
    let mut terminal = Terminal {
        service: &service,
        runtime: &runtime,
        failure: None,
        language: Language::of(&app.language_of(&caller)?),
        caller,
        picture: options.picture,
        pager: Pager::new(),
        board: Shown::default(),
        overlay: Shown::default(),
    };

    let first = match input::parse(options.opening, terminal.language, &[]) {
        Ok(Input::Nothing) => Input::Request(terminal.resume_or_start()?),
        Ok(Input::Quit) => return Ok(()),
        Ok(input) => input,
        Err(problem) => {
            return Err(TerminalError::Words(
                notice(terminal.view(), &problem).plain(),
            ));
        }
    };
    if let Some(path) = options.new_save_file {
        let path = path.display().to_string();
        terminal.say(say!(terminal.view(), "terminal-new-save-file", path));
    }
    terminal.say(say!(terminal.view(), "terminal-hint"));
    terminal.answer(first)?;
    terminal.prompt()?;

    for line in lines {
        let input = match line? {
            InputLine::Text(text) => input::parse(
                &text,
                terminal.language,
                &[&terminal.overlay.buttons, &terminal.board.buttons],
            ),
            InputLine::TooLong => Err(Notice::LineTooLong(MAX_LINE_BYTES)),
        };
        if input != Ok(Input::Nothing) {
            terminal.pager.drop_unread();
        }
        match input {
            Ok(Input::Quit) => break,
            Ok(input) => terminal.answer(input)?,
            Err(Notice::QuestionWaits) => terminal.ask_again(),
            Err(problem) => terminal.say(notice(terminal.view(), &problem)),
        }
        terminal.prompt()?;
    }
    terminal.pager.drop_unread();
    terminal.pager.add("");
    terminal.say(say!(terminal.view(), "terminal-goodbye"));
    Ok(terminal.pager.write_all()?)
}

impl Responder for Terminal<'_> {
    async fn show(&mut self, reply: Reply, _: Option<MessageUpdate>) -> SendResult {
        self.failure = self.print(reply).err();
        match self.failure {
            None => SendResult::Sent(None),
            Some(_) => SendResult::Unavailable,
        }
    }
}

impl Terminal<'_> {
    fn view(&self) -> View<'static> {
        View {
            language: self.language,
            host: Host::default(),
            now: self.service.app.now(),
        }
    }

    fn resume_or_start(&self) -> Result<Request, StoreError> {
        Ok(
            match self
                .service
                .app
                .suggest_games(&self.caller, GameList::Open)?
                .pop()
            {
                Some(latest) => Request::Repost {
                    game: Some(latest.named.game.id.to_string()),
                },
                None => Request::Start(Start::ladder(None)),
            },
        )
    }

    fn say(&mut self, text: Text) {
        self.pager.add(&text.plain());
    }

    fn ask_again(&mut self) {
        self.say(notice(self.view(), &Notice::QuestionWaits));
        self.pager.add("");
        if input::is_question(&self.overlay.buttons) {
            self.pager.add(&self.overlay.text);
        } else {
            self.overlay = Shown::default();
            self.pager.add(&self.board.text);
        }
    }

    fn prompt(&mut self) -> io::Result<()> {
        self.pager
            .write_page(&say!(self.view(), "terminal-more").plain())
    }

    fn answer(&mut self, input: Input) -> Result<(), TerminalError> {
        match input {
            Input::Nothing | Input::Quit => Ok(()),
            Input::Request(request) => self.send(&request),
            Input::Refused(bad) => self.print(Reply::refusal(bad, self.language.locale())),
        }
    }

    fn send(&mut self, request: &Request) -> Result<(), TerminalError> {
        let (service, caller) = (self.service, self.caller.clone());
        self.runtime.block_on(async {
            let mut admission = match service.admit(&caller, request) {
                Ok(admission) => admission,
                Err(refusal) => return self.print(Reply::refusal(refusal, self.language.locale())),
            };
            // The terminal has no channel to post in.
            let no_post = |_| async { SendResult::Unavailable };
            let reply = service
                .decide(&mut admission, &caller, request.clone(), no_post)
                .await?;
            service.respond(&caller, reply, self).await;
            self.failure.take().map_or(Ok(()), Err)
        })
    }

    fn print(&mut self, reply: Reply) -> Result<(), TerminalError> {
        self.language = Language::of(&self.service.app.language_of(&self.caller)?);
        let is_board = matches!(
            reply.page,
            Page::Board(_) | Page::Lesson(_) | Page::Puzzle(_)
        );

        // The English words can always be typed too.
        let in_english = view::screen(
            View {
                language: Language::english(),
                ..self.view()
            },
            reply.page.clone(),
        )
        .with_menu_as_buttons();
        let screen = view::screen(self.view(), reply.page).with_menu_as_buttons();
        let shown = Shown {
            text: display::screen(self.view(), &screen, pager::width()),
            buttons: [screen.rows.concat(), in_english.rows.concat()].concat(),
        };
        self.pager.add("");
        self.pager.add(&shown.text);
        // A question with a screen of its own is over once the player answers, or turns to something else.
        if is_board || input::is_question(&self.overlay.buttons) {
            self.overlay = Shown::default();
        }
        if is_board {
            self.board = shown;
        } else if !shown.buttons.is_empty() || reply.placement == Placement::Update {
            self.overlay = shown;
        }
        if screen.bell {
            self.pager.ring()?;
        }
        self.save_files(&screen.still())?;
        // Flush now, since no prompt follows while the solver is working.
        if reply.pending.is_some() {
            self.pager.write_all()?;
        }
        Ok(())
    }

    fn save_files(&mut self, screen: &Screen) -> Result<(), TerminalError> {
        if let Some(download) = &screen.download {
            self.save_and_tell(Path::new(download.name), &download.bytes)?;
        }
        if let Some(image) = &screen.image {
            match (&image.picture, self.picture) {
                (Picture::Replay(..), path) => {
                    let path = path
                        .unwrap_or(Path::new("mancala-replay"))
                        .with_extension("gif");
                    self.save_and_tell(&path, &image.encode())?;
                }
                (Picture::Board(_) | Picture::Chart(..), Some(path)) => {
                    files::save(path, &image.encode())?
                }
                (Picture::Board(_) | Picture::Chart(..), None)
                | (Picture::BeforeAndAfter(_) | Picture::LastTurn(..) | Picture::Animated(..), _) =>
                    {}
            }
        }
        Ok(())
    }

    fn save_and_tell(&mut self, path: &Path, bytes: &[u8]) -> Result<(), TerminalError> {
        files::save(path, bytes)?;
        let path = path.display().to_string();
        self.say(say!(self.view(), "terminal-saved-as", path));
        Ok(())
    }
}
