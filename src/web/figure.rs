//! Figures and animations of a visualizer's steps. Each method is documented in `player::figure`
//! or `player::film`.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::paint;
use super::visualizer::Visualizer;
use crate::player::figure::{self, FigureOptions};
use crate::player::film::Frame;
use crate::scene::{AnimatedSvg, to_scaled_svg};

#[wasm_bindgen(js_name = mostSteps)]
pub fn most_steps() -> usize {
    figure::MOST_STEPS
}

#[wasm_bindgen]
pub struct Figure {
    content: figure::Figure,
    /// The frames of the step that is being written.
    frames: Vec<Frame>,
    svg: AnimatedSvg,
}

#[wasm_bindgen]
impl Figure {
    pub fn steps(&self) -> usize {
        self.content.steps()
    }

    pub fn alt(&self) -> String {
        self.content.alt()
    }

    #[wasm_bindgen(js_name = makeRoomFor)]
    pub fn make_room_for(&mut self, index: usize) {
        self.content.make_room_for(index);
    }

    pub fn paint(&self, index: usize, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
        paint(canvas, &self.content.scene(index), self.content.scale())
    }

    pub fn svg(&self, index: usize) -> String {
        to_scaled_svg(&self.content.scene(index), self.content.scale())
    }

    /// Makes the frames of a step, and gives their number.
    #[wasm_bindgen(js_name = makeFrames)]
    pub fn make_frames(&mut self, index: usize, step_time: u32) -> usize {
        self.frames = self.content.frames_of(index, step_time);
        self.frames.len()
    }

    /// Paints one of those frames, and gives its milliseconds.
    #[wasm_bindgen(js_name = paintFrame)]
    pub fn paint_frame(&self, frame: usize, canvas: &HtmlCanvasElement) -> Result<u32, JsValue> {
        let Frame { scene, milliseconds } = &self.frames[frame];
        paint(canvas, scene, self.content.scale()).map(|()| *milliseconds)
    }

    #[wasm_bindgen(js_name = addSvgFrame)]
    pub fn add_svg_frame(&mut self, frame: usize) -> Result<(), JsError> {
        let Frame { scene, milliseconds } = &self.frames[frame];
        Ok(self.svg.add(scene, *milliseconds)?)
    }

    #[wasm_bindgen(js_name = animatedSvg)]
    pub fn animated_svg(&self) -> String {
        self.svg.finish(self.content.scale())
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
        Ok(Figure { content: figure, frames: Vec::new(), svg: AnimatedSvg::default() })
    }
}
