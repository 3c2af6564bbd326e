//! The frames of an animation: for each step its motion, and then the step at rest.

use super::figure::Figure;
use crate::scene::{Moment, Scene};

/// The shortest time that a frame shows, in milliseconds.
const FRAME_TIME: u32 = 60;
/// A long animation has fewer frames in each step, so that it has no more than this in all.
const MOST_FRAMES: u32 = 700;
/// The share of a step's time in which it moves, and the longest time for that.
const MOVING: f64 = 0.8;
const LONGEST_MOTION: f64 = 2200.0;
/// How much longer the last step of an animation stays, before it starts again.
const FINAL_PAUSE: u32 = 2000;

/// One picture of an animation.
pub(crate) struct Frame {
    pub scene: Scene,
    pub milliseconds: u32,
}

impl Figure {
    /// The frames of one of the figure's steps, which lasts `step_time` milliseconds. A step with a
    /// rescue or a fall gets twice the motion. The first step is where the animation starts from.
    pub fn frames_of(&self, index: usize, step_time: u32) -> Vec<Frame> {
        let steps = self.steps() as u32;
        let motion = (MOVING * f64::from(step_time)).min(LONGEST_MOTION) as u32;
        // A GIF counts in hundredths of a second.
        let frame_time = FRAME_TIME.max(motion * steps / MOST_FRAMES).next_multiple_of(10);
        let count = if index == 0 { 0 } else { motion / frame_time };
        let pause = if index + 1 == self.steps() { FINAL_PAUSE } else { 0 };
        let rest = step_time - count * frame_time + pause;
        let count = if self.has_ending(index) { 2 * count } else { count };

        let mut frames = Vec::<Frame>::new();
        for frame in 1..=count + 1 {
            // With few frames, only the short form of the motion can be followed.
            let time = f64::from(frame) / f64::from(count + 1);
            let scene = self.scene_at(index, Moment::new(time, f64::from(count * FRAME_TIME)));
            let milliseconds = if frame > count { rest } else { frame_time };
            match frames.last_mut().filter(|last| last.scene == scene) {
                Some(last) => last.milliseconds += milliseconds,
                None => frames.push(Frame { scene, milliseconds }),
            }
        }
        frames
    }
}
