//! The commands that need no Discord.

mod database;
mod solve;
#[path = "../support/mod.rs"]
mod support;
mod terminal;

use std::fs::File;
use std::process::Command;

struct Ran {
    succeeded: bool,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn prints(&self, words: &str) -> &Ran {
        assert!(self.succeeded && self.out.contains(words), "expected {words:?} in {}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn fails_with(&self, words: &str) -> &Ran {
        assert!(
            !self.succeeded && (self.err.contains(words) || self.out.contains(words)),
            "expected {words:?} in {}{}",
            self.out,
            self.err
        );
        self
    }
}

fn run(mut command: Command, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let output = command.args(args).stdin(File::open(&file).unwrap()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!err.contains("panicked"), "{err}");
    Ran { succeeded: output.status.success(), out, err }
}
