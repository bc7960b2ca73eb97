//! Snapshots of every kind of screen. After a change of wording, run `INSTA_UPDATE=always cargo
//! test` and read the diff.

use std::fmt::Write;

use mancala_bot::unstable::discord::markdown;
use mancala_bot::unstable::view::{self, Language, Screen, Style};
use mancala_render::Picture;

use crate::chat::view;
use crate::gallery::{self, Sample};

pub fn describe(screen: &Screen) -> String {
    let mut text = markdown::render(&screen.text, &[]) + "\n";
    if let Some(image) = &screen.image {
        writeln!(text, "<{}> {}", image.name, image.alt_text).unwrap();
        if let Picture::Board(scene) | Picture::Animated(scene, _) = &image.picture {
            let captions: Vec<_> = scene
                .captions()
                .into_iter()
                .map(|caption| image.caption(caption))
                .collect();
            writeln!(text, "<drawn> {}", captions.join(" | ")).unwrap();
        }
    }
    if let Some(download) = &screen.download {
        writeln!(text, "<file> {}", download.name).unwrap();
    }
    if let Some(picker) = &screen.member_picker {
        writeln!(text, "<members> {}", picker.label).unwrap();
    }
    if let Some(picker) = &screen.channel_picker {
        writeln!(text, "<channels> {}", picker.label).unwrap();
    }
    for row in &screen.rows {
        let mut labels = Vec::new();
        for button in row {
            let label = &button.label;
            labels.push(match button.style {
                _ if !button.enabled => format!("({label})"),
                Style::Plain => format!("[{label}]"),
                style => format!("[{label}:{style:?}]"),
            });
        }
        writeln!(text, "{}", labels.join(" ")).unwrap();
    }
    if let Some(menu) = &screen.menu {
        let options: Vec<&str> = menu
            .options
            .iter()
            .map(|option| option.label.as_str())
            .collect();
        writeln!(text, "<{}> {}", menu.prompt, options.join(" | ")).unwrap();
    }
    for player in &screen.pings {
        writeln!(text, "<pings> {player}").unwrap();
    }
    text
}

#[test]
fn every_kind_of_screen_is_as_it_was() {
    for (section, samples) in gallery::SECTIONS.iter() {
        let mut text = String::new();
        for Sample { title, page, now } in samples {
            let screen = view::screen(view(Language::english(), *now), page.clone());
            writeln!(text, "=== {title}\n{}", describe(&screen)).unwrap();
        }
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(*section, text) });
    }
}
