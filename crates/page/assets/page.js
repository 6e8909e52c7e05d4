// What belongs to a whole page and not to a component: its title, its sheets and its keys.

/**
 * @param {HTMLElement} root
 * @returns {() => void} Call it after each change.
 */
export function mountPage(root) {
  const name = document.title.split(" · ").pop();
  const refresh = () => {
    if (root.dataset.title) document.title = `${root.dataset.title} · ${name}`;
    // A sheet that closed on a click comes back if its form has something to say.
    const error = root.querySelector(".error:not(:empty)");
    const sheet = error?.closest("section");
    if (sheet && !sheet.offsetHeight) sheet.togglePopover?.(true);
    if (sheet) error?.scrollIntoView({ block: "nearest" });
  };
  document.addEventListener("keydown", (event) => onKey(root, event));
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button[data-closes]");
    if (button instanceof HTMLButtonElement && button.form?.checkValidity()) {
      button.closest("section")?.togglePopover?.(false);
    }
  });
  // A tap beside an open sheet closes it, and must not also play what is under it.
  let isDismissal = false;
  root.addEventListener("pointerdown", ({ target }) => {
    const sheet = root.popover !== undefined && root.querySelector(":popover-open");
    isDismissal = Boolean(sheet) && target instanceof Element && !target.closest("section, nav");
  });
  const swallow = (/** @type {Event} */ event) => {
    if (isDismissal) event.preventDefault();
    isDismissal = false;
  };
  root.addEventListener("click", swallow, { capture: true });
  refresh();
  return refresh;
}

/**
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 */
function onKey(root, event) {
  const isTyping =
    event.target instanceof Element && event.target.matches("input, textarea, select");
  if (isTyping || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const selector = {
    ArrowLeft: "[name=step][value='-1']",
    ArrowRight: "[name=step][value='1']",
    "?": "nav [popovertarget=help]",
  }[event.key];
  const button = selector && root.querySelector(selector);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}
