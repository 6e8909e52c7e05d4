// The values that build.js writes into the bundles.

/** The WebAssembly module, packed with LZMA and in Base64. */
declare const PACKED_WASM: string;
declare const WORKER_SOURCE: string;
declare const STYLESHEET: string;
/** The static site's files, and a hash of them all. */
declare const SITE: { version: string; files: string[] };
