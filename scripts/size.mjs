// Prints the sizes of `dist/`, and fails if one is past its target, or past its ceiling if it is a known miss.
import { chromium } from "@playwright/test";
import { printRow } from "../bench/measure.mjs";
import { measureSizes } from "../bench/sizes.mjs";
import { findChrome } from "./programs.mjs";

const browser = await chromium.launch({ executablePath: findChrome() });
const rows = await measureSizes(await browser.newPage());
await browser.close();
for (const row of rows) printRow(row);
if (rows.some((row) => !row.met && !row.isUnderCeiling)) process.exitCode = 1;
