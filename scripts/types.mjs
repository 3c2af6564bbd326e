// Writes the package's type declarations: those of `www/`, and those generated from Rust.
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

execSync("tsc --project www --noEmit false --declaration --emitDeclarationOnly --outDir dist/types", {
  stdio: "inherit",
});
mkdirSync("dist/types/pkg", { recursive: true });
const libs = ["dom", "esnext.disposable"].map((lib) => `/// <reference lib="${lib}" />\n`).join("");
for (const file of ["pkg/dungeon-game.d.ts", "pkg/judge.d.ts"]) {
  writeFileSync(`dist/types/${file}`, libs + readFileSync(file, "utf8"));
}
