//! Numbers as they are written in sentences and on tiles.
//!
//! Fractions are written by hand here because the standard float formatter would add a tenth to
//! the download.

/// A whole number with a true minus sign, grouped in threes from 10,000 up.
pub fn num(value: i64) -> String {
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "−" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && digits.len() > 4 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// As [`num`], with a plus sign on a gain.
pub fn signed(value: i64) -> String {
    if value > 0 { format!("+{}", num(value)) } else { num(value) }
}

/// As [`num`], with `None` as infinity.
pub fn num_or_infinity(value: Option<i64>) -> String {
    value.map_or_else(|| "∞".to_owned(), num)
}

/// "1 room", "2 rooms".
pub fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", num(amount as i64), if amount == 1 { "" } else { "s" })
}

/// A count that may be far too large to write out.
pub fn huge(amount: f64) -> String {
    if amount < 1e15 {
        return num(amount as i64);
    }
    let powers = std::iter::successors(Some(10.0_f64), |power| Some(power * 10.0));
    format!("more than 10^{}", powers.take_while(|&power| power < amount).count())
}

/// The first few of some items, with a sign if there are more.
pub fn listed(items: &[String], separator: &str, most: usize) -> String {
    let rest = if items.len() > most { "…" } else { "" };
    items[..items.len().min(most)].join(separator) + rest
}

/// A number rounded to at most `places` decimals, in plain ASCII.
pub fn decimal(value: f64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    let scaled = (value.abs() * unit as f64).round() as u64;
    let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:02$}", scaled / unit, scaled % unit, places as usize);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A chance this high differs from 1 only by rounding errors.
pub const CERTAIN: f64 = 1.0 - 1e-9;

/// A chance. Only the impossible is "0%", and only the certain is "100%". A small one keeps two
/// digits, so that small chances can still be told apart.
pub fn percent(chance: f64) -> String {
    let places = match chance {
        _ if (0.9995..CERTAIN).contains(&chance) => return ">99.9%".to_owned(),
        0.01.. | ..=0.0 => 1,
        0.001.. => 2,
        0.0001.. => 3,
        _ => return scientific(chance, 1),
    };
    format!("{}%", decimal(chance * 100.0, places))
}

/// A number between 0 and 1 as programs print it: "4.9e-7".
pub fn scientific(value: f64, places: u32) -> String {
    let mut digits = value;
    let mut power = 0;
    while digits < 1.0 && power < 400 {
        digits *= 10.0;
        power += 1;
    }
    match decimal(digits, places) {
        rounded if rounded == "10" => format!("1e-{}", power - 1),
        rounded => format!("{rounded}e-{power}"),
    }
}

/// A number in few characters, for a small tile: "12k", "−1.5M".
pub fn compact(value: i64) -> String {
    let units = [(1e15, "P"), (1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let size = value.unsigned_abs() as f64;
    let Some((unit, suffix)) =
        units.into_iter().find(|&(unit, _)| size >= f64::max(unit * 0.9995, 1e3))
    else {
        return num(value);
    };
    let sign = if value < 0 { "−" } else { "" };
    format!("{sign}{}{suffix}", decimal(size / unit, u32::from(size < 10.0 * unit)))
}

/// For our own English words, at the start of a sentence.
pub fn capitalised(words: &str) -> String {
    words[..1].to_ascii_uppercase() + &words[1..]
}

/// The user's text in quotation marks, cut to a length that suits a message.
pub fn quote(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = chars.by_ref().take(30).collect();
    format!("“{start}{}”", if chars.next().is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_grouped_and_years_are_not() {
        assert_eq!([num(-7), num(2001), num(-1_000_000)], ["−7", "2001", "−1,000,000"]);
        assert_eq!([compact(999), compact(-1500), compact(25_400_000)], ["999", "−1.5k", "25M"]);
        assert_eq!(compact(999_999_999), "1G");
    }

    #[test]
    fn decimals_lose_only_trailing_zeros() {
        let written = [decimal(100.0, 0), decimal(10.0, 2), decimal(-0.05, 2), decimal(-0.001, 2)];
        assert_eq!(written, ["100", "10", "-0.05", "0"]);
    }

    #[test]
    fn a_slim_chance_is_not_rounded_to_none_or_to_certainty() {
        let written = [0.0, 1e-9, 0.64, 0.99999, 1.0].map(percent);
        assert_eq!(written, ["0%", "1e-9", "64%", ">99.9%", "100%"]);
    }

    #[test]
    fn small_chances_keep_two_digits() {
        // One eighth, to the powers 2 to 5 and 100.
        let written = [2, 3, 4, 5, 100].map(|power| percent(0.125_f64.powi(power)));
        assert_eq!(written, ["1.6%", "0.2%", "0.024%", "3.1e-5", "4.9e-91"]);
    }
}
