// Says what is wrong or wasteful in training, talents, sales and bids.

/** @import { Player } from "../data.js" */
/** @import { Finding } from "./findings.js" */
/** @import { Outlook } from "./outlook.js" */
/** @import { PageState } from "./state.js" */
import { canPay, isTradingRound, train } from "../rules/club.js";
import { _, money, nameList, plural, program, trainingPoints } from "../words.js";
import { conditionOf } from "./conditions.js";
import { SALES } from "./draft.js";
import { fault, hint } from "./findings.js";
import { tidy } from "./text.js";

/** @typedef {(page: PageState, outlook: Outlook) => Generator<Finding>} Check */

// The inbox would read these as punctuation between talents, as another row, as words that it skips, or as a condition.
const NOT_IN_A_NAME = /[,;:()"„“”*•|#]|^[-–]|(^|\s)([TAVMS]|nT ?0?|bitte|please|und|and|[Ii]f|wenn|falls|sofern|unless)(\s|$)/u;

/** @type {(name: string) => string} */
const folded = (name) => tidy(name).toLowerCase().replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");

/** @type {Check} */
export function* trainingFindings({ data, draft, rules }, { squad, training }) {
  if (rules.training !== "automatic") return;
  const conditional = draft.business.train.filter((id) => conditionOf(draft, "train", id));
  const each = conditional.flatMap((id) => train(squad, [id], training.unspent, [], rules).refused);
  for (const { player, obstacle } of [...training.refused, ...each]) {
    yield fault(_("{subject} cannot be trained: {reason}", { subject: player.name, reason: program.reasons[obstacle] }) + ".");
  }
  if (conditional.length) {
    const isShort = train(squad, draft.business.train, data.half_wp, [], rules).refused.length > training.refused.length;
    if (isShort && !each.length) yield hint(_("If all conditions hold, the WP are not enough for everybody."));
    return;
  }
  if (training.unordered.length) {
    yield hint(_("WP that you do not spend go to {players}.", { players: nameList([...new Set(training.unordered)]) }));
  }
  if (training.lapsed) yield hint(_("Nobody can use the last {amount}, so they lapse.", { amount: trainingPoints(training.lapsed) }));
}

/** How many more talents the club may own. @type {(page: PageState) => number} */
const roomForTalents = ({ data, rules }) =>
  (rules.talents_owned || Infinity) - data.squad.filter((player) => !player.age && !player.sold_early).length;

/** @type {Check} */
export function* talentFindings(page) {
  const { data, draft } = page;
  const taken = data.squad.map((player) => folded(player.name));
  for (const [place, talent] of draft.business.talents.entries()) {
    const subject = tidy(talent.name);
    const refused = (/** @type {string} */ code) =>
      fault(_("{subject} cannot be discovered: {reason}", { subject, reason: program.reasons[code] }) + ".");
    if (!subject) yield fault(_("A talent has no name yet, and is left out of the order."));
    else if (NOT_IN_A_NAME.test(subject) || !/\p{L}/u.test(subject)) {
      yield fault(_("“{name}” would not be read as one name. Use a plain first name and surname.", { name: subject }));
    } else if (taken.includes(folded(subject))) yield refused("name-taken");
    else if (place >= data.talents_left) yield refused("no-talent-left");
    else if (place >= roomForTalents(page)) yield refused("too-many-talents");
    taken.push(folded(subject));
  }
}

/** @type {Check} */
export function* saleFindings(page, { values, squadSize }) {
  const { data, draft, rules } = page;
  const [sell, { listed }] = [SALES.flatMap((section) => draft.business[section]), draft.business];
  for (const { name } of isTradingRound(data.round + 1, rules) ? [] : page.players(listed)) {
    yield fault(_("{subject} cannot be listed: {reason}", { subject: name, reason: program.reasons["trading-over"] }) + ".");
  }
  for (const { id, name, lot } of page.players(sell)) {
    if (lot) yield fault(_("{subject} cannot be sold: {reason}", { subject: name, reason: program.reasons["on-the-list"] }) + ".");
    else if (!values.get(id)) yield hint(_("Selling {player} brings no money.", { player: name }));
  }
  const leaves = (/** @type {Player} */ player) => [...sell, ...listed].includes(player.id) || player.lot > 0;
  const keepers = data.squad.filter((player) => player.rows === "T");
  if (keepers.length && keepers.every(leaves) && draft.business.talents.every(({ row }) => row !== "T")) {
    yield hint(_("You are giving away your last keeper."));
  }
  if (squadSize < rules.team_size) {
    yield hint(plural("After this round you have only {n} player.", "After this round you have only {n} players.", squadSize));
  }
  if (squadSize > rules.squad_limit) {
    yield hint(_("Your squad may grow to {n} players, more than {limit}.", { n: squadSize, limit: rules.squad_limit }));
  }
}

/** Lots are settled in the order in which the data lists them. @type {Check} */
export function* bidFindings(page, { salesBeforeAuction, won }) {
  const { data, draft, rules } = page;
  const soldTalents = page.players(draft.business.sell).filter((player) => !player.age).length;
  const room = roomForTalents(page) + soldTalents - draft.business.talents.length;
  let ifOutbid = data.cash + salesBeforeAuction;
  let ifWinning = ifOutbid;
  for (const lot of data.lots) {
    const amount = draft.business.bids.find((bid) => bid.lot === lot.number)?.amount;
    const refused = (/** @type {string} */ code) => {
      const text = _("The bid for lot {subject} cannot count: {reason}", { subject: lot.number, reason: program.reasons[code] });
      return { ...fault(`${text}.`), lot: lot.number };
    };
    const isBlocking = lot.own && rules.blocking_bids && amount !== undefined;
    if (lot.own && !isBlocking) [ifOutbid, ifWinning] = [ifOutbid + lot.minimum, ifWinning + lot.minimum];
    if (amount === undefined) continue;
    if (lot.own && !isBlocking) yield refused("own-lot");
    else if (lot.is_talent && !lot.own && room <= 0) yield refused("too-many-talents");
    else if (amount < lot.minimum) yield refused("below-minimum");
    else if (!canPay(ifOutbid, amount, rules)) yield refused("cannot-pay");
    else if (isBlocking || !won.includes(lot.number)) continue;
    else if (canPay(ifWinning, amount, rules)) ifWinning -= amount;
    else {
      const values = { n: lot.number, limit: money(rules.debt_limit) };
      const text = _("If you win the lots before it, lot {n} would take you past the debt limit of {limit}.", values);
      yield { ...hint(text), lot: lot.number };
    }
  }
}
