//! Paints a scene as SVG.

use std::fmt::Write;

use super::{Align, Color, FONT, Point, Raster, Rect, Scene, Shape, Stroke, Text};
use crate::words::decimal;

fn n(value: f64) -> String {
    decimal(value, 2)
}

/// Colour and opacity are kept apart, since slide programs do not read `#rrggbbaa`.
fn paint(attribute: &str, color: Color) -> String {
    let opacity = match color.0[3] {
        255 => String::new(),
        alpha => format!(r#" {attribute}-opacity="{}""#, n(f64::from(alpha) / 255.0)),
    };
    format!(r#"{attribute}="{}"{opacity}"#, &color.css()[..7])
}

fn pen(Stroke { color, width, dash }: Stroke) -> String {
    let dashes =
        if dash > 0.0 { format!(r#" stroke-dasharray="{}""#, n(dash)) } else { String::new() };
    format!(r#"fill="none" {} stroke-width="{}"{dashes}"#, paint("stroke", color), n(width))
}

fn rectangle(Rect { x, y, width, height }: Rect, radius: f64, style: &str) -> String {
    let [x, y, width, height, radius] = [x, y, width, height, radius].map(n);
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {style}/>"#)
}

/// Stretches a box of this size over `rect`.
fn stretch(rect: Rect, width: f64, height: f64) -> String {
    let (across, down) = (decimal(rect.width / width, 5), decimal(rect.height / height, 5));
    format!("translate({} {}) scale({across} {down})", n(rect.x), n(rect.y))
}

/// One path for each colour, of that colour's runs of pixels.
fn raster(Raster { rect, columns, pixels }: &Raster) -> String {
    let mut paths = Vec::<(Color, String)>::new();
    for (y, row) in pixels.chunks(*columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let known = paths.iter().position(|(color, _)| color.0 == run[0]);
            let index = known.unwrap_or_else(|| {
                paths.push((Color(run[0]), String::new()));
                paths.len() - 1
            });
            _ = write!(paths[index].1, "M{x} {y}h{}v1H{x}z", run.len());
            x += run.len();
        }
    }
    let place = stretch(*rect, *columns as f64, (pixels.len() / columns) as f64);
    let path =
        |(color, data): &(_, String)| format!(r#"<path {} d="{data}"/>"#, paint("fill", *color));
    let paths: Vec<_> = paths.iter().map(path).collect();
    format!(r#"<g shape-rendering="crispEdges" transform="{place}">{}</g>"#, paths.concat())
}

pub(super) fn element(shape: &Shape) -> String {
    match shape {
        &Shape::Fill { rect, radius, color } => rectangle(rect, radius, &paint("fill", color)),
        &Shape::Outline { rect, radius, stroke } => rectangle(rect, radius, &pen(stroke)),
        Shape::Line { points, stroke } => {
            let points: Vec<_> =
                points.iter().map(|&Point { x, y }| format!("{},{}", n(x), n(y))).collect();
            format!(r#"<polyline points="{}" {}/>"#, points.join(" "), pen(*stroke))
        }
        &Shape::Icon { path, rect, tilt, color } => {
            let turn =
                if tilt == 0.0 { String::new() } else { format!(" rotate({} 12 12)", n(tilt)) };
            let place = stretch(rect, 24.0, 24.0);
            format!(r#"<path d="{path}" transform="{place}{turn}" {}/>"#, paint("fill", color))
        }
        Shape::Text(Text { words: text, at, size, bold, align, color }) => {
            let anchor = match align {
                Align::Start => "start",
                Align::Centre => "middle",
                Align::End => "end",
            };
            format!(
                r#"<text x="{}" y="{}" font-size="{}" font-weight="{}" text-anchor="{anchor}" {}>{}</text>"#,
                n(at.x),
                n(at.y),
                n(*size),
                if *bold { 700 } else { 400 },
                paint("fill", *color),
                text.replace('&', "&amp;").replace('<', "&lt;"),
            )
        }
        Shape::Raster(image) => raster(image),
    }
}

pub(crate) fn to_svg(scene: &Scene) -> String {
    to_scaled_svg(scene, 1.0)
}

/// The picture shows at `scale` times the size of the scene.
pub(crate) fn to_scaled_svg(scene: &Scene, scale: f64) -> String {
    let elements: Vec<_> = scene.shapes.iter().map(element).collect();
    document((scene.width, scene.height), scale, &elements.join("\n"))
}

pub(super) fn document((width, height): (f64, f64), scale: f64, elements: &str) -> String {
    let view = format!("0 0 {} {}", n(width), n(height));
    let (width, height) = (n(width * scale), n(height * scale));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{view}\" font-family=\"{FONT}\" fill-rule=\"evenodd\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{elements}\n</svg>\n"
    )
}
