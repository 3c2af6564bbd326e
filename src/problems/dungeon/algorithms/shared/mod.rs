//! The runs that several algorithms are variations of.

pub(super) mod forward;
pub(super) mod need_table;
pub(super) mod one_route;
pub(super) mod search;
