// The transport that asks the server.

export const MAX_FILE_BYTES = 8 << 20;
const PATIENCE_MS = 30_000;

/** @type {import("./game.js").Transport} */
export async function sendByHttp({ state, fields, file, signal }) {
  let trouble = "";
  // A large tree would not fit in a query.
  const form = new URLSearchParams(fields);
  form.set("state", state);
  const attempt = new AbortController();
  signal.onabort = () => attempt.abort();
  setTimeout(() => attempt.abort(), PATIENCE_MS);
  try {
    const response = await fetch(file ? "open" : "view", {
      method: "POST",
      body: file ? await upload(form, file) : form,
      signal: attempt.signal,
    });
    const text = await response.text();
    // A captive portal answers too, but not with a game.
    if (text.startsWith('<div class="noughts"')) return text;
    if (
      response.headers.get("content-type")?.startsWith("text/plain") &&
      [408, 503].includes(response.status)
    )
      trouble = text;
  } catch {
    // Reported below, like any other reply that isn't a game.
  }
  throw new Error(trouble);
}

/**
 * @param {URLSearchParams} fields
 * @param {Blob} file
 */
async function upload(fields, file) {
  const form = new FormData();
  form.set("fragment", "");
  form.set("state", fields.get("state") ?? "");
  form.set("game", fields.get("game") ?? "");
  // One byte past the limit is enough to be refused. A file that has gone is sent as empty.
  const bytes = await file
    .slice(0, MAX_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => "");
  form.set("file", new Blob([bytes]));
  return form;
}
