//! Paints a scene on a canvas.

use js_sys::Array;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d as Context, CanvasWindingRule, HtmlCanvasElement, ImageData, Path2d,
};

use crate::scene::{Align, Color, FONT, Raster, Rect, Scene, Shape, Stroke, Text};
use crate::words::decimal;

/// Paints `scene` at `density` device pixels to each of its own, resizing the canvas to suit.
pub(super) fn paint(
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    density: f64,
) -> Result<(), JsValue> {
    let [width, height] = [scene.width, scene.height].map(|side| (side * density).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let Some(context) = canvas.get_context("2d")? else { return Ok(()) };
    let context: Context = context.unchecked_into();
    let (across, down) = (f64::from(width) / scene.width, f64::from(height) / scene.height);
    context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0)?;
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_image_smoothing_enabled(false);
    let mut painter = Painter { context, fill: None, font: None, icons: Vec::new() };
    scene.shapes.iter().try_for_each(|shape| painter.shape(shape))
}

/// Remembers what it last set, since the browser parses each colour, font and path anew.
struct Painter {
    context: Context,
    fill: Option<Color>,
    font: Option<(f64, bool, Align)>,
    icons: Vec<(&'static str, Path2d)>,
}

impl Painter {
    fn shape(&mut self, shape: &Shape) -> Result<(), JsValue> {
        match shape {
            &Shape::Fill { rect, radius, color } => {
                self.rectangle(rect, radius)?;
                self.set_fill(color);
                self.context.fill();
                Ok(())
            }
            &Shape::Outline { rect, radius, stroke } => {
                self.rectangle(rect, radius)?;
                self.stroke(stroke)
            }
            Shape::Line { points, stroke } => {
                self.context.begin_path();
                for point in points {
                    self.context.line_to(point.x, point.y);
                }
                self.stroke(*stroke)
            }
            &Shape::Icon { path, rect, tilt, color } => self.icon(path, rect, tilt, color),
            Shape::Text(text) => self.text(text),
            Shape::Raster(raster) => self.raster(raster),
        }
    }

    fn set_fill(&mut self, color: Color) {
        if self.fill.replace(color) != Some(color) {
            self.context.set_fill_style_str(&color.css());
        }
    }

    fn rectangle(&self, Rect { x, y, width, height }: Rect, radius: f64) -> Result<(), JsValue> {
        self.context.begin_path();
        self.context.round_rect_with_f64(x, y, width, height, radius.max(0.0))
    }

    fn stroke(&self, Stroke { color, width, dash }: Stroke) -> Result<(), JsValue> {
        self.context.set_stroke_style_str(&color.css());
        self.context.set_line_width(width);
        let dashes = if dash > 0.0 { Array::of1(&dash.into()) } else { Array::new() };
        self.context.set_line_dash(&dashes)?;
        self.context.stroke();
        Ok(())
    }

    fn icon(
        &mut self,
        path: &'static str,
        rect: Rect,
        tilt: f64,
        color: Color,
    ) -> Result<(), JsValue> {
        let known = self.icons.iter().position(|(known, _)| *known == path);
        if known.is_none() {
            self.icons.push((path, Path2d::new_with_path_string(path)?));
        }
        self.set_fill(color);
        self.context.save();
        self.context.transform(rect.width / 24.0, 0.0, 0.0, rect.height / 24.0, rect.x, rect.y)?;
        if tilt != 0.0 {
            self.context.translate(12.0, 12.0)?;
            self.context.rotate(tilt.to_radians())?;
            self.context.translate(-12.0, -12.0)?;
        }
        let (_, path) = &self.icons[known.unwrap_or(self.icons.len() - 1)];
        self.context.fill_with_path_2d_and_winding(path, CanvasWindingRule::Evenodd);
        self.context.restore();
        Ok(())
    }

    fn text(
        &mut self,
        Text { words: text, at, size, bold, align, color }: &Text,
    ) -> Result<(), JsValue> {
        let font = (*size, *bold, *align);
        if self.font.replace(font) != Some(font) {
            let weight = if *bold { 700 } else { 400 };
            self.context.set_font(&format!("{weight} {}px {FONT}", decimal(*size, 1)));
            self.context.set_text_align(match align {
                Align::Start => "left",
                Align::Centre => "center",
                Align::End => "right",
            });
        }
        self.set_fill(*color);
        self.context.fill_text(text, at.x, at.y)
    }

    fn raster(&self, Raster { rect, columns, pixels }: &Raster) -> Result<(), JsValue> {
        let (width, height) = (*columns as u32, (pixels.len() / columns) as u32);
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
        // A copy of the element, since the oldest supported browsers have no `OffscreenCanvas`.
        let scratch: HtmlCanvasElement =
            self.context.canvas().unwrap_throw().clone_node()?.unchecked_into();
        scratch.set_width(width);
        scratch.set_height(height);
        if let Some(context) = scratch.get_context("2d")? {
            context.unchecked_into::<Context>().put_image_data(&image, 0.0, 0.0)?;
        }
        let Rect { x, y, width, height } = *rect;
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&scratch, x, y, width, height)
    }
}
