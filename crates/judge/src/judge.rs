//! One check of one piece of code, from its first request to its finding.

use std::cell::RefCell;
use std::rc::Rc;

use super::board::{self, Board};
use super::derived::SizeOnly;
use super::evidence::Evidence;
use super::examine::{Examiner, Options};
use super::finding::Finding;
use super::learner::{Learner, Mailbox};
use super::play::Notes;
use super::protocol::{JudgeReply, Language, Request};
use super::repair::{Clues, Listed, Repair, Search};
use super::runner::{Plan, Planned, Report};
use super::signature::Signature;
use super::source::Source;
use super::subject::Subject;
use dungeon_game::exhibit::Exhibit;
use dungeon_game::work::Job;

/// The judge works for this many slices, of about a millisecond each, before the page has a turn.
const SLICES_IN_TURN: usize = 8;

pub(crate) struct Judge {
    pub subject: &'static dyn Subject,
    pub language: Language,
    pub signature: Signature,
    source: String,
    notes: Notes,
    board: Option<Board>,
    options: Options,
    mailbox: Rc<RefCell<Mailbox>>,
    examining: Option<Job<Evidence>>,
    planning: Option<Job<(Planned, Listed)>>,
    planned: Option<(Planned, Listed)>,
    finding: Option<Finding>,
    /// They wait here from a failure until the search for a repair starts.
    clues: Option<Clues>,
    searching: Option<Job<Option<Repair>>>,
    repair: Option<Repair>,
}

impl Judge {
    /// Fails with the cause if the input is refused.
    pub fn new(
        subject: &'static dyn Subject,
        language: Language,
        options: Options,
    ) -> Result<Self, String> {
        let judge = Self {
            subject,
            language,
            signature: Signature::of(subject.problem()),
            source: String::new(),
            notes: Notes::default(),
            board: None,
            options,
            mailbox: Rc::default(),
            examining: None,
            planning: None,
            planned: None,
            finding: None,
            clues: None,
            searching: None,
            repair: None,
        };
        judge.check_input()?;
        Ok(judge)
    }

    fn check_input(&self) -> Result<(), String> {
        let refusal = self.options.input.as_ref().and_then(|input| self.subject.refuse(input));
        refusal.map_or(Ok(()), Err)
    }

    /// Finds the function to call. Fails with the cause if the code has none.
    pub fn read(&mut self, text: String) -> Result<(), String> {
        let source = Source::new(&text, self.language);
        self.signature = Signature::find(self.subject.problem(), &source)?;
        self.notes = Notes::new(&text, self.language, &self.signature);
        self.source = text;
        if self.signature.takes_only_size() {
            self.subject = &SizeOnly;
        }
        self.check_input()
    }

    fn start_examining(&self) -> Job<Evidence> {
        let subject = self.subject;
        let mailbox = Rc::clone(&self.mailbox);
        let options = self.options.clone();
        Job::new(async move |pace| {
            let learner = Learner { subject, mailbox, pace };
            Examiner { subject, learner: &learner, options }.examine().await
        })
    }

    /// Takes the reply to the last request, and gives the next. After the last there is a finding.
    pub fn advance(&mut self, reply: JudgeReply) -> Option<Request> {
        if self.finding.is_some() {
            return None;
        }
        let mut job = self.examining.take().unwrap_or_else(|| self.start_examining());
        match drive(&mut job, &self.mailbox, reply) {
            Ok(evidence) => {
                self.conclude_from(&evidence);
                None
            }
            Err(request) => {
                self.examining = Some(job);
                Some(request)
            }
        }
    }

    fn conclude_from(&mut self, evidence: &Evidence) -> &Finding {
        let mut finding = Finding::new(self.subject, self.language, evidence);
        finding.add_note(self.signature.note(self.subject.problem()));
        self.board = Board::new(self.subject, evidence, &self.notes);
        if let Some(board) = &self.board {
            board.complete(&mut finding);
        }
        self.clues = Clues::of(&finding, evidence, |input| self.subject.count_cells(input));
        self.finding.insert(finding)
    }

    /// Whether the code has failed in a way that a repair can be looked for.
    pub fn can_repair(&self) -> bool {
        self.clues.is_some()
    }

    fn start_searching(&mut self) -> Option<Job<Option<Repair>>> {
        let subject = self.subject;
        let mailbox = Rc::clone(&self.mailbox);
        let clues = self.clues.take()?;
        let search = Search {
            text: self.source.clone(),
            language: self.language,
            signature: self.signature.clone(),
            clues,
        };
        mailbox.borrow_mut().progress = 0.0;
        Some(Job::new(async move |pace| search.run(&Learner { subject, mailbox, pace }).await))
    }

    /// As [`Self::advance`], for the search that follows a failure.
    pub fn advance_repair(&mut self, reply: JudgeReply) -> Option<Request> {
        let mut job = self.searching.take().or_else(|| self.start_searching())?;
        match drive(&mut job, &self.mailbox, reply) {
            Ok(repair) => {
                self.repair = repair;
                None
            }
            Err(request) => {
                self.searching = Some(job);
                Some(request)
            }
        }
    }

    pub fn repair(&self) -> Option<&Repair> {
        self.repair.as_ref()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.mailbox.borrow().progress
    }

    fn start_planning(&self) -> Job<(Planned, Listed)> {
        let Self { subject, language, .. } = *self;
        let options = self.options.clone();
        let source = self.source.clone();
        let signature = self.signature.clone();
        Job::new(async move |pace| {
            let planned = Planned::new(subject, &options, pace).await;
            // A repair must pass every case, and a runner for one input does not have them.
            let searched = if options.input.is_none() { source.as_str() } else { "" };
            (planned, Listed::new(searched, language, &signature, pace).await)
        })
    }

    /// Does one turn of the work for [`Self::plan`]. Says whether that work is done.
    pub fn prepare_plan(&mut self) -> bool {
        if self.planned.is_none() {
            let mut job = self.planning.take().unwrap_or_else(|| self.start_planning());
            self.planned = (0..SLICES_IN_TURN).find_map(|_| job.advance());
            self.planning = Some(job);
        }
        self.planned.is_some()
    }

    fn planned(&mut self) -> &(Planned, Listed) {
        while !self.prepare_plan() {}
        self.planned.as_ref().expect("the plan has just been made")
    }

    /// All that a runner must carry, since it cannot take requests.
    pub fn plan(&mut self) -> Plan {
        let language = self.language;
        let code = Source::new(&self.source, language).for_runner();
        let noted = Source::new(&self.notes.text, language).for_runner();
        let (planned, listed) = self.planned();
        planned.plan(language, [code, noted], listed.packed.clone())
    }

    /// Judges from a runner's report. `None` if that does not fit the plan.
    pub fn conclude(&mut self, report: Report) -> Option<&Finding> {
        let source = self.source.clone();
        let (planned, listed) = self.planned();
        let repair = listed.repair(&report.repair, &source);
        let evidence = report.into_evidence(planned)?;
        self.repair = repair;
        Some(self.conclude_from(&evidence))
    }

    /// The code that is given to a language's recorder.
    pub fn noted(&self) -> &str {
        &self.notes.text
    }

    /// What the board shows for the finding, once there is one.
    pub fn exhibit(&self) -> Option<Exhibit> {
        board::exhibit(self.finding.as_ref()?, self.board.as_ref())
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    #[cfg(test)]
    pub fn into_finding(self) -> Option<Finding> {
        self.finding
    }
}

/// Gives a job its reply, and lets it work for one turn. The error is what it waits for.
fn drive<T>(job: &mut Job<T>, mailbox: &RefCell<Mailbox>, reply: JudgeReply) -> Result<T, Request> {
    mailbox.borrow_mut().reply = Some(reply);
    for _ in 0..SLICES_IN_TURN {
        if let Some(result) = job.advance() {
            return Ok(result);
        }
        if let Some(request) = mailbox.borrow_mut().request.take() {
            return Err(request);
        }
    }
    Err(Request::Pause)
}
