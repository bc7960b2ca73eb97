//! Button ids, positions and terminal input.

use mancala_bot::rules::{NotationError, Pit, Position, SetupError, Side, Stones};
use mancala_bot::unstable::app::{
    Action, BoardPress, ChallengeAnswer, FirstMover, Pits, PuzzlePress, Ranking, Request,
    ReviewPart, RulesExample, Start, Ticket, Topic, TournamentPress, Visibility,
};
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::game::learning::lesson::Lesson;
use mancala_bot::unstable::game::{ChallengeId, GameId, Pace, PlayerId, TournamentId};
use mancala_bot::unstable::terminal::input::{self, Input};
use mancala_bot::unstable::view::terminal::Notice;
use mancala_bot::unstable::view::{Button, Language};
use mancala_engine::{Level, Strength};
use proptest::prelude::*;

use crate::positions::any_position;
use crate::seeded;

/// Returns one of every kind of button, built from these numbers.
fn actions(id: u64, copy: u32, revision: u32, step: u16) -> Vec<Action> {
    let (game, challenge) = (GameId(id), ChallengeId(id));
    let presses = [
        BoardPress::Undo,
        BoardPress::UndoAnyway,
        BoardPress::AllowUndo,
        BoardPress::RefuseUndo,
        BoardPress::AskToResign,
        BoardPress::Show,
        BoardPress::Claim,
        BoardPress::Menu,
        BoardPress::NextLevel,
        BoardPress::PlayAgain,
        BoardPress::Rematch,
        BoardPress::Share,
        BoardPress::Practice,
        BoardPress::Review,
        BoardPress::Replay,
    ];
    let presses = presses
        .into_iter()
        .chain(Pit::ALL.map(BoardPress::Sow))
        .chain(Side::BOTH.map(BoardPress::Resign));
    let starts = [
        Start::Ladder {
            level: None,
            visibility: Visibility::Private,
            setup: Setup {
                stones: Stones::Three,
                ..Setup::CLASSIC
            },
        },
        Start::Local {
            after: None,
            setup: Setup::CLASSIC,
        },
        Start::Local {
            after: Some(game),
            setup: Setup {
                stones: Stones::Three,
                ..Setup::CLASSIC
            },
        },
        Start::Duel,
        Start::Challenge {
            opponent: None,
            pace: Pace::Live,
            setup: Setup::CLASSIC,
        },
        Start::Challenge {
            opponent: Some(PlayerId(id)),
            pace: Pace::Slow,
            setup: Setup {
                stones: Stones::Three,
                ..Setup::CLASSIC
            },
        },
        Start::Accept(challenge),
        Start::Rematch(game),
    ];
    let starts = starts
        .into_iter()
        .chain(Level::ALL.map(|level| Start::Ladder {
            level: Some(level),
            visibility: Visibility::Default,
            setup: Setup::CLASSIC,
        }));
    let mut actions = Vec::from_iter(presses.map(|press| {
        Action::Board(
            Ticket {
                game,
                copy,
                revision,
            },
            press,
        )
    }));
    actions.extend(
        starts.flat_map(|start| [Action::Start(start), Action::ResignAndStart(game, start)]),
    );
    actions.extend(
        [
            ChallengeAnswer::Accept,
            ChallengeAnswer::Decline,
            ChallengeAnswer::Cancel,
        ]
        .map(|answer| Action::Challenge(challenge, answer)),
    );
    actions.extend(
        [
            ReviewPart::Chart,
            ReviewPart::TurningPoint,
            ReviewPart::Step(step),
        ]
        .map(|page| Action::Review(game, page)),
    );
    actions.extend(
        [
            Topic::Rules,
            Topic::Controls,
            Topic::Tips,
            Topic::Faq,
            Topic::Privacy,
        ]
        .map(Action::Help),
    );
    actions.extend(
        [
            Ranking::Today,
            Ranking::Yesterday,
            Ranking::Streaks,
            Ranking::Ladder,
            Ranking::Rating,
        ]
        .map(Action::Leaderboard),
    );
    actions.extend([
        Action::Resume(game),
        Action::Replay(game),
        Action::Sound(true),
        Action::Sound(false),
    ]);
    actions.extend([
        Action::Stats,
        Action::Erase,
        Action::KeepData,
        Action::StopDailyPost,
    ]);

    let ticket = Ticket {
        game,
        copy,
        revision,
    };
    actions.extend(
        [
            BoardPress::WithdrawRematch,
            BoardPress::LastTurn,
            BoardPress::Hint,
            BoardPress::TakeBack,
        ]
        .map(|press| Action::Board(ticket, press)),
    );
    actions.extend([
        Action::Menu,
        Action::MoreMenu,
        Action::AskAboutDuel,
        Action::Learn,
        Action::Lesson(Lesson::Chain, Pits::default().then(Pit::F).then(Pit::E)),
        Action::OpenPuzzle,
        Action::OpenHistory,
        Action::History(Some(PlayerId(id)), step),
        Action::OpenReview(game),
        Action::Rules(RulesExample::Capture),
        Action::Leaderboard(Ranking::Puzzles),
        Action::Review(game, ReviewPart::BiggestMistake),
        Action::Review(game, ReviewPart::BestLine(step)),
        Action::Start(Start::Coach {
            strength: Strength::new(10),
            first: FirstMover::Computer,
            setup: Setup::FAIR,
        }),
        Action::Start(Start::TryAgain(game, step)),
    ]);
    let in_puzzle = [
        PuzzlePress::Sow(Pit::A),
        PuzzlePress::Hint,
        PuzzlePress::TryAgain,
        PuzzlePress::Solution,
        PuzzlePress::Next,
    ];
    actions.extend(in_puzzle.map(|press| Action::Puzzle(revision, press)));
    let in_tournament = [
        TournamentPress::Join,
        TournamentPress::Leave,
        TournamentPress::NextGame,
        TournamentPress::Cancel,
        TournamentPress::Standings,
        TournamentPress::Page(step),
    ];
    actions.extend(in_tournament.map(|press| Action::Tournament(TournamentId(id), press)));
    actions.extend([
        Action::UseOwnLanguage,
        Action::MoreLeaders(Ranking::Month),
        Action::Leaders(Ranking::Today, step),
        Action::ResignAndStart(
            game,
            Start::Ladder {
                level: None,
                visibility: Visibility::Public,
                setup: Setup::CLASSIC,
            },
        ),
        Action::ResignAndStart(
            game,
            Start::Challenge {
                setup: Setup::FAIR,
                opponent: Some(PlayerId(id)),
                pace: Pace::Blitz,
            },
        ),
    ]);
    actions
}

/// These ids are on messages that have already been sent, so none may be changed or removed.
#[test]
fn released_button_ids_keep_their_meaning() {
    for line in include_str!("../data/button-ids.txt").lines() {
        let (id, meaning) = line.split_once(' ').unwrap();
        assert_eq!(format!("{:?}", id.parse::<Action>().unwrap()), meaning);
    }
}

#[test]
fn every_id_that_is_written_today_is_in_the_list_of_released_ids() {
    let released = include_str!("../data/button-ids.txt");
    for action in actions(7, 1, 2, 3) {
        let start = format!("{action} ");
        assert!(
            released.lines().any(|line| line.starts_with(&start)),
            "{action}"
        );
    }
}

#[test]
fn two_buttons_that_do_the_same_get_different_ids() {
    let ids = Action::unique_ids([Action::Menu, Action::Menu]);
    assert_ne!(ids[0], ids[1]);
    assert_eq!(ids[1].parse(), Ok(Action::Menu));
}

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

fn button(label: &str, action: Action) -> Button {
    Button::new(label, action)
}

#[test]
fn typed_words_find_buttons_and_commands() {
    let (asking, board) = (
        [
            button("Resume", Action::Stats),
            button("Resign and start", Action::Erase),
        ],
        [button("Resign", Action::KeepData)],
    );
    let parse = |line| input::parse(line, Language::english(), &[&asking, &board]);
    assert_eq!(
        parse(" RESUME "),
        Ok(Input::Request(Request::Press(Action::Stats)))
    );
    assert_eq!(
        parse("[resign and"),
        Ok(Input::Request(Request::Press(Action::Erase)))
    );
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
        visibility: Visibility::Default,
        setup: Setup {
            stones: Stones::Three,
            ..Setup::CLASSIC
        },
    })));
    assert_eq!(
        [parse("/mancala play Smart 3"), parse("smart 3 stones")].each_ref(),
        [&smart, &smart]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn button_ids_round_trip_within_discords_limit(id in prop_oneof![any::<u64>(), Just(u64::MAX)], copy: u32, revision: u32, step: u16) {
        for action in actions(id, copy, revision, step) {
            prop_assert!(action.to_string().len() <= 100);
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }

    #[test]
    fn a_damaged_button_id_is_never_taken_for_the_original(which: prop::sample::Index, at: prop::sample::Index, noise in "[-:+0-9a-z\\PC]{1,3}") {
        let action = *which.get(&actions(7, 1, 2, 3));
        let mut id = action.to_string();
        id.insert_str(at.index(id.len() + 1), &noise);
        prop_assume!(noise != "~");
        prop_assert_ne!(id.parse(), Ok(action));
    }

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
        let problem = input::parse(&format!("x{line}"), Language::english(), &[&[button("Menu", Action::Stats)]]).unwrap_err();
        match problem {
            Notice::Unknown(quoted) => prop_assert!(quoted.chars().count() <= 30 && !quoted.contains('\x1b')),
            other => prop_assert_eq!(other, Notice::ControlKeys),
        }
    }
}
