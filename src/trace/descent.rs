//! A run made of calls: plain recursion, or recursion with a memo. A call takes one step to begin
//! and one to return. A call that the memo answers takes one step in all.

use std::rc::Rc;

use super::{
    Call, CallGraph, CallKind, CallList, Cell, Cost, Expr, Layer, Read, Run, StepKind, Table,
    TraceStep, Value, Way,
};
use crate::grid::Pos;
use crate::words::count;
use crate::work::Pace;

struct Node {
    cell: Cell,
    kind: CallKind,
    parent: Option<u32>,
    /// The index after its last inner call.
    end: u32,
    /// The steps in which it begins and returns.
    opened: u32,
    closed: u32,
}

struct CallLog {
    graph: Rc<dyn CallGraph>,
    has_memo: bool,
    nodes: Vec<Node>,
    /// The call that each step is about.
    steps: Vec<u32>,
    /// Each time that a cell is worked out: its index, and the step. Sorted.
    returns: Vec<(u32, u32)>,
}

impl CallLog {
    async fn record(graph: Rc<dyn CallGraph>, has_memo: bool, pace: &Pace) -> Self {
        let mut is_done = vec![false; graph.count_cells()];
        let mut stack = vec![(None, graph.roots().into_iter())];
        let mut log =
            Self { graph, has_memo, nodes: Vec::new(), steps: Vec::new(), returns: Vec::new() };
        while let Some((caller, waiting)) = stack.last_mut() {
            let caller = *caller;
            if let Some(cell) = waiting.next() {
                let node = log.begin(cell, caller, is_done[log.graph.index(cell)]);
                if log.nodes[node as usize].kind != CallKind::Remembered {
                    stack.push((Some(node), log.graph.callees(cell).into_iter()));
                }
            } else {
                stack.pop();
                if let Some(node) = caller {
                    is_done[log.finish(node)] = true;
                }
            }
            pace.spend(20).await;
        }
        log.returns.sort_unstable();
        log
    }

    fn begin(&mut self, cell: Cell, parent: Option<u32>, is_known: bool) -> u32 {
        let kind = match (is_known, self.has_memo) {
            (false, _) => CallKind::First,
            (true, false) => CallKind::Repeated,
            (true, true) => CallKind::Remembered,
        };
        let node = self.nodes.len() as u32;
        let now = self.steps.len() as u32;
        self.nodes.push(Node { cell, kind, parent, end: node + 1, opened: now, closed: now });
        self.steps.push(node);
        node
    }

    /// Gives the index of the call's cell.
    fn finish(&mut self, node: u32) -> usize {
        let end = self.nodes.len() as u32;
        let call = &mut self.nodes[node as usize];
        call.end = end;
        call.closed = self.steps.len() as u32;
        self.steps.push(node);
        let index = self.graph.index(call.cell);
        self.returns.push((index as u32, call.closed));
        index
    }

    /// The steps, among the first `done`, that worked out a cell.
    fn returns_of(&self, cell: Cell, done: usize) -> &[(u32, u32)] {
        let index = self.graph.index(cell) as u32;
        let first = self.returns.partition_point(|&entry| entry < (index, 0));
        let end = self.returns.partition_point(|&entry| entry < (index, done as u32));
        &self.returns[first..end]
    }

    fn node_at(&self, step: usize) -> Option<&Node> {
        Some(&self.nodes[*self.steps.get(step)? as usize])
    }

    /// The cell that a step is about. When the memo answers, that is the cell which asked.
    fn cell_of(&self, node: &Node) -> Cell {
        let asker = node.parent.filter(|_| node.kind == CallKind::Remembered);
        asker.map_or(node.cell, |parent| self.nodes[parent as usize].cell)
    }
}

/// One layer of the results.
struct Results {
    log: Rc<CallLog>,
    layer: usize,
}

impl Results {
    fn returns(&self, at: Pos, done: usize) -> &[(u32, u32)] {
        self.log.returns_of(Cell { layer: self.layer, at }, done)
    }
}

impl Table for Results {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.returns(at, done).first()?;
        Some(self.log.graph.result(Cell { layer: self.layer, at }))
    }

    fn meaning(&self) -> &str {
        self.log.graph.meaning()
    }

    fn caption(&self, at: Pos, done: usize) -> String {
        match self.returns(at, done).len() {
            0 | 1 => String::new(),
            times => count(times, "time"),
        }
    }

    /// Plain recursion keeps no result.
    fn is_old(&self, at: Pos, done: usize) -> bool {
        let last = self.returns(at, done).last();
        !self.log.has_memo && last.is_some_and(|&(_, step)| step as usize + 1 < done)
    }
}

pub(crate) struct Descent {
    log: Rc<CallLog>,
    layers: Vec<Results>,
}

impl Descent {
    /// The calls must have been counted first, since there may be too many.
    pub async fn new(graph: Rc<dyn CallGraph>, way: Way, pace: &Pace) -> Self {
        let log = Rc::new(CallLog::record(graph, way == Way::Memo, pace).await);
        let (_, layers) = log.graph.shape();
        let layers = (0..layers).map(|layer| Results { log: Rc::clone(&log), layer }).collect();
        Self { log, layers }
    }

    fn shown(&self, done: usize) -> &Results {
        &self.layers[self.layer_at(done)]
    }

    /// A step about a cell, with the heading and the walkers that its working has.
    fn about(&self, cell: Cell, line: &'static str) -> TraceStep {
        let TraceStep { heading, walkers, .. } = self.log.graph.working(cell);
        TraceStep { walkers, heading, line, ..TraceStep::about(cell) }
    }

    fn beginning(&self, node: &Node) -> TraceStep {
        let Pos { row, col } = node.cell.at;
        let step = TraceStep { kind: StepKind::Call { row, col }, ..self.about(node.cell, "call") };
        let label = self.log.graph.label(node.cell);
        if node.kind == CallKind::Repeated {
            return step
                .say(format!(
                    "{label} is called again. Its result was not kept, so the work is repeated."
                ))
                .flagged("Repeated call");
        }
        step.say(format!("{label} is called for the first time."))
    }

    fn remembering(&self, node: &Node) -> TraceStep {
        let label = self.log.graph.label(node.cell);
        let value = self.log.graph.result(node.cell);
        let reads = vec![Read::new(node.cell, value, true)];
        TraceStep { reads, ..self.about(self.log.cell_of(node), "hit") }
            .with_equation(&label, Expr::Read(0), value)
            .say(format!("{label} is already in the memo, so it returns with no more calls."))
            .flagged("Memo hit")
    }
}

impl Table for Descent {
    fn value(&self, at: Pos, done: usize) -> Option<Value> {
        self.shown(done).value(at, done)
    }

    fn meaning(&self) -> &str {
        self.log.graph.meaning()
    }

    fn caption(&self, at: Pos, done: usize) -> String {
        self.shown(done).caption(at, done)
    }

    fn is_old(&self, at: Pos, done: usize) -> bool {
        self.shown(done).is_old(at, done)
    }

    fn layer_at(&self, done: usize) -> usize {
        let node = self.log.node_at(done.saturating_sub(1));
        node.map_or(0, |node| self.log.cell_of(node).layer)
    }

    fn layer(&self, index: usize) -> Option<Layer> {
        let is_layer = self.layers.len() > 1 && index < self.layers.len();
        is_layer.then(|| Layer { name: self.log.graph.layer_name(index), steps: 0..self.len() })
    }

    fn one_layer(&self, index: usize) -> Option<&dyn Table> {
        Some(self.layers.get(index)?)
    }
}

impl Run for Descent {
    fn len(&self) -> usize {
        self.log.steps.len().max(1)
    }

    fn step(&self, index: usize) -> TraceStep {
        match self.log.node_at(index) {
            None => TraceStep::note("No calls", "On this input, the answer needs no call."),
            Some(node) if node.kind == CallKind::Remembered => self.remembering(node),
            Some(node) if node.opened as usize == index => self.beginning(node),
            Some(node) => self.log.graph.working(node.cell),
        }
    }

    fn writer(&self, at: Pos, done: usize) -> Option<usize> {
        self.shown(done).returns(at, done).last().map(|&(_, step)| step as usize)
    }

    fn cost(&self, done: usize) -> Cost {
        let calls = self.log.nodes.partition_point(|node| (node.opened as usize) < done);
        // Each step that begins no call is a return.
        let returns = done.min(self.log.steps.len()) - calls;
        let held = if self.log.has_memo { returns } else { calls - returns };
        Cost::new(returns, held).and("Calls", calls)
    }

    fn calls(&self) -> Option<&dyn CallList> {
        Some(self)
    }
}

impl CallList for Descent {
    fn count(&self) -> usize {
        self.log.nodes.len()
    }

    fn call(&self, index: usize) -> Call {
        let Node { cell, kind, parent, end, opened, closed } = self.log.nodes[index];
        let note = match kind {
            CallKind::Repeated => "repeated",
            CallKind::Remembered => "from the memo",
            CallKind::First | CallKind::Foreign => "",
        };
        Call {
            label: self.log.graph.label(cell),
            result: self.log.graph.result(cell).text(),
            parent: parent.map(|parent| parent as usize),
            end: end as usize,
            opened: opened as usize,
            closed: Some(closed as usize),
            kind,
            note: note.to_owned(),
        }
    }
}
