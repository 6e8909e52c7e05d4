// Giving the component's stylesheet to whichever document or shadow root it is in.

/** @type {WeakMap<Document, CSSStyleSheet>} A sheet works only in the document that made it. */
const sheets = new WeakMap();

/**
 * An adopted sheet needs no element and no exception in a content security policy.
 * @param {HTMLElement} root
 */
export function addStyles(root) {
  const { ownerDocument } = root;
  const top = root.getRootNode();
  // A portal's container may not be in its document yet.
  const scope = "adoptedStyleSheets" in top ? /** @type {ShadowRoot} */ (top) : ownerDocument;
  // jsdom has no such sheets.
  if (!scope.adoptedStyleSheets || !ownerDocument.defaultView) return;
  let sheet = sheets.get(ownerDocument);
  if (!sheet) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(inPixels(STYLESHEET));
    sheets.set(ownerDocument, sheet);
  }
  if (!scope.adoptedStyleSheets.includes(sheet))
    scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
}

/**
 * An app may have changed the size of a rem, so lengths go by the reader's own size of text.
 * @param {string} css
 */
function inPixels(css) {
  const probe = document.documentElement.appendChild(document.createElement("noughts-probe"));
  probe.style.font = "medium serif";
  const rem = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return css.replace(/([\d.]+)rem\b/g, (_, length) => `${length * rem}px`);
}
