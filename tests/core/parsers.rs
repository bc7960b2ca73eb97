//! Positions and terminal input.

use mancala_bot::rules::{NotationError, Pit, Position, SetupError, Side};
use mancala_bot::unstable::app::{BoardVisibility, Request, Start};
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::terminal::input::{self, Input};
use mancala_bot::unstable::view::terminal::Notice;
use mancala_bot::unstable::view::{Button, Language};
use mancala_engine::Level;
use proptest::prelude::*;

use crate::positions::any_position;
use crate::seeded;

#[test]
fn a_bad_position_names_its_fault() {
    for (line, fault) in [
        ("4 4 4 purple", NotationError::WrongCount(3)),
        (
            "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 navy",
            NotationError::WrongCount(15),
        ),
        ("4 4 4 4 4 4 0 4 4 4 4 4 4 0", NotationError::NoSide),
        ("4 4 4 4 4 4 0 4 4 4 4 4 4 0 green", NotationError::NoSide),
        (
            "4 4 4 4 4 -4 0 4 4 4 4 4 4 0 navy",
            NotationError::NotACount("-4".into()),
        ),
        (
            "260 0 0 0 0 0 0 4 0 0 0 0 0 0 navy",
            SetupError::TooManyStones(264).into(),
        ),
        (
            "0 0 0 0 0 0 9 4 0 0 0 0 0 0 navy",
            SetupError::Finished(Side::Purple).into(),
        ),
    ] {
        assert_eq!(line.parse::<Position>(), Err(fault), "{line}");
    }
}

fn button(label: &str, action: Request) -> Button {
    Button::new(label, action)
}

#[test]
fn typed_words_find_buttons_and_commands() {
    let (asking, board) = (
        [
            button("Resume", Request::Stats(None)),
            button("Resign and start", Request::Erase),
        ],
        [button("Resign", Request::KeepData)],
    );
    let parse = |line| input::parse(line, Language::english(), &[&asking, &board]);
    assert_eq!(parse(" RESUME "), Ok(Input::Request(Request::Stats(None))));
    assert_eq!(parse("[resign and"), Ok(Input::Request(Request::Erase)));
    assert_eq!(
        parse("res"),
        Err(Notice::Ambiguous(vec![
            "Resume".into(),
            "Resign and start".into()
        ]))
    );
    assert_eq!(parse("3"), Err(Notice::ByLetter));
    let smart = Ok(Input::Request(Request::Start(Start::Ladder {
        level: Some(Level::Smart),
        visibility: BoardVisibility::Default,
        setup: Setup::SHORT,
    })));
    assert_eq!(
        [parse("/mancala play Smart 3"), parse("smart 3 stones")].each_ref(),
        [&smart, &smart]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn positions_round_trip_however_they_are_spaced(position in any_position(), gap in "[ \t,;]{1,3}") {
        prop_assert_eq!(position.to_string().to_uppercase().replace(' ', &gap).parse(), Ok(position));
    }

    #[test]
    fn whatever_parses_as_a_position_is_a_legal_one(line in "([0-9]{1,3} |[0-3] |[0-3] |[0-3] ){12,15}(purple|navy|\\PC{0,5})") {
        match line.parse::<Position>() {
            Ok(position) => prop_assert!(position.holes().iter().sum::<u8>() <= 48 && position.legal_pits().count() > 0),
            Err(fault) => prop_assert!(!fault.to_string().is_empty()),
        }
    }

    #[test]
    fn a_pit_is_read_in_any_case_and_spacing(line in "[ \t]{0,2}(move )?[a-fA-F][ .]{0,2}\r?") {
        let pit = Pit::from_letter(line.chars().rfind(char::is_ascii_alphabetic).unwrap()).unwrap();
        prop_assert_eq!(input::parse(&line, Language::english(), &[]), Ok(Input::Request(Request::Move { pit, game: None })));
    }

    #[test]
    fn junk_is_refused_in_a_short_harmless_line(line in "[g-z0-9]{2}[\\x00-\\x7f\\PC]{0,200}zz") {
        let problem = input::parse(&format!("x{line}"), Language::english(), &[&[button("Menu", Request::Stats(None))]]).unwrap_err();
        match problem {
            Notice::Unknown(quoted) => prop_assert!(quoted.chars().count() <= 30 && !quoted.contains('\x1b')),
            other => prop_assert_eq!(other, Notice::ControlKeys),
        }
    }
}
