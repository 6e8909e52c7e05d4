// Bundles dist/site and the React package. scripts/build-web prepares the folder that it reads.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";

import { Resvg } from "@resvg/resvg-js";
import { buildSync, transformSync } from "esbuild";
import { decode, encode } from "fast-png";
import { compress } from "lzma1";

import { isolate } from "./react/isolate.js";

const MAX_BYTES = 425_000;
/** The oldest browsers that `docs/browser.md` names. */
const BROWSERS = ["safari17.2", "ios17.2", "chrome120", "firefox125"];

const [parts, version] = process.argv.slice(2);
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

/**
 * @param {string} entry
 * @param {Record<string, unknown>} values See built-in.d.ts.
 * @param {import("esbuild").Format} format
 */
function bundle(entry, values, format = "iife") {
  const define = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = {
    bundle: true,
    // Its paths lead to types, not to code.
    tsconfigRaw: {},
    minify: true,
    write: false,
    target: ["es2022", ...BROWSERS],
    external: ["react"],
    alias: {
      "lzma1/decoder": "./node_modules/lzma1/lib/decoder.js",
      "lzma1/streams": "./node_modules/lzma1/lib/streams.js",
    },
  };
  return (
    buildSync({ ...options, entryPoints: [entry], define, format }).outputFiles?.[0]?.text ?? ""
  );
}

/** @typedef {Record<string, string | Buffer>} Files */

/**
 * @param {string} folder
 * @param {Files} files
 */
function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
}

/** @param {Files} files */
function hash(files) {
  return Object.values(files)
    .reduce((sum, file) => sum.update(file), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
}

// LZMA is a sixth smaller than the best deflate, and takes a little over twice as long to unpack.
const packed = compress(new Uint8Array(readFileSync(`${parts}/noughts.wasm`)), 7);
const values = {
  PACKED_WASM: Buffer.from(packed).toString("base64"),
  WORKER_SOURCE: bundle("web/worker.js", {}),
};
const pageStyles = read(`${parts}/style.css`) + read(`${parts}/coach.css`);
const minify = (/** @type {string} */ css) =>
  transformSync(css, { loader: "css", minify: true, target: BROWSERS }).code;

const LICENSE = [
  read("LICENSE"),
  "It includes the following.\n",
  ...["fflate", "lzma1"].map((name) => `== ${name}\n\n${read(`node_modules/${name}/LICENSE`)}`),
  execFileSync(process.execPath, ["scripts/licences.js", "noughts-wasm"], { encoding: "utf8" }),
].join("\n");

/**
 * resvg's own PNG is packed for speed, so it is packed again.
 * @param {string} svg
 * @param {number} value The width in pixels.
 */
function png(svg, value) {
  const drawing = new Resvg(svg, {
    fitTo: { mode: "width", value },
    font: { loadSystemFonts: false },
  });
  return Buffer.from(encode(decode(drawing.render().asPng()), { zlib: { level: 9 } }));
}

function site() {
  const icon = read(`${parts}/icon.svg`);
  const assets = {
    "site.js": bundle("web/site/main.js", values),
    "style.css": minify(pageStyles),
    "icon.svg": icon,
  };
  const folder = `assets/${hash(assets)}/`;
  const files = {
    ...Object.fromEntries(
      Object.entries(assets).map(([name, content]) => [folder + name, content]),
    ),
    "index.html": read(`${parts}/index.html`).replaceAll(/assets\/\w+\//g, folder),
    "learn/index.html": read(`${parts}/learn.html`),
    "manifest.json": read("web/site/manifest.json"),
    "icon-192.png": png(icon, 192),
  };
  const contents = {
    version: hash(files),
    files: Object.keys(files).map((name) => `./${name.replace("index.html", "")}`),
  };
  // The large icon is fetched only by a phone that installs the site.
  write("dist/site", {
    ...files,
    "offline.js": bundle("web/site/offline.js", { SITE: contents }),
    "icon-512.png": png(icon, 512),
    "LICENSE.txt": LICENSE,
  });
  return files;
}

function component() {
  const sheets = [read("web/react/isolation.css"), pageStyles, read("web/react/component.css")];
  const STYLESHEET = isolate(minify(sheets.join("")));
  const build = (/** @type {"esm" | "cjs"} */ format) =>
    `"use client";${bundle("web/react/index.js", { ...values, STYLESHEET }, format)}`;
  const files = { "index.js": build("esm") };
  write(`${parts}/package`, {
    ...files,
    "index.cjs": build("cjs"),
    "index.d.ts": read("web/react/types.d.ts"),
    "index.d.cts": read("web/react/types.d.ts"),
    "package.json": JSON.stringify(
      { ...JSON.parse(read("web/react/package.json")), version },
      null,
      2,
    ),
    "README.md": read("docs/web.md"),
    LICENSE,
  });
  execFileSync("npm", ["pack", "--silent", "--pack-destination", "dist", `./${parts}/package`]);
  return files;
}

rmSync("dist", { recursive: true, force: true });
for (const [name, files] of Object.entries({ site: site(), component: component() })) {
  const size = Object.values(files).reduce(
    (sum, file) => sum + gzipSync(file, { level: 9 }).length,
    0,
  );
  console.log(`The ${name} is ${size} bytes gzipped.`);
  if (size >= MAX_BYTES) throw new Error(`The ${name} must stay under ${MAX_BYTES} bytes.`);
}
