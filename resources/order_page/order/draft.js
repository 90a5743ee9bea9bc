// The order that the manager is working on, and its copy in the browser's storage.

/** @import { Data, Lineup, Row } from "../data.js" */
/** @import { Rules } from "../rules/settings.js" */
import { checked, ITEM_CONDITION, PLAN, POINTS } from "../data.js";
import { total } from "../rules/arithmetic.js";
import { fitted } from "../rules/legal.js";
import { mayPlay } from "../rules/levels.js";
import { takenNames } from "./club_life.js";
import { itemKeys } from "./conditions.js";
import { rowOf } from "./moves.js";

/** The value of each kind of order by its section, as `model.orders.order.Order` has it. */
const BUSINESS = {
  train: [0],
  sell_early: [0],
  sell: [0],
  sell_late: [0],
  listed: [0],
  talents: [{ row: /** @type {Row} */ ("S"), name: "" }],
  bids: [{ lot: 0, amount: 0 }],
  amateurs: [0], // the values of T, A, V, M and S, or nothing
  save_wp: false,
  lowest_prices: [{ player: 0, amount: 0 }],
  deals: [{ club: { name: "" }, gives: [0], takes: [""], price: 0 }],
  charity_against: [{ name: "" }],
  police: [""],
  hire: [""],
  dismiss: [""],
  press: "",
  message: "", // This is for the GM, and is not stored with the order.
};
/** The sections that sell a player, in the order in which they are carried out. */
export const SALES = /** @type {const} */ (["sell_early", "sell", "sell_late"]);
const GUESS = { isMade: false, values: POINTS, hardness: 0 };
const DRAFT = {
  plans: [{ ...PLAN, guess: GUESS }],
  business: BUSINESS,
  conditions: [ITEM_CONDITION],
  standing: "", // "given" or "withdrawn" for a standing order
};

/** @typedef {typeof BUSINESS} Business */
/** @typedef {typeof DRAFT} Draft */
/** @typedef {Draft["plans"][number]} Plan */

/**
 * A draft with one plan for each match, and without what the club's data does not allow. A stored draft can
 * be from before a corrected report.
 * @type {(draft: Draft, data: Data, rules: Rules) => Draft}
 */
export const fittedDraft = ({ plans, business, conditions, standing }, data, rules) => {
  const own = (/** @type {number[]} */ ids) => ids.filter((id) => data.squad.some((player) => player.id === id));
  const roles = (/** @type {string[]} */ named, /** @type {boolean} */ employed) =>
    named.filter((role) => data.staff.some((each) => each.role === role && each.employed === employed));
  let motivation = data.motivation;
  return {
    plans: data.matches.map((match) => {
      const plan = plans.find((each) => each.slot === match.slot) ?? checked(match, DRAFT.plans[0]);
      const allowed = Math.min(match.motivation, motivation);
      const fit = (/** @type {Lineup} */ each) => fitted(each, { ...match, motivation: allowed }, data.squad, rules);
      const lineup = fit(plan.lineup);
      motivation -= total(lineup.motivation);
      const substitutes = plan.substitutes.filter(({ player, replaces }) => {
        const [row, reserve] = [rowOf(lineup, replaces), data.squad.find(({ id }) => id === player)];
        return row && reserve && !rowOf(lineup, player) && mayPlay(reserve, row);
      });
      const variants = plan.variants.map((each) => ({ ...each, lineup: fit(each.lineup) }));
      return { ...plan, lineup, ...(rules.conditions ? { substitutes, variants } : { substitutes: [], variants: [], lines: [] }) };
    }),
    business: {
      ...business,
      train: own(business.train).filter((id) => !business.sell_early.includes(id)),
      sell_early: own(business.sell_early),
      sell_late: own(business.sell_late),
      sell: own(business.sell),
      listed: own(business.listed),
      lowest_prices: business.lowest_prices.filter(({ player }) => own(business.listed).includes(player)),
      // Money is paid only for a player.
      deals: business.deals.map((deal) => {
        const gives = own(deal.gives);
        return { ...deal, gives, price: (deal.price > 0 ? gives : takenNames(deal)).length ? deal.price : 0 };
      }),
      police: business.police.filter((slot) => data.matches.some((match) => match.slot === slot && match.ground === "home")),
      hire: roles(business.hire, false),
      dismiss: roles(business.dismiss, true),
      bids: business.bids.filter((bid) => data.lots.some((lot) => lot.number === bid.lot)),
    },
    conditions: conditions.filter(({ section, item }) => rules.conditions && itemKeys(business, section).includes(item)),
    standing,
  };
};

/** What the club has ordered so far, or else its last line-up. @type {(data: Data) => Draft} */
export const firstDraft = (data) => checked({ business: data.business, conditions: data.conditions }, DRAFT);

/** The header holds the club's code, so a link that somebody else has made finds no draft. @type {(data: Data) => string} */
const storageKey = (data) => JSON.stringify(["order", data.league, data.title, data.gm, data.header]);

/** @type {(data: Data) => Draft | null} */
export const storedDraft = (data) => {
  try {
    const stored = localStorage.getItem(storageKey(data));
    return stored ? checked(JSON.parse(stored), DRAFT) : null;
  } catch {
    return null; // The draft is damaged, or the browser forbids storage.
  }
};

/** Returns whether the browser has kept the draft. @type {(draft: Draft, data: Data) => boolean} */
export const storeDraft = (draft, data) => {
  try {
    localStorage.setItem(storageKey(data), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
};
