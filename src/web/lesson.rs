//! The lesson's picture of two routes.

use wasm_bindgen::prelude::*;

use super::plain;
use crate::learn::TwoRoutes;
use crate::scene::{Board, Scale, Theme, Viewport, to_svg};
use crate::trace::{Blank, BoardState};

fn two_routes(last_room: i32) -> Result<TwoRoutes, JsError> {
    TwoRoutes::new(last_room.into()).map_err(|cause| JsError::new(&cause))
}

#[wasm_bindgen(js_name = compareTwoRoutes, unchecked_return_type = "RouteComparison")]
pub fn compare_two_routes(last_room: i32) -> Result<JsValue, JsError> {
    Ok(plain(&two_routes(last_room)?.compare()))
}

#[wasm_bindgen(js_name = twoRoutesSvg)]
pub fn two_routes_svg(
    last_room: i32,
    colors: &[u32],
    width: f64,
    height: f64,
) -> Result<String, JsError> {
    let routes = two_routes(last_room)?;
    let (floor, theme) = (routes.floor(), Theme::new(colors.try_into()?));
    let mut state = BoardState::still(&Blank, 0);
    state.step.fork = Some(Box::new(routes.fork()));
    let board = Board::new(&floor, &state, &theme, Scale::measure(&floor.rooms, &Blank, 0));
    Ok(to_svg(&board.scene(&Viewport::new(width, height))))
}
