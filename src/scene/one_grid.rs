//! One grid, from what lies at the bottom to what is drawn on top, without the copies that travel
//! over it.

use super::fill::Fill;
use super::walker::Walker;
use super::{
    Board, Rect, Scene, Viewport, hearts, heat, marks, routes, rulers, tile, walker_figure,
};

pub(super) fn scene(board: &Board, viewport: &Viewport, fill: Option<&Fill>) -> Scene {
    let layout = viewport.layout(board.floor.rooms.size());
    let walker = Walker::of(board, &layout);
    let mut scene = Scene::new(viewport.width, viewport.height, board.theme.paper);
    if layout.is_heat_map() {
        heat::map(board, &layout, &mut scene);
    } else {
        tile::draw(board, &layout, fill, walker.as_ref(), &mut scene);
    }
    routes::draw(board, &layout, fill, walker.as_ref(), &mut scene);
    if viewport.is_zoomed(layout.size) {
        crop(board, layout.area, &mut scene);
    }
    if viewport.has_rulers {
        rulers::draw(board, &layout, &mut scene);
    }
    marks::draw(board, &layout, fill, &mut scene);
    if let Some(walker) = &walker {
        walker_figure::draw(walker, &mut scene);
        hearts::draw(walker, &mut scene);
    }
    if !routes::key(board, &layout, &mut scene) && layout.is_heat_map() {
        heat::legend(board, &layout, &mut scene);
    }
    scene
}

/// Paints over whatever reaches into the margins.
fn crop(board: &Board, area: Rect, scene: &mut Scene) {
    let (width, height, end) = (scene.width, scene.height, area.at(1.0, 1.0));
    for margin in [
        Rect::new(0.0, 0.0, width, area.y),
        Rect::new(0.0, 0.0, area.x, height),
        Rect::new(end.x, 0.0, width - end.x, height),
        Rect::new(0.0, end.y, width, height - end.y),
    ] {
        scene.fill(margin, 0.0, board.theme.paper);
    }
}
