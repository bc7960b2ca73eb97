//! Runs the real binary to its end, and checks what it printed.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

use super::TOKEN;

/// Returns the real binary, in this folder, with none of the developer's settings.
pub fn mancala(folder: &Path) -> Command {
    isolated(env!("CARGO_BIN_EXE_mancala").as_ref(), folder)
}

pub fn isolated(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().current_dir(folder).stdin(Stdio::null());
    command
}

pub struct Ran {
    succeeded: bool,
    pub out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    pub fn succeeds(&self) {
        assert!(self.succeeded, "{}{}", self.out, self.err);
    }

    #[track_caller]
    pub fn prints(&self, words: &str) -> &Ran {
        assert!(
            self.succeeded && self.out.contains(words),
            "expected {words:?} in {}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn fails_with(&self, words: &str) -> &Ran {
        assert!(
            !self.succeeded && (self.err.contains(words) || self.out.contains(words)),
            "expected {words:?} in {}{}",
            self.out,
            self.err
        );
        self
    }
}

pub fn run(mut command: Command, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let output = command
        .args(args)
        .stdin(File::open(&file).unwrap())
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    for printed in [&out, &err] {
        assert!(
            !printed.contains(TOKEN) && !printed.contains("panicked"),
            "{printed}"
        );
    }
    Ran {
        succeeded: output.status.success(),
        out,
        err,
    }
}
