//! The code shown beside the board.
//!
//! Each file in `listings/` is a whole program for the plain problem. Its comments say which lines
//! a step lights, and how the program changes under other conditions:
//!
//! | In the file                 | Meaning                                                  |
//! | --------------------------- | -------------------------------------------------------- |
//! | `code  # @fill`             | The steps that name `fill` light this line               |
//! | `#[walls] code`             | Shown only if `walls` holds                              |
//! | `#[limit !walls] code`      | Shown only if `limit` holds and `walls` does not         |
//! | `code  # @fill [!walls]`    | Left out if `walls` holds. The marker is optional        |
//! | `#[limit] LIMIT = $limit`   | `$limit` becomes the value of that constant              |
//!
//! Languages other than Python write `//` for `#`.

use serde::Serialize;

/// Each language's id, name and file extension.
pub(crate) const LANGUAGES: [[&str; 3]; 5] = [
    ["python", "Python", "py"],
    ["javascript", "JavaScript", "js"],
    ["java", "Java", "java"],
    ["cpp", "C++", "cpp"],
    ["rust", "Rust", "rs"],
];

/// One file of `listings/`.
#[derive(Debug)]
pub struct Listing {
    pub extension: &'static str,
    pub source: &'static str,
}

/// What is true of the input and the rules on screen, by the names that listings use.
#[derive(Default)]
pub(crate) struct Conditions(Vec<(&'static str, Option<i64>)>);

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Line {
    pub code: String,
    /// Empty on a line that no step lights.
    pub marker: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ListingView {
    pub language: &'static str,
    /// The id and the name of each language that it is written in.
    pub languages: Vec<(&'static str, &'static str)>,
    pub lines: Vec<Line>,
}

impl Conditions {
    pub fn flag(mut self, name: &'static str, holds: bool) -> Self {
        self.0.extend(holds.then_some((name, None)));
        self
    }

    /// A constant is also a condition, which holds if it has a value.
    pub fn constant(mut self, name: &'static str, value: Option<i64>) -> Self {
        self.0.extend(value.map(|_| (name, value)));
        self
    }

    /// Whether every part of a test such as `limit !walls` is true.
    fn allow(&self, test: &str) -> bool {
        let holds = |name| self.0.iter().any(|it| it.0 == name);
        test.split(' ').all(|part| holds(part.trim_start_matches('!')) != part.starts_with('!'))
    }

    fn fill_in(&self, code: String) -> String {
        let constants = self.0.iter().filter_map(|&(name, value)| Some((name, value?)));
        constants
            .fold(code, |code, (name, value)| code.replace(&format!("${name}"), &value.to_string()))
    }
}

impl Listing {
    pub(crate) fn lines(&self, conditions: &Conditions) -> Vec<Line> {
        let comment = if self.extension == "py" { "#" } else { "//" };
        self.source.lines().filter_map(|line| Line::read(line, comment, conditions)).collect()
    }
}

impl Line {
    /// Gives `None` if the conditions leave this line out.
    fn read(line: &'static str, comment: &str, conditions: &Conditions) -> Option<Self> {
        let (indent, mut text) = line.split_at(line.len() - line.trim_start().len());
        if let Some((test, rest)) =
            text.strip_prefix(comment).and_then(|it| it.strip_prefix('[')?.split_once(']'))
        {
            text = conditions.allow(test).then(|| rest.strip_prefix(' ').unwrap_or(rest))?;
        }
        if let Some(open) = text.rfind(" [!").filter(|&open| text[..open].contains(comment)) {
            let test = text[open + 2..].trim_end_matches(']');
            text = conditions.allow(test).then(|| &text[..open])?;
        }
        let (code, marker) = text.rsplit_once(" @").unwrap_or((text, ""));
        let code = format!("{indent}{}", code.strip_suffix(comment).unwrap_or(code));
        Some(Self { code: conditions.fill_in(code.trim_end().to_owned()), marker })
    }
}

impl ListingView {
    /// The listing in the language with this id, or in Python if it is not written in that.
    pub(crate) fn new(
        listings: &[Listing],
        language: &str,
        conditions: &Conditions,
    ) -> Option<Self> {
        let written =
            |[_, _, extension]: [&str; 3]| listings.iter().find(|it| it.extension == extension);
        let mut chosen = LANGUAGES.into_iter().filter(|it| it[0] == language).chain([LANGUAGES[0]]);
        let (language, listing) = chosen.find_map(|it| Some((it[0], written(it)?)))?;
        let languages = LANGUAGES.into_iter().filter(|&it| written(it).is_some());
        let languages = languages.map(|[id, name, _]| (id, name)).collect();
        Some(Self { language, languages, lines: listing.lines(conditions) })
    }
}

/// Includes `listings/ID.py`, `listings/ID.js`, and a file for each other extension given.
macro_rules! listings {
    ($id:literal $(, $more:literal)*) => {
        crate::listing::listings!(@each $id, "py", "js" $(, $more)*)
    };
    (@each $id:literal $(, $extension:literal)*) => {
        &[$(crate::listing::Listing {
            extension: $extension,
            source: include_str!(
                concat!(env!("CARGO_MANIFEST_DIR"), "/listings/", $id, ".", $extension)
            ),
        }),*]
    };
}
pub(crate) use listings;

#[cfg(test)]
mod tests {
    use super::{Conditions, Listing};

    #[test]
    fn conditions_add_and_remove_lines_and_constants_are_filled_in() {
        let source = "#[limit] LIMIT = $limit  # Note.\nif a:  # @fill [!walls]\n  b[0]  # [!walls]\n  \
                      #[walls !limit]   c  # @fill\n  #[walls]";
        let shown = |conditions| {
            let lines = Listing { extension: "py", source }.lines(&conditions);
            lines.iter().map(|it| format!("{}|{}", it.code, it.marker)).collect::<Vec<_>>()
        };
        let walls = || Conditions::default().flag("walls", true);
        assert_eq!(shown(Conditions::default()), ["if a:|fill", "  b[0]|"]);
        assert_eq!(shown(walls().constant("limit", None)), ["    c|fill", "|"]);
        assert_eq!(shown(walls().constant("limit", Some(8))), ["LIMIT = 8  # Note.|", "|"]);
    }
}
