//! Offsets from UTC, as people type them.

/// Returns the minutes ahead of UTC in `GMT-5`, `UTC +2`, `+05:30`, `+0530` or `UTC+5.5`.
pub(super) fn minutes(typed: &str) -> Option<i32> {
    let typed = typed
        .to_lowercase()
        .replace(['_', ' '], "")
        .replace(['−', '–'], "-");
    let signed = typed.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) = match signed.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once([':', '.', ',']) {
        Some((hours, "5")) => (hours, "30"),
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (minutes < 60).then(|| sign * (60 * i32::from(hours) + i32::from(minutes)))
}
