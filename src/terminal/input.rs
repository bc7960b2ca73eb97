//! A typed line as a request.

use crate::app::{
    BoardPress, BoardVisibility, FirstMover, LanguageChoice, PuzzleChoice, Request, Setting, Start,
    Topic,
};
use crate::engine::{Level, Strength};
use crate::game::time::words::fold;
use crate::game::{BadSetup, Setup, rules_named};
use crate::rules::{Pit, Rules, Stones};
use crate::view::terminal::{Notice, vocabulary};
use crate::view::{Button, Language};

/// The most of an unknown line that is quoted back.
const QUOTED: usize = 30;

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Nothing,
    Quit,
    Request(Request),
    /// The words were understood, but there is no such game.
    Refused(BadSetup),
}

/// Parses a line. `screens` holds the buttons on offer, nearest screen first; a button may have
/// several labels. An error says what to type instead.
pub fn parse(line: &str, language: Language, screens: &[&[Button]]) -> Result<Input, Notice> {
    let line = line.trim();
    if line.is_empty() {
        return Ok(Input::Nothing);
    }
    // The Up arrow arrives as Escape, [ and A.
    if line
        .chars()
        .any(|letter| letter.is_control() && letter != '\t')
    {
        return Err(Notice::ControlKeys);
    }
    let typed = words(line);
    let typed: Vec<&str> = typed
        .iter()
        .map(String::as_str)
        .skip_while(|&word| word == "mancala")
        .collect();
    if let [word] | ["move", word] = typed[..]
        && let Some(pit) = pit_named(word)
    {
        if screens.iter().any(|buttons| is_question(buttons)) {
            return press(yes_button(&typed, screens).ok_or(Notice::QuestionWaits)?);
        }
        return sow(pit, &screens.concat()).map(Input::Request);
    }

    // A whole label comes before a command, and a command before the start of a label.
    let in_english = in_english(&typed, language);
    let command = command(&in_english.iter().map(String::as_str).collect::<Vec<_>>());
    for buttons in screens {
        if let Some(button) = buttons.iter().find(|button| words(&button.label) == typed) {
            return press(button);
        }
        if typed.is_empty() || matches!(command, Some(Ok(_))) {
            continue;
        }
        let mut begun: Vec<&Button> = Vec::new();
        for button in *buttons {
            let is_begun = words(&button.label).join(" ").starts_with(&typed.join(" "));
            if is_begun && begun.iter().all(|other| other.request != button.request) {
                begun.push(button);
            }
        }
        match begun[..] {
            [] => {}
            [button] => return press(button),
            _ => {
                return Err(Notice::Ambiguous(
                    begun.iter().map(|button| button.label.clone()).collect(),
                ));
            }
        }
    }
    match (command, &typed[..]) {
        (Some(command), _) => command,
        (None, [word]) if word.parse::<u32>().is_ok() => Err(Notice::ByLetter),
        (None, _) => Err(Notice::Unknown(line.chars().take(QUOTED).collect())),
    }
}

/// Returns whether these are the buttons of a screen that asks before it does something for good.
pub fn is_question(buttons: &[Button]) -> bool {
    buttons.iter().any(|button| {
        says_yes(button)
            || matches!(
                button.request,
                Request::ResignAndStart(..) | Request::Board(_, BoardPress::UndoAnyway)
            )
    })
}

/// Returns whether the button's label begins with "Yes".
fn says_yes(button: &Button) -> bool {
    matches!(
        button.request,
        Request::Erase | Request::Board(_, BoardPress::Resign(_))
    )
}

/// Returns the nearest screen's "Yes", if a pit's letter stands for that, as "e" does in Turkish.
/// The first letter of any other answer may well have been meant as a pit.
fn yes_button<'a>(typed: &[&str], screens: &[&'a [Button]]) -> Option<&'a Button> {
    let nearest = screens.iter().find(|buttons| !buttons.is_empty())?;
    let [letter] = typed else {
        return None;
    };
    nearest
        .iter()
        .find(|button| says_yes(button) && fold(&button.label).starts_with(letter))
}

/// Splits text into folded words, without the signs that decorate labels.
fn words(text: &str) -> Vec<String> {
    fold(text)
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Parses a pit's letter. It also accepts the four Cyrillic letters that look the same.
fn pit_named(word: &str) -> Option<Pit> {
    match word {
        "а" => Some(Pit::A),
        "в" => Some(Pit::B),
        "с" => Some(Pit::C),
        "е" => Some(Pit::E),
        _ => Pit::from_letter(word.parse().ok()?),
    }
}

fn in_english(typed: &[&str], language: Language) -> Vec<String> {
    let vocabulary = vocabulary(language);
    let translate = |&word: &&str| match vocabulary.iter().find(|(own, _)| words(own) == [word]) {
        Some((_, english)) => english.to_lowercase(),
        None => word.to_owned(),
    };
    typed.iter().map(translate).collect()
}

fn sow(pit: Pit, buttons: &[Button]) -> Result<Request, Notice> {
    if let Some(button) = buttons
        .iter()
        .find(|button| button.request.pit() == Some(pit))
    {
        let is_a_game = matches!(button.request, Request::Board(..));
        // Pass an empty pit on to the game, which explains why it cannot be sown.
        return if button.enabled || is_a_game {
            Ok(button.request.clone())
        } else {
            Err(Notice::Disabled(button.label.clone()))
        };
    }
    let board_is_shown = buttons.iter().any(|button| {
        matches!(
            button.request,
            Request::Board(..)
                | Request::Lesson(..)
                | Request::Puzzle(..)
                | Request::Unrated(_)
                | Request::NextPuzzle(_)
        )
    });
    // A letter typed just after the end must not land in another open game.
    if board_is_shown {
        Err(Notice::GameOver)
    } else {
        Ok(Request::Move { pit, game: None })
    }
}

fn press(button: &Button) -> Result<Input, Notice> {
    if button.enabled {
        Ok(Input::Request(button.request.clone()))
    } else {
        Err(Notice::Disabled(button.label.clone()))
    }
}

/// Parses a command, or returns `None` if the first word is not one.
fn command(typed: &[&str]) -> Option<Result<Input, Notice>> {
    let request = match typed {
        ["quit" | "q" | "exit"] => return Some(Ok(Input::Quit)),
        ["menu"] => Ok(Request::Menu),
        ["daily" | "duel"] => Ok(Request::Start(Start::Duel)),
        ["learn"] => Ok(Request::Learn),
        ["avalanche"] => Ok(Request::AvalancheMenu),
        ["puzzle", rest @ ..] => puzzle(rest).ok_or(Notice::PuzzleUsage),
        ["history"] => Ok(Request::History(None, None)),
        ["coach", rest @ ..] => return Some(coach(rest).ok_or(Notice::CoachUsage)),
        ["stats"] => Ok(Request::Stats(None)),
        ["board", game @ ..] => Ok(Request::Repost {
            game: game.first().map(ToString::to_string),
        }),
        ["review", game @ ..] => Ok(Request::FindReview {
            game: game.first().map(ToString::to_string),
        }),
        ["local", rest @ ..] => return Some(local(rest).ok_or(Notice::LocalUsage)),
        ["play", rest @ ..] => return Some(ladder(rest).ok_or(Notice::PlayUsage)),
        ["help", rest @ ..] => topic(rest).map(Request::Help).ok_or(Notice::HelpUsage),
        ["settings"] => Ok(Request::Settings(Vec::new())),
        ["settings", rest @ ..] => setting(rest)
            .map(|change| Request::Settings(vec![change]))
            .ok_or(Notice::SettingsUsage),
        ["data", "export"] => Ok(Request::Export),
        ["data", "erase"] => Ok(Request::AskToErase),
        ["data", ..] => Err(Notice::DataUsage),
        [first, ..] if first.parse::<Level>().is_ok() => return ladder(typed).map(Ok),
        _ => return None,
    };
    Some(request.map(Input::Request))
}

/// Parses the rules, the number of stones and the start, in any order, for the game that `game`
/// describes.
fn start(words: &[&str], game: impl FnOnce(Setup) -> Start) -> Option<Input> {
    let (mut rules, mut stones, mut opening) = (Rules::Kalah, Stones::Four, None);
    for &word in words {
        if let Some(named) = rules_named(word) {
            rules = named;
        } else if let Ok(named) = word.parse() {
            opening = Some(named);
        } else if !matches!(word, "rules" | "stones" | "start") {
            stones = Stones::from_count(word.parse().ok()?)?;
        }
    }
    Some(match Setup::new(rules, stones, opening) {
        Ok(setup) => Input::Request(Request::Start(game(setup))),
        Err(bad) => Input::Refused(bad),
    })
}

fn local(words: &[&str]) -> Option<Input> {
    start(words, |setup| Start::Local { setup, after: None })
}

fn puzzle(words: &[&str]) -> Option<Request> {
    let ([word] | ["id" | "idea", word]) = words else {
        return words
            .is_empty()
            .then_some(Request::OpenPuzzle(PuzzleChoice::default()));
    };
    let choice = PuzzleChoice {
        id: word.parse().ok(),
        idea: word.parse().ok(),
    };
    (choice != PuzzleChoice::default()).then_some(Request::OpenPuzzle(choice))
}

fn ladder(words: &[&str]) -> Option<Input> {
    let level = words.first().and_then(|word| word.parse().ok());
    let rest = if level.is_some() { &words[1..] } else { words };
    start(rest, |setup| Start::Ladder {
        level,
        setup,
        visibility: BoardVisibility::Default,
    })
}

fn coach(words: &[&str]) -> Option<Input> {
    let mut strength = None;
    let mut first = FirstMover::Player;
    let mut setup_words = Vec::new();
    for &word in words {
        match word {
            "strength" | "first" | "me" => {}
            "computer" => first = FirstMover::Computer,
            word if word.parse::<u8>().is_err() => setup_words.push(word),
            number => strength = Some(Strength::new(number.parse().ok()?)?),
        }
    }
    start(&setup_words, |setup| Start::Coach {
        strength,
        first,
        setup,
    })
}

fn topic(words: &[&str]) -> Option<Topic> {
    match words {
        [] => Some(Topic::Rules),
        [word] => word.parse().ok(),
        _ => None,
    }
}

fn setting(words: &[&str]) -> Option<Setting> {
    let is_on = |state| match state {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    };
    Some(match *words {
        ["sound", state] | ["turn", "pings", state] => Setting::Sound(is_on(state)?),
        ["text", "board", state] => Setting::TextBoard(is_on(state)?),
        ["animate", "auto"] => Setting::Animate(None),
        ["animate", state] => Setting::Animate(Some(is_on(state)?)),
        ["challenges", state] => Setting::Challenges(is_on(state)?),
        ["language", "auto"] => Setting::Language(LanguageChoice::Automatic),
        ["language", ref tag @ ..] => Setting::Language(LanguageChoice::Fixed(
            Language::find(&tag.join("-"))?.locale(),
        )),
        _ => return None,
    })
}
