// Describes elements as plain values, and brings the document in line with them. Elements that stay are kept,
// and with them the focus, the caret and a phone's keyboard. A string always becomes text, never markup.

/** @typedef {{ tag: string, attributes: Record<string, any>, children: (View | string)[] }} View */
/** @typedef {View | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * Describes an element. `selector` is a tag with classes, such as `button.small`. Attributes that are false or
 * undefined are left out. `key` names a control, so that it gets the focus back when it has moved.
 * @type {(selector: string, attributes?: Record<string, any>, ...children: Child[]) => View}
 */
export const h = (selector, { key, ...attributes } = {}, ...children) => {
  const [tag, ...classes] = selector.split(".");
  return {
    tag,
    attributes: { ...attributes, "data-key": key, class: [...classes, attributes.class].filter(Boolean).join(" ") || false },
    children: children.flat(2).flatMap((child) => (typeof child === "number" ? [String(child)] : child ? [child] : [])),
  };
};

/** @type {(element: HTMLElement, view: View) => void} */
const update = (element, view) => {
  const before = shown.get(element)?.attributes ?? {};
  updateChildren(element, view.children);
  for (const name of Object.keys({ ...before, ...view.attributes })) {
    const value = view.attributes[name];
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name === "value" && view.tag !== "option") {
      if (Reflect.get(element, name) !== String(value)) Reflect.set(element, name, value);
    } else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else if (value !== before[name]) element.setAttribute(name, String(value));
  }
  shown.set(element, view);
};

/** @type {(node: Node | undefined, view: View | string) => boolean} */
const canShow = (node, view) => {
  if (!node || typeof view === "string") return node instanceof Text;
  const before = shown.get(node);
  return before?.tag === view.tag && before.attributes["data-key"] === view.attributes["data-key"];
};

/** @type {(parent: Element, views: (View | string)[]) => void} */
const updateChildren = (parent, views) => {
  views.forEach((view, place) => {
    const present = parent.childNodes[place];
    const node = canShow(present, view) ? present : typeof view === "string" ? new Text() : document.createElement(view.tag);
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
    if (!present) parent.append(node);
    else if (node !== present) present.replaceWith(node);
  });
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
};

/** @type {(key: string, options?: FocusOptions) => void} */
export const focus = (key, options) => {
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (control instanceof HTMLElement) control.focus(options);
};

/** @type {(views: View[]) => void} */
export const drawPage = (views) => {
  const key = document.activeElement?.getAttribute("data-key");
  updateChildren(document.getElementById("page") ?? document.body, views);
  if (key && document.activeElement === document.body) focus(key, { preventScroll: true });
};
