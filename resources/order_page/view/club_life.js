// The editors for deals, charity matches, police and staff.

/** @import { Deal } from "../order/club_life.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { InputEvent } from "./controls.js" */
/** @import { View } from "./dom.js" */
/** @import { Editor } from "./kinds.js" */
import { takenNames } from "../order/club_life.js";
import { toggled } from "../order/moves.js";
import { _, money } from "../words.js";
import { itemCondition } from "./conditions.js";
import { button, note, numberField, select } from "./controls.js";
import { focus, h } from "./dom.js";
import { inRowOrder } from "./squad.js";

const DIGITS_OF_A_PRICE = 7;
const LONGEST_NAME = 60;

/** @type {(page: PageState, key: string, name: string, choose: (name: string) => void) => View} */
const clubChoice = ({ data }, key, name, choose) => {
  const names = [...new Set([...data.clubs.filter((each) => each !== data.club), name])].filter(Boolean);
  /** @type {[string, string][]} */
  const options = names.map((each) => [each, each]);
  return select(key, _("Club"), [["", "–"], ...options], name, choose);
};

/** A deal that was written by hand may have more players. Only the first of each side is changed here. @type {(page: PageState, deal: Deal, place: number) => View} */
const dealFields = (page, deal, place) => {
  const key = `deal-${place}`;
  /** @type {(changes: Partial<Deal>, field?: string) => void} */
  const set = (changes, field) => page.change(({ business }) => Object.assign(business.deals[place], changes), field);
  /** @type {[number, string][]} */
  const players = inRowOrder(page.data.squad).map(({ id, name }) => [id, name]);
  const give = (/** @type {string} */ id) => set({ gives: [Number(id), ...deal.gives.slice(1)].filter(Boolean) });
  const oninput = (/** @type {InputEvent} */ { target }) => set({ takes: [target.value, ...deal.takes.slice(1)] }, key);
  /** @type {(name: string, title: string, sign: number) => View} */
  const price = (name, title, sign) => {
    const shown = deal.price * sign > 0 ? deal.price * sign : undefined;
    const field = numberField(`${key}-${name}`, title, shown, DIGITS_OF_A_PRICE, (n = 0) => set({ price: sign * n }, `${key}-${name}`));
    return h("label", {}, title, field);
  };
  const remove = () => {
    page.change(({ business }) => business.deals.splice(place, 1));
    focus("add-deal");
  };
  return h(
    "div.fields.deal",
    {},
    h("label", {}, _("Club"), clubChoice(page, `${key}-club`, deal.club.name, (name) => set({ club: { name } }))),
    button(`${key}-remove`, remove, { class: "quiet" }, _("Remove")),
    h("label", {}, _("Your player"), select(`${key}-gives`, _("Your player"), [[0, "–"], ...players], deal.gives[0] ?? 0, give)),
    h("label", {}, _("Their player"), h("input", { key: `${key}-takes`, value: deal.takes[0] ?? "", oninput, maxlength: LONGEST_NAME, autocomplete: "off" })),
    deal.gives.length > 0 && price("gets", _("You get, in kKj"), 1),
    takenNames(deal).length > 0 && price("pays", _("You pay, in kKj"), -1),
  );
};

/** @type {Editor} */
export const dealsEditor = (page) => {
  const { deals } = page.draft.business;
  const add = () => {
    page.change(({ business }) => business.deals.push({ club: { name: "" }, gives: [], takes: [], price: 0 }));
    focus(`deal-${deals.length}-club`);
  };
  return {
    content: [
      note(_("A deal counts if the other club orders the same players and the same price. It is made after the auction.")),
      h("div", {}, deals.map((deal, place) => dealFields(page, deal, place))),
      button("add-deal", add, {}, _("Add a deal")),
    ],
  };
};

/** @type {Editor} */
export const charityEditor = (page) => {
  const [first, ...more] = page.draft.business.charity_against;
  const choose = (/** @type {string} */ name) => page.change(({ business }) => (business.charity_against = name ? [{ name }, ...more] : more));
  return {
    content: [
      note(_("The match is played in this round if the other club asks for it too. Your last line-up plays, with no hardness.")),
      clubChoice(page, "charity", first?.name ?? "", choose),
    ],
  };
};

/** @type {Editor} */
export const policeEditor = (page) => {
  const { data, draft, rules } = page;
  const chips = data.matches
    .filter(({ ground, kind }) => ground === "home" && kind !== "charity")
    .map(({ slot, heading }) => {
      const toggle = () => page.change(({ business }) => (business.police = toggled(business.police, slot)));
      return button(`police-${slot}`, toggle, { "aria-pressed": draft.business.police.includes(slot) }, heading);
    });
  const about = _(
    "More police cost {fee}. Without them, each point of both sides' hardness above {calm} gives a {percent}% risk of crowd trouble and a fine of {fine}.",
    { fee: money(rules.police_fee), calm: rules.calm_hardness, percent: rules.crowd_trouble_percent, fine: money(rules.crowd_trouble_fine) },
  );
  return { content: [chips.length ? rules.money !== "off" && note(about) : note(_("You have no home match in this round.")), h("div.chips", {}, chips)] };
};

/** It offers dismissals too. @type {Editor} */
export const staffEditor = (page) => {
  const lines = page.data.staff.map(({ role, title, wage, employed }) => {
    const [section, verb] = employed ? /** @type {const} */ (["dismiss", _("verb|Dismiss")]) : /** @type {const} */ (["hire", _("verb|Hire")]);
    const isChosen = page.draft.business[section].includes(role);
    const toggle = () => page.change(({ business }) => (business[section] = toggled(business[section], role)));
    return h(
      "li",
      {},
      h("span.who", {}, h("b", {}, title), h("small", {}, wage > 0 && page.rules.money !== "off" && _("{wage} a round", { wage: money(wage) }))),
      button(`${section}-${role}`, toggle, { "aria-pressed": isChosen, "aria-label": `${verb}: ${title}` }, verb),
      isChosen && itemCondition(page, section, role),
    );
  });
  return {
    title: _("Staff"),
    content: [
      note(_("A trainer motivates the team. A doctor and a masseur shorten injuries. A change takes effect after this round.")),
      h("ul.lines", { "data-kind": "dismiss" }, lines),
    ],
  };
};

/** @type {Editor} */
export const saveWpEditor = (page) => {
  const toggle = () => page.change(({ business }) => (business.save_wp = !business.save_wp));
  const title = _("Keep up to {n} unspent WP", { n: page.rules.saved_wp_limit });
  return { content: [h("div.chips", {}, button("save-wp", toggle, { "aria-pressed": page.draft.business.save_wp }, title))] };
};

/** @type {Editor} */
export const lowestPricesEditor = (page) => {
  const { listed, lowest_prices: prices } = page.draft.business;
  const lines = page.players(listed).map((player) => {
    const key = `price-${player.id}`;
    const set = (/** @type {number | undefined} */ amount) =>
      page.change(({ business }) => {
        business.lowest_prices = [...prices.filter((each) => each.player !== player.id), ...(amount ? [{ player: player.id, amount }] : [])];
      }, key);
    const label = _("Lowest price for {player}", { player: player.name });
    const amount = prices.find((each) => each.player === player.id)?.amount;
    return h("li", {}, h("span.who", {}, h("b", {}, player.name)), numberField(key, label, amount, DIGITS_OF_A_PRICE, set));
  });
  return {
    content: [note(_("You can set a price above the value of a player whom you list. If no bid reaches it, he stays.")), h("ul.lines", {}, lines)],
  };
};
