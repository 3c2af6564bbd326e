//! The icons, as SVG path data in a 24 × 24 box. The knight, the princess, the demon and the orb are
//! one family: a flat round shape with its features cut out, and no line thinner than a pixel at
//! 16 pixels.

use crate::trace::Icon;

pub fn path(icon: Icon) -> &'static str {
    match icon {
        Icon::Demon => DEMON,
        Icon::Orb => ORB,
        Icon::Potion => POTION,
        Icon::Princess => PRINCESS,
        Icon::Spring => SPRING,
        Icon::Bricks => BRICKS,
        Icon::Knight => HELMET,
        Icon::Heart => HEART,
        Icon::Ball => BALL,
        Icon::Flag => FLAG,
        Icon::Robot => ROBOT,
        Icon::Cherry => CHERRY,
        Icon::Thorn => THORN,
        Icon::House => HOUSE,
        Icon::Horse => HORSE,
        Icon::Coin => COIN,
        Icon::Stone => STONE,
        Icon::Frog => FROG,
        Icon::Equal => EQUAL,
    }
}

const HELMET: &str = "M12 6a8.5 8.5 0 0 0-8.5 8.5v5.6c0 .7.4 1.3 1.1 1.5L12 24l7.4-2.4c.7-.2 1.1-.8 1.1-1.5v-5.6A8.5 8.5 0 0 0 12 6zM7.4 12.2h9.2a1.4 1.4 0 0 1 0 2.8h-3.2v4.2a1.4 1.4 0 0 1-2.8 0V15H7.4a1.4 1.4 0 0 1 0-2.8z";
pub const PLUME: &str = "M10 6.6C9.4 2.6 12 0 15.4 0c2.8 0 5 1.6 5.8 4.2-3.4-1.4-6.4-.8-7.2 2.4z";
const PRINCESS: &str = "M12 6.5a8.5 8.5 0 0 0-8.5 8.5c0 2.6-.6 4.6-2 6.4C3 23.2 6 24 12 24s9-.8 10.5-2.6c-1.4-1.8-2-3.8-2-6.4A8.5 8.5 0 0 0 12 6.5zM12 10.6c1.3 1.8 3.3 2.9 5.6 3.2v2.3a5.6 5.6 0 0 1-11.2 0v-2.3c2.3-.3 4.3-1.4 5.6-3.2zM9.7 14.9a1.1 1.1 0 1 0 0 2.2 1.1 1.1 0 0 0 0-2.2zM14.3 14.9a1.1 1.1 0 1 0 0 2.2 1.1 1.1 0 0 0 0-2.2zM10.2 18.4a1.9 1.9 0 0 0 3.6 0z";
pub const FACE: &str = "M6 10h12v12H6z";
pub const CROWN: &str = "M5 .8l3.8 2.8L12 0l3.2 3.6L19 .8l-1.3 7.6H6.3z";
const DEMON: &str = "M3 .6c.6 2.8 2.2 4.6 4.8 5.4a9 9 0 0 1 8.4 0c2.6-.8 4.2-2.6 4.8-5.4 2.2 3.2 2 6.9-.8 9.7a9 9 0 1 1-16.4 0C1 7.5.8 3.8 3 .6zM6.2 11.2l4.8 2.4a2.7 2.7 0 0 1-4.8-2.4zM17.8 11.2a2.7 2.7 0 0 1-4.8 2.4zM8.2 17.4h7.6l-1.6 2.6-2.2-1.2L9.8 20z";
const ORB: &str = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM4.6 12A7.4 7.4 0 0 1 12 4.6a1.3 1.3 0 0 1 0 2.6A4.8 4.8 0 0 0 7.2 12a1.3 1.3 0 0 1-2.6 0zM14 9c.5 3 2 4.5 5 5-3 .5-4.5 2-5 5-.5-3-2-4.5-5-5 3-.5 4.5-2 5-5z";
const BALL: &str = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM8.8 6.4a2.4 2.4 0 1 0 0 4.8 2.4 2.4 0 0 0 0-4.8z";
const POTION: &str =
    "M8.5 1.5h7V4h-1v4.4a7.3 7.3 0 1 1-5 0V4h-1zM9.3 12a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4z";
pub const SPARKLE: &str = "M12 0l2.8 9.2L24 12l-9.2 2.8L12 24l-2.8-9.2L0 12l9.2-2.8z";
const HEART: &str =
    "M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0 1 10-2.4 5.3 5.3 0 0 1 10 2.4c0 4-3 7.5-10 13z";
pub const CRACKED_HEART: &str = "M10.8 20.5C4.6 15.6 1.4 12.3 1.4 8.5a5.3 5.3 0 0 1 9.2-3.5L8.4 9.6l3 3.2-2 3.4zM13.4 21C20 15.8 22.8 12.4 22.8 8.5a5.3 5.3 0 0 0-9.4-3.3l-2 4 3 3.3-2.2 3.9z";
const SPRING: &str = "M3 6h12V2l7 5.5-7 5.5V9H3zM21 15H9v-4l-7 5.5L9 22v-4h12z";
const BRICKS: &str = "M1 3h10.4v5.2H1zM12.6 3H23v5.2H12.6zM1 9.4h4.6v5.2H1zM6.8 9.4h10.4v5.2H6.8zM18.4 9.4H23v5.2h-4.6zM1 15.8h10.4V21H1zM12.6 15.8H23V21H12.6z";
pub const TICK: &str = "M2 13.5l2.2-2.2 5 5L19.8 4.5 22 6.6 9.3 20.8z";
const FLAG: &str = "M4 2h2.4v1H21l-3.6 5.2L21 13.5H6.4V22H4z";
const ROBOT: &str = "M11 1.5h2V5h5a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3h5zM8.5 9a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM15.5 9a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM8 15.8v1.8h8v-1.8z";
const CHERRY: &str = "M6.3 12.4a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zM17.5 13.2a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6zM5.8 12.4C7 7.5 10 3.5 15.5 1c0 4 1 8 2.8 12.2h-1.7c-1.3-3-2.1-6-2.4-9.3-3.4 2-5.5 5-6.7 8.5z";
const THORN: &str = "M12 1l1.9 7.2L20 4l-4.2 6.1L23 12l-7.2 1.9L20 20l-6.1-4.2L12 23l-1.9-7.2L4 20l4.2-6.1L1 12l7.2-1.9L4 4l6.1 4.2z";
const HOUSE: &str = "M12 1.5l4.5 4V3h3v5.2L23.5 12H20.5v10h-6v-7h-5v7h-6V12H.5z";
const HORSE: &str = "M9 1.5l2.2 2.3C17.5 4.3 20 10 19.5 19h-12c0-3.5 3.5-4.5 4-8l-5.3 3L3 11.5l5.2-6zM9.8 6.7a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM5.5 20h16v2.5h-16z";
const COIN: &str = "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21zM12 4.2a7.8 7.8 0 1 1 0 15.6 7.8 7.8 0 0 1 0-15.6zM12 6.2a5.8 5.8 0 1 0 0 11.6 5.8 5.8 0 0 0 0-11.6z";
const STONE: &str = "M9 5h6.5l5 4L23 16l-3 4H4l-3-4 2.5-7z";
const FROG: &str = "M6.5 3a4 4 0 0 0-3.6 5.8A7.8 7.8 0 0 0 1 14c0 4.5 5 7.5 11 7.5s11-3 11-7.5a7.8 7.8 0 0 0-1.9-5.2A4 4 0 1 0 13.6 6.2h-3.2A4 4 0 0 0 6.5 3zM6.5 5.4a1.6 1.6 0 1 1 0 3.2 1.6 1.6 0 0 1 0-3.2zM17.5 5.4a1.6 1.6 0 1 1 0 3.2 1.6 1.6 0 0 1 0-3.2zM5.5 13.5c4.2 1.6 8.8 1.6 13 0-1 2.8-3.5 4.3-6.5 4.3s-5.5-1.5-6.5-4.3z";
const EQUAL: &str = "M3 6h18v4H3zM3 14h18v4H3z";
