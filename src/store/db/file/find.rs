//! Finding copies of the database.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{APPLICATION_ID, PARTS, folder_of, real_path, restore, upgrade};

/// Returns the files that upgrades and restores have kept beside the database.
pub fn kept_copies(path: &Path) -> Vec<PathBuf> {
    let of_upgrades = numbered(path, upgrade::KEPT_COPY);
    let of_restores = numbered(&real_path(path), restore::SET_ASIDE);
    let copies = of_upgrades.into_iter().chain(of_restores);
    copies.map(|(copy, _)| copy).collect()
}

/// Returns the files named as `path`, then `infix` and a number, with their logs. Each comes with
/// its number.
pub(super) fn numbered(path: &Path, infix: &str) -> Vec<(PathBuf, u32)> {
    let name_of = |path: &Path| Some(path.file_name()?.to_str()?.to_owned());
    let number_of = |file: &Path| {
        let name = name_of(file)?;
        let rest = name.strip_prefix(&name_of(path)?)?.strip_prefix(infix)?;
        PARTS
            .iter()
            .find_map(|part| rest.strip_suffix(part)?.parse().ok())
    };
    entries(folder_of(path))
        .filter_map(|file| Some((path.with_file_name(file.file_name()?), number_of(&file)?)))
        .collect()
}

/// Returns this program's databases in these folders and in the folders directly inside them.
pub fn databases_near(folders: &[&Path]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in folders.iter().flat_map(|folder| entries(folder)) {
        found.extend(entries(&entry));
        found.push(entry);
    }
    found.retain(|path| path.is_file() && is_ours(path));
    found.sort();
    found
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// Reads the header directly, since opening a database can make files beside it.
fn is_ours(path: &Path) -> bool {
    let mut header = [0; 72];
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut header))
        .is_ok()
        && header.starts_with(b"SQLite format 3")
        && header.ends_with(&APPLICATION_ID.to_be_bytes())
}
