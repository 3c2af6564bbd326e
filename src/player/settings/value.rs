//! How each type of setting is read from text and written back.

use super::{ListingLanguage, Mode, Repeat};
use crate::error::{Error, Result};
use crate::learn::practice::Exercise;
use crate::listing::LANGUAGES;
use crate::problems::Problem;
use crate::problems::dungeon::algorithms::Algorithm;
use crate::problems::dungeon::{Moves, Rules};
use crate::words::{decimal, quote};

pub(super) trait SettingValue: Sized {
    /// The type of the element's property, for `www/element/settings.ts`.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    const PROPERTY: &str;
    fn read(name: &str, text: &str) -> Result<Self>;
    fn write(&self) -> String;
}

/// Each entry is: the type, its property's type, how to read it, and how to write it.
macro_rules! values {
    ($($kind:ty: $property:literal, $read:expr, $write:expr;)*) => {$(
        impl SettingValue for $kind {
            #[cfg(all(test, not(target_arch = "wasm32")))]
            const PROPERTY: &str = $property;
            fn read(name: &str, text: &str) -> Result<Self> {
                ($read as fn(&str, &str) -> Result<Self>)(name, text)
            }
            fn write(&self) -> String {
                written(*self, $write)
            }
        }
    )*};
}

values! {
    bool: "Boolean", |_, _| Ok(true), |_| "";
    i64: "Number", |name, text| Rules::health(name, whole(name, text)?), |it| it;
    usize: "Number", natural, |it| it;
    f64: "Number", fraction, |it| decimal(it, 9);
    &'static Problem: "String", |_, text| Problem::find(text), |problem| problem.id;
    Mode: "oneOf<Mode>()", |name, text| one_of(name, text, Mode::ALL), Mode::id;
    Exercise: "oneOf<Exercise>()", |name, text| one_of(name, text, Exercise::ALL), Exercise::id;
    Moves: "oneOf<Moves>()", |_, text| text.parse(), Moves::id;
    &'static Algorithm: "String", |name, text| Algorithm::find(text).map_err(|error| about(name, error)),
        |it| it.id;
    ListingLanguage: "String",
        |name, text| one_of(name, text, LANGUAGES.map(|it| ListingLanguage(it[0]))), |it| it.0;
    Repeat: "String", repeat, |it| match it {
        Repeat::All => String::new(),
        Repeat::Steps(first, last) => format!("{first}-{last}"),
    };
}

impl<T: SettingValue> SettingValue for Option<T> {
    #[cfg(all(test, not(target_arch = "wasm32")))]
    const PROPERTY: &str = T::PROPERTY;

    fn read(name: &str, text: &str) -> Result<Self> {
        T::read(name, text).map(Some)
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }
}

fn written<T, Text: ToString>(value: T, write: fn(T) -> Text) -> String {
    write(value).to_string()
}

/// The same refusal, about another setting. Both `algorithm` and `versus` name an algorithm.
pub(super) fn about(name: &str, error: Error) -> Error {
    match error {
        Error::Option { cause, .. } => Error::option(name, cause),
        other => other,
    }
}

fn one_of<T: SettingValue>(
    name: &str,
    text: &str,
    all: impl IntoIterator<Item = T> + Clone,
) -> Result<T> {
    all.clone().into_iter().find(|it| it.write() == text).ok_or_else(|| {
        let ids = all.into_iter().map(|it| it.write()).collect::<Vec<_>>().join(", ");
        Error::option(name, format!("{} is not one of {ids}", quote(text)))
    })
}

pub(crate) fn whole(name: &str, text: &str) -> Result<i64> {
    let refuse = |_| Error::option(name, format!("{} is not a whole number", quote(text)));
    text.trim().replace('−', "-").parse().map_err(refuse)
}

pub(crate) fn natural(name: &str, text: &str) -> Result<usize> {
    match whole(name, text)? {
        ..0 => Err(Error::option(name, "must be 0 or more")),
        number => Ok(usize::try_from(number).unwrap_or(usize::MAX)),
    }
}

pub(crate) fn seed(text: &str) -> Result<u32> {
    let seed = u32::try_from(whole("Seed", text)?);
    seed.map_err(|_| Error::option("Seed", "must be from 0 to 4,294,967,295"))
}

/// A number with up to nine decimals. The standard float parser would add 10 KB to the download.
/// Some phone keyboards have a decimal comma and no point.
pub(crate) fn fraction(name: &str, text: &str) -> Result<f64> {
    let (units, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
    let billionths = format!("{units}{decimals:0<9.9}").parse::<i64>().ok();
    let is_digit = |it: char| it.is_ascii_digit();
    let billionths =
        billionths.filter(|_| text.contains(is_digit) && decimals.chars().all(is_digit));
    let refuse = || Error::option(name, format!("{} is not a number such as 0.25", quote(text)));
    Ok(billionths.ok_or_else(refuse)? as f64 / 1e9)
}

fn repeat(name: &str, text: &str) -> Result<Repeat> {
    let ends =
        text.split_once('-').map(|(first, last)| (natural(name, first), natural(name, last)));
    match ends {
        None if text.is_empty() => Ok(Repeat::All),
        Some((Ok(first), Ok(last))) if first < last => Ok(Repeat::Steps(first, last)),
        _ => {
            Err(Error::option(name, format!("{} is not a range of steps such as 3-7", quote(text))))
        }
    }
}
