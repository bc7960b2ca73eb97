//! The messages on the socket, as JSON. `assets/web/protocol.d.ts` is written from these types.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    rename_all = "camelCase",
    tag = "type",
    rename_all_fields = "camelCase"
)]
pub enum ClientMessage {
    /// The first message. `version` is that of the page's files.
    Hello {
        version: String,
        secret: String,
        languages: Vec<String>,
        address: Option<String>,
    },
    /// Goes to a screen by its address.
    Open { address: String },
    /// Presses a button that the page has been sent.
    Press { action: String },
    /// Chooses a language, or with no tag the automatic one.
    SetLanguage { tag: Option<String> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    rename_all = "camelCase",
    tag = "type",
    rename_all_fields = "camelCase"
)]
pub enum ServerMessage {
    /// The page is signed in, and is to use this secret from now on.
    Welcome {
        secret: String,
    },
    Words {
        words: Words,
    },
    Screen {
        screen: Box<ScreenData>,
    },
    Notice {
        notice: NoticeData,
    },
    /// The page is not signed in, or no longer. The socket closes after this.
    Refused {
        lines: Vec<LineData>,
        language: String,
        may_retry: bool,
    },
    /// The page's files are those of another version.
    Reload,
    Heartbeat,
}

/// The words that the page needs apart from any screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Words {
    pub language: String,
    pub menu: String,
    pub sound: String,
    pub close: String,
    pub copy: String,
    pub copied: String,
    pub offline: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScreenData {
    /// What opens this screen again.
    pub address: String,
    /// Screens of one place, such as a game's, share an entry in the browser's history.
    pub place: String,
    pub title: Vec<SpanData>,
    pub lines: Vec<LineData>,
    pub rows: Vec<Vec<ButtonData>>,
    pub content: Content,
    /// The server's time, in Unix seconds.
    pub now: i64,
}

/// What a screen has besides its lines and buttons.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    rename_all = "camelCase",
    tag = "kind",
    rename_all_fields = "camelCase"
)]
pub enum Content {
    Text,
    Home {
        sections: Vec<SectionData>,
    },
    Settings {
        label: String,
        languages: Vec<LanguageData>,
    },
    Board {
        board: Box<BoardData>,
        chart: Option<ChartData>,
    },
}

/// Something that is said over the current screen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NoticeData {
    pub lines: Vec<LineData>,
    pub buttons: Vec<ButtonData>,
    pub is_for_copying: bool,
    /// The name of a file that follows, as a binary message.
    pub download: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LineData {
    pub spans: Vec<SpanData>,
    /// Set if the whole line is a button.
    pub button: Option<ButtonData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    rename_all = "camelCase",
    tag = "kind",
    rename_all_fields = "camelCase"
)]
pub enum SpanData {
    Text { text: String },
    Bold { spans: Vec<SpanData> },
    Small { spans: Vec<SpanData> },
    Narration { spans: Vec<SpanData> },
    Code { text: String },
    Time { at: i64 },
    Date { at: i64 },
    Link { url: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ButtonData {
    pub label: String,
    pub action: String,
    pub style: &'static str,
    pub enabled: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SectionData {
    pub heading: String,
    pub tiles: Vec<TileData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TileData {
    pub button: ButtonData,
    pub detail: Vec<SpanData>,
    pub side: SideName,
    pub stones: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LanguageData {
    pub name: String,
    pub tag: Option<String>,
    pub is_chosen: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SideName {
    Purple,
    Navy,
}

/// A board. Holes are numbered counter-clockwise from Purple's A.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardData {
    pub holes: Vec<u8>,
    pub label: String,
    /// The mover's pits.
    pub pits: Vec<PitData>,
    pub marks: Vec<MarkData>,
    pub statuses: Vec<StatusData>,
    pub banner: Option<String>,
    pub ending: Option<EndingName>,
    pub clock: Option<ClockData>,
    /// The sowings that led to `holes`.
    pub sowings: Vec<SowingData>,
    /// Whether to play the sowings out even for someone who has not seen the position before them.
    pub is_demonstration: bool,
    /// The label of a button that plays them again.
    pub replay_label: Option<String>,
}

/// How a game, a lesson or a puzzle ended for whoever is looking.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum EndingName {
    Won,
    Other,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PitData {
    pub hole: usize,
    pub label: String,
    /// `None` if it cannot be sown.
    pub action: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MarkData {
    pub hole: usize,
    /// A class in `board.css`.
    pub kind: &'static str,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StatusData {
    pub side: SideName,
    pub text: String,
    pub is_active: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ClockData {
    pub side: SideName,
    pub ends_at: i64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SowingData {
    pub before: Vec<u8>,
    pub side: SideName,
    pub caption: String,
    pub events: Vec<EventData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(
    rename_all = "camelCase",
    tag = "kind",
    rename_all_fields = "camelCase"
)]
pub enum EventData {
    Lift {
        hole: usize,
    },
    Drop {
        hole: usize,
    },
    FreeTurn {
        store: usize,
        caption: String,
    },
    Capture {
        holes: Vec<usize>,
        store: usize,
        caption: String,
    },
    Sweep {
        side: SideName,
        holes: Vec<usize>,
        store: usize,
        caption: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChartData {
    pub label: String,
    pub previous_label: String,
    pub next_label: String,
    /// The side for which higher is better.
    pub side: SideName,
    pub points: Vec<ChartPoint>,
    pub current: usize,
    pub turning_point: Option<usize>,
}

/// One position of a reviewed game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChartPoint {
    pub lead: i8,
    pub score: String,
    pub holes: Vec<u8>,
    pub address: String,
    /// Set if the sowing from this position was a mistake.
    pub mistake_by: Option<SideName>,
}

impl From<Side> for SideName {
    fn from(side: Side) -> SideName {
        match side {
            Side::Purple => SideName::Purple,
            Side::Navy => SideName::Navy,
        }
    }
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::*;

    #[test]
    fn the_pages_types_are_these() {
        let config = Config::new().with_large_int("number");
        let declarations = [
            ClientMessage::decl,
            ServerMessage::decl,
            Words::decl,
            ScreenData::decl,
            Content::decl,
            NoticeData::decl,
            LineData::decl,
            SpanData::decl,
            ButtonData::decl,
            SectionData::decl,
            TileData::decl,
            LanguageData::decl,
            SideName::decl,
            BoardData::decl,
            EndingName::decl,
            PitData::decl,
            MarkData::decl,
            StatusData::decl,
            ClockData::decl,
            SowingData::decl,
            EventData::decl,
            ChartData::decl,
            ChartPoint::decl,
        ];
        let mut text = String::from(
            "// Written from src/web/protocol.rs, by `UPDATE_GOLDEN=1 cargo test --lib protocol`.\n",
        );
        for declaration in declarations {
            text += &format!("\nexport {}\n", declaration(&config));
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web/protocol.d.ts");
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::write(path, &text).unwrap();
        }
        assert_eq!(
            std::fs::read_to_string(path).unwrap().replace('\r', ""),
            text
        );
    }
}
