//! `mancala check`. It changes nothing, so it is safe beside a running bot and before an upgrade.

use std::io::{self, Write};

use anyhow::{Result, anyhow, ensure};

use super::{Config, database};
use crate::discord;
use crate::game::duel::DailyStart;
use crate::store::file::{self, FORMAT};

enum Finding {
    Ok(String),
    /// Something to improve. The bot runs all the same.
    Advice(String),
    Problem(String),
}

impl From<Result<String>> for Finding {
    fn from(outcome: Result<String>) -> Finding {
        match outcome {
            Ok(fact) => Finding::Ok(fact),
            Err(problem) => Finding::Problem(problem.to_string()),
        }
    }
}

pub fn run(config: &Config) -> Result<()> {
    let mut findings: Vec<Finding> = config
        .warnings
        .iter()
        .cloned()
        .map(Finding::Problem)
        .collect();
    findings.extend(settings(config).map(Finding::from));
    for checked in [check_database(config), check_discord(config)] {
        match checked {
            Ok(more) => findings.extend(more),
            Err(problem) => findings.push(Finding::Problem(problem.to_string())),
        }
    }

    let mut out = io::stdout();
    let mut problems = 0;
    for finding in findings {
        match finding {
            Finding::Ok(fact) => writeln!(out, "ok    {fact}")?,
            Finding::Advice(advice) => writeln!(out, "note  {advice}")?,
            Finding::Problem(problem) => {
                problems += 1;
                writeln!(out, "MEND  {problem}")?;
            }
        }
    }
    ensure!(problems == 0, "{problems} to mend, marked above.");
    Ok(writeln!(out, "All is well.")?)
}

fn settings(config: &Config) -> [Result<String>; 5] {
    [
        config.daily_start().map(|start| match start {
            Some(DailyStart::Fair) => "the Daily Duel starts fair".into(),
            Some(DailyStart::Classic) => "the Daily Duel starts classic".into(),
            Some(DailyStart::Shuffled) => "the Daily Duel starts shuffled".into(),
            None => {
                "the Daily Duel starts fair, unless the database is from before fair starts".into()
            }
        }),
        config.presses_per_minute().map(|limit| match limit {
            0 => "there is no flood limit".into(),
            _ => format!("a member may press {limit} times a minute"),
        }),
        config.guild().map(|guild| match guild {
            Some(id) => format!("commands are registered in server {id} only"),
            None => "commands are registered everywhere".into(),
        }),
        config.metrics_addr().map(|address| match address {
            Some(address) => format!("metrics are served on {address}"),
            None => "metrics are off".into(),
        }),
        config
            .log_level()
            .map(|level| format!("the log's level is {level}")),
    ]
}

fn check_database(config: &Config) -> Result<Vec<Finding>> {
    let path = config.database_path()?;
    let inspection = file::inspect(&path).map_err(|error| database::error(&path, error))?;
    let state = match inspection.format {
        0 => "will be made at the first start".into(),
        FORMAT => format!("is intact (format {FORMAT})"),
        older => {
            format!("is intact, and will go from format {older} to {FORMAT} at the next start")
        }
    };
    let mut findings = vec![Finding::Ok(format!(
        "the database {} {state}",
        path.display()
    ))];
    if inspection.keeps_classic_start && matches!(config.daily_start(), Ok(None)) {
        findings.push(Finding::Advice(
            "this database keeps the classic start, where one memorised line wins nine duels in ten. Set DAILY_START=fair for a new position each day.".into(),
        ));
    }
    for damage in inspection.damaged_games {
        findings.push(Finding::Problem(format!(
            "{damage}. Every other game plays on; a backup may hold it whole."
        )));
    }
    for format in 1..FORMAT {
        let copy = file::copy_of_format(&path, format);
        if copy.exists() {
            let copy = copy.display();
            findings.push(Finding::Advice(format!(
                "{copy} is from before an upgrade, and erasing does not reach it. Delete it once you will not go back."
            )));
        }
    }
    Ok(findings)
}

fn check_discord(config: &Config) -> Result<Vec<Finding>> {
    let application =
        discord::check(&config.credentials()?).map_err(|error| anyhow!("{error}."))?;
    let mut findings = vec![
        Finding::Ok(format!(
            "the token is {}'s, with {} gateway connections left today. Invite link: {}",
            application.name,
            application.identifies_left,
            application.invite_link()
        )),
        Finding::Ok("the gateway's socket opens".into()),
    ];
    if let Some(advice) = application.install_advice() {
        findings.push(Finding::Advice(format!("{advice}.")));
    }
    Ok(findings)
}
