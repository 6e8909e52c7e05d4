// The sheets that open over the page. Back closes one, and while it is open no key gets past it.

/**
 * @param {HTMLElement} root
 * @returns {HTMLElement | null}
 */
export const openSheet = (root) =>
  root.popover === undefined ? null : root.querySelector(":popover-open");

/**
 * @param {HTMLElement} root
 * @returns {() => void} Call it after each change.
 */
export function mountSheets(root) {
  const followHistory = mountHistory(root);
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    // Whatever was chosen before the form was last closed is forgotten.
    if (button.matches("nav [popovertarget=setup]"))
      root.querySelector("#setup")?.querySelector("form")?.reset();
    const isLeaving = button.form?.querySelector("[data-native]:checked");
    if (button.hasAttribute("data-closes") && !isLeaving && button.form?.checkValidity()) {
      button.closest("section")?.togglePopover?.(false);
    }
  });

  // A tap beside an open sheet closes it, and must not also play what is under it.
  let isDismissal = false;
  root.addEventListener("pointerdown", ({ target }) => {
    isDismissal = Boolean(openSheet(root)) && isBehind(target);
  });
  const swallow = (/** @type {Event} */ event) => {
    if (isDismissal) event.preventDefault();
    isDismissal = false;
  };
  root.addEventListener("click", swallow, { capture: true });

  const holdFocus = () => {
    const sheet = openSheet(root);
    if (sheet && isBehind(document.activeElement)) sheet.querySelector("button")?.focus();
  };
  root.addEventListener("focusin", holdFocus);
  root.addEventListener("toggle", () => (holdFocus(), followHistory()), { capture: true });

  return () => {
    // A sheet that closed on a click comes back if its form has something to say.
    const error = root.querySelector(".error:not(:empty)");
    const sheet = error?.closest("section");
    if (sheet && !sheet.offsetHeight) sheet.togglePopover?.(true);
    if (sheet) error?.scrollIntoView({ block: "center" });
    followHistory();
  };
}

/** @param {EventTarget | null} target */
const isBehind = (target) => target instanceof Element && !target.closest(":popover-open, nav");

/**
 * An open sheet has an entry of its own in the tab's history.
 * @param {HTMLElement} root
 */
function mountHistory(root) {
  /** @type {"none" | "own" | "leaving"} */
  let entry = "none";
  function follow() {
    if (entry === "none" && openSheet(root)) {
      entry = "own";
      history.pushState(history.state, "");
    } else if (entry === "own" && !openSheet(root)) {
      entry = "leaving";
      history.back();
    }
  }
  addEventListener("popstate", () => {
    if (entry === "own") openSheet(root)?.hidePopover();
    entry = "none";
    follow();
  });
  return follow;
}
