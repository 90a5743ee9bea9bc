// Prints the draft as an order, in the form of `model/orders/format.py`.

/** @import { Kind, Lineup, Points } from "../data.js" */
/** @import { Business } from "./draft.js" */
/** @import { PageState } from "./state.js" */
import { FIELD_ROWS, ROWS } from "../data.js";
import { filled, nameList, program } from "../words.js";
import { dealText, isComplete } from "./club_life.js";
import { conditionOf, conditionText, itemKey } from "./conditions.js";

const NOTHING = "-";

/** @type {(text: string) => string} */
export const tidy = (text) => text.normalize().replace(/\s+/g, " ").replace(/\p{C}/gu, "").trim();

/** @type {(points: Points) => string} */
const pointsText = (points) =>
  ROWS.filter((row) => points[row]).map((row) => `${row} ${points[row]}`).join(", ");

/** @type {(word: string, values: string[]) => string[]} */
const oneLineEach = (word, values) => (values.length ? values : [NOTHING]).map((value) => `${word}: ${value}`);

/** @type {(page: PageState, lineup: Lineup) => string[]} */
const lineupLines = (page, lineup) => {
  const names = (/** @type {number[]} */ ids) => nameList(page.players(ids));
  const rows = ROWS.map((row) => {
    const ids = lineup.players.filter((each) => each.row === row).map((each) => each.id);
    // An empty field row is printed too, or the line-up would be read as a change to an earlier one.
    return [row, names(ids) || (FIELD_ROWS.includes(row) ? NOTHING : "")];
  });
  const values = [
    ...rows,
    ["Hardness", pointsText(lineup.hardness)],
    ["Home", pointsText(lineup.home)],
    ["Motivation", pointsText(lineup.motivation)],
    ["Captain", names([lineup.captain])],
    ["Specialists", names(lineup.specialists)],
    ["Doping", names(lineup.doped)],
  ];
  return values.filter(([, value]) => value).map(([key, value]) => `${program.keywords[key]}: ${value}`);
};

/**
 * How each `ValueShape` is printed. An empty value is printed as a dash, so that an order which is sent a
 * second time withdraws what the first had.
 * @type {Record<string, (word: string, value: any, page: PageState) => string[]>}
 */
const SHAPES = {
  PLAYERS: (word, /** @type {number[]} */ ids, page) => [`${word}: ${nameList(page.players(ids)) || NOTHING}`],
  // Without quotation marks, the inbox would ask about a name such as "Jan Gleich".
  TALENTS: (word, /** @type {Business["talents"]} */ talents) =>
    oneLineEach(word, talents.map(({ row, name }) => `${row} "${tidy(name)}"`)),
  BIDS: (word, /** @type {Business["bids"]} */ bids) => oneLineEach(word, bids.map((bid) => `${bid.lot} ${bid.amount}`)),
  ROW_VALUES: (word, /** @type {number[]} */ values) => [`${word}: ${values.join("-") || NOTHING}`],
  STAFF: (word, /** @type {string[]} */ roles, { data }) => [`${word}: ${roles.map((role) => Reflect.get(data.words, role)).join(", ") || NOTHING}`],
  MATCHES: (word, /** @type {string[]} */ slots, { data }) =>
    oneLineEach(word, data.matches.filter(({ slot }) => slots.includes(slot)).map(({ heading }) => heading)),
  CLUBS: (word, /** @type {Business["charity_against"]} */ clubs) => oneLineEach(word, clubs.map(({ name }) => name)),
  DEALS: (word, /** @type {Business["deals"]} */ deals, page) => oneLineEach(word, deals.filter(isComplete).map((deal) => dealText(page, deal))),
  PRICES: (word, /** @type {Business["lowest_prices"]} */ prices, page) =>
    oneLineEach(word, prices.map(({ player, amount }) => `${nameList(page.players([player]))} ${page.data.words["at least"]} ${amount}`)),
  SWITCH: (word, /** @type {boolean} */ isOn, { data }) => oneLineEach(word, isOn ? [data.words.yes] : []),
  // A bar marks each line as text, whatever it says.
  TEXT: (word, /** @type {string} */ text) => {
    const lines = text.trim().split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/);
    return text.trim() ? [`${word}:`, ...lines.map((line) => `| ${line}`.trimEnd())] : oneLineEach(word, []);
  },
};

/** An item with a condition gets a line of its own, and keeps its place. @type {(page: PageState, kind: Kind) => string[]} */
const kindLines = (page, { section, word, shape }) => {
  const value = page.draft.business[/** @type {keyof Business} */ (section)];
  if (!Array.isArray(value) || !value.length || shape === "ROW_VALUES") return SHAPES[shape](word, value, page);
  /** @type {{ items: unknown[], ending: string }[]} */
  const groups = [];
  for (const item of value.filter((each) => tidy(itemKey(each)))) {
    const [condition, last] = [conditionOf(page.draft, section, itemKey(item)), groups.at(-1)];
    if (!condition && last && !last.ending) last.items.push(item);
    else groups.push({ items: [item], ending: condition ? ` ${conditionText(page, condition)}` : "" });
  }
  const lines = groups.flatMap(({ items, ending }) => SHAPES[shape](word, items, page).map((line) => line + ending));
  return lines.length ? lines : oneLineEach(word, []);
};

/** @type {(page: PageState, index: number) => string[][]} */
const matchParagraphs = (page, index) => {
  const [{ heading }, plan] = [page.data.matches[index], page.draft.plans[index]];
  const substitutes = plan.substitutes.map((each) => {
    const [player, replaces] = page.players([each.player, each.replaces]).map(({ name }) => name);
    return filled(program.conditions.substitute, { player, replaces });
  });
  return [
    [heading, ...lineupLines(page, plan.lineup), ...plan.lines, ...substitutes],
    ...plan.variants.map(({ condition, lineup }) => [`${heading} ${conditionText(page, condition)}`, ...lineupLines(page, lineup)]),
  ];
};

/** @type {(page: PageState) => string} */
export const orderText = (page) => {
  const { data, draft } = page;
  const { message } = draft.business;
  const standing = { given: [program.conditions.standing], withdrawn: oneLineEach(program.conditions.standing, []) };
  const paragraphs = [
    [...data.header, ...(Reflect.get(standing, draft.standing) ?? [])],
    ...data.matches.flatMap((_match, index) => matchParagraphs(page, index)),
    data.kinds.filter(({ section }) => section in draft.business).flatMap((kind) => kindLines(page, kind)),
    ...(message.trim() ? [SHAPES.TEXT(program.keywords.Message, message, page)] : []),
  ];
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
};
