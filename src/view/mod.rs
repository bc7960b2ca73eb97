//! Pages as screens. A view has no database and cannot fail.
//!
//! Every word comes from `assets/locales/`. A screen's text is a list of [`Span`]s, not markup.

/// Returns the message with this id, in the view's language. The compiler checks the id and the
/// variables. As in `format!`, a variable `name` is short for `name = name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($view:expr, $id:literal $(, $attribute:literal)?) => {{
        let message = i18n_embed_fl::fl!($view.language.messages(), $id $(, $attribute)?);
        $crate::view::Variables::new($view).fill(&message)
    }};
    ($view:expr, $id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        use $crate::view::{Variable, Variables};
        let mut variables = Variables::new($view);
        let message = i18n_embed_fl::fl!(
            $view.language.messages(),
            $id $(, $name = Variable::bind(say!(@value $name $($value)?), &mut variables))+
        );
        variables.fill(&message)
    }};
}

pub(crate) use say;

/// Joins its arguments into one [`Text`].
macro_rules! text {
    ($($part:expr),+ $(,)?) => {{
        let mut text = $crate::view::Text::default();
        $(text.push($part);)+
        text
    }};
}

mod account;
mod admin;
mod avalanche;
mod duel;
mod learning;
mod paging;
mod play;
mod refusal;
mod screen;
pub mod terminal;
mod text;
mod tournament;
pub mod web;

use self::account::{data, history, leaderboard, menu, settings, sign_in, stats, subscription};
use self::learning::{help, lesson, puzzle, review};
pub use self::play::game_list::suggestion;
use self::play::{board, challenge, pings};
pub use self::screen::{Button, Download, Screen, SelectMenu, Style};
pub use self::text::commands;
pub use self::text::language::Language;
pub use self::text::spans::{Icon, Span, Text};
pub(crate) use self::text::template::{Variable, Variables};
pub use self::tournament::title as tournament_title;
use crate::app::{Page, SystemRefusal};
use crate::game::Timestamp;

/// How, where and when a page is being shown.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub language: Language,
    pub host: Host<'a>,
    pub now: Timestamp,
}

/// What screens say about this copy of the bot.
#[derive(Clone, Copy, Default)]
pub struct Host<'a> {
    /// The link that adds the bot to a server, if the front end has one.
    pub invite_link: Option<&'a str>,
    /// How members reach whoever runs it.
    pub contact: Option<&'a str>,
    pub makes_daily_backups: bool,
    /// The address of the live board, if the bot serves one.
    pub web_url: Option<&'a str>,
}

/// Why Discord would take a message only without its files.
#[derive(Clone, Copy, Debug)]
pub enum FilesRefused {
    TooLarge,
    Forbidden,
    /// Uploads have been failing or waiting for too long.
    Delayed,
}

pub fn screen(view: View, page: Page) -> Screen {
    match page {
        Page::MoreMenu(page) => menu::more(view, &page),
        Page::AvalancheMenu(page) => avalanche::menu(view, &page),
        Page::ChallengeMenu => menu::challenge(view),
        Page::LessonList(progress) => lesson::list(view, progress),
        Page::SharedPuzzle(page) => puzzle::shared(view, &page),
        Page::Lesson(page) => lesson::screen(view, &page),
        Page::Puzzle(page) => puzzle::screen(view, &page),
        Page::History(page) => history::screen(view, &page),
        Page::BestLine(page) => review::best_line(view, &page),
        Page::LastTurn(named) => board::last_turn(view, &named),
        Page::Rules(example) => help::rules(view, example),
        Page::Menu(page) => menu::screen(view, &page),
        Page::Board(page) => board::screen(view, &page),
        Page::MovedBoard(_, location) => board::moved(view, &location),
        Page::BoardStays(location, reason) => board::stays(view, &location, reason),
        Page::Challenge(page) => challenge::screen(view, &page),
        Page::Ping(page) => pings::screen(view, &page),
        Page::Tournament(page) => tournament::screen(view, &page),
        Page::TournamentNotice(page) => tournament::notices::screen(view, &page),
        Page::TournamentList(page) => tournament::list::screen(view, &page),
        Page::Final(page) => tournament::posts::final_announcement(view, &page),
        Page::Subscription { subscribe, result } => subscription::screen(view, subscribe, result),
        Page::RoleFailed(_, error) => Screen::text(admin::role_failure(view, error)),
        Page::Share(page) => duel::share_card(view, &page),
        Page::DailyCard(page) => duel::card::screen(view, &page),
        Page::Leaderboard(page) => leaderboard::screen(view, &page),
        Page::Review(page) => review::screen(view, &page),
        Page::Replay(named) => review::replay(view, &named),
        Page::Stats(page) => stats::screen(view, &page),
        // Only the live board asks for these three.
        Page::Profile(page) => stats::screen(view, &page.stats),
        Page::Analysis(_) => refusal::screen(view, &SystemRefusal::UnknownButton.into()),
        Page::ShareQueued => Screen::text(say!(view, "web-shared")),
        Page::Help(topic) => help::screen(view, topic),
        Page::Settings(page) => settings::screen(view, &page),
        Page::Export(export) => data::export(view, export),
        Page::EraseQuestion => data::erase_question(view),
        Page::Erased => Screen::text(say!(view, "data-erased")),
        Page::WebLink(ticket) => sign_in::link(view, &ticket),
        Page::SignedOut => Screen::text(say!(view, "web-signed-out")),
        Page::DataKept => Screen::text(say!(view, "data-kept")),
        Page::Admin(page) => admin::screen(view, &page),
        Page::Refusal(refusal) => refusal::screen(view, &refusal),
    }
}

/// Returns the same screen with text in place of its picture.
pub fn without_files(view: View, screen: Screen, why: FilesRefused) -> Screen {
    let mut lines = vec![screen.text];
    lines.extend(screen.text_board);
    lines.push(match why {
        FilesRefused::TooLarge => say!(view, "files-too-large"),
        FilesRefused::Delayed => say!(view, "files-delayed"),
        FilesRefused::Forbidden => say!(view, "files-forbidden"),
    });
    Screen {
        rows: screen.rows,
        pings: screen.pings,
        ping_role: screen.ping_role,
        ..Screen::lines(lines)
    }
}
