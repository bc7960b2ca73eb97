//! What a player chooses for a new game: its rules, its stones and its start.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::engine::rng::SeededRng;
use crate::engine::{avalanche_starts, fair};
use crate::game::{Timestamp, duel};
use crate::rules::{Position, Rules, Stones};

/// Each rule set with its name in ids, options and the database.
pub const RULES: [(Rules, &str); 2] = [(Rules::Kalah, "kalah"), (Rules::Avalanche, "avalanche")];

pub fn rules_named(name: &str) -> Option<Rules> {
    RULES
        .into_iter()
        .find(|&(_, own)| own == name)
        .map(|(rules, _)| rules)
}

pub fn rules_name(rules: Rules) -> &'static str {
    RULES[rules as usize].1
}

/// Where a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opening {
    #[default]
    Classic,
    /// One of Kalah's fair starts or Avalanche's proved ones. These exist only for four stones.
    Fair,
}

/// A game that can be played. Only [`Setup::new`] and the constants make one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    stones: Stones,
    opening: Opening,
}

/// Why there is no game with the options that a player chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSetup {
    AvalancheNeedsFour,
    FairNeedsFour,
}

impl Setup {
    pub const CLASSIC: Setup = Setup {
        rules: Rules::Kalah,
        stones: Stones::Four,
        opening: Opening::Classic,
    };
    pub const SHORT: Setup = Setup {
        stones: Stones::Three,
        ..Setup::CLASSIC
    };
    pub const FAIR: Setup = Setup {
        opening: Opening::Fair,
        ..Setup::CLASSIC
    };
    pub const AVALANCHE: Setup = Setup {
        rules: Rules::Avalanche,
        ..Setup::FAIR
    };

    /// Checks a player's options. With no start given, the setup has the usual one for its rules.
    pub fn new(rules: Rules, stones: Stones, opening: Option<Opening>) -> Result<Setup, BadSetup> {
        let usual = Setup::usual(rules);
        let opening = opening.unwrap_or(usual.opening);
        match (stones, rules, opening) {
            (Stones::Three, Rules::Avalanche, _) => Err(BadSetup::AvalancheNeedsFour),
            (Stones::Three, Rules::Kalah, Opening::Fair) => Err(BadSetup::FairNeedsFour),
            _ => Ok(Setup {
                rules,
                stones,
                opening,
            }),
        }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn stones(self) -> Stones {
        self.stones
    }

    pub fn opening(self) -> Opening {
        self.opening
    }

    fn usual(rules: Rules) -> Setup {
        match rules {
            Rules::Kalah => Setup::CLASSIC,
            Rules::Avalanche => Setup::AVALANCHE,
        }
    }

    /// Returns this with the usual start for its rules.
    pub fn with_usual_start(self) -> Setup {
        Setup {
            opening: Setup::usual(self.rules).opening,
            ..self
        }
    }

    /// Returns whether it is Kalah with four stones, which alone is rated and unlocks levels.
    pub fn is_standard(self) -> bool {
        self.rules == Rules::Kalah && self.stones == Stones::Four
    }

    /// Returns the first position.
    pub fn position(self, seed: u64, now: Timestamp) -> Position {
        match (self.opening, self.rules) {
            (Opening::Classic, rules) => Position::opening(self.stones).with_rules(rules),
            (Opening::Fair, Rules::Kalah) => fair_start(seed, now),
            (Opening::Fair, Rules::Avalanche) => avalanche_starts::pick(seed, i8::MIN),
        }
    }

    /// Returns the first position of a game against Sage, which Purple must be able to win.
    pub fn position_against_sage(self, seed: u64) -> Position {
        match self.rules {
            Rules::Kalah => Position::opening(self.stones),
            Rules::Avalanche => avalanche_starts::pick(seed, 1),
        }
    }
}

/// Returns a fair start. It is never that of a duel which is open anywhere, which could then be
/// rehearsed.
fn fair_start(seed: u64, now: Timestamp) -> Position {
    let duels = duel::open_fair_starts(now);
    let mut rng = SeededRng::new(b"fair start  ", seed);
    loop {
        let start = fair::start(rng.below(fair::count()) as u64);
        if !duels.contains(&start) {
            return start;
        }
    }
}
