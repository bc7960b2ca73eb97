use std::io::{self, Write};

use anyhow::{Result, ensure};

use super::lines;
use crate::engine::solver::{Budget, Solver, TableSizes};
use crate::rules::{Pit, Position, Rules};
use crate::terminal::{InputLine, MAX_LINE_BYTES};

pub fn run(rules: Rules) -> Result<()> {
    let solver = Solver::without_book(TableSizes::STANDARD);
    let mut errors = 0;
    for (number, line) in (1..).zip(lines::from_stdin()) {
        let position = match line? {
            InputLine::Text(text) if text.trim().is_empty() => continue,
            InputLine::Text(text) => text.parse::<Position>().map_err(|error| error.to_string()),
            InputLine::TooLong => Err(format!("it is over {MAX_LINE_BYTES} bytes long")),
        };
        match position {
            Ok(position) => writeln!(
                io::stdout(),
                "{}",
                leads(&solver, &position.with_rules(rules)).join(" ")
            )?,
            Err(error) => {
                writeln!(io::stderr(), "line {number}: {error}")?;
                errors += 1;
            }
        }
    }
    ensure!(
        errors == 0,
        "{errors} of the lines could not be solved. A good one is: 3 3 3 3 3 3 0 3 3 3 3 3 3 0 purple"
    );
    Ok(())
}

fn leads(solver: &Solver, position: &Position) -> Vec<String> {
    let Some(side) = position.turn() else {
        return Vec::new();
    };
    let mut leads = Vec::new();
    for pit in Pit::sowing_order(side) {
        let sowing = position.sow(pit).ok();
        let lead = sowing.and_then(|sowing| {
            solver
                .value(&sowing.after, side, &mut Budget::unlimited())
                .ok()
        });
        leads.push(lead.map_or("-".into(), |lead| lead.to_string()));
    }
    leads
}
