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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub stones: Stones,
    pub opening: Opening,
}

impl Setup {
    pub const CLASSIC: Setup = Setup {
        rules: Rules::Kalah,
        stones: Stones::Four,
        opening: Opening::Classic,
    };
    pub const FAIR: Setup = Setup {
        opening: Opening::Fair,
        ..Setup::CLASSIC
    };
    pub const AVALANCHE: Setup = Setup {
        rules: Rules::Avalanche,
        ..Setup::FAIR
    };

    /// Returns a setup from options. With no start given, it has the usual one for its rules.
    pub fn new(rules: Rules, stones: Stones, opening: Option<Opening>) -> Setup {
        let usual = match rules {
            Rules::Kalah => Opening::Classic,
            Rules::Avalanche => Opening::Fair,
        };
        Setup {
            rules,
            stones,
            opening: opening.unwrap_or(usual),
        }
    }

    /// Returns the setup for another game like one that began here.
    pub fn of(start: &Position, stones: Stones) -> Setup {
        let is_fair = match start.rules() {
            Rules::Kalah => fair::is_start(start) || fair::is_start(&start.turned()),
            Rules::Avalanche => start.holes() != Position::opening(stones).holes(),
        };
        Setup {
            rules: start.rules(),
            stones,
            opening: if is_fair {
                Opening::Fair
            } else {
                Opening::Classic
            },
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
