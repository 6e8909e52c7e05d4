// Calling the WebAssembly module. See crates/wasm for what it takes.

/**
 * @typedef {object} Request
 * @property {"open" | "act" | "think" | "file"} verb
 * @property {string} id The component's id, or nothing for the site.
 * @property {string} state
 * @property {string} [form]
 * @property {ArrayBuffer} [file]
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
 * @returns {(request: Request) => string} Gives HTML, or nothing if an "act" needs to be a "think".
 */
export function instantiate(module) {
  const instance = new WebAssembly.Instance(module, { host: { now: () => Date.now() } });
  const { memory, reserve, answer, reply } = /** @type {Exports} */ (instance.exports);
  return ({ verb, id, state, form = "", file = new ArrayBuffer(0) }) => {
    // Queries and forms are URL-encoded, so each character is one byte.
    const head = Uint8Array.from(`${verb}\n${id}\n${state}\n${form}\n`, (c) => c.charCodeAt(0));
    const start = reserve(head.length + file.byteLength);
    const request = new Uint8Array(memory.buffer, start);
    request.set(head);
    request.set(new Uint8Array(file), head.length);
    const length = answer(Math.random() * 2 ** 32);
    return decode(new Uint8Array(memory.buffer, reply(), length));
  };
}

/**
 * Jest's jsdom has no TextDecoder.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (globalThis.TextDecoder) return new TextDecoder().decode(bytes);
  return decodeURIComponent(
    Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""),
  );
}
