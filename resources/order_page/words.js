// The page's words and numbers in the league's language. Python translates every phrase that it finds in a
// call of `_` or `plural`, so a phrase must be one string in double quotes.

/** @import { Player, Row } from "./data.js" */
/** @import { Rules } from "./rules/settings.js" */
import { USUAL } from "./data.js";

/**
 * @typedef {object} Program
 * @property {string} locale
 * @property {Record<string, string>} phrases
 * @property {Record<string, { forms: string[], choice: number[] }>} plurals
 * @property {Record<string, string>} keywords  the order's keywords, by their English form
 * @property {Record<Row, string>} rows
 * @property {Record<string, string>} reasons  why closing refuses something, by its code
 * @property {Record<"if" | "unless" | "and" | "substitute" | "standing", string>
 *   & { facts: Record<string, string[]> }} conditions  each fact has a plain and a negated wording
 * @property {string[]} ages
 * @property {Rules} rules  the default of every setting
 */
/** @typedef {Record<string, string | number>} Arguments */

/** @type {Program} */
export const program = JSON.parse(document.getElementById("program")?.textContent ?? "");

/** @type {(text: string, values: Arguments) => string} */
export const filled = (text, values) => text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/** @type {(phrase: string, values?: Arguments) => string} */
export const _ = (phrase, values = {}) => filled(program.phrases[phrase], values);

/** @type {(one: string, many: string, n: number, values?: Arguments) => string} */
export const plural = (one, _many, n, values = {}) => {
  const { forms, choice } = program.plurals[one];
  return filled(forms[choice[Math.min(Math.abs(n), choice.length - 1)]], { n, ...values });
};

/** @type {(value: number, decimals?: number) => string} */
export const number = (value, decimals = 1) =>
  (value + 0).toLocaleString(program.locale, { maximumFractionDigits: decimals }).replace("-", "−");

/** @type {(share: number) => string} */
export const percent = (share) => share.toLocaleString(program.locale, { style: "percent" });

/** @type {(amount: number) => string} */
export const money = (amount) => `${number(amount)}\u00a0kKj`;

/** @type {(halves: number) => string} */
export const trainingPoints = (halves) => `${number(halves / 2)}\u00a0WP`;

/** Rows, age and level, such as `VM II 8` or `S II 10 >11 [0.5]`. @type {(player: Player) => string} */
export const playerData = ({ rows, age, level, frozen, ceiling, training_cost: cost }) =>
  [rows, frozen ? "tT" : program.ages[age], level, ceiling !== USUAL && `>${ceiling}`, cost !== USUAL && `[${cost / 2}]`]
    .filter((part) => part !== false)
    .join(" ");

/** @type {(players: Player[]) => string} */
export const nameList = (players) => players.map((player) => player.name).join(", ");
