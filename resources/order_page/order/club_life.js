// The text and the checks of the orders of club life. `model/orders/parser/club_life_shapes.py` reads them.

/** @import { Check } from "./business_findings.js" */
/** @import { Business } from "./draft.js" */
/** @import { PageState } from "./state.js" */
import { sum, total } from "../rules/arithmetic.js";
import { canPay, isTradingRound } from "../rules/club.js";
import { _, program } from "../words.js";
import { fault, hint } from "./findings.js";

/** @typedef {Business["deals"][number]} Deal */

// The inbox would read these as punctuation between players, or as money.
const NOT_IN_A_NAME = /[,;:()+&!?"\d]|(^|\s)(und|and|plus)(\s|$)/iu;

/** The points that the line-up on the pitch may use, after the other matches have had theirs. @type {(page: PageState) => number} */
export const motivationAllowed = ({ data, draft, match, view }) => {
  const elsewhere = sum(draft.plans.map((plan, index) => (index === view.match ? 0 : total(plan.lineup.motivation))));
  return Math.max(0, Math.min(match.motivation, data.motivation - elsewhere));
};

/** The other club's players. @type {(deal: Deal) => string[]} */
export const takenNames = (deal) => deal.takes.map((name) => name.replace(/\s+/g, " ").trim()).filter(Boolean);

/** @type {(deal: Deal) => boolean} */
export const isComplete = (deal) => Boolean(deal.club.name) && deal.gives.length + takenNames(deal).length > 0;

/** @type {(page: PageState, deal: Deal) => string} */
export const dealText = (page, deal) => {
  const { words } = page.data;
  /** @type {(names: string[], amount: number) => string} */
  const share = (names, amount) => [...names, ...(amount > 0 ? [amount] : [])].join(` ${words.and} `) || "0";
  const own = share(page.players(deal.gives).map(({ name }) => name), -deal.price);
  const theirs = share(takenNames(deal), deal.price);
  const [first, direction, second] = deal.gives.length ? [own, words.to, theirs] : [theirs, words.from, own];
  return `${first} ${direction} ${deal.club.name} ${words.for} ${second}`;
};

/** @type {Check} */
export function* dealFindings(page, { cash }) {
  const { data, draft, rules } = page;
  const { deals, sell, sell_early: early } = draft.business;
  for (const deal of deals) {
    const refused = (/** @type {string} */ code) =>
      fault(_("The deal with {subject} cannot be made: {reason}", { subject: deal.club.name, reason: program.reasons[code] }) + ".");
    const odd = takenNames(deal).find((name) => NOT_IN_A_NAME.test(name));
    if (!isComplete(deal)) yield fault(_("A deal has no club or no player yet, and is left out of the order."));
    else if (odd) yield fault(_("“{name}” would not be read as one name. Use a plain first name and surname.", { name: odd }));
    else if (!isTradingRound(data.round, rules)) yield refused("trading-over");
    else if (page.players(deal.gives).some(({ id, lot }) => lot || sell.includes(id) || early.includes(id))) {
      yield hint(_("A player in the deal with {club} may have left before it is made.", { club: deal.club.name }));
    }
  }
  const paid = sum(deals.filter(isComplete).map((deal) => Math.max(0, -deal.price)));
  if (!canPay(cash + paid, paid, rules)) yield hint(_("If all your bids win, you cannot pay for all your deals."));
}
