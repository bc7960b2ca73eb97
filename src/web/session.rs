//! A page that is signed in: what it asks for, and the changes that it is told of.

use std::future::pending;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, interval_at};

use super::protocol::{ClientMessage, ServerMessage, Words};
use super::screen::{self, Viewer};
use super::socket::{Closed, Socket};
use super::{Site, address};
use crate::app::{
    Caller, LanguageChoice, Page, Pending, Reply, Request, Secret, Session, Setting, SystemRefusal,
    Watched,
};
use crate::game::{Game, GameId, Locale};
use crate::service::Pool;
use crate::view::Language;
use crate::view::say;

/// Tunnels drop a socket that is idle for long.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(10);

struct OpenPage<'a> {
    site: &'a Site,
    socket: &'a mut Socket,
    secret: Secret,
    caller: Caller,
    /// The locale of the words that the page has been sent.
    locale: Option<Locale>,
    offered: Offered,
    watched: Option<WatchedGame>,
    /// The solver's work that the screen is waiting for.
    pending: Option<Pending>,
}

/// The requests that the page may press. Discord vouches for a button's id, but a page could send any.
#[derive(Default)]
struct Offered {
    screen: Vec<Request>,
    /// A press may cross with a rival's move, and its flow then says that it is outdated.
    screen_before: Vec<Request>,
    notice: Vec<Request>,
}

struct WatchedGame {
    /// The game as it was last shown.
    shown: Game,
    changes: watch::Receiver<u64>,
    /// The number of the reply that last showed it. That transaction's own change is no news.
    shown_by: u64,
}

pub async fn run(
    site: &Site,
    socket: &mut Socket,
    session: Session,
    address: Option<String>,
) -> Result<(), Closed> {
    let Session { secret, caller } = session;
    let game = caller.linked_game;
    let mut sign_ins = site.service.app.watch(Watched::SignIns(caller.player));
    // The member may have signed out just before that subscription.
    sign_ins.mark_changed();
    socket
        .send(&ServerMessage::Welcome {
            secret: secret.0.clone(),
        })
        .await?;
    let mut page = OpenPage {
        site,
        socket,
        secret,
        caller,
        locale: None,
        offered: Offered::default(),
        watched: None,
        pending: None,
    };
    let first = address
        .as_deref()
        .and_then(address::parse)
        .or(game.map(Request::Watch));
    page.open(first.unwrap_or(Request::Menu)).await?;

    let mut heartbeats = interval_at(Instant::now() + HEARTBEAT_EVERY, HEARTBEAT_EVERY);
    loop {
        tokio::select! {
            biased;
            () = site.service.stopping.cancelled() => return Err(Closed),
            _ = sign_ins.changed() => page.check_sign_in().await?,
            _ = heartbeats.tick() => {
                page.check_sign_in().await?;
                page.socket.send_heartbeat().await?;
            }
            message = page.socket.receive() => page.handle(message?).await?,
            game = next_change(&mut page.watched) => page.refresh_game(game).await?,
            request = solver_finishes(&page.pending) => {
                page.pending = None;
                page.refresh(request).await?;
            }
        }
    }
}

async fn next_change(watched: &mut Option<WatchedGame>) -> GameId {
    if let Some(game) = watched {
        while game.changes.changed().await.is_ok() {
            if *game.changes.borrow_and_update() != game.shown_by {
                return game.shown.id;
            }
        }
    }
    pending().await
}

async fn solver_finishes(work: &Option<Pending>) -> Request {
    let Some(Pending { done, then }) = work else {
        return pending().await;
    };
    done.wait().await;
    then.clone()
}

impl OpenPage<'_> {
    async fn check_sign_in(&mut self) -> Result<(), Closed> {
        match self.site.owner_of(&self.secret).await {
            Ok(None) => {
                self.socket
                    .refuse_link(
                        self.site,
                        self.locale.as_ref().unwrap_or(&self.caller.locale),
                    )
                    .await
            }
            Ok(Some(_)) | Err(_) => Ok(()),
        }
    }

    async fn handle(&mut self, message: ClientMessage) -> Result<(), Closed> {
        match message {
            ClientMessage::Hello { .. } => self.socket.close_for("a second hello").await,
            ClientMessage::Open { address } => {
                self.open(address::parse(&address).unwrap_or(Request::Menu))
                    .await
            }
            ClientMessage::Press { action } => {
                let Offered {
                    screen,
                    screen_before,
                    notice,
                } = &self.offered;
                let is_offered = |request: &Request| {
                    [screen, screen_before, notice]
                        .iter()
                        .any(|requests| requests.contains(request))
                };
                match Request::from_id(&action).filter(is_offered) {
                    Some(request) => self.answer(request).await,
                    None => {
                        let refusal = self.refusal(SystemRefusal::UnknownButton);
                        self.show(refusal).await
                    }
                }
            }
            ClientMessage::SetLanguage { tag } => {
                let chosen = tag.as_deref().and_then(Language::find);
                let language = chosen.map_or(LanguageChoice::Automatic, |language| {
                    LanguageChoice::Fixed(language.locale())
                });
                self.answer(Request::Settings(vec![Setting::Language(language)]))
                    .await
            }
        }
    }

    /// Opens an address. If that is refused, the menu stands behind the refusal.
    async fn open(&mut self, address: Request) -> Result<(), Closed> {
        // A refused step of a review leaves the review on show.
        let has_screen_behind = self.locale.is_some() && matches!(address, Request::Review(..));
        let reply = self.ask_within_limits(address).await;
        if address::of(&reply.page).is_none() && !has_screen_behind {
            self.refresh(Request::Menu).await?;
        }
        self.show(reply).await
    }

    async fn answer(&mut self, request: Request) -> Result<(), Closed> {
        let reply = self.ask_within_limits(request).await;
        let has_erased = matches!(reply.page, Page::Erased);
        if has_erased {
            self.refresh(Request::Menu).await?;
        }
        self.show(reply).await
    }

    async fn ask_within_limits(&mut self, request: Request) -> Reply {
        match self.site.service.admit_member(&self.caller, &request) {
            Ok(_permit) => {
                self.site.service.metrics.web_presses.inc();
                self.ask(request).await
            }
            Err(refusal) => self.refusal(refusal),
        }
    }

    /// Shows what the page did not ask for, so it does not count against the member's limits.
    async fn refresh(&mut self, request: Request) -> Result<(), Closed> {
        let reply = self.ask(request).await;
        self.show(reply).await
    }

    async fn refresh_game(&mut self, id: GameId) -> Result<(), Closed> {
        let reply = self.ask(Request::Watch(id)).await;
        match (&reply.page, &self.watched) {
            (Page::Board(board), Some(game)) if board.named.game == game.shown => Ok(()),
            _ => self.show(reply).await,
        }
    }

    async fn ask(&mut self, request: Request) -> Reply {
        let is_first_screen = self.locale.is_none();
        // A player who reconnects must get their board back at once, since a clock may be running.
        let pool = if is_first_screen && matches!(request, Request::Watch(_)) {
            Pool::SignIns
        } else {
            let shown = self.watched.as_ref().map(|game| &game.shown);
            Pool::for_page(self.caller.player, shown, &request)
        };
        let reply = self.site.service.ask(pool, &self.caller, request).await;
        reply.unwrap_or_else(|error| self.refusal(error.into()))
    }

    fn refusal(&self, refusal: SystemRefusal) -> Reply {
        let locale = self.locale.as_ref().unwrap_or(&self.caller.locale);
        Reply::refusal(refusal, locale.clone())
    }

    async fn show(&mut self, reply: Reply) -> Result<(), Closed> {
        if self.locale.as_ref() != Some(&reply.locale) {
            self.send_words(reply.locale.clone()).await?;
        }
        let viewer = Viewer {
            player: self.caller.player,
            is_local: self.site.is_local(),
        };
        let rendered = screen::render(self.site.view(&reply.locale), viewer, &reply.page);
        if let ServerMessage::Screen { .. } = rendered.message {
            let before = std::mem::take(&mut self.offered);
            self.offered = Offered {
                screen: rendered.requests,
                screen_before: before.screen,
                notice: before.notice,
            };
            self.follow(reply);
        } else {
            self.offered.notice = rendered.requests;
        }
        self.socket.send(&rendered.message).await?;
        match rendered.download {
            Some(download) => self.socket.send_file(download.bytes).await,
            None => Ok(()),
        }
    }

    /// Arranges to hear of whatever will change this reply's screen.
    fn follow(&mut self, reply: Reply) {
        let Page::Board(board) = &reply.page else {
            (self.watched, self.pending) = (None, reply.pending);
            return;
        };
        // The solver's work on a game is a change to it like any other.
        self.pending = None;
        let shown = board.named.game.clone();
        match &mut self.watched {
            Some(game) if game.shown.id == shown.id => {
                (game.shown, game.shown_by) = (shown, reply.number)
            }
            _ => {
                let mut changes = self.site.service.app.watch(Watched::Game(shown.id));
                // A rival or the solver may have moved between the reply and this subscription.
                changes.mark_changed();
                self.watched = Some(WatchedGame {
                    shown,
                    changes,
                    shown_by: reply.number,
                });
            }
        }
    }

    async fn send_words(&mut self, locale: Locale) -> Result<(), Closed> {
        let view = self.site.view(&locale);
        let offline = if self.site.is_local() {
            say!(view, "web-offline-locally")
        } else {
            say!(view, "web-offline")
        };
        let words = Words {
            language: view.language.locale().0,
            menu: say!(view, "button-menu").plain(),
            sound: say!(view, "web-sound").plain(),
            close: say!(view, "web-close").plain(),
            copy: say!(view, "web-copy").plain(),
            copied: say!(view, "web-copied").plain(),
            offline: offline.plain(),
        };
        self.locale = Some(locale);
        self.socket.send(&ServerMessage::Words { words }).await
    }
}
