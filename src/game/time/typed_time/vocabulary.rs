//! The words of dates and times in our eight languages. Each list is folded, and parted by spaces.

use chrono::Weekday;

use super::day::Day;

/// Each day's names and abbreviations.
const DAYS: [(Day, &str); 9] = [
    (
        Day::Next(Weekday::Mon),
        "monday mon montag mo lunes lun lundi senin sen segunda seg понедельник пн pazartesi pzt",
    ),
    (
        Day::Next(Weekday::Tue),
        "tuesday tue tues dienstag di martes mar mardi selasa sel terca ter вторник вт sali sal",
    ),
    (
        Day::Next(Weekday::Wed),
        "wednesday wed mittwoch mi miercoles mie mercredi mer rabu rab quarta qua среда среду ср carsamba car",
    ),
    (
        Day::Next(Weekday::Thu),
        "thursday thu thur thurs donnerstag do jueves jue jeudi jeu kamis kam quinta qui четверг чт persembe per",
    ),
    (
        Day::Next(Weekday::Fri),
        "friday fri freitag fr viernes vie vendredi ven jumat jum sexta sex пятница пятницу пт cuma cum",
    ),
    (
        Day::Next(Weekday::Sat),
        "saturday sat samstag sonnabend sa sabado sab samedi sam sabtu суббота субботу сб cumartesi cmt",
    ),
    (
        Day::Next(Weekday::Sun),
        "sunday sun sonntag so domingo dom dimanche dim minggu min ahad воскресенье вс pazar paz",
    ),
    (
        Day::Today,
        "today heute hoy aujourd aujourdhui ini hoje сегодня bugun",
    ),
    (
        Day::Tomorrow,
        "tomorrow morgen manana demain besok amanha завтра yarin",
    ),
];
/// Each month's names, from January.
const MONTHS: [&str; 12] = [
    "january januar janner enero janvier januari janeiro январь января ocak",
    "february februar febrero fevrier februari fevereiro февраль февраля subat",
    "march marz maerz mrz marzo mars maret marco март марта mart",
    "april abril avril апрель апреля nisan",
    "may mai mayo mei maio маи мая mayis",
    "june juni junio juin junho июнь июня haziran",
    "july juli julio juillet julho июль июля temmuz",
    "august agosto aout agustus agt август августа agustos",
    "september septiembre setiembre septembre setembro сентябрь сентября eylul",
    "october oktober octubre octobre outubro октябрь октября ekim",
    "november noviembre novembre novembro ноябрь ноября kasim",
    "december dezember diciembre decembre desember dezembro декабрь декабря aralik",
];
/// The fewest letters that a month's name may be cut to.
const MIN_MONTH_LETTERS: usize = 3;

pub const NOON: &str = "noon midday mittag mittags mediodia midi meio-dia полдень ogle oglen";
pub const MIDNIGHT: &str = "midnight mitternacht medianoche minuit meia-noite полночь geceyarisi";
/// What may follow an hour. One that begins another comes after it.
pub const HOUR_UNITS: &str = "am pm uhr heures horas hrs hs h";
/// What may follow a day's number, as in `10th`, `1er` and `1.º`.
pub const ORDINAL_ENDINGS: &str = "st nd rd th er ro o .o ° го -го -е";
/// Words that add nothing, such as the "at" of "Saturday at 20:00".
const FILLERS: &str = "at on of the o am um den el a al las la de del hora le heure as ao em dia \
                       feira hari pukul jam tanggal в во по г года saat gunu - @";

/// What is read as something else before the text is split into words.
pub const REPLACEMENTS: [(&str, &str); 9] = [
    ("a.m", "am"),
    ("p.m", "pm"),
    ("-feira", " feira"),
    // On its own, "mañana" is tomorrow.
    ("de la manana", "am"),
    ("meio dia", "noon"),
    ("tengah hari", "noon"),
    ("meia noite", "midnight"),
    ("tengah malam", "midnight"),
    ("gece yarisi", "midnight"),
];

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn is_filler(word: &str) -> bool {
    is_among(FILLERS, word)
}

pub fn is_known(word: &str) -> bool {
    is_filler(word) || day(word).is_some() || month(word).is_some()
}

pub fn day(word: &str) -> Option<Day> {
    let (day, _) = DAYS.iter().find(|(_, names)| is_among(names, word))?;
    Some(*day)
}

/// Returns the number of the one month that has a name which begins with this word.
pub fn month(word: &str) -> Option<u32> {
    if word.chars().count() < MIN_MONTH_LETTERS {
        return None;
    }
    let mut begun = (1..)
        .zip(MONTHS)
        .filter(|(_, names)| names.split(' ').any(|name| name.starts_with(word)));
    let (number, _) = begun.next()?;
    begun.next().is_none().then_some(number)
}
