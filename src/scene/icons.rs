//! The icons, as SVG path data in a 24 × 24 box.

use crate::trace::Icon;

pub fn path(icon: Icon) -> &'static str {
    match icon {
        Icon::Demon => DEMON,
        Icon::Orb => ORB,
        Icon::Potion => POTION,
        Icon::Princess => TIARA,
        Icon::Spring => SPRING,
        Icon::Bricks => BRICKS,
        Icon::Knight => HELMET,
        Icon::Heart => HEART,
        Icon::Flag => FLAG,
        Icon::Robot => ROBOT,
        Icon::Cherry => CHERRY,
        Icon::Thorn => THORN,
        Icon::Horse => HORSE,
    }
}

const DEMON: &str = "M3 1.5l4.4 4.6h9.2L21 1.5V13a9 9 0 0 1-18 0zM6 10.5l4.8 2.4-.9 1.9-3.2-1zM18 10.5l-4.8 2.4.9 1.9 3.2-1z";
const ORB: &str = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM8.8 6.4a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8z";
const POTION: &str =
    "M8.5 1.5h7V4h-1v4.4a7.3 7.3 0 1 1-5 0V4h-1zM9.3 12a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4z";
pub const TIARA: &str = "M7.8 1l2.2 1.9L12 0l2 2.9L16.2 1l-.7 4.3h-7z";
pub const HAIR: &str = "M12 4a5 5 0 0 0-5 5c0 2.6-.5 4.3-1.7 5.9 2 .9 11.4.9 13.4 0C17.5 13.3 17 11.6 17 9a5 5 0 0 0-5-5z";
pub const FACE: &str = "M12 6.4c.8 1.2 2 1.9 3.4 2.2v.9a3.4 3.4 0 0 1-6.8 0v-.9c1.4-.3 2.6-1 3.4-2.2zM10.6 9.1a.55.55 0 1 0 0 1.1.55.55 0 0 0 0-1.1zM13.4 9.1a.55.55 0 1 0 0 1.1.55.55 0 0 0 0-1.1zM10.9 11a1.15 1.15 0 0 0 2.2 0z";
pub const GOWN: &str = "M9.4 13.3l2.6 1.2 2.6-1.2 1.2 2-1.5 1.4c2.6 1.3 4.3 3.5 5 6.3-4.5 1.3-10.1 1.3-14.6 0 .7-2.8 2.4-5 5-6.3l-1.5-1.4z";
pub const SPARKLE: &str = "M12 0l2.8 9.2L24 12l-9.2 2.8L12 24l-2.8-9.2L0 12l9.2-2.8z";
const HELMET: &str = "M12 5a7.5 7.5 0 0 0-7.5 7.5V21l7.5 2.5 7.5-2.5v-8.5A7.5 7.5 0 0 0 12 5zM6.8 11.5h10.4v2.3h-4.1v5.7h-2.2v-5.7H6.8z";
pub const PLUME: &str = "M10.5 5.8C10.5 1 16-.8 20.5 2.4c-3.6-.5-6 .8-6.8 3.4z";
pub const SKULL: &str = "M12 2a9.2 9.2 0 0 0-6 16.1V22h3v-2.6h1.5V22h3v-2.6H15V22h3v-3.9A9.2 9.2 0 0 0 12 2zM8.2 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM15.8 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM12 14l-1.3 2.6h2.6z";
pub const HEART: &str =
    "M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0 1 10-2.4 5.3 5.3 0 0 1 10 2.4c0 4-3 7.5-10 13z";
const SPRING: &str = "M3 6h12V2l7 5.5-7 5.5V9H3zM21 15H9v-4l-7 5.5L9 22v-4h12z";
const BRICKS: &str = "M1 3h10.4v5.2H1zM12.6 3H23v5.2H12.6zM1 9.4h4.6v5.2H1zM6.8 9.4h10.4v5.2H6.8zM18.4 9.4H23v5.2h-4.6zM1 15.8h10.4V21H1zM12.6 15.8H23V21H12.6z";
pub const TICK: &str = "M2 13.5l2.2-2.2 5 5L19.8 4.5 22 6.6 9.3 20.8z";
const FLAG: &str = "M4 2h2.4v1H21l-3.6 5.2L21 13.5H6.4V22H4z";
const ROBOT: &str = "M11 1.5h2V5h5a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3h5zM8.5 9a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM15.5 9a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM8 15.8v1.8h8v-1.8z";
const CHERRY: &str = "M6.3 12.4a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zM17.5 13.2a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zM5.8 12.4C7 7.5 10 3.5 15.5 1c0 4 1 8 2.8 12.2h-1.7c-1.3-3-2.1-6-2.4-9.3-3.4 2-5.5 5-6.7 8.5z";
const THORN: &str = "M12 1l1.9 7.2L20 4l-4.2 6.1L23 12l-7.2 1.9L20 20l-6.1-4.2L12 23l-1.9-7.2L4 20l4.2-6.1L1 12l7.2-1.9L4 4l6.1 4.2z";
const HORSE: &str = "M9 1.5l2.2 2.3C17.5 4.3 20 10 19.5 19h-12c0-3.5 3.5-4.5 4-8l-5.3 3L3 11.5l5.2-6zM9.8 6.7a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM5.5 20h16v2.5h-16z";
