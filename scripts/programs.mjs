// Finds installed programs, for the set-up, the tests and the benchmarks.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** What the set-up and the tests install is kept here, so that a fresh clone finds it. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "dungeon-game");

/** @type {(program: string) => string | undefined} */
export const which = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)])
    .find(existsSync);

/** @type {() => string | undefined} */
export const findChrome = () =>
  [
    process.env.CHROME,
    ...["chromium", "chromium-browser", "google-chrome"].map(which),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
  ].find((path) => path && existsSync(path));
