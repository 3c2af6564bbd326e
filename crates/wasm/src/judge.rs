//! The site's second wasm file. It is built without the feature `web`, so it has no visualizer.

use judge as _;

fn main() {
    #[cfg(target_arch = "wasm32")]
    dungeon_game::bridge::start();
}
