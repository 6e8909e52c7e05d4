// The secret of this browser's seat in a room. Every tab shares it.

const KEY = `noughts-seat-${location.pathname.split("/").pop()}`;

/** Stands in where storage is turned off, until the page is closed. */
let remembered = "";

/** @returns {string} */
export function secret() {
  try {
    return localStorage.getItem(KEY) ?? remembered;
  } catch {
    return remembered;
  }
}

/** Makes the secret up and keeps it before joining, so that no lost reply can lose the seat. */
export function ensureSecret() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  remembered = secret() || bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    localStorage.setItem(KEY, remembered);
  } catch {
    // The seat lasts as long as the page.
  }
}
