// The transport that asks the server.

const PATIENCE_MS = 30_000;

/** @type {import("./game.js").Transport} */
export async function sendByHttp({ link, fields, signal }) {
  let trouble = "Can’t reach the server. Your game is safe. Trying again…";
  try {
    const response = await fetch(`view${link}`, {
      method: "POST",
      body: fields,
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    const text = await response.text();
    // A captive portal answers too, but not with a game.
    if (text.startsWith('<div class="noughts"')) return text;
    if (response.headers.get("content-type")?.startsWith("text/plain") && response.status === 503)
      trouble = text;
  } catch {
    // Reported below, like any other reply that isn't a game.
  }
  throw new Error(trouble);
}
