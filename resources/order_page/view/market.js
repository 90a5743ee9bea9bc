// Bids, sales and the transfer list.

/** @import { Lot, Player } from "../data.js" */
/** @import { Finding } from "../order/findings.js" */
/** @import { Outlook } from "../order/outlook.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { View } from "./dom.js" */
/** @import { Editor } from "./kinds.js" */
import { SALES } from "../order/draft.js";
import { interest, isTradingRound } from "../rules/club.js";
import { _, money, program } from "../words.js";
import { itemCondition } from "./conditions.js";
import { button, figure, findingList, note, numberField, playerLabel, select } from "./controls.js";
import { h } from "./dom.js";
import { inRowOrder } from "./squad.js";

const DIGITS_OF_A_BID = 7;

/** @type {(page: PageState, lot: Lot, findings: Finding[]) => View} */
const lotLine = (page, lot, findings) => {
  const key = `bid-${lot.number}`;
  const bid = page.draft.business.bids.find((each) => each.lot === lot.number);
  const set = (/** @type {number | undefined} */ amount) =>
    page.change(({ business }) => {
      const others = business.bids.filter((each) => each.lot !== lot.number);
      business.bids = [...others, ...(amount === undefined ? [] : [{ lot: lot.number, amount }])].sort((a, b) => a.lot - b.lot);
    }, key);
  const attributes = { placeholder: program.keywords.Bid, "aria-invalid": findings.some((finding) => finding.isFault) };
  return h(
    "li",
    {},
    h("span.lot", {}, lot.number),
    h(
      "span.who",
      {},
      h("b", {}, lot.name),
      h("small", {}, h("span.data", {}, lot.data), lot.minimum > 0 && _("from {price}", { price: money(lot.minimum) })),
      lot.seller && h("small", {}, lot.seller),
    ),
    lot.own && !bid && !page.rules.blocking_bids
      ? h("small", {}, _("Your own lot"))
      : numberField(key, _("Bid for lot {n}", { n: lot.number }), bid?.amount, DIGITS_OF_A_BID, set, attributes),
    bid && lot.own && page.rules.blocking_bids && note(_("If your own bid wins, you keep him and pay nothing.")),
    bid && findingList(findings),
    bid && itemCondition(page, "bids", lot.number),
  );
};

/** @type {(page: PageState, outlook: Outlook) => View} */
const cashAfter = ({ data, rules }, { sales, auctioned, bids, dealt, cash }) =>
  h(
    "dl.account",
    {},
    figure(_("Cash"), money(data.cash)),
    sales > 0 && figure(_("page|Sales"), `+${money(sales)}`),
    auctioned > 0 && figure(_("Your own lots, at least"), `+${money(auctioned)}`),
    bids > 0 && figure(_("Bids, if all of them win"), money(-bids)),
    dealt !== 0 && figure(_("Deals, if they are made"), `${dealt > 0 ? "+" : ""}${money(dealt)}`),
    figure(_("Cash after that"), money(cash), { class: cash < 0 ? "sum debt" : "sum", "data-cash": cash }),
    cash < 0 && rules.money === "automatic" && figure(_("Interest on that debt"), money(-interest(cash, rules))),
    figure(_("Debt limit"), money(-rules.debt_limit), { class: "note" }),
  );

/** @type {Editor} */
export const bidsEditor = (page, outlook, findings) => ({
  title: _("Auction"),
  content: [
    note(page.data.lots.length ? _("The highest bid wins, and is paid in full.") : _("No lots are on offer in this round.")),
    h("ul.lines", {}, page.data.lots.map((lot) => lotLine(page, lot, findings.filter((each) => each.lot === lot.number)))),
    cashAfter(page, outlook),
  ],
});

/** @type {(page: PageState, outlook: Outlook, player: Player) => View} */
const saleLine = (page, { values }, player) => {
  const sections = /** @type {const} */ ([...SALES, "listed"]);
  const chosen = sections.find((section) => page.draft.business[section].includes(player.id));
  const isSold = Boolean(chosen) && chosen !== "listed";
  const choose = (/** @type {string} */ wanted) =>
    page.change(({ business }) => {
      for (const section of sections) {
        business[section] = [...business[section].filter((id) => id !== player.id), ...(section === wanted ? [player.id] : [])];
      }
    });
  /** @type {(section: string, isChosen: boolean, isOpen: boolean, title: string) => View | false} */
  const choice = (section, isChosen, isOpen, title) => {
    const attributes = { "aria-pressed": isChosen, "aria-label": `${title}: ${player.name}`, "data-kind": section };
    const toggle = () => choose(isChosen ? "" : section);
    return page.hasKind(section) && (isChosen || (isOpen && !player.lot)) && button(`${section}-${player.id}`, toggle, attributes, title);
  };
  /** @type {[string, string][]} */
  const times = [["sell_early", _("before the matches")], ["sell", _("before the auction")], ["sell_late", _("after the auction")]];
  return h(
    "li",
    {},
    playerLabel(player, player.lot ? _("in the auction as lot {n}", { n: player.lot }) : money(values.get(player.id) ?? 0)),
    choice("sell", isSold, true, _("verb|Sell")),
    choice("listed", chosen === "listed", isTradingRound(page.data.round + 1, page.rules), _("page|List")),
    isSold && page.hasKind("sell_late") && h("div.without-condition", {}, select(`time-${player.id}`, _("Time of the sale"), times, chosen ?? "", choose)),
    chosen && chosen !== "sell_early" && itemCondition(page, chosen, player.id),
  );
};

/** It offers the transfer list too. @type {Editor} */
export const salesEditor = (page, outlook) => ({
  aside: outlook.sales > 0 && h("b.left", {}, `+${money(outlook.sales)}`),
  content: [
    note(_("A sale brings the player's value after this round's matches and training. A listed player is auctioned next round, for at least his value.")),
    h("ul.lines", {}, inRowOrder(page.data.squad).map((player) => saleLine(page, outlook, player))),
  ],
});
