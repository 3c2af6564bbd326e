//! Paints a series of scenes as one SVG that plays by itself, with no script.

use std::ops::Range;

use super::Scene;
use super::svg::{document, element};
use crate::error::{Error, Result};
use crate::words::decimal;

const MOST_BYTES: usize = 10_000_000;

/// One element, and the milliseconds during which it shows.
struct Layer {
    element: String,
    time: Range<u32>,
}

/// An element that stays from one frame to the next is written once, so a frame costs only what
/// it changes.
#[derive(Default)]
pub(crate) struct AnimatedSvg {
    /// In painting order.
    layers: Vec<Layer>,
    duration: u32,
    size: (f64, f64),
}

impl AnimatedSvg {
    /// Fails once the file is too large to be of use, as it soon is with heat maps.
    pub fn add(&mut self, scene: &Scene, milliseconds: u32) -> Result<()> {
        let (start, end) = (self.duration, self.duration + milliseconds);
        let mut earlier = std::mem::take(&mut self.layers).into_iter();
        for element in scene.shapes.iter().map(element) {
            // A layer can stay only if it is still painted after those before it in this frame.
            let stays = |it: &Layer| it.time.end == start && it.element == element;
            let mut time = start..end;
            if let Some(at) = earlier.as_slice().iter().position(stays) {
                self.layers.extend(earlier.by_ref().take(at));
                time.start = earlier.next().map_or(start, |it| it.time.start);
            }
            self.layers.push(Layer { element, time });
        }
        self.layers.extend(earlier);
        (self.duration, self.size) = (end, (scene.width, scene.height));
        if self.layers.iter().map(|it| it.element.len()).sum::<usize>() > MOST_BYTES {
            let cause = "This SVG would be larger than 10 MB. Choose fewer steps, or a GIF.";
            return Err(Error::TooMuchWork(cause.to_owned()));
        }
        Ok(())
    }

    /// The picture shows at `scale` times the size of the scenes.
    pub fn finish(&self, scale: f64) -> String {
        let groups = self.layers.chunk_by(|a, b| a.time == b.time).map(|it| self.group(it));
        document(self.size, scale, &groups.collect::<Vec<_>>().join("\n"))
    }

    /// A program that cannot play the file shows its last frame.
    fn group(&self, layers: &[Layer]) -> String {
        let Range { start, end } = layers[0].time;
        let elements: String = layers.iter().map(|layer| &*layer.element).collect();
        if end - start == self.duration {
            return elements;
        }
        let [from, to] =
            [start, end].map(|it| decimal(f64::from(it) / f64::from(self.duration), 6));
        let (display, values, times) = match (start == 0, end == self.duration) {
            (true, _) => ("none", "inline;none", format!("0;{to}")),
            (_, true) => ("inline", "none;inline", format!("0;{from}")),
            _ => ("none", "none;inline;none", format!("0;{from};{to}")),
        };
        format!(
            "<g display=\"{display}\"><animate attributeName=\"display\" values=\"{values}\" \
             keyTimes=\"{times}\" calcMode=\"discrete\" dur=\"{}ms\" repeatCount=\"indefinite\"/>\
             {elements}</g>",
            self.duration
        )
    }
}
