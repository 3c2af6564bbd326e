//! Both of the site's wasm files as one, for the builds that carry their wasm inside a script.

#[cfg(target_arch = "wasm32")]
mod worksheets;

use judge as _;

fn main() {
    #[cfg(target_arch = "wasm32")]
    dungeon_game::bridge::start();
}
