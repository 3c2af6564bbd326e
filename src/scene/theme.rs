//! Colours. The stylesheet owns them, so that a host page can restyle the board with CSS.

use crate::trace::{Hue, TrailKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Color(pub [u8; 4]);

impl Color {
    /// From `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The colour that is `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let channel = |index: usize| {
            let (from, to) = (f64::from(self.0[index]), f64::from(other.0[index]));
            (from + (to - from) * share + 0.5) as u8
        };
        Self(std::array::from_fn(channel))
    }

    pub fn alpha(mut self, alpha: f64) -> Self {
        self.0[3] = (alpha * 255.0) as u8;
        self
    }

    /// This colour with a share of the opacity that it has.
    pub fn faded(self, share: f64) -> Self {
        Self([self.0[0], self.0[1], self.0[2], (f64::from(self.0[3]) * share) as u8])
    }

    /// The same hue, with no white or grey in it.
    fn pure(self) -> Self {
        let [red, green, blue, alpha] = self.0;
        let least = red.min(green).min(blue);
        let range = u32::from(red.max(green).max(blue) - least).max(1);
        let stretch = |channel: u8| (u32::from(channel - least) * 255 / range) as u8;
        Self([stretch(red), stretch(green), stretch(blue), alpha])
    }

    fn brightness(self) -> u32 {
        self.0[..3].iter().map(|&channel| u32::from(channel)).sum()
    }

    /// `#rrggbbaa`.
    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    pub paper: Color,
    pub card: Color,
    pub ink: Color,
    pub muted: Color,
    /// Whatever is happening now.
    pub accent: Color,
    /// The room that a step goes on from.
    pub chosen: Color,
    pub demon: Color,
    pub orb: Color,
    pub danger: Color,
    pub gold: Color,
}

impl Theme {
    /// The stylesheet's own light colours. Files use these, and not what a host or the system sets.
    #[expect(clippy::unreadable_literal, reason = "these are colours")]
    pub const LIGHT: [u32; 10] = [
        0xf7f5f0, 0xffffff, 0x211f2b, 0x656277, 0x5b3fd1, 0x1d5ac6, 0xe06a1b, 0x12a08f, 0xbb2239,
        0xcf9200,
    ];
    /// The same for its dark colours.
    #[expect(clippy::unreadable_literal, reason = "these are colours")]
    pub const DARK: [u32; 10] = [
        0x15141b, 0x201f29, 0xefedf6, 0xa6a3b8, 0xae9cff, 0x72b3ff, 0xf08a44, 0x35c7b2, 0xff8592,
        0xf0c04a,
    ];

    /// From `0xRRGGBB` colours, in the order of the fields.
    pub fn new(colors: [u32; 10]) -> Self {
        let [paper, card, ink, muted, accent, chosen, demon, orb, danger, gold] =
            colors.map(Color::rgb);
        Self { paper, card, ink, muted, accent, chosen, demon, orb, danger, gold }
    }

    pub(super) fn hue(&self, hue: Hue) -> Color {
        match hue {
            Hue::Harm => self.demon,
            Hue::Help => self.orb,
            Hue::Neutral => self.muted,
            Hue::Chosen => self.chosen,
            Hue::Danger => self.danger,
        }
    }

    pub(super) fn trail(&self, kind: TrailKind) -> Color {
        match kind {
            TrailKind::Current => self.accent,
            TrailKind::Best => self.chosen,
            TrailKind::Loser => self.danger,
        }
    }

    pub(super) fn is_dark(&self) -> bool {
        self.paper.brightness() < self.ink.brightness()
    }

    /// The floor of a room. `depth` runs from 0 to 1, and is more for a larger value.
    pub(super) fn tint(&self, hue: Hue, depth: f64) -> Color {
        if !self.is_dark() {
            return self.paper.mix(self.hue(hue), 0.12 + 0.22 * depth);
        }
        // Orange turns brown as it darkens, and a pale colour turns grey. So a dark floor takes a
        // little of a pure colour, and the warm one leans to red.
        let slate = self.paper.mix(self.chosen, 0.07).mix(self.muted, 0.05);
        match hue {
            Hue::Neutral => slate,
            Hue::Harm => slate.mix(self.demon.mix(self.danger, 0.9).pure(), 0.1 + 0.1 * depth),
            _ => slate.mix(self.hue(hue).pure(), 0.07 + 0.1 * depth),
        }
    }

    /// A square of a chessboard.
    pub(super) fn square(&self, is_dark: bool) -> Color {
        self.paper.mix(self.muted, if is_dark == self.is_dark() { 0.09 } else { 0.28 })
    }

    /// A hue made strong enough to read on its own tint.
    pub(super) fn strong(&self, hue: Color) -> Color {
        hue.mix(self.ink, if self.is_dark() { 0.1 } else { 0.38 })
    }
}
