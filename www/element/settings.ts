// A copy of the list in src/player/settings/mod.rs. `cargo test --lib settings` compares the two.
import type { Exercise, Mode, Moves } from "../../pkg/dungeon-game.js";

export const oneOf = <T>() => String as unknown as (text: string) => T;

/** For each setting, the function that turns its attribute into its property. */
export const SETTINGS = {
  problem: String,
  mode: oneOf<Mode>(),
  exercise: oneOf<Exercise>(),
  algorithm: String,
  versus: String,
  moves: oneOf<Moves>(),
  cap: Number,
  start: Number,
  potions: Number,
  slip: Number,
  border: Boolean,
  predict: Boolean,
  language: String,
  speed: Number,
  loop: String,
};
