//! Exporting and erasing.

use crate::app::{Export, Request};
use crate::view::text::spans::bold;
use crate::view::{Button, Download, Screen, Style, View};

pub fn export(view: View, export: Export) -> Screen {
    let mut lines = vec![say!(view, "data-exported")];
    let download = match export {
        Export::Json(bytes) => Download {
            name: "mancala-data.json",
            mime: "application/json",
            bytes,
        },
        Export::Gzipped(bytes) => {
            lines.push(say!(view, "data-compressed"));
            Download {
                name: "mancala-data.json.gz",
                mime: "application/gzip",
                bytes,
            }
        }
    };
    Screen {
        download: Some(download),
        ..Screen::lines(lines)
    }
}

pub fn erase_question(view: View) -> Screen {
    Screen::lines([
        bold(say!(view, "erase-question")),
        say!(view, "erase-what-goes"),
        say!(view, "erase-what-stays"),
    ])
    .row([
        Button::new(say!(view, "button-yes-erase"), Request::Erase).style(Style::Danger),
        Button::new(say!(view, "button-keep-data"), Request::KeepData),
    ])
}
