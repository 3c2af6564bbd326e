//! The code shown beside the picture. The files in `listings/` are whole programs; a trailing
//! comment such as `# @fill` marks a line for the steps that name `fill` to light.

use serde::Serialize;

/// Each language's id, name and file extension.
pub(crate) const LANGUAGES: [[&str; 3]; 5] = [
    ["python", "Python", "py"],
    ["javascript", "JavaScript", "js"],
    ["java", "Java", "java"],
    ["cpp", "C++", "cpp"],
    ["rust", "Rust", "rs"],
];

#[derive(Debug)]
pub(crate) struct Listing {
    pub extension: &'static str,
    pub source: &'static str,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Line {
    pub code: &'static str,
    /// Empty on a line that no step lights.
    pub marker: &'static str,
}

impl Listing {
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.source.lines().map(|line| match line.rsplit_once(" @") {
            Some((code, marker)) => {
                Line { code: code.trim_end_matches(['#', '/']).trim_end(), marker }
            }
            None => Line { code: line, marker: "" },
        })
    }
}

/// The listings of an algorithm: Python, JavaScript, and any other extensions given.
macro_rules! listings {
    ($id:literal $(, $more:literal)*) => {
        listings!(@each $id, "py", "js" $(, $more)*)
    };
    (@each $id:literal $(, $extension:literal)*) => {
        &[$(crate::problems::dungeon::algorithms::listing::Listing {
            extension: $extension,
            source: include_str!(concat!("../../../../listings/", $id, ".", $extension)),
        }),*]
    };
}
pub(super) use listings;
