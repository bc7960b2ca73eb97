//! History, settings and help.

use strum::VariantArray;

use super::builder::Builder;
use super::data::{
    BoardData, Body, HelpData, HistoryData, LanguageData, ScreenData, SettingsData, SwitchData,
};
use super::home::game_row;
use crate::app::{HistoryPage, Request, RulesExample, Setting, SettingsPage, Topic};
use crate::render::Scene;
use crate::rules::Side;
use crate::view::learning::{help, lesson};
use crate::view::{Button, Language, Style, Text, avalanche, paging};

pub fn history(builder: &Builder, page: &HistoryPage) -> ScreenData {
    let view = builder.view;
    let open = |number| Request::History(None, Some(number));
    let labels = [say!(view, "web-previous"), say!(view, "web-next")];
    let data = HistoryData {
        games: page
            .games
            .iter()
            .map(|(_, own)| game_row(builder, own))
            .collect(),
        empty: page
            .games
            .is_empty()
            .then(|| say!(view, "history-empty").plain()),
        buttons: builder.buttons(paging::neighbours(
            labels,
            page.number,
            page.has_older,
            open,
        )),
    };
    ScreenData::new(
        open(page.number),
        say!(view, "button-history"),
        Body::History(data),
    )
}

pub fn settings(builder: &Builder, page: &SettingsPage) -> ScreenData {
    let (view, preferences) = (builder.view, page.preferences);
    let switch = |label: Text, detail: Text, is_on, change| SwitchData {
        button: builder.button(Button::new(label, Request::Settings(vec![change]))),
        detail: detail.plain(),
        is_on,
    };
    let animates = preferences.animates_teaching();
    let animate = Setting::Animate(animates.then_some(false));
    let mut switches = vec![switch(
        say!(view, "web-animate"),
        say!(view, "web-animate-meaning"),
        animates,
        animate,
    )];
    let buttons = if builder.is_local() {
        vec![
            Button::new(say!(view, "web-export"), Request::Export),
            Button::new(say!(view, "web-erase"), Request::AskToErase).style(Style::Danger),
        ]
    } else {
        let (pings, challenges) = (preferences.sound, preferences.challenges);
        switches.extend([
            switch(
                say!(view, "web-pings"),
                say!(view, "web-pings-meaning"),
                pings,
                Setting::Sound(!pings),
            ),
            switch(
                say!(view, "web-challenges"),
                say!(view, "settings-challenges-meaning"),
                challenges,
                Setting::Challenges(!challenges),
            ),
        ]);
        vec![Button::new(say!(view, "button-sign-out"), Request::SignOut)]
    };
    let chosen = page.language.as_ref().map(Language::of);
    let language = |language: Option<Language>| LanguageData {
        name: language.map_or_else(
            || say!(view, "web-language-automatic").plain(),
            Language::name,
        ),
        tag: language.map(|language| language.locale().0),
        is_chosen: language == chosen,
    };
    let data = SettingsData {
        switches,
        languages: [None]
            .into_iter()
            .chain(Language::all().map(Some))
            .map(language)
            .collect(),
        buttons: builder.buttons(buttons),
    };
    ScreenData::new(
        Request::Settings(Vec::new()),
        say!(view, "button-settings"),
        Body::Settings(data),
    )
}

/// Builds a topic of the help. The rules come with one of their examples.
pub fn help(builder: &Builder, topic: Topic, example: Option<RulesExample>) -> ScreenData {
    let view = builder.view;
    let text = match topic {
        Topic::Controls => say!(view, "web-controls"),
        Topic::Privacy if builder.is_local() => say!(view, "web-privacy-locally"),
        _ => help::article(view, topic).1,
    };
    let tab = |&each: &Topic| builder.tab(help::topic_button(view, each), each == topic);
    let mut data = HelpData {
        tabs: Topic::VARIANTS.iter().map(tab).collect(),
        paragraphs: builder.paragraphs(&text),
        examples: Vec::new(),
        board: None,
        buttons: builder.buttons(match topic {
            Topic::Rules => Some(lesson::learn_button(view).style(Style::Good)),
            Topic::Avalanche => Some(avalanche::lesson_button(view).style(Style::Good)),
            _ => None,
        }),
    };
    if let Some(shown) = example {
        for (label, each) in help::examples(view) {
            data.examples
                .push(builder.tab(Button::new(label, Request::Rules(each)), each == shown));
        }
        let (_, sowing) = help::example(view, shown);
        let scene = Scene::new(&sowing.after, &[sowing], None);
        data.board = Some(BoardData {
            is_demonstration: true,
            is_slow: true,
            ..BoardData::new(view, &sowing.after, &scene, Side::Purple)
        });
    }
    let address = example.map_or(Request::Help(topic), Request::Rules);
    ScreenData {
        place: Request::Help(Topic::Rules).id(),
        ..ScreenData::new(address, say!(view, "button-help"), Body::Help(data))
    }
}
