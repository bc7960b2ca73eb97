use mancala_bot::rules::{Position, Stones};
use mancala_bot::unstable::game::duel;
use mancala_engine::best_line;

use crate::support::play::march;
use crate::support::{Discord, Ran, run};

/// Runs `mancala play`. The stand-in is used only for its folder and its clock.
fn play(machine: &Discord, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut command = machine.command();
    command.env_remove("DISCORD_TOKEN").arg("play");
    run(command, args, input)
}

fn every_pit_in_turn() -> String {
    "a\nb\nc\nd\ne\nf\n".repeat(60)
}

#[test]
fn a_piped_game_is_saved_resumed_finished_and_recorded() {
    let machine = Discord::new();
    let first = play(&machine, &[], "c\n");
    first
        .prints("You sowed C (4 stones), free turn.")
        .prints("│    │  4 │  4 │  0 │  5 │  5 │  5 │    │ ● Purple →");
    assert!(!first.out.contains(['\x1b', '\x07']));
    play(&machine, &[], "undo\n")
        .prints("You 1 · Seedling 0. Your move again.")
        .prints("Move taken back");
    play(&machine, &[], every_pit_in_turn() + "stats\n")
        .prints("[Play again]")
        .prints("tied · Best");
    assert_eq!(
        machine.count("SELECT wins + losses + ties FROM level_records"),
        1
    );
}

#[test]
fn junk_an_empty_pit_and_a_locked_level_are_explained_and_play_goes_on() {
    let machine = Discord::new();
    let ran = play(
        &machine,
        &[],
        b"z\n7\n\xff\xfe\x80\x1b[2J\nundo\nC\r\nc\nplay sage\nplay 9\nhelp me\nquit\nd\n",
    );
    ran.prints("\"z\" is not a pit")
        .prints("by letter")
        .prints("[Undo] has nothing to do")
        .prints("Pit C is empty");
    ran.prints("Sage is locked")
        .prints("play smart 3")
        .prints("Type help, then");
    assert_eq!(machine.count("SELECT moves = 'C' FROM games"), 1);
    play(&machine, &["nonsense"], "").fails_with("is not a pit");
}

#[test]
fn the_duel_counts_once_and_can_be_reviewed_at_once() {
    let machine = Discord::new().set("DAILY_START", "classic");
    let line = best_line(&Position::opening(Stones::Four), duel::seed(march(7)));
    let moves: String = line.pits.iter().map(|pit| format!("{pit}\n")).collect();
    let ran = play(
        &machine,
        &["daily"],
        moves + "review\nshare\ndaily\npractice\n",
    );
    ran.prints(&format!("You win {}–", line.stones))
        .prints("Streak: 1")
        .prints("Practice · the duel of 7 Mar");
    let ran = play(
        &machine,
        &["review", "duel"],
        "replay\nstep through\nnext\n",
    );
    ran.prints("Not one mistake")
        .prints("█")
        .prints("Move 2 of 14")
        .prints("Saved as mancala-replay.gif");
    assert!(
        std::fs::read(machine.path("mancala-replay.gif"))
            .unwrap()
            .starts_with(b"GIF89a")
    );
}

#[test]
fn two_players_share_the_terminal_and_keep_score() {
    play(
        &Discord::new(),
        &["local", "3"],
        every_pit_in_turn() + "play again\nresign\nyes\n",
    )
    .prints("◆ Navy to move")
    .prints("Purple resigned")
    .prints("· Match ");
}

#[test]
fn letters_left_over_after_a_game_do_not_play_in_another() {
    let machine = Discord::new();
    play(
        &machine,
        &["daily"],
        "play\n".to_owned() + &every_pit_in_turn(),
    )
    .prints("That game is over");
    assert_eq!(
        machine.count("SELECT moves = '' FROM games WHERE kind = 'duel'"),
        1
    );
}

#[test]
fn the_picture_is_rewritten_after_each_move() {
    let machine = Discord::new();
    let picture = |input| {
        play(&machine, &["--picture", "board.png"], input).prints("Your move");
        crate::decoded::decode(&std::fs::read(machine.path("board.png")).unwrap())
    };
    assert!(picture("") != picture("c\n"));
    play(&machine, &["--picture", "nowhere/board.png"], "")
        .fails_with("could not write nowhere/board.png");
}

#[test]
fn a_question_is_over_once_it_is_answered_or_left() {
    for input in [
        "c\ndata erase\nkeep\nstats\ny\n",
        "c\ndata erase\nstats\ny\n",
    ] {
        let machine = Discord::new();
        play(&machine, &[], input).prints("\"y\" is not a pit");
        assert_eq!(machine.count("SELECT count(*) FROM games"), 1);
    }
}

#[test]
fn the_up_arrow_plays_nothing() {
    let machine = Discord::new();
    play(&machine, &["daily"], "\x1b[A\n").prints("Arrows and other such keys");
    assert_eq!(machine.count("SELECT moves = '' FROM games"), 1);
}

#[test]
fn a_line_past_the_limit_is_skipped() {
    play(&Discord::new(), &[], "x".repeat(10_000_000) + "\nc\n")
        .prints("over 4096 bytes")
        .prints("free turn");
}

#[test]
fn no_output_replaces_the_database_or_a_file_of_another_kind() {
    let machine = Discord::new();
    for file in ["notes.txt", "mancala-data.json"] {
        std::fs::write(machine.path(file), "mine").unwrap();
    }
    for target in ["mancala.db", "mancala.db-wal", "notes.txt"] {
        play(&machine, &["--picture", target], "").fails_with("another kind of file");
    }
    play(&machine, &[], "data export\n").fails_with("another kind of file");
    assert_eq!(std::fs::read(machine.path("notes.txt")).unwrap(), b"mine");
    play(&machine, &[], "c\n").prints("free turn");
}

#[test]
fn it_says_where_progress_is_kept_only_when_it_makes_the_file() {
    let machine = Discord::new();
    play(&machine, &[], "").prints(machine.path("mancala.db").to_str().unwrap());
    assert!(!play(&machine, &[], "").out.contains("mancala.db"));
}

#[cfg(target_os = "linux")]
#[test]
fn at_80_by_24_no_word_is_split_and_the_rules_come_a_page_at_a_time() {
    let machine = Discord::new();
    // `script` gives the program a terminal of its own.
    let mut script = std::process::Command::new("script");
    let in_terminal = format!(
        "stty cols 80 rows 24 -echo; {} play help",
        env!("CARGO_BIN_EXE_mancala")
    );
    script
        .current_dir(machine.folder.path())
        .env("NO_COLOR", "1");
    let ran = run(script, &["-qec", &in_terminal, "/dev/null"], "\n\n\nquit\n");
    let (first_page, _) = ran
        .prints("[Controls]")
        .out
        .split_once("Press Enter for more.")
        .unwrap();
    assert!(
        first_page.trim().lines().count() < 24 && first_page.contains("How to play"),
        "{first_page}"
    );
    assert!(
        ran.out
            .lines()
            .all(|line| line.trim_start_matches("> ").trim_end().chars().count() <= 80),
        "{}",
        ran.out
    );
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let machine = Discord::new();
    for args in [
        &["play"][..],
        &["check"],
        &["backup", "copy.db"],
        &["excuse", "2026-03-01"],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = machine
            .command()
            .args(args)
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            ran.status.success() && ran.stderr.is_empty(),
            "{args:?}: {ran:?}"
        );
    }
}

#[test]
fn lessons_the_coach_and_puzzles_work_in_the_terminal() {
    let machine = Discord::new();
    play(&machine, &["learn"], "a\ntry again\nc\nnext\ne\n")
        .prints("ran out before your store")
        .prints("so it is your move again");
    play(&machine, &["coach", "2"], "hint\na\ntake it back\n")
        .prints("Best is C")
        .prints("C was stronger")
        .prints("Move taken back");
    play(&machine, &["puzzle"], "hint\nhistory\n")
        .prints("Sow ")
        .prints("a miss")
        .prints("Your games");
}

#[test]
fn the_terminal_follows_the_systems_locale_and_takes_english_words_too() {
    let machine = Discord::new().set("LANG", "de_DE.UTF-8");
    play(
        &machine,
        &["keimling", "3"],
        "c\nRUCKGANGIG\nd\nundo\nhelp regeln\n",
    )
    .prints("3 Steine")
    .prints("So spielt man");
    assert_eq!(
        machine.count("SELECT moves = '' AND revision = 4 FROM games"),
        1
    );
}

#[test]
fn turkish_is_typed_with_or_without_its_dots() {
    for typed in [
        "ipucu",
        "İpucu",
        "IPUCU",
        "İPUCU",
        "I\u{307}pucu",
        "HİNT",
        "hınt",
    ] {
        let machine = Discord::new().set("LC_ALL", "tr_TR.UTF-8");
        play(&machine, &["PUZZLE"], format!("{typed}\nQUİT\n")).prints("💡");
    }
}

#[test]
fn a_cyrillic_letter_that_looks_like_a_pits_sows_it() {
    let machine = Discord::new().set("LC_ALL", "ru_RU.UTF-8");
    play(&machine, &["local"], "С\nе\nв\nА\n").prints("сеет");
    assert_eq!(machine.count("SELECT moves = 'CEBA' FROM games"), 1);
}

#[test]
fn a_language_chosen_in_the_terminal_is_kept() {
    let machine = Discord::new();
    play(&machine, &["settings", "language", "pt-BR"], "").prints("Idioma: Português");
    play(&machine, &["menu"], "settings language xx\n")
        .prints("Níveis")
        .prints("de, en, es");
}

#[test]
fn an_open_question_takes_its_answer_before_a_pit() {
    let machine = Discord::new();
    play(
        &machine,
        &["daily"],
        "settings language tr\nboard\npes et\ne\n",
    );
    assert_eq!(
        machine.count("SELECT moves = '' AND ending = 'purple resigned' FROM games"),
        1
    );
}

#[test]
fn a_letter_sows_nothing_while_a_question_waits_in_any_language() {
    for tag in ["de", "en", "es", "fr", "id", "pt-BR", "ru", "tr"] {
        let machine = Discord::new().set("LANGUAGE", tag);
        play(&machine, &["local"], "c\n").succeeds();
        // In Turkish, "e" is yes.
        let letters = "a\nb\nc\nd\nf\nв\nmove e\n";
        let input = ["resign", "data erase", "local"]
            .map(|question| format!("daily\n{question}\n{letters}"));
        play(&machine, &["menu"], input.concat()).succeeds();
        let untouched = "SELECT count(*) FROM games WHERE ending IS NULL AND moves = iif(kind = 'duel', '', 'C')";
        assert_eq!(machine.count(untouched), 2, "{tag}");
    }
}

#[test]
fn a_letter_brings_the_question_back_from_behind_another_screen() {
    let ran = play(&Discord::new(), &["daily"], "resign\nhelp\nc\n");
    ran.prints("A question is waiting");
    assert_eq!(ran.out.matches("Resign?").count(), 2);
}

#[test]
fn a_letter_does_not_pass_the_warning_about_undo() {
    let machine = Discord::new()
        .set("LANGUAGE", "es")
        .set("DAILY_START", "classic");
    play(&machine, &["daily"], "c\nundo\nd\n").prints("Hay una pregunta pendiente");
    assert_eq!(machine.count("SELECT moves = 'C' FROM games"), 1);
}

#[test]
fn a_letter_sows_again_once_the_question_is_answered() {
    let machine = Discord::new();
    play(
        &machine,
        &["local"],
        "resign\nkeep playing\nc\ndata erase\nkeep\nd\n",
    )
    .succeeds();
    assert_eq!(machine.count("SELECT moves = 'CD' FROM games"), 1);
}

#[test]
fn the_first_supported_language_of_a_list_is_used() {
    let machine = Discord::new().set("LANGUAGE", "ca:es");
    play(&machine, &[], "").prints("Te toca");
}

#[test]
fn last_turn_draws_each_sowing() {
    let ran = play(&Discord::new(), &[], "a\nlast turn\n");
    ran.prints("After Purple's A:").prints("After Navy's ");
}

#[test]
fn the_rules_name_their_picture_once() {
    let ran = play(&Discord::new(), &["help"], "");
    assert_eq!(ran.out.matches("The board before and after").count(), 1);
}

#[test]
fn a_puzzle_is_chosen_by_its_number_or_its_idea() {
    play(
        &Discord::new(),
        &["puzzle", "1090"],
        "e\npuzzle chain\npuzzle 0\n",
    )
    .prints("Puzzle 1090 · unrated")
    .prints("Best play ends")
    .prints("numbered from 1");
}

#[test]
fn avalanche_is_played_to_its_end_and_has_its_own_record() {
    let machine = Discord::new();
    play(
        &machine,
        &["seedling", "avalanche"],
        every_pit_in_turn() + "stats\n",
    )
    .prints(" lifts")
    .prints("Seedling, in Avalanche");
    assert_eq!(
        machine.count("SELECT wins + losses + ties FROM level_records WHERE rules = 'avalanche'"),
        1
    );
}
