// Games that are pasted or dropped onto the page, and those that are copied from it.

import { words } from "./words.js";
/** How long a button says that it has copied. */
const SHOWN_MS = 3000;
/** @type {WeakSet<Element>} The buttons that say so now. */
const copied = new WeakSet();

/**
 * Opens a game as if it had been put in the form.
 * @param {HTMLElement} root
 * @param {File | undefined} file
 * @param {string} text
 */
export function open(root, file, text) {
  const form = /** @type {HTMLFormElement} */ (root.querySelector(".opener"));
  const transfer = new DataTransfer();
  if (file) transfer.items.add(file);
  form.file.files = transfer.files;
  form.text.value = file ? "" : text;
  if (form.player) form.player.value = "";
  form.do.click();
}

/** @param {HTMLElement} control A link, or a button with a text. */
export async function copy(control) {
  const root = /** @type {Element} */ (control.closest(".noughts"));
  const given = control.dataset.text ?? control.getAttribute("href") ?? "";
  const text = given.startsWith("./") ? new URL(given, location.href).href : given;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    control.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    control.focus();
    if (!isCopied) return void prompt(words(root, "copy-this"), text);
  }
  if (!copied.has(control)) {
    const label = [...control.childNodes];
    copied.add(control);
    setTimeout(() => (copied.delete(control), control.replaceChildren(...label)), SHOWN_MS);
  }
  control.textContent = words(root, "copied");
  const isLocal =
    given.startsWith("./") && /^(localhost|127[\d.]+|\[::1\])$/.test(location.hostname);
  const [news, notice] = [".news", ".notice"].map((part) => root.querySelector(part));
  if (news) news.textContent = words(root, "copied-told");
  if (notice && isLocal) notice.textContent = words(root, "link-is-local");
}
