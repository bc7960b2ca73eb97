//! A comparison of two pits, as a column of JSON.

use crate::engine::reason::{Comparison, Variation};
use crate::rules::Pit;

pub fn to_json(comparison: Option<&Comparison>) -> String {
    let stored = comparison.map(|Comparison { better, worse }| {
        (
            Pit::letters(&better.pits),
            better.lead,
            Pit::letters(&worse.pits),
            worse.lead,
        )
    });
    serde_json::json!(stored).to_string()
}

/// Reads what [`to_json`] wrote. An unreadable comparison counts as none.
pub fn from_json(json: Option<String>) -> Option<Comparison> {
    let (better, better_lead, worse, worse_lead): (String, i8, String, i8) =
        serde_json::from_str(&json?).ok()?;
    let variation = |letters: &str, lead| Variation {
        pits: Pit::from_letters(letters),
        lead,
    };
    Some(Comparison {
        better: variation(&better, better_lead),
        worse: variation(&worse, worse_lead),
    })
}
