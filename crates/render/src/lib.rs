#![doc = include_str!("../README.md")]

mod draw;
mod scene;

pub use self::draw::FONT;
pub use self::draw::painter::can_draw;
use self::draw::{board, chart, replay};
pub use self::scene::caption::{Caption, Translator};
pub use self::scene::{Highlight, Mark, Scene, StatusLine, Tone};
use mancala_engine::Review;
use mancala_engine::{Ending, GameRecord};
use mancala_engine::{Side, Sowing};

/// For this repository's tests and asset tools. Not an API: any release may change it.
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::draw::{colours, layout, painter, pile};
}

/// A description of a picture. It is small, so that many can wait to be drawn.
#[derive(Clone, Debug)]
pub enum Picture {
    Board(Scene),
    /// The board before and after one sowing.
    BeforeAndAfter(Sowing),
    /// A review's chart, which rises when this side is doing well.
    Chart(Review, Side),
    Replay(GameRecord, Option<Ending>),
    /// A few sowings, stone by stone and over and over.
    LastTurn(GameRecord, Option<Ending>),
    /// A board whose latest sowings are played out once.
    Animated(Scene, Vec<Sowing>),
}

impl Picture {
    pub fn extension(&self) -> &'static str {
        match self {
            Picture::Board(_) | Picture::BeforeAndAfter(_) | Picture::Chart(..) => "png",
            Picture::Replay(..) | Picture::LastTurn(..) | Picture::Animated(..) => "gif",
        }
    }

    /// Draws the picture, and returns a file of the type that [`Picture::extension`] names.
    pub fn encode(&self, translate: Translator) -> Vec<u8> {
        match self {
            Picture::Board(scene) => board::draw(scene, translate).png(),
            Picture::BeforeAndAfter(sowing) => {
                let mut canvas = board::draw(&Scene::about_to(sowing), translate);
                let after = Scene::new(&sowing.after, &[*sowing], None);
                canvas.pixels.extend(board::draw(&after, translate).pixels);
                canvas.png()
            }
            Picture::Chart(review, side) => chart::draw(review, *side, translate).png(),
            Picture::Replay(record, ending) | Picture::LastTurn(record, ending) => {
                replay::gif(record, *ending, translate)
            }
            Picture::Animated(scene, sowings) => replay::animated_board(scene, sowings, translate),
        }
    }
}
