// Generated from src/player/settings/mod.rs by `cargo test --lib settings`. Do not edit.
import type * as core from "../../pkg/dungeon-game.js";

export const oneOf = <T>() => String as unknown as (text: string) => T;

/** For each setting, the function that turns its attribute into its property. */
export const SETTINGS = {
  problem: String,
  mode: oneOf<core.Mode>(),
  exercise: oneOf<core.Exercise>(),
  algorithm: String,
  versus: String,
  moves: oneOf<core.Moves>(),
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
