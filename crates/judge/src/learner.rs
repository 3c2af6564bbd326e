//! The learner's function, as something that the judge can await.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use super::evidence::{Recording, Trial};
use super::protocol::{Outcome, Reply, Request, Returned};
use dungeon_game::problems::Input;

/// Adapters have a limit too, but the code that they run can change it.
const MOST_EVENTS: usize = 20_000;

/// A request on its way out, or a reply on its way back.
#[derive(Default)]
struct Mailbox {
    request: Option<Request>,
    reply: Option<Reply>,
}

#[derive(Clone, Default)]
pub(super) struct Learner(Rc<RefCell<Mailbox>>);

impl Learner {
    pub fn take_request(&self) -> Option<Request> {
        self.0.borrow_mut().request.take()
    }

    pub fn deliver(&self, reply: Reply) {
        self.0.borrow_mut().reply = Some(reply);
    }

    async fn ask(&self, request: Request) -> Reply {
        *self.0.borrow_mut() = Mailbox { request: Some(request), reply: None };
        let reply = || self.0.borrow_mut().reply.take();
        let mut reply = std::future::poll_fn(|_| reply().map_or(Poll::Pending, Poll::Ready)).await;
        // Every request must move the judge forward, whatever the code did to its adapter.
        if reply.outcomes.is_empty() {
            reply.outcomes.push(Returned::Timeout.into());
        }
        reply
    }

    /// The outcomes up to the first error or timeout. There is at least one.
    pub async fn run(&self, inputs: &[Input], fresh: bool) -> Vec<Outcome> {
        let mut outcomes = self.ask(Request::Run { inputs: inputs.to_vec(), fresh }).await.outcomes;
        outcomes.truncate(inputs.len());
        outcomes
    }

    /// One fresh run. A timeout is tried again, because the machine may only have been busy.
    pub async fn run_alone(&self, input: &Input) -> Outcome {
        let inputs = std::slice::from_ref(input);
        match self.run(inputs, true).await.remove(0) {
            Outcome { result: Returned::Timeout, .. } => self.run(inputs, true).await.remove(0),
            outcome => outcome,
        }
    }

    /// A fresh run of each input. It goes on after an error, and ends before a timeout.
    pub async fn run_each(&self, inputs: &[Input]) -> Vec<Trial> {
        let mut trials = Vec::new();
        while trials.len() < inputs.len() {
            let rest = &inputs[trials.len()..];
            for (outcome, input) in self.run(rest, true).await.into_iter().zip(rest) {
                if matches!(outcome.result, Returned::Timeout) {
                    return trials;
                }
                trials.push(Trial { input: input.clone(), outcome });
            }
        }
        trials
    }

    pub async fn record(&self, input: &Input) -> Recording {
        let Reply { mut outcomes, mut events, truncated } =
            self.ask(Request::Record(input.clone())).await;
        let truncated = truncated || events.len() >= MOST_EVENTS;
        events.truncate(MOST_EVENTS);
        Recording { input: input.clone(), result: outcomes.remove(0).result, events, truncated }
    }
}
