//! The declaration of the data that the panels print.

/// Declares structs that cross to TypeScript with generated types.
macro_rules! views {
    ($($item:item)*) => {$(
        #[derive(Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
pub(super) use views;
