// A sentence from the catalogue, which the page has brought along. See `script_words.rs`.

/**
 * @param {ParentNode} root
 * @param {string} id
 * @param {Record<string, unknown>} [values] For the names in braces.
 */
export function words(root, id, values = {}) {
  const text = root.querySelector(`template[data-${id}]`)?.getAttribute(`data-${id}`) ?? "";
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
