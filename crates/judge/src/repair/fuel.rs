//! Makes an edited copy call `dgSpend` in its loops and functions. That throws when the copy has
//! used up its fuel, so one which never ends costs little.

use crate::Language;
use crate::code::Code;
use crate::source::{Source, Splice, spliced};

pub(super) fn with_fuel(text: &str, language: Language) -> String {
    let source = Source::new(text, language);
    let mut splices = Vec::new();
    let mut insert = |index: usize, text: String| {
        splices.extend(
            source.tokens.get(index).map(|token| Splice { bytes: token.start..token.start, text }),
        );
    };
    for function in &source.functions {
        let first = function.body.start;
        let Some(token) = source.tokens.get(first) else { continue };
        let is_constructor = matches!(token.text, "this" | "super") && source.at(first + 1) == "(";
        match token.indent {
            Some(indent) if language == Language::Python => {
                insert(first, format!("dgSpend()\n{}", &text[token.start - indent..token.start]));
            }
            // Only a function that calls itself needs fuel, and `&&` cannot stand beside `??`.
            _ if source.before(first) == "=>" => {
                if source.has(function.body.clone(), function.name)
                    && !source.has(function.body.clone(), "??")
                {
                    insert(first, "dgSpend() && ".to_owned());
                }
            }
            _ if is_constructor => {}
            _ => insert(first, "dgSpend(); ".to_owned()),
        }
    }
    for (index, token) in source.tokens.iter().enumerate() {
        let test = match token.text {
            "while" if language == Language::Python => {
                insert(index + 1, "dgSpend() and ".to_owned());
                continue;
            }
            "while" => Some(index + 2),
            "for" if language != Language::Python => source
                .outer(source.inside(index + 1))
                .find(|&sign| source.at(sign) == ";")
                .map(|sign| sign + 1),
            _ => None,
        };
        match test {
            // Java would miss a `return` after a loop that can now end.
            Some(test) if matches!(source.at(test), "true" | ";") => {
                let body = source.skip(index + 1);
                if source.at(body) == "{" {
                    insert(body + 1, "dgSpend(); ".to_owned());
                }
            }
            Some(test) if source.has(test..source.skip(index + 1), "??") => {}
            Some(test) => insert(test, "dgSpend() && ".to_owned()),
            None => {}
        }
    }
    spliced(text, &splices)
}

/// How many calls of `dgSpend` right code stays far below.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    fixed: usize,
    for_each_cell: usize,
}

impl Allowance {
    pub fn of(code: &Code) -> Self {
        // Code may first clear an array that is large enough for every input.
        let has_fixed_size =
            code.constants().iter().any(|constant| (20.0..1e5).contains(&constant.value));
        // Python spends none in a `for`, which always ends.
        match (code.is_python(), has_fixed_size) {
            (true, _) => Self { fixed: 300, for_each_cell: 100 },
            (false, true) => Self { fixed: 400_000, for_each_cell: 200 },
            (false, false) => Self { fixed: 3000, for_each_cell: 200 },
        }
    }

    pub fn on(self, cells: usize) -> usize {
        self.fixed + self.for_each_cell * cells
    }
}
