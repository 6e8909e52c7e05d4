// Saving and copying the board as a PNG, which is drawn from the game's own SVG.

import { words } from "./words.js";

/** Pixels for each of the SVG's, which is sharp enough to print. */
const SCALE = 2;
/** How long a button says that it has copied. */
const SHOWN_MS = 3000;

/**
 * @param {HTMLElement} button
 * @param {(fields: URLSearchParams) => string | Promise<string>} ask Gives the SVG.
 * @param {(message: string) => void} say
 */
export async function takePicture(button, ask, say) {
  const root = /** @type {HTMLElement} */ (button.closest(".noughts"));
  const isOn = (/** @type {string} */ name) => Boolean(root.querySelector(`.${name} :checked`));
  const stones = isOn("stones") && !root.querySelector(".classic");
  const fields = { do: "picture", numbers: `${isOn("numbered")}`, stones: `${stones}` };
  const png = Promise.resolve(ask(new URLSearchParams(fields))).then(toPng);
  try {
    if (button.dataset.picture === "save") return save(root, await png);
    if (await copy(png)) return showCopied(root, button);
    save(root, await png);
    say(words(root, "picture-saved"));
  } catch {
    say(words(root, "picture-failed"));
  }
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function toPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.naturalWidth * SCALE, image.naturalHeight * SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/**
 * Plain HTTP on a home network has no clipboard API.
 * @param {Promise<Blob>} png Safari wants it before it is ready, while the tap is fresh.
 */
async function copy(png) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return true;
  } catch {
    return false;
  }
}

/**
 * It is named as the game's own download is.
 * @param {HTMLElement} root
 * @param {Blob} png
 */
function save(root, png) {
  const game = root.querySelector("a[download$=sgf]")?.getAttribute("download") ?? "noughts.sgf";
  const [href, download] = [URL.createObjectURL(png), game.replace(/sgf$/, "png")];
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} button
 */
function showCopied(root, button) {
  const [label, copied] = [button.textContent, words(root, "copied")];
  if (label === copied) return;
  button.textContent = copied;
  root.querySelector(".news")?.replaceChildren(copied);
  setTimeout(() => (button.textContent = label), SHOWN_MS);
}
