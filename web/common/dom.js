// Building and finding elements. Strings only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element that the page's template is known to hold.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  return fill(element, ...children);
}

/**
 * Replaces an element's children, leaving out any that are false or missing.
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/** Tells a screen reader what just happened. @param {string} text */
export function announce(text) {
  fill(byId("voice"), text);
}

/** Scrolls as little as shows an element. A game in a frame never scrolls the page around it by itself. @param {Element} element */
export function revealOnOpening(element) {
  if (self === top) element.scrollIntoView({ block: "nearest" });
}
