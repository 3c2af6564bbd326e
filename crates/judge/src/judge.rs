//! One check of one piece of code, from its first request to its finding.

use super::evidence::{Evidence, Plan, Report};
use super::examine::{Examiner, Options};
use super::finding::Finding;
use super::learner::Learner;
use super::protocol::{Language, Reply, Request};
use super::subject::Subject;
use dungeon_game::problems::Input;
use dungeon_game::work::Job;

pub(crate) struct Judge {
    pub subject: &'static dyn Subject,
    pub language: Language,
    asked: Option<Input>,
    prefers_example: bool,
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
        let asked = options.input.clone();
        if let Some(cause) = asked.as_ref().and_then(|input| subject.refuse(input)) {
            return Err(cause);
        }
        let prefers_example = options.example && asked.is_none();
        let learner = Learner::default();
        let examiner = Examiner { subject, learner: learner.clone(), options };
        let job = Job::new(async move |pace| examiner.examine(pace).await);
        Ok(Self { subject, language, asked, prefers_example, learner, job, finding: None })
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

    pub fn plan(&self) -> Plan {
        Plan::new(self.subject, self.asked.as_ref())
    }

    /// Judges from a runner's report, with no requests.
    pub fn conclude(&mut self, mut report: Report) -> &Finding {
        report.example = report.example.filter(|_| self.prefers_example);
        let evidence = report.into_evidence(self.subject, self.asked.as_ref());
        self.finding.insert(Finding::new(self.subject, self.language, &evidence))
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    #[cfg(test)]
    pub fn into_finding(self) -> Option<Finding> {
        self.finding
    }
}
