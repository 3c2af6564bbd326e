//! One check of one piece of code, from its first request to its finding.

use std::cell::OnceCell;

use super::evidence::Evidence;
use super::examine::{Examiner, Options};
use super::finding::Finding;
use super::learner::Learner;
use super::protocol::{Language, Reply, Request};
use super::runner::{Plan, Planned, Report};
use super::subject::Subject;
use dungeon_game::problems::Input;
use dungeon_game::work::Job;

pub(crate) struct Judge {
    pub subject: &'static dyn Subject,
    pub language: Language,
    options: Options,
    planned: OnceCell<Planned>,
    learner: Learner,
    job: Job<Evidence>,
    finding: Option<Finding>,
}

impl Judge {
    /// Fails with the cause if the input is refused.
    pub fn new(
        subject: &'static dyn Subject,
        language: Language,
        options: Options,
    ) -> Result<Self, String> {
        if let Some(cause) = options.input.as_ref().and_then(|input| subject.refuse(input)) {
            return Err(cause);
        }
        let learner = Learner::default();
        let examiner = Examiner { subject, learner: learner.clone(), options: options.clone() };
        let job = Job::new(async move |pace| examiner.examine(pace).await);
        Ok(Self {
            subject,
            language,
            options,
            planned: OnceCell::new(),
            learner,
            job,
            finding: None,
        })
    }

    /// Takes the reply to the last request, and gives the next. After the last there is a finding.
    pub fn advance(&mut self, reply: Reply) -> Option<Request> {
        self.learner.deliver(reply);
        while self.finding.is_none() {
            if let Some(evidence) = self.job.advance() {
                self.finding = Some(Finding::new(self.subject, self.language, &evidence));
            } else if let Some(request) = self.learner.take_request() {
                return Some(request);
            }
        }
        None
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.job.progress()
    }

    fn planned(&self) -> &Planned {
        self.planned.get_or_init(|| Planned::new(self.subject, &self.options))
    }

    /// All that a runner must carry, since it cannot take requests.
    pub fn plan(&self) -> Plan {
        self.planned().plan(self.language)
    }

    /// Judges from a runner's report. `None` if that does not fit the plan.
    pub fn conclude(&mut self, report: Report) -> Option<&Finding> {
        let evidence = report.into_evidence(self.planned())?;
        Some(self.finding.insert(Finding::new(self.subject, self.language, &evidence)))
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    #[cfg(test)]
    pub fn into_finding(self) -> Option<Finding> {
        self.finding
    }
}
