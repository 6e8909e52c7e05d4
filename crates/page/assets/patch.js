// Updating a page in place, so that focus, typing and live regions carry on.

/** Attributes that belong to the visitor or the script, whatever the new HTML says. */
const OURS = ["open", "data-pending", "data-live"];

/**
 * Makes `root` match `html`.
 * @param {Element} root
 * @param {string} html
 */
export function patch(root, html) {
  const template = root.ownerDocument.createElement("template");
  template.innerHTML = html;
  const fresh = template.content.firstElementChild;
  if (fresh) patchElement(root, fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchElement(old, fresh) {
  const isKept = old.hasAttribute("data-ours") || fresh.hasAttribute("data-kept");
  if (isKept || old.isEqualNode(fresh)) return;
  if (old.matches("input:not(:focus)")) {
    const input = /** @type {HTMLInputElement} */ (old);
    const { defaultValue, defaultChecked } = /** @type {HTMLInputElement} */ (fresh);
    if (input.defaultValue !== defaultValue) input.value = defaultValue;
    if (input.defaultChecked !== defaultChecked) input.checked = defaultChecked;
  }
  for (const { name } of [...old.attributes]) {
    const isOurs =
      OURS.includes(name) || (name === "tabindex" && old.matches(".cell, .history button"));
    if (!fresh.hasAttribute(name) && !isOurs) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  for (const extra of olds.slice(news.length)) extra.remove();
  news.forEach((node, index) => {
    const twin = olds[index];
    if (!twin) old.append(node);
    else if (identity(twin) !== identity(node)) twin.replaceWith(node);
    else if (isElement(twin)) patchElement(twin, /** @type {Element} */ (node));
    else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  });
}

/**
 * A command never turns into a different command under the focus.
 * @param {Node} node
 */
function identity(node) {
  return isElement(node) && node.matches("[name=do]") ? node.getAttribute("value") : node.nodeName;
}

/**
 * @param {Node} node
 * @returns {node is Element}
 */
const isElement = (node) => node.nodeType === node.ELEMENT_NODE;
