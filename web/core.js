// Calling the WebAssembly module. See crates/wasm for what it takes.

import { strFromU8, strToU8 } from "fflate";

/**
 * @typedef {object} Request
 * @property {"open" | "act" | "think" | "file"} verb
 * @property {string} id The component's id, or nothing for the site.
 * @property {string} state
 * @property {string} [form]
 * @property {string} [file] Its text.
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
  return ({ verb, id, state, form = "", file = "" }) => {
    const request = strToU8([verb, id, state, form, file].join("\n"));
    const start = reserve(request.length);
    new Uint8Array(memory.buffer, start).set(request);
    const length = answer(Math.random() * 2 ** 32);
    return strFromU8(new Uint8Array(memory.buffer, reply(), length));
  };
}
