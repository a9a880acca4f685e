// From state to screen: `h` describes an element, and `render` patches the page to match.
// Text only ever goes in as text.

/** @typedef {string | number | boolean | null | undefined} Plain */
/** @typedef {Record<string, Plain | Record<string, string | number> | ((event: any) => unknown)>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: Child[]}} Description */
/** @typedef {Description | Element | Plain | Children} Child */
/** @typedef {{[index: number]: Child, length: number, flat: unknown}} Children An array; a typedef cannot name itself. */

const SVG = "http://www.w3.org/2000/svg";
// As attributes, these would give only a control's first state.
const PROPERTIES = new Set(["value", "checked", "selected", "innerHTML"]);

/** @type {WeakMap<Node, Description>} What each element was last patched to. */
const described = new WeakMap();
/** @type {WeakMap<Node, Map<unknown, ChildNode>>} Each rendered element's children, by key. */
const rendered = new WeakMap();

/**
 * Describes an HTML or SVG element: `h("button", {class: "button", onclick: save}, "Save")`.
 * The attributes are those of `set`, and `key`, which tells an item from its siblings, as `id` also does.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {Description}
 */
export const h = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/**
 * Makes `parent` hold these children: descriptions, text, arrays of them, or elements of the page.
 * A child is matched to the last render's by its key, or else by its place, and only what differs is touched.
 * So the focus, typing, scrolling, open details and running animations survive.
 * `false`, null and "" hold a place and show nothing.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  patchChildren(parent, children);
  // Moving an element among its siblings takes the focus from it.
  if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
  return parent;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function patchChildren(parent, children) {
  const before = rendered.get(parent);
  /** @type {Map<unknown, ChildNode>} */
  const after = new Map();
  /** @type {(child: Child, place: string) => void} */
  const take = (child, place) => {
    if (Array.isArray(child)) for (const [index, each] of child.entries()) take(each, `${place}.${index}`);
    else if (child instanceof Element) after.set(child, child);
    else if (child && typeof child === "object" && "tag" in child) {
      const { key, id } = child.attributes;
      let name = `${child.tag} ${key ?? (id || place)}`;
      // Twins, such as the same card from two packs, are matched in order.
      while (after.has(name)) name += " twin";
      after.set(name, patch(/** @type {Element} */ (before?.get(name)) ?? blank(child.tag, parent), child));
    } else if (child || child === 0) {
      const text = /** @type {Text} */ (before?.get(place)) ?? new Text();
      if (text.data !== String(child)) text.data = String(child);
      after.set(place, text);
    }
  };
  take(children, "");
  rendered.set(parent, after);

  const nodes = new Set(after.values());
  for (const node of [...parent.childNodes]) if (!nodes.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {string} tag
 * @param {Element} [parent]
 */
const blank = (tag, parent) =>
  tag === "svg" || parent instanceof SVGElement
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);

/**
 * What no description has named is left alone: an attribute such as `open`, or the content of an empty element.
 * @param {Element} element
 * @param {Description} description
 */
function patch(element, description) {
  const before = described.get(element);
  if (before === description) return element;
  described.set(element, description);
  if (description.children.length || before?.children.length) patchChildren(element, description.children);
  for (const name in { ...before?.attributes, ...description.attributes }) {
    const value = description.attributes[name];
    // A tap may have changed `checked` or `selected` since.
    const isStale = value !== before?.attributes[name] || name === "checked" || name === "selected";
    if (isStale && name !== "key") setOne(element, name, value);
  }
  return element;
}

/** An element to keep hold of, outside any render. @param {Description} description */
export const create = (description) =>
  /** @type {HTMLElement} */ (patch(blank(description.tag), description));

/**
 * True sets an attribute, and false or null removes it. `onclick` and the like take functions, and `style`
 * takes an object of CSS properties.
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const name in attributes) setOne(element, name, attributes[name]);
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function setOne(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value || null);
  else if (PROPERTIES.has(name)) Reflect.set(element, name, value ?? "");
  else if (value === false || value == null) element.removeAttribute(name);
  else if (typeof value === "object") {
    const { style } = /** @type {HTMLElement} */ (element);
    for (const property in value) style.setProperty(property, String(value[property]));
  } else {
    const text = value === true ? "" : String(value);
    // Setting it again, even to the same, has the browser work its styles out again.
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export function formById(id) {
  return /** @type {HTMLFormElement} */ (byId(id));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} name */
export const icon = (name) =>
  h("svg", { class: "icon", "aria-hidden": "true" }, h("use", { href: `#icon-${name}` }));

/** Text for screen readers alone. @param {string} text */
export const unseen = (text) => h("span", { class: "unseen" }, text);
