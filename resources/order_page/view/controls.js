// The controls and boxes that all parts of the page share.

/** @import { Player } from "../data.js" */
/** @import { Finding } from "../order/findings.js" */
/** @import { Child, View } from "./dom.js" */
import { _, playerData } from "../words.js";
import { h } from "./dom.js";

/** @typedef {Event & { target: HTMLInputElement }} InputEvent */

/**
 * A button that cannot be used keeps the focus, so that the keyboard does not lose its place.
 * @type {(key: string, action: (() => void) | false, attributes: Record<string, any>, ...content: Child[]) => View}
 */
export const button = (key, action, attributes, ...content) =>
  h("button", { type: "button", key, onclick: action || undefined, "aria-disabled": !action, ...attributes }, ...content);

/** @type {(title: string, aside: Child, attributes: Record<string, any>, ...content: Child[]) => View} */
export const card = (title, aside, attributes, ...content) =>
  h("section.card", attributes, h("header", {}, h("h2", {}, title), h("span.aside", {}, aside)), ...content);

/** @type {(text: string) => View} */
export const note = (text) => h("p.note", {}, text);

/** @type {(player: Player, ...details: Child[]) => View} */
export const playerLabel = (player, ...details) =>
  h("span.who", {}, h("b", {}, player.name), h("small", {}, h("span.data", {}, playerData(player)), ...details), player.remarks.map((text) => h("small", {}, text)));

/** @type {(key: string, label: string, options: [string | number, string][], value: string | number, choose: (value: string) => void) => View} */
export const select = (key, label, options, value, choose) =>
  h(
    "select",
    { key, "aria-label": label, value, onchange: (/** @type {InputEvent} */ event) => choose(event.target.value) },
    options.map(([each, text]) => h("option", { value: each }, text)),
  );

/** A whole number from 0 up, which may be left empty. @type {(key: string, label: string, value: number | undefined, digits: number, set: (value: number | undefined) => void, attributes?: Record<string, any>) => View} */
export const numberField = (key, label, value, digits, set, attributes = {}) => {
  const oninput = (/** @type {InputEvent} */ event) => {
    const typed = event.target.value.replace(/\D/g, "").slice(0, digits);
    set(typed ? Number(typed) : undefined);
  };
  const onfocus = (/** @type {InputEvent} */ event) => event.target.select();
  const fixed = { key, inputmode: "numeric", autocomplete: "off", "aria-label": label };
  return h("input.number", { ...fixed, value: value ?? "", oninput, onfocus, ...attributes });
};

/** @type {(key: string, label: string, value: number, canRise: boolean, set: (value: number) => void) => View} */
export const stepper = (key, label, value, canRise, set) =>
  h(
    "span.stepper",
    { role: "group", "aria-label": label, class: value > 0 && "used" },
    button(`${key}-less`, value > 0 && (() => set(value - 1)), { "aria-label": _("{what}: one less", { what: label }) }, "−"),
    h("output", {}, value),
    button(`${key}-more`, canRise && (() => set(value + 1)), { "aria-label": _("{what}: one more", { what: label }) }, "+"),
  );

/** @type {(finding: Finding, ...before: Child[]) => View} */
export const findingLine = ({ isFault, text }, ...before) =>
  h("li", { class: isFault ? "fault" : "hint" }, h("i", { role: "img", "aria-label": isFault ? _("finding|Fault") : _("finding|Hint") }), h("span", {}, ...before, text));

/** @type {(findings: Finding[]) => View} */
export const findingList = (findings) =>
  h("ul.findings", { "aria-live": "polite" }, findings.map((finding) => findingLine(finding)));

/** A red count of faults, or an amber dot if there are only hints. @type {(findings: Finding[]) => Child} */
export const findingBadge = (findings) => {
  const faults = findings.filter((finding) => finding.isFault).length;
  const label = faults ? _("finding|Fault") : _("finding|Hint");
  return findings.length > 0 && h("span.badge", { class: faults ? "fault" : "hint", title: label }, faults || "");
};

/** @type {(label: string, value: string, attributes?: Record<string, any>) => View} */
export const figure = (label, value, attributes = {}) => h("div", attributes, h("dt", {}, label), h("dd", {}, value));
