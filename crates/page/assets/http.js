// The transport that asks the server.

const PATIENCE_MS = 15_000;

/** @type {import("./game.js").Transport} */
export async function sendByHttp({ link, fields, signal }) {
  try {
    const response = await fetch(`view${link}`, {
      method: "POST",
      body: fields,
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    const html = await response.text();
    // A captive portal answers too, but not with a game.
    if (html.startsWith('<div class="noughts"')) return html;
  } catch {
    // Reported below, like any other reply that isn't a game.
  }
  throw new Error("Can’t reach the server. Your game is safe. Trying again…");
}
