//! The site's second wasm file: the judge and worksheets. It is built without the feature `web`, so
//! it has no visualizer.

#[cfg(target_arch = "wasm32")]
mod worksheets;

use judge as _;

fn main() {
    #[cfg(target_arch = "wasm32")]
    dungeon_game::bridge::start();
}
