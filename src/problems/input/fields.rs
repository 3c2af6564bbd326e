//! What cannot be typed on the board is typed in fields: its size, and the other arguments.

use serde::Serialize;

use super::parameter::within;
use super::text::whole;
use super::{Form, Kind, Puzzle};
use crate::error::{Error, Result};
use crate::grid::{Dungeon, Size};
use crate::words::quote;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Field {
    pub name: &'static str,
    pub value: String,
    pub is_number: bool,
}

impl Puzzle {
    fn size_fields(&self) -> Vec<(&'static str, usize)> {
        let Size { rows, cols } = self.rooms().size();
        match self.problem.parameters[0].kind {
            _ if !self.problem.floor.is_editable() => Vec::new(),
            Kind::Grid(form) if form.is_square() => vec![("rows", rows)],
            Kind::Grid(_) => vec![("rows", rows), ("columns", cols)],
            _ => vec![("length", cols)],
        }
    }

    pub fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        for (name, value) in self.size_fields() {
            fields.push(Field { name, value: value.to_string(), is_number: true });
        }
        let on_board = usize::from(self.problem.floor.is_editable());
        let arguments = self.problem.parameters.iter().zip(self.input().arguments);
        for (parameter, argument) in arguments.skip(on_board) {
            let is_number = parameter.is_number();
            fields.push(Field { name: parameter.name, value: argument.json(), is_number });
        }
        fields
    }

    /// This input with one field changed to what was typed.
    pub fn with_field(&self, name: &str, text: &str) -> Result<Self> {
        if self.size_fields().iter().any(|&(field, _)| field == name) {
            return self.resized(name, whole(name, text)?);
        }
        let parameters = self.problem.parameters;
        let index = parameters.iter().position(|parameter| parameter.name == name);
        let index = index.ok_or_else(|| Error::option(&quote(name), "there is no such field"))?;
        Self::new(self.problem, self.input().with(index, parameters[index].read(text)?))
    }

    /// The values stay where they fit, and new ones are as near to 0 as they may be.
    fn resized(&self, name: &str, length: i64) -> Result<Self> {
        let parameter = &self.problem.parameters[0];
        within(name, length, &parameter.page.length)?;
        let length = length as usize;
        let form = parameter.form().unwrap_or(Form::Rectangle);
        let old = self.rooms();
        let size = match name {
            _ if form.is_square() => Size { rows: length, cols: length },
            "rows" => Size { rows: length, ..old.size() },
            _ => Size { cols: length, ..old.size() },
        };
        let values = &parameter.page.values;
        let blank = 0.max(*values.start()).min(*values.end());
        let rooms = Dungeon::build(size, |at| {
            if old.size().contains(at) {
                old.room(at).gain()
            } else {
                form.has(at).then_some(blank)
            }
        });
        let mut resized = self.clone();
        *resized.rooms_mut()? = rooms.into();
        Ok(resized)
    }
}
