//! Figures and animations of a visualizer's steps. Each method is documented in `player::figure`.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::paint;
use super::visualizer::Visualizer;
use crate::player::figure::{self, FigureOptions};
use crate::scene::{AnimatedSvg, to_scaled_svg};

#[wasm_bindgen(js_name = mostFrames)]
pub fn most_frames() -> usize {
    figure::MOST_FRAMES
}

#[wasm_bindgen]
pub struct Figure(figure::Figure, AnimatedSvg);

#[wasm_bindgen]
impl Figure {
    pub fn frames(&self) -> usize {
        self.0.frames()
    }

    pub fn alt(&self) -> String {
        self.0.alt()
    }

    #[wasm_bindgen(js_name = makeRoomFor)]
    pub fn make_room_for(&mut self, frame: usize) {
        self.0.make_room_for(frame);
    }

    pub fn paint(&self, frame: usize, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
        paint(canvas, &self.0.scene(frame), self.0.scale())
    }

    pub fn svg(&self, frame: usize) -> String {
        to_scaled_svg(&self.0.scene(frame), self.0.scale())
    }

    #[wasm_bindgen(js_name = addSvgFrame)]
    pub fn add_svg_frame(&mut self, frame: usize, milliseconds: u32) -> Result<(), JsError> {
        Ok(self.1.add(&self.0.scene(frame), milliseconds)?)
    }

    #[wasm_bindgen(js_name = animatedSvg)]
    pub fn animated_svg(&self) -> String {
        self.1.finish(self.0.scale())
    }
}

#[wasm_bindgen]
impl Visualizer {
    pub fn figure(
        &self,
        first: &str,
        last: &str,
        is_dark: bool,
        width: f64,
        has_text: bool,
    ) -> Result<Figure, JsError> {
        let figure = self.0.figure(first, last, FigureOptions { is_dark, width, has_text })?;
        Ok(Figure(figure, AnimatedSvg::default()))
    }
}
