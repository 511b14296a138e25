// Making elements and keeping them up to date. Text only ever becomes text nodes and attributes, never markup.

/** @typedef {Node | string | false | null | undefined} Child */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onfocus", "onkeydown"]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes Those that are false or absent are left out.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    if (name.startsWith("on") || name === "value" || name === "checked") Object.assign(element, { [name]: value });
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (element);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, onclick, attributes) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * Makes a parent's children like these. It keeps each one that has the same tag and `data-key`, so that the focus, the
 * caret and whatever is unfolded all stay.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  /** @param {Node} node */
  const identity = (node) => `${node.nodeName} ${node instanceof HTMLElement && node.dataset.key}`;
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const node of spare) node.remove();
  for (const [index, node] of wanted.entries()) {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  Object.assign(old, Object.fromEntries(HANDLERS.map((name) => [name, fresh[name]])));
  render(old, ...fresh.childNodes);
  if (old.matches("[type=checkbox]")) Object.assign(old, { checked });
  else if (old.matches("input, textarea, select") && old !== typingIn()) Object.assign(old, { value });
  return old;
}

/** The box that is being typed in, whose text is newer than anything that could be shown in it. */
export function typingIn() {
  const focus = document.activeElement;
  return focus instanceof HTMLElement && focus.matches("textarea, input:not([type=checkbox])") ? focus : null;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
}
