// What this device remembers, and the switches that depend on it.

/**
 * @param {string} key
 * @returns {unknown} Nothing, if storage is off or holds something else.
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function rememberSwitches(root, signal) {
  for (const box of root.querySelectorAll("input")) {
    if (!box.dataset.preference) continue;
    const key = `noughts-${box.dataset.preference}`;
    box.checked = Boolean(load(key) ?? box.checked);
    box.addEventListener("change", () => store(key, box.checked), { signal });
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("./sound.js").Cue} cue
 */
export function sound(root, cue) {
  // Browsers allow no sound before the visitor has done something.
  if (
    root.querySelector(".sound:not([hidden]) :checked") &&
    navigator.userActivation?.hasBeenActive !== false
  ) {
    import("./sound.js").then(({ play }) => play(cue)).catch(() => {});
  }
}
