//! A board of several grids: the layer that is filled beside the layer that it reads, and the input
//! too where the table is not written on that.

use super::copies::{self, Grids};
use super::fill::Fill;
use super::measures::{WITH_VALUE, pen_width, radius};
use super::shape::text_width;
use super::{
    Align, Board, Changes, Layout, Point, Scale, Scene, Split, Stroke, Viewport, one_grid,
};
use crate::trace::{Blank, BoardState, Layer, Read, TraceStep};

pub(crate) struct LayerInView<'a> {
    /// Empty for a table that is not made of layers.
    pub name: String,
    pub state: BoardState<'a>,
    pub changes: Option<&'a Changes>,
    /// Whether the step writes here.
    is_current: bool,
    /// The number of steps after which it is full.
    end: usize,
}

impl<'a> Board<'a> {
    /// The layer that is being filled, after the one before it. The first has the second beside it.
    pub fn layers_in_view(&self, split: Split) -> Vec<LayerInView<'a>> {
        let BoardState { table, done, step, journey } = self.state;
        let written = step.cell.filter(|_| journey.is_none());
        let current = written.map_or_else(|| table.layer_at(*done), |cell| cell.layer);
        let first = (current + 1).saturating_sub(split.layers);
        let mut layers = Vec::new();
        for index in first..first + split.layers {
            let Layer { name, steps } =
                table.layer(index).unwrap_or(Layer { name: String::new(), steps: 0..*done });
            layers.push(LayerInView {
                name,
                state: layer_state(self.state, index, current),
                // An edit is compared by the finished table, which is the last layer.
                changes: self.changes.filter(|_| table.layer(index + 1).is_none()),
                is_current: index == current,
                end: steps.end,
            });
        }
        layers
    }
}

pub(super) fn scene(board: &Board, viewport: &Viewport) -> Scene {
    let (split, size) = (viewport.split, board.floor.rooms.size());
    let floor = board.table_floor.unwrap_or(board.floor);
    let mut parts = viewport.parts(size);
    let mut scene = Scene::new(viewport.width, viewport.height, board.theme.paper);
    let input = parts[0].0.layout(size);
    if split.has_input {
        scene = scene.with(input_grid(board, &parts.remove(0).0), Point::default());
        // The zoom belongs to the input, whose size is not that of the tables.
        for (part, _) in &mut parts {
            part.fit();
        }
    }

    let layers = board.layers_in_view(split);
    let layout_of =
        |(part, corner): &(Viewport, Point)| part.layout(floor.rooms.size()).at(*corner);
    let current = layers.iter().position(|layer| layer.is_current).unwrap_or(0);
    let grids = Grids { input, table: layout_of(&parts[current]), earlier: layout_of(&parts[0]) };
    let fill = Fill::of(board, &grids.table);
    for (place, (layer, part)) in layers.iter().zip(&parts).enumerate() {
        // The axes are named once, under the last grid.
        let axes = if place + 1 == layers.len() { floor.axes } else { "" };
        let grid = Board {
            floor: &floor.clone().with_axes(axes),
            table_floor: None,
            state: &layer.state,
            // Values may grow or shrink a lot from layer to layer.
            scale: Scale::measure(&floor.rooms, layer.state.table, layer.end),
            changes: layer.changes,
            cursor: board.cursor.filter(|_| !split.has_input),
            ..*board
        };
        scene = scene.with(one_grid::scene(&grid, &part.0, fill.as_ref()), part.1);
        title(board, &layout_of(part), &mut scene, layer.name.clone(), layer.is_current);
    }
    if let Some(fill) = &fill {
        copies::draw(board, fill, &grids, &mut scene);
    }
    scene
}

/// One layer, with the part of the step that happens in it.
fn layer_state<'a>(state: &BoardState<'a>, layer: usize, current: usize) -> BoardState<'a> {
    let is_current = layer == current;
    let is_here = |read: &&Read| read.cell().map_or(is_current, |cell| cell.layer == layer);
    let reads = state.step.reads.iter().filter(is_here).cloned().collect();
    let step = if is_current {
        TraceStep { reads, ..state.step.clone() }
    } else {
        TraceStep { reads, is_question: state.step.is_question, ..TraceStep::default() }
    };
    let (table, done) = state.table.layer_after(layer, state.done).unwrap_or((state.table, 0));
    BoardState { table, done, step, journey: state.journey.filter(|_| is_current) }
}

fn title(board: &Board, layout: &Layout, scene: &mut Scene, name: String, is_current: bool) {
    let top = layout.bounds().y.max(layout.area.y);
    let at = Point::new(layout.area.centre().x, top - 33.0 * layout.text_scale);
    let size = (14.0 * layout.text_scale).min((layout.area.width + 40.0) / text_width(&name, 1.0));
    let color = if is_current { board.theme.accent } else { board.theme.muted };
    scene.number(name, at, size, Align::Centre, color);
}

/// The input, with the walkers that the step's cell stands for.
fn input_grid(board: &Board, viewport: &Viewport) -> Scene {
    let (theme, walkers) = (board.theme, &board.state.step.walkers);
    let blank = BoardState::still(&Blank, 0);
    let scale = Scale::measure(&board.floor.rooms, &Blank, 0);
    let grid = Board { cursor: board.cursor, ..Board::new(board.floor, &blank, theme, scale) };
    let mut scene = one_grid::scene(&grid, viewport, None);
    let layout = viewport.layout(board.floor.rooms.size());
    title(board, &layout, &mut scene, "the input".to_owned(), false);
    let names: &[&str] = if walkers.len() == 1 { &["A B"] } else { &["A", "B"] };
    for (&at, &name) in walkers.iter().zip(names).filter(|(at, _)| layout.shows(**at)) {
        let rect = layout.tile(at);
        let stroke = Stroke::solid(theme.accent, pen_width(&layout) * 1.3);
        scene.outline(rect, radius(rect), stroke);
        let down = match rect.width {
            WITH_VALUE.. => 0.7,
            _ if layout.is_heat_map() => 0.5,
            // Clear of the room's number, which is in its middle.
            _ => 1.1,
        };
        let size = (rect.width * 0.17).max(10.0);
        scene.pill(name.to_owned(), rect.at(0.5, down), size, theme.accent, theme.card);
    }
    scene
}
