//! A page that is signed in: what it asks for, and the changes that it is told of.

use std::future::pending;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, interval_at};

use super::Site;
use super::follow::{self, KnownGames};
use super::protocol::{Call, ClientMessage, ServerMessage};
use super::socket::{Closed, Hello, Socket};
use crate::app::{
    BoardAccess, Caller, LanguageChoice, Page, Pending, Reply, Request, Secret, Setting,
    SystemRefusal, Watched,
};
use crate::game::{Game, Locale};
use crate::service::Pool;
use crate::view::Language;
use crate::view::web::data::{Body, ScreenData};
use crate::view::web::{self, Content, Goodbye, Viewer, Words};

/// Tunnels drop a socket that is idle for long.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(10);

struct OpenPage<'a> {
    site: &'a Site,
    socket: &'a mut Socket,
    secret: Secret,
    caller: Caller,
    /// The locale of the words that the page has been sent.
    locale: Option<Locale>,
    animates: bool,
    offered: Offered,
    shown: Option<Shown>,
    /// The solver's work that the screen is waiting for.
    pending: Option<Pending>,
    known_games: Option<KnownGames>,
    calls: Vec<Call>,
}

/// The requests that the page may press. Discord vouches for a button's id, but a page could send any.
#[derive(Default)]
struct Offered {
    screen: Vec<Request>,
    /// A press may cross with a rival's move, and its flow then says that it is outdated.
    screen_before: Vec<Request>,
    dialog: Vec<Request>,
}

struct Shown {
    page: Page,
    /// The screen as it was sent, but for any question, which a refresh alone must not take away.
    data: ScreenData,
    /// The changes to its game, if it has one.
    changes: Option<watch::Receiver<u64>>,
    /// The number of its reply. That transaction's own change is no news.
    number: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// The page asked, and waits for an answer.
    Asked,
    /// Something may have changed. Only a screen that differs is sent, and never a refusal.
    Refresh,
}

pub async fn run(site: &Site, socket: &mut Socket, hello: Hello) -> Result<(), Closed> {
    let Hello {
        caller,
        secret,
        address,
    } = hello;
    let player = caller.player;
    let mut sign_ins = site.service.app.watch(Watched::SignIns(player));
    let mut games = site.service.app.watch(Watched::GamesOf(player));
    // Either may have changed just before its subscription.
    sign_ins.mark_changed();
    games.mark_changed();
    let animates = site
        .service
        .read(Pool::SignIns, move |app| app.animates_for(player));
    let mut page = OpenPage {
        animates: animates.await.map_err(|_| Closed)?,
        site,
        socket,
        secret,
        caller,
        locale: None,
        offered: Offered::default(),
        shown: None,
        pending: None,
        known_games: None,
        calls: Vec::new(),
    };
    page.socket.send(&ServerMessage::Welcome).await?;
    page.open(&address.unwrap_or_else(|| Request::Menu.id()))
        .await?;

    let mut heartbeats = interval_at(Instant::now() + HEARTBEAT_EVERY, HEARTBEAT_EVERY);
    loop {
        tokio::select! {
            biased;
            () = site.service.stopping.cancelled() => return Err(Closed),
            _ = sign_ins.changed() => page.check_sign_in().await?,
            _ = heartbeats.tick() => page.on_heartbeat().await?,
            message = page.socket.receive() => page.handle(message?).await?,
            () = game_changes(&mut page.shown) => page.refresh_screen().await?,
            _ = games.changed() => page.follow_member().await?,
            request = solver_finishes(&page.pending) => {
                page.pending = None;
                page.refresh(request).await?;
            }
        }
    }
}

async fn game_changes(shown: &mut Option<Shown>) {
    if let Some(Shown {
        changes: Some(changes),
        number,
        ..
    }) = shown
    {
        while changes.changed().await.is_ok() {
            if *changes.borrow_and_update() != *number {
                return;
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
    fn locale(&self) -> &Locale {
        self.locale.as_ref().unwrap_or(&self.caller.locale)
    }

    fn shown_game(&self) -> Option<&Game> {
        match &self.shown.as_ref()?.page {
            Page::Board(board) => Some(&board.named.game),
            _ => None,
        }
    }

    async fn check_sign_in(&mut self) -> Result<(), Closed> {
        match self.site.caller(&self.secret, &self.caller.locale).await {
            Ok(None) => {
                self.socket
                    .refuse(self.site.view(self.locale()), Goodbye::NotSignedIn)
                    .await
            }
            // The page connects again, with what its member may now reach.
            Ok(Some(caller)) if caller.server != self.caller.server => Err(Closed),
            Ok(Some(_)) | Err(_) => Ok(()),
        }
    }

    /// Refreshes what changes with no transaction to say so: a clock that an outage stops or that
    /// has run out, the day's duel, and an analysis whose search another tab has replaced.
    async fn on_heartbeat(&mut self) -> Result<(), Closed> {
        self.check_sign_in().await?;
        self.socket
            .send_heartbeat(self.site.service.app.now().0)
            .await?;
        let has_clock = self
            .shown_game()
            .is_some_and(|game| game.is_between_members() && !game.is_over());
        let is_live = self.shown.as_ref().is_some_and(|shown| match &shown.page {
            Page::Menu(_) | Page::Tournament(_) => true,
            Page::Analysis(analysis) => analysis.is_working || analysis.values.is_err(),
            _ => false,
        });
        if has_clock || is_live {
            self.refresh_screen().await?;
        }
        Ok(())
    }

    async fn handle(&mut self, message: ClientMessage) -> Result<(), Closed> {
        match message {
            ClientMessage::Hello { .. } => self.socket.close_for("a second hello").await,
            ClientMessage::Ping => {
                self.socket
                    .send_heartbeat(self.site.service.app.now().0)
                    .await
            }
            ClientMessage::Open { address } => self.open(&address).await,
            ClientMessage::Press { action } => {
                let Offered {
                    screen,
                    screen_before,
                    dialog,
                } = &self.offered;
                let is_offered = |request: &Request| {
                    [screen, screen_before, dialog]
                        .iter()
                        .any(|requests| requests.contains(request))
                };
                self.answer(Request::from_id(&action).filter(is_offered))
                    .await
            }
            ClientMessage::SetLanguage { tag } => {
                let chosen = tag.as_deref().and_then(Language::find);
                let language = chosen.map_or(LanguageChoice::Automatic, |language| {
                    LanguageChoice::Fixed(language.locale())
                });
                self.answer(Some(Request::Settings(vec![Setting::Language(language)])))
                    .await
            }
        }
    }

    async fn open(&mut self, address: &str) -> Result<(), Closed> {
        self.answer(Request::from_id(address).filter(Request::is_address))
            .await
    }

    /// Answers a request, or with `None` refuses one that the page may not make. A refusal leaves the
    /// screen as it is, and a page that has none yet gets home.
    async fn answer(&mut self, request: Option<Request>) -> Result<(), Closed> {
        let reply = match request {
            Some(request) => match self.site.service.admit_member(&self.caller, &request) {
                Ok(_permit) => {
                    self.site.service.metrics.web_presses.inc();
                    self.ask(request).await
                }
                Err(refusal) => self.refusal(refusal),
            },
            None => self.refusal(SystemRefusal::UnknownAddress),
        };
        match reply.page {
            Page::SignedOut => return self.check_sign_in().await,
            Page::Erased => self.refresh(Request::Menu).await?,
            Page::ShareQueued => self.refresh_screen().await?,
            Page::Refusal(_) if self.shown.is_none() => self.refresh(Request::Menu).await?,
            _ => {}
        }
        self.show(reply, Cause::Asked).await
    }

    /// Shows what the page did not ask for, so it does not count against the member's limits.
    async fn refresh(&mut self, request: Request) -> Result<(), Closed> {
        let reply = self.ask(request).await;
        self.show(reply, Cause::Refresh).await
    }

    async fn refresh_screen(&mut self) -> Result<(), Closed> {
        match self
            .shown
            .as_ref()
            .and_then(|shown| Request::from_id(&shown.data.address))
        {
            Some(address) => self.refresh(address).await,
            None => Ok(()),
        }
    }

    /// Acts on a change to any of the member's games.
    async fn follow_member(&mut self) -> Result<(), Closed> {
        let reply = self.ask(Request::Menu).await;
        let (Page::Menu(menu), Some(shown)) = (&reply.page, &self.shown) else {
            return Ok(());
        };
        let is_home = matches!(shown.page, Page::Menu(_));
        let known = self.known_games.get_or_insert_with(|| KnownGames::of(menu));
        if let Some(next) = known.next_after(&shown.page, menu) {
            let board = self.ask(Request::Watch(next)).await;
            // A tournament's game cannot be played until its message is posted, which is another change.
            if matches!(&board.page, Page::Board(page) if matches!(page.access, BoardAccess::Play(_)))
            {
                self.show(board, Cause::Refresh).await?;
            }
        }
        let calls = follow::calls(self.site.view(&reply.locale), menu);
        if calls != self.calls {
            self.calls.clone_from(&calls);
            self.socket.send(&ServerMessage::Calls { calls }).await?;
        }
        if is_home {
            self.show(reply, Cause::Refresh).await?;
        }
        Ok(())
    }

    async fn ask(&mut self, request: Request) -> Reply {
        // A player who reconnects must get their board back at once, since a clock may be running.
        let pool = if self.shown.is_none() && matches!(request, Request::Watch(_)) {
            Pool::SignIns
        } else {
            Pool::for_page(self.caller.player, self.shown_game(), &request)
        };
        let reply = self.site.service.ask(pool, &self.caller, request).await;
        reply.unwrap_or_else(|error| self.refusal(error.into()))
    }

    fn refusal(&self, refusal: SystemRefusal) -> Reply {
        Reply::refusal(refusal, self.locale().clone())
    }

    async fn show(&mut self, reply: Reply, cause: Cause) -> Result<(), Closed> {
        let view = self.site.view(&reply.locale);
        if self.locale.as_ref() != Some(&reply.locale) {
            self.locale = Some(reply.locale.clone());
            let words = Box::new(Words::new(view, self.site.is_local()));
            self.socket.send(&ServerMessage::Words { words }).await?;
        }
        let viewer = Viewer {
            player: self.caller.player,
            clocks_are_stopped: !self.site.service.app.health().serves(self.caller.server),
        };
        match web::render(view, viewer, &reply.page) {
            (Content::Screen(screen), requests) => {
                if !self.remember(reply, &screen) && cause == Cause::Refresh {
                    return Ok(());
                }
                self.offered.screen_before = std::mem::replace(&mut self.offered.screen, requests);
                let (animates, now) = (self.animates, view.now.0);
                self.socket
                    .send(&ServerMessage::Screen {
                        screen,
                        animates,
                        now,
                    })
                    .await
            }
            (Content::Dialog(..), _) if cause == Cause::Refresh => Ok(()),
            (Content::Dialog(dialog, download), requests) => {
                self.offered.dialog = requests;
                self.socket.send(&ServerMessage::Dialog { dialog }).await?;
                match download {
                    Some(download) => self.socket.send_file(download.bytes).await,
                    None => Ok(()),
                }
            }
        }
    }

    /// Records the screen, and arranges to hear of whatever will change it. Returns whether it differs
    /// from the one before.
    fn remember(&mut self, reply: Reply, screen: &ScreenData) -> bool {
        let mut data = screen.clone();
        if let Body::Game(game) = &mut data.body {
            game.question = None;
        }
        let before = self.shown.take();
        let differs = before.as_ref().is_none_or(|before| before.data != data);
        let mut changes = before
            .filter(|before| before.data.place == data.place)
            .and_then(|before| before.changes);
        self.pending = reply.pending;
        match &reply.page {
            Page::Board(board) => {
                let id = board.named.game.id;
                changes.get_or_insert_with(|| {
                    let mut changes = self.site.service.app.watch(Watched::Game(id));
                    // A rival or the solver may have moved between the reply and this subscription.
                    changes.mark_changed();
                    changes
                });
                // The solver's work on a game is a change to it like any other.
                self.pending = None;
                if let Some(known) = &mut self.known_games {
                    known.add(id);
                }
            }
            Page::Settings(settings) => self.animates = settings.preferences.animates_teaching(),
            _ => {}
        }
        self.shown = Some(Shown {
            page: reply.page,
            data,
            changes,
            number: reply.number,
        });
        differs
    }
}
