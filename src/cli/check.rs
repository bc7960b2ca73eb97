//! `mancala check`. It changes nothing, so it is safe beside a running bot and before an upgrade.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::config::Config;
use super::{check_web, database};
use crate::discord::{self, Finding};
use crate::service::COPIES_KEPT_DAYS;
use crate::store::file::{self, FORMAT};

/// What the live check cannot reach, since each needs a member's interaction.
const PRESS_THROUGH: &str = "
Only a member can try the rest. With the bot running, in Discord:
  1. /mancala play, and press a pit. The board changes within a second or two.
  2. Press Last turn. A GIF plays, which only you can see.
  3. /mancala daily, and press a pit. That board is private, and changes too.
  4. /mancala challenge someone. They are pinged, and can accept.
  5. /mancala-admin check. It names any permission that is missing.
The bot's log gives the timing of its first five answers.";

pub fn run(config: &Config, live: Option<&str>) -> Result<()> {
    let channel = live.map(channel_id).transpose()?;
    let (mut problems, mut notes) = (0, 0);
    // Output that cannot be written must not stop a live check before it has cleaned up.
    let mut report = |finding: Finding| {
        let (mark, text) = match finding {
            Finding::Ok(text) => ("ok  ", text),
            Finding::Advice(text) => {
                notes += 1;
                ("note", text)
            }
            Finding::Problem(text) => {
                problems += 1;
                ("MEND", text)
            }
        };
        writeln!(io::stdout(), "{mark}  {text}").ok();
    };
    let problem = |error: anyhow::Error| Finding::Problem(error.to_string());
    config
        .misspellings
        .iter()
        .cloned()
        .map(Finding::Problem)
        .for_each(&mut report);
    config
        .notes
        .iter()
        .cloned()
        .map(Finding::Advice)
        .for_each(&mut report);
    for setting in settings(config) {
        report(setting.map_or_else(problem, Finding::Ok));
    }
    report(check_web(config).unwrap_or_else(problem));
    report(check_contact(config).unwrap_or_else(problem));
    check_database(config)
        .unwrap_or_else(|error| vec![problem(error)])
        .into_iter()
        .for_each(&mut report);
    if let Err(error) = check_discord(config, channel, &mut report) {
        report(problem(error));
    }
    ensure!(problems == 0, "{problems} to mend, marked above.");
    if channel.is_some() {
        writeln!(io::stdout(), "{PRESS_THROUGH}\n")?;
    }
    match notes {
        0 => writeln!(io::stdout(), "All is well.")?,
        _ => writeln!(
            io::stdout(),
            "The bot can run. {notes} to look at, marked \"note\" above."
        )?,
    }
    Ok(())
}

/// Reads a channel as its id, its mention or its link.
fn channel_id(typed: &str) -> Result<u64> {
    let typed = typed.trim();
    // A link is .../channels/SERVER/CHANNEL, and may go on to a message.
    let id = match typed.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => typed.trim_start_matches("<#").trim_end_matches('>'),
    };
    let cure = "With Developer Mode on, right-click the channel and choose Copy Channel ID";
    id.parse()
        .ok()
        .filter(|&id| id != 0)
        .ok_or_else(|| anyhow!("--live needs a channel's id or link. {cure}."))
}

fn settings(config: &Config) -> [Result<String>; 6] {
    [
        config
            .daily_start()
            .map(|start| format!("the Daily Duel starts {}", <&str>::from(start))),
        config.presses_per_minute().map(|limit| match limit {
            0 => "there is no flood limit".into(),
            _ => format!("a member may press {limit} times a minute"),
        }),
        config.guild().map(|guild| match guild {
            Some(id) => format!("commands are registered in server {id} only"),
            None => "commands are registered everywhere".into(),
        }),
        check_metrics(config),
        check_backups(config),
        config
            .log_level()
            .map(|level| format!("the log's level is {level}")),
    ]
}

fn check_database(config: &Config) -> Result<Vec<Finding>> {
    let path = config.database_path()?;
    let inspection = file::inspect(&path).map_err(|error| database::error(&path, error))?;
    file::is_in_use(&path).map_err(|error| database::error(&path, error))?;
    if inspection.format == 0 {
        require_no_stray_data(config, &path)?;
    }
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

    for damage in inspection.damaged_games {
        findings.push(Finding::Problem(format!(
            "{damage}. Every other game plays on; a backup may hold it whole."
        )));
    }
    for copy in file::kept_copies(&path) {
        findings.push(Finding::Advice(format!(
            "{} is from an upgrade or a restore. The bot deletes it {COPIES_KEPT_DAYS} days after it first sees it; to keep it, move it to another folder.",
            copy.display()
        )));
    }
    Ok(findings)
}

fn check_metrics(config: &Config) -> Result<String> {
    let Some(address) = config.metrics_addr()? else {
        return Ok("metrics are off".into());
    };
    if let Err(error) = try_port(config, address) {
        return Err(super::bot::port_error("METRICS_ADDR", address, error));
    }
    Ok(format!("metrics are served on {address}"))
}

fn check_web(config: &Config) -> Result<Finding> {
    let Some((address, url)) = config.web()? else {
        return Ok(if config.has_web_addr() {
            Finding::Advice(
                "WEB_ADDR is set, but the live board is off until WEB_URL is set too.".into(),
            )
        } else {
            Finding::Ok("the live board is off".into())
        });
    };
    ensure!(
        address.port() == 0
            || config
                .metrics_addr()
                .ok()
                .flatten()
                .is_none_or(|metrics| metrics.port() != address.port()),
        "WEB_ADDR and METRICS_ADDR have the same port. Give each its own."
    );
    if let Err(error) = try_port(config, address) {
        return Err(super::bot::port_error("WEB_ADDR", address, error));
    }
    let place = format!(
        "the live board listens on {address}, for members at {}",
        url.as_str()
    );
    if !is_running(config) {
        return Ok(Finding::Advice(format!(
            "{place}. Check again while the bot runs, to try that address."
        )));
    }
    check_web::reach(&url)?;
    Ok(Finding::Ok(format!(
        "{place}, where its page and its socket open"
    )))
}

fn is_running(config: &Config) -> bool {
    let path = config.database_path();
    path.is_ok_and(|path| matches!(file::is_in_use(&path), Ok(true)))
}

fn try_port(config: &Config, address: SocketAddr) -> io::Result<()> {
    // A bot that is running has the port itself.
    if is_running(config) {
        Ok(())
    } else {
        TcpListener::bind(address).map(drop)
    }
}

fn check_backups(config: &Config) -> Result<String> {
    let Some(folder) = config.backup_dir()? else {
        return Ok("daily backups are off".into());
    };
    database::require_backup_dir(&folder)?;
    ensure!(
        database::try_backup_dir(&folder).is_ok(),
        "BACKUP_DIR {} cannot be written, because its disk is full. Free some space.",
        folder.display()
    );
    Ok(format!("a backup is made each day in {}", folder.display()))
}

fn check_contact(config: &Config) -> Result<Finding> {
    Ok(match config.contact()? {
        Some(_) => Finding::Ok("help tells members how to reach you".into()),
        None => Finding::Advice(
            "members cannot report a problem to you, as Discord requires. Set CONTACT.".into(),
        ),
    })
}

/// Fails if the bot would start empty although the host seems to have data.
fn require_no_stray_data(config: &Config, path: &Path) -> Result<()> {
    let backup_dir = config.backup_dir().ok().flatten();
    let folders = Vec::from_iter(
        [file::folder_of(path)]
            .into_iter()
            .chain(backup_dir.as_deref()),
    );
    if let Some(found) = file::databases_near(&folders).last() {
        bail!(
            "the database {} is missing or empty, but {} holds data. Use mancala restore, or set DATABASE_PATH. To start afresh, just run the bot.",
            path.display(),
            found.display()
        );
    }
    let log = format!("{}-wal", path.display());
    ensure!(
        !Path::new(&log).exists(),
        "the database {} is missing, but its log {log} is there. Put the database back, or use mancala restore.",
        path.display()
    );
    Ok(())
}

fn check_discord(
    config: &Config,
    channel: Option<u64>,
    report: &mut dyn FnMut(Finding),
) -> Result<()> {
    let credentials = config.credentials()?;
    let guild = config.guild().unwrap_or(None);
    let application = discord::check(&credentials, guild).map_err(|error| anyhow!("{error}."))?;
    // A live check's output may be sent in with a bug report, so it names nobody.
    let owner = if channel.is_some() {
        "accepted".into()
    } else {
        format!("{}'s", application.name)
    };
    report(Finding::Ok(format!(
        "the token is {owner}, with {} gateway connections left today. Invite link: {}",
        application.identifies_left,
        application.invite_link()
    )));
    report(Finding::Ok("the gateway's socket opens".into()));
    application
        .portal_findings()
        .into_iter()
        .for_each(&mut *report);
    match channel {
        Some(channel) => discord::check_live(&credentials, &application, guild, channel, report)
            .map_err(|error| anyhow!("{error}.")),
        None => Ok(()),
    }
}
