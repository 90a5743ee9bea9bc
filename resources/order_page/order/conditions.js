// What a part of the order may depend on, and how that is written. `model/orders/condition_check.py` and
// `condition_text.py` have the same for the inbox.

/** @import { Condition, Fact } from "../data.js" */
/** @import { Business, Draft } from "./draft.js" */
/** @import { Finding } from "./findings.js" */
/** @import { PageState } from "./state.js" */
import { FACT } from "../data.js";
import { _, filled, program } from "../words.js";
import { fault } from "./findings.js";

const TRADE = ["sell", "sell_late", "listed", "bids"];

/** @type {(fact: Fact) => boolean} */
export const isAboutCash = (fact) => fact.kind.startsWith("cash");

/** Tells facts apart, but not by their amount of cash or their negation. @type {(fact: Fact) => string} */
export const factKey = (fact) => [fact.kind, isAboutCash(fact) ? 0 : fact.number, fact.slot, fact.player].join("|");

/** @type {(draft: Draft, section: string, item: string | number) => Condition | undefined} */
export const conditionOf = (draft, section, item) =>
  draft.conditions.find((each) => each.section === section && each.item === String(item))?.condition;

/** @type {(draft: Draft, section: string, item: string | number, condition?: Condition) => void} */
export const setCondition = (draft, section, item, condition) => {
  const others = draft.conditions.filter((each) => each.section !== section || each.item !== String(item));
  draft.conditions = condition ? [...others, { section, item: String(item), condition }] : others;
};

/** What identifies an item in a kind's list: a player's id, a bid's lot or a talent's name. @type {(item: any) => string} */
export const itemKey = (item) => String(item.lot ?? item.name ?? item);

/** @type {(business: Business, section: string) => string[]} */
export const itemKeys = (business, section) => {
  const value = Reflect.get(business, section);
  return Array.isArray(value) ? value.map(itemKey).filter(Boolean) : [];
};

/**
 * The facts that are settled in time for this item of a section, which is a slot or a kind's. A lot is offered
 * only if the club bids for it, and a sale only if it is ordered.
 * @type {(page: PageState, section: string, item?: string) => Fact[]}
 */
export const possibleFacts = ({ data, draft, rules }, section, item = "") => {
  const place = data.matches.findIndex((match) => match.slot === section);
  const earlier = place < 0 ? data.matches : data.matches.slice(0, place);
  const { bids, sell } = draft.business;
  const isTrade = TRADE.includes(section);
  const turn = (/** @type {number} */ number) => data.lots.findIndex((lot) => lot.number === number);
  const lots = bids.map((bid) => bid.lot).filter((lot) => isTrade && (section !== "bids" || turn(lot) < turn(Number(item))));
  const leaving = data.squad.filter(({ id, lot }) => isTrade && (lot || sell.includes(id)) && `${id}` !== item);
  const facts = [
    ...lots.map((number) => ({ kind: "lot won", number })),
    ...earlier.flatMap(({ slot }) => ["won", "drawn", "lost"].map((kind) => ({ kind, slot }))),
    ...leaving.map(({ id }) => ({ kind: "sold", player: id })),
    { kind: "in cup" },
    ...earlier.filter(({ slot }) => slot.startsWith("cup:")).map(({ slot }) => ({ kind: "in cup", slot })),
    ...(rules.money === "off" ? [] : [{ kind: "cash at least" }, { kind: "cash below" }]),
    ...data.squad.map(({ id }) => ({ kind: "out", player: id })),
  ];
  return facts.map((fact) => ({ ...FACT, ...fact }));
};

/** @type {(page: PageState, fact: Fact, number?: number | string) => string} */
export const factText = (page, fact, number = fact.number) =>
  filled(program.conditions.facts[fact.kind === "in cup" && fact.slot ? "in competition" : fact.kind][Number(fact.negated)], {
    number,
    match: page.data.matches.find((match) => match.slot === fact.slot)?.heading ?? fact.slot,
    name: page.players([fact.player])[0]?.name ?? "?",
  });

/** @type {(page: PageState, condition: Condition) => string} */
export const conditionText = (page, { facts, unless }) => {
  const words = program.conditions;
  return `${unless ? words.unless : words.if} ${facts.map((fact) => factText(page, fact)).join(` ${words.and} `)}`;
};

/** Whether a condition can hold if the club wins exactly these lots. @type {(condition: Condition | undefined, won: number[]) => boolean} */
export const canHold = (condition, won) => {
  if (!condition) return true;
  const known = condition.facts.filter((fact) => fact.kind === "lot won");
  const areTrue = known.every((fact) => won.includes(fact.number) !== fact.negated);
  return condition.unless ? !areTrue || known.length < condition.facts.length : areTrue;
};

/** Finds the facts that depend on something which the order no longer has, or that contradict another. @type {(page: PageState, condition: Condition, section: string, item?: string) => Finding[]} */
export const conditionFindings = (page, condition, section, item) => {
  const possible = possibleFacts(page, section, item).map(factKey);
  const results = condition.facts.filter((fact) => fact.slot && fact.kind !== "in cup" && !fact.negated);
  const isSecondResult = (/** @type {Fact} */ fact) =>
    results.includes(fact) && results.find((each) => each.slot === fact.slot)?.kind !== fact.kind;
  return condition.facts
    .filter((fact) => !possible.includes(factKey(fact)) || isSecondResult(fact))
    .map((fact) => fault(_("The condition “{fact}” does not fit the rest of your order.", { fact: factText(page, fact) })));
};
