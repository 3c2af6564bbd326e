//! The site's first wasm file: the visualizer and the public functions.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dungeon_game::bridge::start();
}
