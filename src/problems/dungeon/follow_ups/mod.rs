//! The two rules that change the question, and so bring their own method and their own run.

mod potions;
mod slippery;
mod trials;

pub(super) use potions::PotionRun;
pub(super) use slippery::SlipperyRun;
pub(super) use trials::Trials;
