//! `mancala setup`, driven through a pseudo-terminal.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

use mancala_bot::rules::Pit;
use pty_process::blocking::{Command, Pty};
use serde_json::json;

use crate::support::{Discord, Fault, Member, TOKEN};

const CTRL_C: &str = "\x03";

struct Terminal {
    pty: Pty,
    output: String,
    /// How much of the output has been waited for.
    seen: usize,
}

/// Runs the program at a terminal, with no token in its environment.
fn open_terminal(discord: &mut Discord, args: &[&str]) -> Terminal {
    let (pty, pts) = pty_process::blocking::open().unwrap();
    let usual = discord.command();
    let settings = usual
        .get_envs()
        .filter(|(name, _)| *name != "DISCORD_TOKEN");
    let command = Command::new(usual.get_program())
        .args(args)
        .current_dir(usual.get_current_dir().unwrap())
        .env_clear()
        .envs(settings.filter_map(|(name, value)| Some((name, value?))));
    discord.adopt(command.spawn(pts).unwrap());
    Terminal {
        pty,
        output: String::new(),
        seen: 0,
    }
}

impl Terminal {
    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Terminal {
        while !self.output[self.seen..].contains(words) {
            let mut bytes = [0; 1024];
            let count = self.pty.read(&mut bytes).unwrap_or(0);
            assert!(count > 0, "expected {words:?} in {}", self.output);
            self.output += &String::from_utf8_lossy(&bytes[..count]);
        }
        self.seen += self.output[self.seen..].find(words).unwrap() + words.len();
        self
    }

    fn types(&mut self, text: &str) -> &mut Terminal {
        self.pty.write_all(text.as_bytes()).unwrap();
        self
    }

    fn echoes(&self) -> bool {
        let modes = rustix::termios::tcgetattr(&self.pty).unwrap().local_modes;
        modes.contains(rustix::termios::LocalModes::ECHO)
    }

    /// Waits until the token's prompt has switched the echo off, and so reads every key itself.
    fn asks_for_token(&mut self) -> &mut Terminal {
        self.shows("Paste");
        while self.echoes() {
            std::thread::yield_now();
        }
        self
    }

    fn pastes(&mut self, line: &str) -> &mut Terminal {
        self.asks_for_token().types(line).types("\n")
    }

    fn answers(&mut self, answer: &str) -> &mut Terminal {
        self.shows("[Y/n]: ").types(answer).types("\n")
    }
}

fn env_file(discord: &Discord) -> String {
    fs::read_to_string(discord.path(".env")).unwrap()
}

#[test]
fn a_first_run_goes_from_an_empty_folder_to_a_first_move() {
    let mut discord = Discord::new();
    let mut terminal = open_terminal(&mut discord, &[]);
    terminal.pastes(&format!("  \"Bot {TOKEN}\" ")).answers("");
    terminal
        .shows("oauth2/authorize")
        .answers("")
        .shows("ready to play");
    let ann = Member::new("Ann");
    discord
        .sow(&ann, &discord.slash(&ann, "play"), Pit::C)
        .says("free turn");

    assert!(!terminal.output.contains(TOKEN));
    assert!(env_file(&discord).contains(&format!("\nDISCORD_TOKEN={TOKEN}\n")));
    assert_eq!(
        fs::metadata(discord.path(".env"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
    let installs = discord.world(|world| world.installs.clone());
    assert_eq!(
        installs["0"]["oauth2_install_params"]["scopes"],
        json!(["applications.commands", "bot"])
    );
    assert!(installs["1"].is_object());
}

#[test]
fn what_is_pasted_in_place_of_a_token_is_named() {
    let mut discord = Discord::new();
    let mut terminal = open_terminal(&mut discord, &["setup"]);
    terminal
        .pastes("100000000000000001")
        .shows("the application's id");
    terminal.pastes(&"x".repeat(32)).shows("client secret");
    terminal.pastes(&"a".repeat(64)).shows("public key");
    terminal.pastes("two words").shows("a space");
    terminal
        .pastes("old.token.value")
        .shows("refused that token");
    assert!(!discord.path(".env").exists());
    terminal.pastes(TOKEN).shows("is saved");
}

#[test]
fn an_icon_and_a_description_are_set_only_where_there_is_none() {
    let mut discord = Discord::new();
    discord.world(|world| world.portal.insert("description".into(), "Ours".into()));
    open_terminal(&mut discord, &["setup"])
        .pastes(TOKEN)
        .answers("y")
        .answers("n")
        .shows("later");
    let portal = discord.world(|world| world.portal.clone());
    assert_eq!(portal["description"], "Ours");
    assert!(
        portal["icon"]
            .as_str()
            .unwrap()
            .starts_with("data:image/png;base64,")
    );
}

#[test]
fn without_consent_the_application_is_left_alone() {
    let mut discord = Discord::new();
    open_terminal(&mut discord, &["setup"])
        .pastes(TOKEN)
        .answers("No")
        .shows("oauth2/authorize");
    assert_eq!(discord.count_requests(|seen| seen.method == "PATCH"), 0);
}

#[test]
fn a_refusal_of_the_settings_still_gives_the_link() {
    let mut discord = Discord::new();
    fs::write(discord.path(".env"), "CONTACT=me\n").unwrap();
    discord.inject_fault(|seen| (seen.method == "PATCH").then_some(Fault::Refuse(403, 50001)));
    let mut terminal = open_terminal(&mut discord, &["setup"]);
    terminal
        .pastes(TOKEN)
        .answers("")
        .shows("did not take")
        .shows("oauth2/authorize");
    assert_eq!(
        env_file(&discord),
        format!("CONTACT=me\nDISCORD_TOKEN={TOKEN}\n")
    );
}

#[test]
fn ctrl_c_leaves_the_file_whole() {
    let mut discord = Discord::new();
    fs::write(discord.path(".env"), "DISCORD_TOKEN=old\n").unwrap();
    let mut terminal = open_terminal(&mut discord, &["setup"]);
    terminal
        .asks_for_token()
        .shows("keep the present one")
        .types("half")
        .types(CTRL_C);
    assert!(!discord.exit_status().success());
    assert_eq!(env_file(&discord), "DISCORD_TOKEN=old\n");
}

#[test]
fn ctrl_c_leaves_the_terminals_echo_on() {
    let mut discord = Discord::new();
    let mut terminal = open_terminal(&mut discord, &["setup"]);
    terminal.asks_for_token().types(CTRL_C);
    discord.exit_status();
    assert!(terminal.echoes());
}

#[test]
fn with_no_terminal_nothing_waits() {
    Discord::new()
        .run(&["setup"])
        .fails_with("needs a terminal");
}
