//! Checks an equation from its printed text alone, as a reader with a pencil would.

/// A dash, for no value, is NaN.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn take(&mut self, word: &str) -> bool {
        self.0.strip_prefix(word).map(|rest| self.0 = rest).is_some()
    }

    fn sum(&mut self) -> f64 {
        let mut total = self.product();
        loop {
            match () {
                () if self.take(" + ") => total += self.product(),
                () if self.take(" − ") => total -= self.product(),
                () => return total,
            }
        }
    }

    fn product(&mut self) -> f64 {
        let first = self.operand();
        match () {
            () if self.take(" × ") => first * self.operand(),
            () if self.take(" ÷ ") => first / self.operand(),
            () if self.take(" mod ") => first % self.operand(),
            () => first,
        }
    }

    fn list(&mut self, combine: fn(f64, f64) -> f64) -> f64 {
        let mut result = self.sum();
        while self.take(", ") {
            result = combine(result, self.sum());
        }
        assert!(self.take(")"), "no bracket before {:?}", self.0);
        result
    }

    fn operand(&mut self) -> f64 {
        match () {
            () if self.take("min(") || self.take("(") => self.list(f64::min),
            () if self.take("max(") || self.take("any(") => self.list(f64::max),
            () if self.take("true") => 1.0,
            () if self.take("false") => 0.0,
            () if self.take("∞") => f64::INFINITY,
            () if self.take("–") => f64::NAN,
            () if self.take("−") => -self.operand(),
            () => self.number(),
        }
    }

    fn number(&mut self) -> f64 {
        let text = self.0.trim_start_matches(['<', '>']);
        let word = text.split([' ', ')', '%']).next().unwrap().trim_end_matches(',');
        let number: f64 = word.replace(',', "").parse().unwrap_or_else(|_| panic!("{text:?}"));
        self.0 = &text[word.len()..];
        if self.take("%") { number / 100.0 } else { number }
    }
}

fn value(text: &str) -> f64 {
    let mut reader = Reader(text);
    let value = reader.sum();
    assert_eq!(reader.0, "", "{text}");
    value
}

/// Takes `a = b`, `name = a = b`, or `a = b > limit → ∞`.
pub fn assert_true(printed: &str, context: &str) {
    let (printed, past_limit) =
        printed.split_once(" → ").map_or((printed, None), |(a, b)| (a, Some(b)));
    let mut sides: Vec<_> = printed.split(" = ").collect();
    if sides[0].starts_with(char::is_alphabetic)
        && !["min(", "max(", "any(", "true", "false"].iter().any(|it| sides[0].starts_with(it))
    {
        sides.remove(0);
    }
    if let Some(result) = past_limit {
        let sign = if result == "∞" { " > " } else { " < " };
        let (found, limit) = sides.pop().unwrap().split_once(sign).expect(context);
        assert_eq!(value(found).total_cmp(&value(limit)).is_gt(), sign == " > ", "{context}");
        assert_ne!(found, limit, "{context}");
        sides.push(found);
    }
    // Chances are printed to a tenth of a percent.
    let slack = if printed.contains('%') { 0.004 } else { 0.0 };
    let values: Vec<_> = sides.into_iter().map(value).collect();
    let agree = |a: f64, b: f64| {
        (a.is_nan() && b.is_nan()) || a.total_cmp(&b).is_eq() || (a - b).abs() <= slack
    };
    assert!(values.iter().all(|&it| agree(it, values[0])), "{context}");
}

#[test]
#[should_panic(expected = "the limit")]
fn an_equation_that_leaves_out_the_limit_is_caught() {
    assert_true("max(1, min(5, ∞) + 2) = 7 > 6 → ∞", "right");
    assert_true("10 + 30 = 10", "the limit");
}
