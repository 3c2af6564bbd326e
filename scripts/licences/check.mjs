// Fails if the last build bundled a work that we may not ship: `node scripts/licences/check.mjs`.
import { readFileSync } from "node:fs";
import satisfies from "spdx-satisfies";
import { COMPILED_PACKAGES } from "./compiled-in.mjs";
import { titleOf } from "./notices.mjs";
import { WORKS_LIST } from "./works.mjs";

/** None of these asks more of someone who copies the site than to keep the notices. */
const ALLOWED = [
  "0BSD",
  "Apache-2.0",
  "Apache-2.0 WITH LLVM-exception",
  "blessing",
  "BSD-2-Clause",
  "BSD-3-Clause",
  "bzip2-1.0.6",
  "CC0-1.0",
  "ISC",
  "MIT",
  "MPL-2.0",
  "Python-2.0.1",
  "Spencer-94",
  "Unicode-3.0",
  "Zlib",
];

/** @type {(licence: string) => boolean} */
function isAllowed(licence) {
  try {
    return satisfies(licence, ALLOWED);
  } catch {
    // It is not an SPDX expression.
    return false;
  }
}

/** @type {(work: import("./works.mjs").Work) => string | undefined} */
function faultOf({ name, version, licence, texts }) {
  if (!licence) return "it declares no licence";
  if (!isAllowed(licence)) return `its licence, ${licence}, is not allowed`;
  if (texts.length === 0) return "it has no licence text to pass on";
  const listed = COMPILED_PACKAGES[name]?.version ?? version;
  return listed === version ? undefined : `scripts/licences/compiled-in.mjs lists the parts of ${listed}; renew it`;
}

const works = JSON.parse(readFileSync(process.argv[2] ?? WORKS_LIST, "utf8"));
for (const work of works) {
  const fault = faultOf(work);
  if (!fault) continue;
  console.error(`${titleOf(work)}: ${fault}.`);
  process.exitCode = 1;
}
if (!process.exitCode) console.log(`All ${works.length} bundled works have an allowed licence.`);
