//! The learner's function, as something that the judge can await.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use super::cases::prepare_answer;
use super::evidence::{Recording, Trial};
use super::protocol::{JudgeReply, Outcome, Request, Returned};
use super::subject::Subject;
use dungeon_game::problems::Input;
use dungeon_game::work::{Pace, SLICE};

/// Adapters have a limit too, but the code that they run can change it.
const MOST_EVENTS: usize = 30_000;

/// What passes between the judge's work and whoever drives it.
#[derive(Default)]
pub(super) struct Mailbox {
    pub request: Option<Request>,
    pub reply: Option<JudgeReply>,
    /// From 0 to 1.
    pub progress: f64,
}

pub(super) struct Learner<'a> {
    pub subject: &'static dyn Subject,
    pub mailbox: Rc<RefCell<Mailbox>>,
    pub pace: &'a Pace,
}

impl Learner<'_> {
    pub fn report(&self, done: usize, total: usize) {
        self.mailbox.borrow_mut().progress = done as f64 / total.max(1) as f64;
    }

    /// Counts work that was done in one piece. It may be worth several slices, and so end the judge's turn.
    pub async fn work(&self, amount: usize) {
        for _ in 0..amount / SLICE {
            self.pace.pause().await;
        }
        self.pace.spend(amount % SLICE).await;
    }

    pub async fn ask(&self, request: Request) -> JudgeReply {
        self.mailbox.borrow_mut().request = Some(request);
        self.mailbox.borrow_mut().reply = None;
        let take_reply = || self.mailbox.borrow_mut().reply.take();
        let mut reply =
            std::future::poll_fn(|_| take_reply().map_or(Poll::Pending, Poll::Ready)).await;
        // Every request must move the judge forward, whatever the code did to its adapter.
        if reply.outcomes.is_empty() {
            reply.outcomes.push(Returned::Timeout.into());
        }
        // Where the answer is true or false, it is carried as 1 or 0, as C++ and Java give it.
        for Outcome { result, .. } in &mut reply.outcomes {
            if let (&mut Returned::Bool(is_true), true) =
                (&mut *result, self.subject.problem().answer.is_bool())
            {
                *result = Returned::Number(is_true.into());
            }
        }
        reply
    }

    /// The calls up to the first error or timeout. There is at least one.
    pub async fn run(&self, inputs: &[Input], fresh: bool) -> Vec<Trial> {
        let reply = self.ask(Request::Run { inputs: inputs.to_vec(), fresh }).await;
        let mut trials = Vec::new();
        for (input, outcome) in inputs.iter().zip(reply.outcomes) {
            prepare_answer(self.subject, input, self.pace).await;
            trials.push(Trial { input: input.clone(), outcome });
        }
        trials
    }

    pub async fn run_fresh(&self, input: &Input) -> Trial {
        self.run(std::slice::from_ref(input), true).await.remove(0)
    }

    /// One fresh run. A timeout is tried again, because the machine may only have been busy.
    pub async fn run_alone(&self, input: &Input) -> Trial {
        let trial = self.run_fresh(input).await;
        if trial.timed_out() { self.run_fresh(input).await } else { trial }
    }

    /// A fresh run of each input. It goes on after an error, and ends before a timeout.
    pub async fn run_each(&self, inputs: &[Input]) -> Vec<Trial> {
        let mut trials = Vec::new();
        while trials.len() < inputs.len() {
            for trial in self.run(&inputs[trials.len()..], true).await {
                if trial.timed_out() {
                    return trials;
                }
                trials.push(trial);
            }
        }
        trials
    }

    pub async fn record(&self, input: &Input) -> Recording {
        let JudgeReply { mut outcomes, mut events, truncated, .. } =
            self.ask(Request::Record(input.clone())).await;
        let truncated = truncated || events.len() >= MOST_EVENTS;
        events.truncate(MOST_EVENTS);
        Recording { input: input.clone(), result: outcomes.remove(0).result, events, truncated }
    }
}
