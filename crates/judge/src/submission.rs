//! The result of a failed submission, as it is copied from `LeetCode`.

use super::numbers::{self, read_number};
use super::protocol::CHANCE_TOLERANCE;
use dungeon_game::problems::input::read_now;
use dungeon_game::problems::leetcode::{Case, Copied, LONGEST_TEXT, Status};
use dungeon_game::problems::{ALL, Problem, Puzzle};
use dungeon_game::words::quote;

pub(super) const ONLY_A_HINT: &str =
    "One input cannot show what your code does, so take that as a hint.";

pub(crate) struct Submission {
    pub puzzle: Puzzle,
    /// What the learner's code returned.
    pub output: Option<f64>,
    /// The answer, as the text gives it.
    pub expected: Option<f64>,
    pub status: Option<Status>,
}

impl Submission {
    /// Reads a result, an example or an input alone. Fails with the cause.
    pub fn read(problem: &'static Problem, text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_TEXT {
            return Err("The text is too long: the limit is 1 MB.".to_owned());
        }
        let copied = Copied::read(text);
        let status = copied.status;
        let Some(case) = copied.main_case() else {
            if copied.is_result() {
                return Err(without_input(status).to_owned());
            }
            return Ok(Self {
                puzzle: puzzle(problem, text)?,
                output: None,
                expected: None,
                status,
            });
        };
        // The "Output" of an example is the correct answer, and not the learner's.
        let (output, expected) = match copied.run() {
            Some(_) => (number(case.output), number(case.expected)),
            None => (None, number(case.output)),
        };
        let puzzle = puzzle(problem, case.arguments.unwrap_or(case.section));
        // An expected answer is checked later, which is a better test than a name.
        if let Some(cause) =
            foreign(problem, case).filter(|_| puzzle.is_err() || expected.is_none())
        {
            return Err(cause);
        }
        Ok(Self { puzzle: puzzle?, output, expected, status })
    }

    fn say(&self, answer: f64) -> String {
        numbers::answer(self.puzzle.problem, answer)
    }

    /// Refuses a text whose expected answer is not this one.
    pub(super) fn check(&self, answer: f64, title: &str) -> Result<(), String> {
        match self.expected {
            Some(expected) if !is_close(expected, answer) => Err(format!(
                "The text expects {}, but the answer for its input is {}. Check that the whole \
                 input was copied, and that it is from {title}.",
                self.say(expected),
                self.say(answer)
            )),
            _ => Ok(()),
        }
    }

    /// What to say if the code was stopped before it returned. `input` follows "this".
    pub(super) fn stop(&self, input: &str, answer: f64) -> Option<String> {
        let (event, advice) = match self.status.filter(|_| self.output.is_none())? {
            Status::TimeLimit => ("ran out of time", "look for a missing memo or an endless loop"),
            Status::MemoryLimit => ("ran out of memory", "test it on small inputs"),
            Status::OutputLimit => ("printed too much", "test it on small inputs"),
            Status::RuntimeError => ("stopped with an error", "look for the line"),
            Status::WrongAnswer | Status::CompileError => return None,
        };
        Some(format!(
            "On LeetCode, your code {event} on this {input}. The answer is {}. Run your code \
             here to {advice}.",
            self.say(answer)
        ))
    }

    /// What the result shows about code for a problem that has only its definition. Fails with the cause.
    pub fn describe(&self) -> Result<String, String> {
        let problem = self.puzzle.problem;
        let answer = self.puzzle.answer().real().unwrap_or(0.0);
        if answer > problem.study().cases.largest_answer as f64 {
            return Err(format!(
                "This input is outside the limits of LeetCode {}.",
                problem.leetcode
            ));
        }
        self.check(answer, problem.title)?;
        let correct = self.say(answer);
        let Some(output) = self.output else {
            let plain = format!("The answer for this input is {correct}.");
            return Ok(self.stop("input", answer).unwrap_or(plain));
        };
        let got = self.say(output);
        if is_close(output, answer) {
            return Ok(format!("{got} is the correct answer for this input."));
        }
        let compared = format!("On this input your code returned {got}. The answer is {correct}.");
        let mistake = problem.mistakes.iter().find(|mistake| {
            let mistaken = self.puzzle.answer_by(mistake.method.recurrence).real();
            mistaken.is_some_and(|mistaken| is_close(mistaken, output))
        });
        Ok(if let Some(mistake) = mistake {
            let title = mistake.method.title;
            format!("{compared} The mistake “{title}” gives the same result here. {ONLY_A_HINT}")
        } else {
            format!("{compared} Run your code here to find the smallest input that it fails on.")
        })
    }
}

fn is_close(first: f64, second: f64) -> bool {
    (first - second).abs() <= CHANCE_TOLERANCE
}

fn number(section: Option<&str>) -> Option<f64> {
    let word = section?.split_whitespace().next()?.trim_end_matches(['`', '*', ',']);
    let truth = word.to_ascii_lowercase().parse::<bool>().ok();
    truth.map(f64::from).or_else(|| read_number(word))
}

fn puzzle(problem: &'static Problem, input: &str) -> Result<Puzzle, String> {
    if input.contains("...") || input.contains('…') || input.contains("View all") {
        let advice = "The input is cut short. On LeetCode, choose “View all” and copy it again.";
        return Err(advice.to_owned());
    }
    read_now(problem, input)
        .map(|found| found.puzzle)
        .map_err(|error| format!("The input cannot be read. {error}"))
}

fn without_input(status: Option<Status>) -> &'static str {
    match status {
        Some(Status::CompileError) => {
            "Your code did not compile on LeetCode, so there is no input to show. Run it here to \
             look for the line."
        }
        _ => "This result has no input in it. Copy it again with its input, or run your code here.",
    }
}

/// The cause for refusing a case whose argument has a name that only other problems use.
fn foreign(problem: &'static Problem, case: &Case) -> Option<String> {
    let name = case.name()?;
    let is_known = ALL.iter().any(|&other| other.name_lists().concat().contains(&name));
    let own = problem.name_lists().concat();
    (is_known && !own.contains(&name)).then(|| {
        format!(
            "This text is about another problem: its input is named {}, and not {}. Open that \
             problem, and paste it again.",
            quote(name),
            quote(own[0])
        )
    })
}
