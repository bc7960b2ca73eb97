//! The secrets that sign a browser in.

use std::fmt;

use chrono::TimeDelta;
use sha2::{Digest, Sha256};

/// 128 random bits, in hexadecimal. Its `Debug` hides them, so that no log can hold one.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(pub String);

impl Secret {
    pub fn random() -> Secret {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Secret(hex(&bytes))
    }

    pub fn hash(&self) -> String {
        hex(&Sha256::digest(&self.0))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(hidden)")
    }
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub const TICKET_LIFETIME: TimeDelta = TimeDelta::minutes(5);

pub const SIGN_IN_LIFETIME: TimeDelta = TimeDelta::days(30);
