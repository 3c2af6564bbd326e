//! The two rules that change the question, and so bring their own method and their own run.

mod potions;
mod slippery;

pub(crate) use potions::PotionRun;
pub(crate) use slippery::{SlipperyRun, Trials};
