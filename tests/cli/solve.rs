use crate::support::{mancala, run};

const GOOD: &str = "0 0 1 0 1 0 21 0 1 0 1 2 0 21 navy";

#[test]
fn each_bad_line_is_named_and_the_rest_are_solved() {
    let input = format!(
        "{GOOD}\n1 2 3 purple\n\n9 9 9 9 9 9 0 9 9 9 9 9 9 0 navy\n0 0 0 0 0 0 9 1 1 1 1 1 1 9 navy\n3 3 3 3 3 3 0 3 3 3 3 3 3 0 purple"
    );
    let ran = run(mancala(".".as_ref()), &["solve"], input);
    ran.fails_with("line 2: expected 14 numbers, found 3")
        .fails_with("line 4: the board holds 108 stones")
        .fails_with("line 5: the game is finished");
    assert_eq!(ran.out, "- 0 - -2 4 -\n-14 -16 -10 -2 2 0\n");
}

#[test]
fn input_from_windows_is_read_the_same() {
    let text = format!("\u{feff}{GOOD}\r\n{GOOD}\r\n");
    for bytes in [
        text.clone().into_bytes(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        run(mancala(".".as_ref()), &["solve"], bytes).prints("- 0 - -2 4 -\n- 0 - -2 4 -\n");
    }
}

#[test]
fn a_line_past_the_limit_is_named_and_the_rest_are_solved() {
    let input = format!("{}\n{GOOD}", "1 ".repeat(5_000_000));
    let ran = run(mancala(".".as_ref()), &["solve"], input);
    assert_eq!(
        ran.fails_with("line 1: it is over 4096 bytes").out,
        "- 0 - -2 4 -\n"
    );
}

#[test]
fn the_rules_option_solves_avalanche() {
    let position = "0 0 1 0 5 9 8 0 0 7 2 8 0 8 purple";
    run(
        mancala(".".as_ref()),
        &["solve", "--rules", "Avalanche"],
        position,
    )
    .prints("- - -2 - -14 -14\n");
}
