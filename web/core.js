// Calling the WebAssembly module. See crates/wasm for what it takes.

import { strFromU8, strToU8 } from "fflate";

/**
 * @typedef {object} Request
 * @property {"open" | "act" | "think" | "file"} verb
 * @property {string} id The component's id, or nothing for the site.
 * @property {string} state
 * @property {string} [form]
 * @property {Uint8Array} [file]
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(seed: number) => number} answer
 * @property {() => number} reply
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {(request: Request) => string} Gives the reply, or nothing if an "act" needs to be a "think".
 */
export function instantiate(module) {
  const instance = new WebAssembly.Instance(module, { host: { now: () => Date.now() } });
  const { memory, reserve, answer, reply } = /** @type {Exports} */ (instance.exports);
  return ({ verb, id, state, form = "", file = new Uint8Array() }) => {
    const lines = strToU8([verb, id, state, form, ""].join("\n"));
    const start = reserve(lines.length + file.length);
    const request = new Uint8Array(memory.buffer, start);
    request.set(lines);
    request.set(file, lines.length);
    const length = answer(Math.random() * 2 ** 32);
    return strFromU8(new Uint8Array(memory.buffer, reply(), length));
  };
}
