//! Every kind of screen, in every language and with the longest names.

use std::collections::BTreeSet;

use mancala_bot::unstable::app::{AdminPage, BoardDetails, MAX_REASON_LENGTH, NamedGame, Page};
use mancala_bot::unstable::discord::markdown;
use mancala_bot::unstable::view::{self, Host, Language, Screen, View};

use crate::chat::view;
use crate::gallery::SECTIONS;
use crate::screens::describe;
use mancala_bot::unstable::game::tournament::MAX_NOTE_LENGTH;

/// Three buttons share about 300 points of a phone's width, and a letter takes about 7.
const LETTERS_IN_A_ROW_OF_THREE: usize = 30;

/// Makes every name as long as Discord allows, twice that once escaped, and all alike, which makes
/// them longer still.
fn lengthen_names(page: &mut Page) {
    let mut names: Vec<&mut String> = Vec::new();
    fn of_game(named: &mut NamedGame) -> impl Iterator<Item = &mut String> {
        named.names.purple.iter_mut().chain(&mut named.names.navy)
    }
    match page {
        Page::Board(page) => {
            names.extend(of_game(&mut page.named));
            if let BoardDetails::Tournament(tournament, _) = &mut page.details {
                names.extend(&mut tournament.name);
            }
        }
        Page::Review(page) => names.extend(of_game(&mut page.named)),
        Page::Replay(named) | Page::LastTurn(named) => names.extend(of_game(named)),
        Page::Ping(ping) => names.extend(of_game(&mut ping.named)),
        Page::Menu(page) | Page::MoreMenu(page) => {
            names.extend(page.open.iter_mut().flat_map(|own| of_game(&mut own.named)))
        }
        Page::History(page) => names.extend(
            page.games
                .iter_mut()
                .flat_map(|(_, own)| of_game(&mut own.named)),
        ),
        Page::Tournament(page) => {
            page.tournament.note = Some("*".repeat(MAX_NOTE_LENGTH));
            names.extend(
                page.names
                    .iter_mut()
                    .chain([&mut page.tournament.name])
                    .flatten(),
            );
        }
        Page::Admin(AdminPage::Sanctions(page)) => {
            for (record, name) in &mut page.records {
                record.reason = Some("*".repeat(MAX_REASON_LENGTH));
                names.push(name.insert(String::new()));
            }
        }
        Page::Leaderboard(page) => names.extend(
            page.top
                .iter_mut()
                .map(|entry| &mut entry.name)
                .chain(&mut page.asker),
        ),
        Page::DailyCard(page) => {
            let of_month = page.last_month.iter_mut().map(|(_, top)| top);
            for top in [&mut page.today, &mut page.yesterday, &mut page.streaks]
                .into_iter()
                .chain(of_month)
            {
                names.extend(top.entries.iter_mut().map(|entry| &mut entry.name));
            }
        }
        _ => {}
    }
    for name in names {
        *name = "_".repeat(32);
    }
}

/// Returns every screen, with its language and its title.
fn all_screens() -> Vec<(Language, String, Screen)> {
    let invite_link = format!("https://discord.com/oauth2/authorize?{}", "x".repeat(90));

    let contact = "x".repeat(100);
    let mut screens = Vec::new();
    for language in Language::all() {
        for (section, sample) in SECTIONS
            .iter()
            .flat_map(|(section, samples)| samples.iter().map(move |sample| (section, sample)))
        {
            let mut page = sample.page.clone();
            lengthen_names(&mut page);
            let screen = view::screen(
                View {
                    host: Host {
                        invite_link: Some(&invite_link),
                        contact: Some(&contact),
                        makes_daily_backups: true,
                        web_url: Some("https://mancala.example.org/"),
                    },
                    ..view(language, sample.now)
                },
                page,
            );
            screens.push((
                language,
                format!("{language:?}, {section}, {}", sample.title),
                screen,
            ));
        }
    }
    screens
}

#[track_caller]
fn assert_no_faults(faults: impl IntoIterator<Item = String>) {
    let faults = BTreeSet::from_iter(faults);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn all_stay_within_discords_limits() {
    let command_ids = ["mancala", "mancala-admin"].map(|name| (name.to_owned(), u64::MAX));
    let length = |text: &str| text.encode_utf16().count();
    let mut faults = Vec::new();
    for (_, title, screen) in all_screens() {
        let texts = [&screen.text].into_iter().chain(&screen.text_board);
        let text: usize = texts
            .map(|text| length(&markdown::render(text, &command_ids)))
            .sum();
        if text > 2000
            || screen
                .image
                .iter()
                .any(|image| length(&image.alt_text) > 1024)
            || screen
                .rows
                .concat()
                .iter()
                .any(|button| length(&button.label) > 80)
        {
            faults.push(format!("{title}: {text}"));
        }
    }
    assert_no_faults(faults);
}

#[test]
fn three_buttons_fit_a_row_on_a_phone() {
    let mut faults = Vec::new();
    for (language, _, screen) in all_screens() {
        for row in screen.rows.iter().filter(|row| row.len() == 3) {
            let labels: Vec<&str> = row.iter().map(|button| button.label.as_str()).collect();
            if labels.concat().chars().count() > LETTERS_IN_A_ROW_OF_THREE {
                faults.push(format!("{language:?}: {labels:?}"));
            }
        }
    }
    assert_no_faults(faults);
}

/// Fluent writes what it cannot format in braces.
#[test]
fn every_message_formats_with_no_error_and_no_stray_mark() {
    let screens = all_screens().into_iter();
    assert_no_faults(
        screens
            .filter(|(_, _, screen)| describe(screen).contains(['{', '}', '\u{2068}', '\u{2069}']))
            .map(|(_, title, _)| title),
    );
}

/// Writes every screen to `target/tmp/screens/`, for reading: `cargo test --test app
/// write_translated_screens -- --ignored`.
#[test]
#[ignore = "writes files for a translator to read"]
fn write_translated_screens() {
    for language in Language::all() {
        let folder =
            std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("screens/{language:?}"));
        std::fs::create_dir_all(&folder).unwrap();
        let mut text = String::new();
        for (section, samples) in SECTIONS.iter() {
            for (number, sample) in samples.iter().enumerate() {
                let screen = view::screen(view(language, sample.now), sample.page.clone());
                text += &format!(
                    "=== {section} {number}: {}\n{}\n",
                    sample.title,
                    describe(&screen)
                );
                if let Some(image) = &screen.image {
                    std::fs::write(
                        folder.join(format!("{section}-{number}.{}", image.picture.extension())),
                        image.encode(),
                    )
                    .unwrap();
                }
            }
        }
        std::fs::write(folder.join("screens.txt"), text).unwrap();
    }
}
