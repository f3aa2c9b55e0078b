// @ts-check
// `node build.js OUT`: puts the script, the styles and the WebAssembly in one HTML file.

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "esbuild";

const MOST_BYTES = 5_000_000;

/**
 * `import source from "worker:./file.ts"` gives that file's bundle as a string. A page that is one
 * file can start a worker only from a string.
 * @type {import("esbuild").Plugin}
 */
const workers = {
  name: "workers",
  setup(plugin) {
    plugin.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("worker:", "")),
      suffix: "?worker",
    }));
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix === "?worker" ? { contents: (await bundle(path)).script, loader: "text" } : null,
    );
  },
};

/**
 * @param {string} entry
 * @returns {Promise<{ script: string, style: string }>}
 */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["chrome112", "firefox117", "safari16.5"],
    loader: { ".wasm": "binary" },
    // The bindings would fetch their module from beside this address, if they were not given it.
    define: { "import.meta.url": '""' },
    plugins: [workers],
    outdir: ".",
    write: false,
  });
  const [script, style] = [".js", ".css"].map(
    (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text,
  );
  return { script: script ?? "", style: style ?? "" };
}

/**
 * @param {string} text
 * @returns {string}
 */
function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const [, , out] = process.argv;
if (out === undefined) throw new Error("usage: node build.js OUT");

const { script, style } = await bundle("page/main.tsx");
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  "worker-src blob:",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
];
/** @type {Record<string, string>} */
const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
};
const template = await readFile("page/index.html", "utf8");
const page = Buffer.from(template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? ""));
if (page.length >= MOST_BYTES)
  throw new Error(`the page has ${page.length} bytes, too many to mail`);

await mkdir(dirname(out), { recursive: true });
await writeFile(out, page);
