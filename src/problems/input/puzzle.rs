//! A problem with one input.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::parameter::within;
use super::{Argument, Form, Input, Kind, read_first};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Format, Pos, Room, Size, write};
use crate::problems::dungeon::Rules;
use crate::problems::{FloorPlan, Problem};
use crate::trace::Floor;
use crate::words::num;

/// The other names under which a grid of [`Form::RectangleOrSize`] is given.
pub(super) const SIZE_NAMES: [&str; 2] = ["m", "n"];

/// A problem with an input that is within the page's limits, and the rooms that show it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub problem: &'static Problem,
    /// A drawing can have millions of rooms, so it is made when it is first wanted.
    rooms: OnceCell<Rc<Dungeon>>,
    /// The arguments that the rooms do not hold.
    others: Vec<Argument>,
}

impl Puzzle {
    pub fn new(problem: &'static Problem, input: Input) -> Result<Self> {
        problem.check(&input)?;
        let (rooms, others) = match problem.floor {
            FloorPlan::Drawn(_) => (OnceCell::new(), input.arguments),
            FloorPlan::FirstArgument => {
                let mut others = input.arguments;
                (others.remove(0).rooms().ok_or(Error::Empty)?.into(), others)
            }
        };
        Ok(Self { problem, rooms, others })
    }

    /// The input that the page opens on.
    pub fn example(problem: &'static Problem) -> Self {
        let found = read_first(problem, problem.example);
        found.unwrap_or_else(|_| unreachable!("the tests open each example")).puzzle
    }

    /// For a problem whose only argument is on the board.
    pub fn on_rooms(problem: &'static Problem, rooms: impl Into<Rc<Dungeon>>) -> Result<Self> {
        let puzzle = Self { problem, rooms: OnceCell::from(rooms.into()), others: Vec::new() };
        puzzle.check()?;
        Ok(puzzle)
    }

    /// From the numbers that are named [`SIZE_NAMES`].
    pub fn of_size(problem: &'static Problem, rows: i64, cols: i64) -> Result<Self> {
        let length = &problem.parameters[0].page.length;
        within(SIZE_NAMES[0], rows, length)?;
        within(SIZE_NAMES[1], cols, length)?;
        let size = Size { rows: rows as usize, cols: cols as usize };
        Self::on_rooms(problem, Dungeon::build(size, |_| Some(0)))
    }

    pub fn rooms(&self) -> &Rc<Dungeon> {
        self.rooms.get_or_init(|| {
            let FloorPlan::Drawn(drawing) = self.problem.floor else { unreachable!() };
            Rc::new((drawing.rooms)(&self.input(), self.size()))
        })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        match self.problem.floor {
            FloorPlan::Drawn(drawing) => (drawing.size)(&self.input()),
            FloorPlan::FirstArgument => self.rooms().size(),
        }
    }

    /// For an edit on the board, which [`Self::check`] must then accept.
    pub fn rooms_mut(&mut self) -> Result<&mut Rc<Dungeon>> {
        let problem = self.problem;
        let editable = self.rooms.get_mut().filter(|_| problem.floor.is_editable());
        editable.ok_or_else(|| problem.other_arguments())
    }

    pub fn check(&self) -> Result<()> {
        let first = &self.problem.parameters[0];
        let has_gap = || self.rooms().rooms().cells().contains(&Room::WALL);
        if self.problem.is_list() && (self.rooms().rows() > 1 || has_gap()) {
            return Err(first.not_a_list());
        }
        self.problem.check(&self.input())
    }

    pub fn input(&self) -> Input {
        let mut arguments = Vec::new();
        if self.problem.is_list() {
            let values = self.rooms().rooms().cells().iter().filter_map(|room| room.gain());
            arguments.push(Argument::List(values.collect()));
        } else if self.problem.floor.is_editable() {
            arguments.push(Argument::Grid(Rc::clone(self.rooms())));
        }
        arguments.extend_from_slice(&self.others);
        Input { arguments }
    }

    /// A text that is read back as the same input.
    pub fn text(&self) -> String {
        if self.problem.has_walls() {
            return write(self.rooms(), Format::Array);
        }
        let arguments = self.input().arguments;
        if let [argument] = &arguments[..] {
            return argument.json();
        }
        let mut named = Vec::new();
        for (parameter, argument) in self.problem.parameters.iter().zip(arguments) {
            named.push(format!("{}={}", parameter.name, argument.json()));
        }
        named.join(",")
    }

    pub fn floor(&self, rules: Rules) -> Floor {
        let look = self.problem.extras.rules.map_or(self.problem.look, |look| look(rules));
        let floor = Floor::new(Rc::clone(self.rooms()), look);
        let FloorPlan::Drawn(drawing) = self.problem.floor else { return floor };
        let names = (drawing.names)(&self.input());
        floor.with_margin(drawing.margin).with_axes(drawing.axes).with_names(names)
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.problem == other.problem
            && self.others == other.others
            && (!self.problem.floor.is_editable() || self.rooms == other.rooms)
    }
}

/// Any rooms are an input of the dungeon.
impl From<Dungeon> for Puzzle {
    fn from(dungeon: Dungeon) -> Self {
        Self { problem: <&Problem>::default(), rooms: Rc::new(dungeon).into(), others: Vec::new() }
    }
}

/// It crosses between the wasm files as its problem's id and its input.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        (self.problem.id, self.input()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let (id, input) = <(String, Input)>::deserialize(from)?;
        let puzzle = Problem::find(&id).and_then(|problem| Self::new(problem, input));
        puzzle.map_err(serde::de::Error::custom)
    }
}

impl Problem {
    /// Whether the board shows a list.
    pub fn is_list(&self) -> bool {
        self.floor.is_editable() && self.parameters[0].kind == Kind::List
    }

    /// Whether a cell has one index.
    pub fn is_one_row(&self) -> bool {
        self.is_list() || matches!(self.floor, FloorPlan::Drawn(drawing) if drawing.is_one_row)
    }

    /// A room's index or its row and column, as LeetCode counts them.
    pub fn position(&self, at: Pos) -> String {
        let margin = self.floor.margin() as i64;
        let col = num(at.col as i64 - margin);
        if self.is_one_row() {
            col
        } else {
            format!("({},\u{a0}{col})", num(at.row as i64 - margin))
        }
    }

    pub fn has_walls(&self) -> bool {
        self.parameters[0].form() == Some(Form::WithWalls)
    }

    /// Whether its grid may be given as two numbers.
    pub fn takes_size(&self) -> bool {
        self.parameters[0].form() == Some(Form::RectangleOrSize)
    }

    pub(super) fn names(&self) -> Vec<&'static str> {
        self.parameters.iter().map(|parameter| parameter.name).collect()
    }

    /// Each list of names that the arguments may have. The first is that of the parameters.
    pub fn name_lists(&self) -> Vec<Vec<&'static str>> {
        let mut lists = vec![self.names()];
        if self.takes_size() {
            lists.push(SIZE_NAMES.to_vec());
        }
        lists
    }

    fn other_arguments(&self) -> Error {
        Error::option("input", format!("this problem takes {}", self.names().join(", ")))
    }

    /// Refuses an input that the page does not take.
    pub fn check(&self, input: &Input) -> Result<()> {
        if input.arguments.len() != self.parameters.len() {
            return Err(self.other_arguments());
        }
        for (parameter, argument) in self.parameters.iter().zip(&input.arguments) {
            parameter.check(argument, input, &parameter.page)?;
        }
        (self.extras.check)(input)
    }
}
