//! The words of a figure: its title above the board, and the step's equation and sentence below.

use super::moment::within;
use super::shape::text_width;
use super::{Align, Color, Point, Rect, Scene, Stroke, Theme};
use crate::trace::{Role, Term};

/// The share of a figure's width that a line of text may take.
const LINE: f64 = 0.94;

/// Breaks items into lines that are no wider than `width`, where it can.
fn wrap<T>(items: Vec<T>, width: f64, measure: impl Fn(&T) -> f64) -> Vec<(Vec<T>, f64)> {
    let mut lines = Vec::<(Vec<T>, f64)>::new();
    for item in items {
        let length = measure(&item);
        match lines.last_mut().filter(|(_, used)| used + length <= width) {
            Some((line, used)) => {
                line.push(item);
                *used += length;
            }
            None => lines.push((vec![item], length)),
        }
    }
    lines
}

/// A term's plate and ink, as the stylesheet has them in the page's equation.
fn colors(role: Role, theme: &Theme) -> Option<(Color, Color)> {
    let tinted = |hue: Color| (theme.paper.mix(hue, 0.16), theme.strong(hue));
    Some(match role {
        Role::Plain => return None,
        Role::Chosen => tinted(theme.chosen),
        Role::Other => tinted(theme.muted),
        Role::Negative => tinted(theme.demon),
        Role::Positive => tinted(theme.orb),
        Role::Bound => (theme.paper.mix(theme.gold, 0.36), theme.ink),
        Role::Wrong => (theme.danger, theme.card),
        Role::Result => (theme.accent, theme.card),
    })
}

fn plate_width(term: &Term, size: f64) -> f64 {
    text_width(&term.text, size) + if term.role == Role::Plain { 0.0 } else { 0.6 * size }
}

fn term_width(term: &Term, size: f64) -> f64 {
    plate_width(term, size).max(text_width(&term.note, 0.62 * size))
}

/// Writes centred lines from the top down. The scene has no background of its own.
pub(crate) struct Caption<'a> {
    scene: Scene,
    theme: &'a Theme,
    /// The size of a sentence's letters.
    size: f64,
}

impl<'a> Caption<'a> {
    pub fn new(width: f64, size: f64, theme: &'a Theme) -> Self {
        Self { scene: Scene { width, height: 0.0, shapes: Vec::new() }, theme, size }
    }

    pub fn title(mut self, text: String) -> Scene {
        let size = self.size.min(self.scene.width * LINE / text_width(&text, 1.0));
        self.next_line(0.5 * self.size);
        let at = self.next_line(1.5 * self.size);
        self.scene.number(text, at, size, Align::Centre, self.theme.ink);
        // The board under it is sharper on whole pixels.
        Scene { height: self.scene.height.round(), ..self.scene }
    }

    /// A result, in one line. The line is kept while it is empty, so that nothing moves when it comes.
    pub fn outcome(&mut self, text: &str, is_wrong: bool) {
        let size = self.size.min(self.scene.width * LINE / text_width(text, 1.0));
        let color = if is_wrong { self.theme.danger } else { self.theme.ink };
        let at = self.next_line(1.6 * self.size);
        if !text.is_empty() {
            self.scene.number(text.to_owned(), at, size, Align::Centre, color);
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.next_line(0.3 * self.size);
        self.paragraph(text, 0.78 * self.size, self.theme.muted);
    }

    pub fn sentence(&mut self, text: &str) {
        self.paragraph(text, self.size, self.theme.ink);
        self.next_line(0.7 * self.size);
    }

    pub fn finish(self) -> Scene {
        self.scene
    }

    /// Adds a line of this height, and gives its middle.
    fn next_line(&mut self, height: f64) -> Point {
        self.scene.height += height;
        Point::new(self.scene.width / 2.0, self.scene.height - height / 2.0)
    }

    fn paragraph(&mut self, text: &str, size: f64, color: Color) {
        let (most, length) = (self.scene.width * LINE, text_width(text, size));
        // Lines of nearly equal length, so that the last is not one word.
        let width = most.min(length / (length / most).ceil() + 5.0 * size);
        let words = text.split_inclusive(' ').collect();
        for (line, _) in wrap(words, width, |word| text_width(word, size)) {
            let at = self.next_line(1.4 * size);
            self.scene.label(line.concat().trim_end().to_owned(), at, size, Align::Centre, color);
        }
    }

    pub fn equation(&mut self, terms: Vec<Term>) {
        let size = 1.1 * self.size;
        let (width, length) = (self.scene.width * LINE, terms.iter().map(|it| term_width(it, 1.0)));
        // One smaller line reads better than two.
        let size = within(0.999 * width / length.sum::<f64>(), 0.8 * size, size);
        for (line, length) in wrap(terms, width, |term| term_width(term, size)) {
            let mut left = self.next_line(1.9 * size).shifted(-length / 2.0, 0.0);
            if line.iter().any(|term| !term.note.is_empty()) {
                self.next_line(0.7 * size);
            }
            for term in line {
                let width = term_width(&term, size);
                self.term(term, left.shifted(width / 2.0, 0.0), size);
                left.x += width;
            }
        }
    }

    fn term(&mut self, term: Term, at: Point, size: f64) {
        let Self { scene, theme, .. } = self;
        let Some((plate, ink)) = colors(term.role, theme) else {
            scene.label(term.text.trim().to_owned(), at, size, Align::Centre, theme.ink);
            return;
        };
        let rect = Rect::around(at, plate_width(&term, size) - 0.1 * size, 1.35 * size);
        scene.fill(rect, 0.3 * size, plate);
        if term.role == Role::Chosen {
            scene.outline(rect, 0.3 * size, Stroke::solid(theme.chosen, 1.5));
        }
        scene.number(term.text, at, size, Align::Centre, ink);
        if !term.note.is_empty() {
            let at = at.shifted(0.0, 1.15 * size);
            scene.label(term.note, at, 0.62 * size, Align::Centre, theme.muted);
        }
    }
}
