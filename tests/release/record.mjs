// Records what a released build answers: `node tests/release/record.mjs PATH/TO/ITS/dist`.
// The files that it writes are promises. Do not record them again from a later build.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { findChrome } from "../../scripts/programs.mjs";
import { serve } from "../browser/fixtures.mjs";
import { apiCalls, links, openLink, resultOf } from "./calls.mjs";

const dist = resolve(process.argv[2]);
const save = (name, items) =>
  writeFileSync(`tests/cases/released-${name}.json`, `[\n${items.map((it) => JSON.stringify(it)).join(",\n")}\n]\n`);

const api = await import(pathToFileURL(`${dist}/lib/index.js`));
await api.init();
const ids = api.algorithms().map(({ id }) => id);
save(
  "algorithms",
  api.algorithms().map(({ id, kind }) => ({ id, kind })),
);
save(
  "results",
  apiCalls(ids).map((call) => resultOf(api, call)),
);

const [site, browser] = [await serve(dist), await chromium.launch({ executablePath: findChrome() })];
const page = await browser.newPage();
const opened = [];
for (const link of links(ids)) opened.push({ link, ...(await openLink(page, `${site.url}#${link}`)) });
save("links", opened);
await browser.close();
site.close();
