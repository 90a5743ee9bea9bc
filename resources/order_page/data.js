// The club's data, as `model/report_data/order_page.py` writes it. Each example below gives both the type of
// a value and what is checked when it is read, because a link or a stored draft can hold anything.

/** @typedef {"T" | "A" | "V" | "M" | "S"} Row */
/** @typedef {Record<Row, number>} Points */

/** @type {Row[]} */
export const ROWS = ["T", "A", "V", "M", "S"];
/** @type {Row[]} */
export const FIELD_ROWS = ["V", "M", "S"];

/** @type {(valueOf: (row: Row) => number) => Points} */
export const byRow = (valueOf) => /** @type {Points} */ (Object.fromEntries(ROWS.map((row) => [row, valueOf(row)])));

export const POINTS = byRow(() => 0);
/** A special player's training cost or ceiling has this value if he has none of his own. */
export const USUAL = -1000;
const PLAYER = {
  id: 0,
  name: "",
  rows: "",
  age: 0,
  level: 0,
  banned: 0,
  injured: 0,
  hoeness: false,
  frozen: false,
  training_cost: USUAL, // in half WP, doubled in T and A
  ceiling: USUAL,
  appearance_loss: 0,
  remarks: [""], // his other traits in words
  sold_early: false, // The page sets this while the order sells him before the matches.
  discipline: 0,
  yellows_league: 0,
  yellows_cup: 0,
  trained: 0, // levels gained this season
  practice: POINTS, // appearances towards his first level or a new row
  lot: 0, // his number in this round's auction
};
export const LINEUP = {
  players: [{ row: /** @type {Row} */ ("T"), id: 0 }],
  hardness: POINTS,
  home: POINTS,
  motivation: POINTS,
  captain: 0,
  specialists: [0],
  doped: [0],
};
export const FACT = { kind: "in cup", number: 0, slot: "", player: 0, negated: false };
const CONDITION = { facts: [FACT], unless: false };
export const ITEM_CONDITION = { section: "", item: "", condition: CONDITION };
/** What is ordered for one match. */
export const PLAN = {
  slot: "",
  lineup: LINEUP,
  variants: [{ condition: CONDITION, lineup: LINEUP }],
  substitutes: [{ player: 0, replaces: 0 }],
  lines: [""], // single lines with a condition, from an order that was written by hand
};
const STANDING = { division: "", rank: 0, points: "", form: "" };
const MATCH = {
  ...PLAN,
  heading: "", // as an order names the match
  occasion: "",
  kind: "",
  ground: "",
  allowance: 0, // points of home advantage
  motivation: 0, // the most points of motivation in this match
  served: 0, // earlier matches of this round that shorten bans and injuries
  opponent: "",
  standing: STANDING,
  results: [{ pairing: "", score: "", outcome: "" }],
};
const LOT = { number: 0, name: "", data: "", seller: "", own: false, is_talent: false, minimum: 0 };
const KIND = { section: "", word: "", shape: "" };
/** An object whose fields are checked later. @type {Record<string, unknown>} */
export const UNCHECKED = {};
export const DATA = {
  league: "",
  club: "",
  title: "",
  round: 0,
  deadline: "",
  gm: "",
  header: [""], // the first lines of the order
  standing: STANDING,
  cash: 0,
  half_wp: 0,
  talents_left: 0,
  motivation: 0, // the trainer's points that are left this season
  staff: [{ role: "", title: "", wage: 0, employed: false }],
  clubs: [""], // the league's clubs, if an order can name one
  words: { to: "", from: "", for: "", and: "", "at least": "", yes: "", trainer: "", doctor: "", masseur: "" },
  squad: [PLAYER],
  matches: [MATCH],
  lots: [LOT],
  kinds: [KIND],
  rules: UNCHECKED, // the settings that differ from their defaults
  business: UNCHECKED, // what the club has ordered so far, by section
  conditions: [ITEM_CONDITION],
};

/** @typedef {typeof PLAYER} Player */
/** @typedef {typeof LINEUP} Lineup */
/** @typedef {typeof FACT} Fact */
/** @typedef {typeof CONDITION} Condition */
/** @typedef {typeof STANDING} Standing */
/** @typedef {typeof MATCH} Match */
/** @typedef {typeof LOT} Lot */
/** @typedef {typeof KIND} Kind */
/** @typedef {typeof DATA} Data */

/**
 * Copies a value that has the form of the example, and throws if it has another. What is missing becomes the
 * example's value or an empty list, so data from before a field existed can still be read.
 * @template T
 * @param {any} value
 * @param {T} example
 * @returns {T}
 */
export function checked(value, example) {
  const given = value ?? (Array.isArray(example) ? [] : typeof example === "object" ? {} : example);
  if (typeof given !== typeof example || Array.isArray(given) !== Array.isArray(example)) {
    throw new TypeError("A value is of the wrong type.");
  }
  if (typeof given === "number" && !Number.isFinite(given)) throw new RangeError("A number is too large.");
  if (Array.isArray(example)) return given.map((/** @type {unknown} */ item) => checked(item, example[0]));
  if (typeof example !== "object" || example === UNCHECKED) return given;
  const fields = Object.entries(example ?? {}).map(([name, each]) => [name, checked(given[name], each)]);
  return Object.fromEntries(fields);
}
