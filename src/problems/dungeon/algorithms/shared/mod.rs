//! The runs that several algorithms are variations of.

pub(super) mod backward;
pub(super) mod forward;
pub(super) mod one_route;
pub(super) mod search;
