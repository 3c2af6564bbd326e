// The Python libraries that LeetCode has. npm has none of them, so each is downloaded once, and checked by its hash.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";

const WHEELS = [
  {
    name: "sortedcontainers",
    version: "2.4.0",
    licence: "Apache-2.0",
    source: "https://github.com/grantjenks/python-sortedcontainers",
    url: "https://files.pythonhosted.org/packages/32/46/9cb0e58b2deb7f82b84065f37f3bffeb12413f947f9388e4cac22c4621ce/sortedcontainers-2.4.0-py2.py3-none-any.whl",
    sha256: "a163dcaede0f1c021485e957a39245190e74249897e2ae4b2aa38595db237ee0",
  },
];

/** @type {(url: string) => string} */
const pathOf = (url) => join("target/wheels", basename(url));

export const WHEEL_FILES = WHEELS.map(({ url }) => pathOf(url));

/** @type {() => Promise<void>} */
export async function downloadWheels() {
  for (const { url, sha256 } of WHEELS.filter(({ url }) => !existsSync(pathOf(url)))) {
    const bytes = Buffer.from(await (await fetch(url)).arrayBuffer());
    if (createHash("sha256").update(bytes).digest("hex") !== sha256) throw new Error(`${url} did not arrive whole.`);
    mkdirSync(dirname(pathOf(url)), { recursive: true });
    writeFileSync(pathOf(url), bytes);
  }
}

/**
 * The wheels among these files, with the licence that each holds.
 * @type {(files: string[]) => import("../licences/works.mjs").Work[]}
 */
export function wheelsOf(files) {
  return WHEELS.filter(({ url }) => files.includes(pathOf(url))).map(({ name, version, licence, source, url }) => {
    const notices = unzipSync(readFileSync(pathOf(url)), { filter: (file) => /\/LICENSE/.test(file.name) });
    const apache = readFileSync("scripts/licences/texts/apache-2.0.txt", "utf8");
    return {
      name,
      version,
      licence,
      source,
      texts: [...Object.values(notices).map((bytes) => strFromU8(bytes)), apache],
    };
  });
}
