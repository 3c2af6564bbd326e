//! A board of several grids: the layer that is filled beside the layer that it reads, and the input
//! too where the table is not written on that.

use super::copies::{self, Grids};
use super::fill::Fill;
use super::marks::pen_width;
use super::shape::text_width;
use super::{Align, Board, Layout, Point, Scale, Scene, Stroke, Viewport, tile};
use crate::trace::{Blank, BoardState, Floor, Read, TraceStep};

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

    let BoardState { table, done, step, .. } = board.state;
    let current = step.cell.filter(|_| board.state.journey.is_none());
    let current = current.map_or_else(|| table.layer_at(*done), |cell| cell.layer);
    let first = (current + 1).saturating_sub(split.layers);
    let layout_of =
        |(part, corner): &(Viewport, Point)| part.layout(floor.rooms.size()).at(*corner);
    let grids =
        Grids { input, table: layout_of(&parts[current - first]), earlier: layout_of(&parts[0]) };
    let fill = Fill::of(board, &grids.table);
    for (layer, part) in (first..).zip(&parts) {
        let state = layer_state(board.state, layer, current);
        let layout = layout_of(part);
        // The axes are named once, under the last grid.
        let axes = if layer + 1 == first + split.layers { floor.axes } else { "" };
        let grid = Board {
            floor: &Floor { axes, ..floor.clone() },
            table_floor: None,
            state: &state,
            // Values may grow or shrink a lot from layer to layer.
            scale: Scale::measure(&floor.rooms, *table, layer_end(board.state, layer)),
            changes: board.changes.filter(|_| table.layer(layer + 1).is_none()),
            cursor: board.cursor.filter(|_| !split.has_input),
            ..*board
        };
        scene = scene.with(grid.grid(&part.0, fill.as_ref()), part.1);
        let name = table.layer(layer).map(|layer| layer.name).unwrap_or_default();
        title(board, &layout, &mut scene, name, layer == current);
    }
    if let Some(fill) = &fill {
        copies::draw(board, fill, &grids, &mut scene);
    }
    scene
}

/// The number of steps after which a layer is full.
fn layer_end(state: &BoardState, layer: usize) -> usize {
    state.table.layer(layer).map_or(state.done, |layer| layer.steps.end)
}

/// One layer, with the part of the step that happens in it.
fn layer_state<'a>(state: &BoardState<'a>, layer: usize, current: usize) -> BoardState<'a> {
    let is_current = layer == current;
    let is_here = |read: &&Read| read.cell().map_or(is_current, |cell| cell.layer == layer);
    let reads = state.step.reads.iter().filter(is_here).cloned().collect();
    let step = match is_current {
        true => TraceStep { reads, ..state.step.clone() },
        false => TraceStep { reads, is_question: state.step.is_question, ..TraceStep::default() },
    };
    let still = match state.table.done_in_layer(layer, state.done) {
        Some(done) => BoardState::still(state.table, done),
        None => BoardState::still(&Blank, 0),
    };
    BoardState { step, journey: state.journey.filter(|_| is_current), ..still }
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
    let mut scene = grid.grid(viewport, None);
    let layout = viewport.layout(board.floor.rooms.size());
    title(board, &layout, &mut scene, "the input".to_owned(), false);
    let names: &[&str] = if walkers.len() == 1 { &["A B"] } else { &["A", "B"] };
    for (&at, &name) in walkers.iter().zip(names).filter(|(at, _)| layout.shows(**at)) {
        let rect = layout.tile(at);
        let stroke = Stroke::solid(theme.accent, pen_width(&layout) * 1.3);
        scene.outline(rect, tile::radius(rect), stroke);
        let down = match rect.width {
            tile::WITH_VALUE.. => 0.7,
            _ if layout.is_heat_map() => 0.5,
            // Clear of the room's number, which is in its middle.
            _ => 1.1,
        };
        let size = (rect.width * 0.17).max(10.0);
        scene.pill(name.to_owned(), rect.at(0.5, down), size, theme.accent, theme.card);
    }
    scene
}
