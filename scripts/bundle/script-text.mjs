import { createHash } from "node:crypto";
import { join } from "node:path";
import { build } from "esbuild";

/**
 * Source in another language is imported as a string.
 * @type {import("esbuild").BuildOptions["loader"]}
 */
export const SOURCE_LOADERS = { ".py": "text", ".cpp": "text", ".hpp": "text", ".java": "text" };

/**
 * `import { text, hash } from "./file.ts?script"` gives that file as one minified classic script, for the sandbox.
 * `hash` is its SHA-256, for a security policy.
 * @type {import("esbuild").Plugin}
 */
export const scriptAsText = {
  name: "script-as-text",
  setup(plugin) {
    plugin.onResolve({ filter: /\?script$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("?script", "")),
      suffix: "?script",
    }));
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
      if (suffix !== "?script") return undefined;
      const text = await bundleScript(path);
      const hash = createHash("sha256").update(text).digest("base64");
      return { contents: JSON.stringify({ text, hash }), loader: "json" };
    });
  },
};

/** @type {Map<string, Promise<import("esbuild").BuildResult>>} */
const scripts = new Map();

/**
 * Bundles each file once, however many builds import it.
 * @type {(path: string, options?: import("esbuild").BuildOptions) => Promise<string>}
 */
export async function bundleScript(path, options) {
  const result =
    scripts.get(path) ??
    build({
      entryPoints: [path],
      bundle: true,
      minify: true,
      target: "es2022",
      loader: SOURCE_LOADERS,
      write: false,
      metafile: true,
      logLevel: "error",
      ...options,
    });
  scripts.set(path, result);
  return (await result).outputFiles?.[0]?.text ?? "";
}

/**
 * What is in a script that has been bundled.
 * @type {(path: string) => Promise<import("esbuild").Metafile>}
 */
export async function metafileOfScript(path) {
  const metafile = (await scripts.get(path))?.metafile;
  if (!metafile) throw new Error(`${path} has not been bundled.`);
  return metafile;
}
