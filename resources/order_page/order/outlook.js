// What closing the round will make of the order, as far as the club can know before the matches.

/** @import { Player, Row } from "../data.js" */
/** @import { PageState } from "./state.js" */
import { byRow, FIELD_ROWS } from "../data.js";
import { sum, total } from "../rules/arithmetic.js";
import { saleValue, train } from "../rules/club.js";
import { homeRows, isFieldPlayer, isNewTalent } from "../rules/levels.js";
import { isComplete, takenNames } from "./club_life.js";
import { canHold, conditionOf } from "./conditions.js";
import { SALES } from "./draft.js";
import { rowOf } from "./moves.js";

/**
 * The appearances of a new talent towards his first level, or of a field player towards each new row.
 * Whether a charity match counts for a new row depends on the opponent, so it is left out.
 * @type {(page: PageState, player: Player) => { row: Row, had: number, planned: number, needed: number }[]}
 */
export const appearances = ({ data, draft, rules }, player) => {
  const isTalent = isNewTalent(player);
  const counting = draft.plans.filter((_plan, index) => isTalent || data.matches[index].kind !== "charity");
  const planned = byRow((row) => counting.filter((plan) => rowOf(plan.lineup, player.id) === row).length);
  if (isTalent) {
    const row = /** @type {Row} */ (homeRows(player)[0]);
    return [{ row, had: total(player.practice), planned: total(planned), needed: rules.talent_appearances }];
  }
  return FIELD_ROWS.filter((row) => isFieldPlayer(player) && !player.rows.includes(row))
    .map((row) => ({ row, had: player.practice[row], planned: planned[row], needed: rules.qualifying_appearances }))
    .filter(({ had, planned }) => had + planned > 0);
};

/** The squad with the first levels and new rows that the planned matches bring. @type {(page: PageState) => Player[]} */
const squadAfterMatches = (page) =>
  page.data.squad.map((player) => {
    const earned = appearances(page, player).filter(({ had, planned, needed }) => had + planned >= needed);
    if (isNewTalent(player)) return earned.length ? { ...player, level: page.rules.talent_level } : player;
    const rows = player.rows.replace("F", "") + earned.map(({ row }) => row).join("");
    const worn = player.appearance_loss * page.draft.plans.filter((plan) => rowOf(plan.lineup, player.id)).length;
    return { ...player, rows: rows || "F", level: Math.max(player.level - worn, player.age ? 0 : Math.min(player.level, 1)) };
  });

/** @param {PageState} page */
export function outlook(page) {
  const { data, rules, draft } = page;
  const { business } = draft;
  const squad = squadAfterMatches(page);
  /** The bids and sales that are carried out if every bid wins. @type {number[]} */
  const won = [];
  for (const { number } of data.lots) {
    if (business.bids.some((bid) => bid.lot === number) && canHold(conditionOf(draft, "bids", number), won)) won.push(number);
  }
  const sold = SALES.filter((section) => page.hasKind(section)).flatMap((section) =>
    business[section].filter((id) => canHold(conditionOf(draft, section, id), won)),
  );
  // Training with a condition is left out, so that a manager can plan the same WP for several cases.
  const certain = business.train.filter((id) => !conditionOf(draft, "train", id));
  const training = train(squad.filter((player) => !player.sold_early), certain, data.half_wp, sold, rules, business.save_wp ? rules.saved_wp_limit : 0);
  const gains = rules.training === "automatic" ? training.gains : [];
  // Players are sold after their training.
  const values = new Map(
    squad.map((player) => {
      const level = player.level + gains.filter((each) => each === player).length;
      return [player.id, saleValue({ ...player, level }, rules)];
    }),
  );
  const sales = sum(sold.map((id) => values.get(id) ?? 0));
  const followsAuction = (/** @type {number} */ id) =>
    business.sell_late.includes(id) || conditionOf(draft, "sell", id)?.facts.some((fact) => fact.kind === "lot won");
  // A winning bid on the club's own lot keeps the player, and no money moves.
  const blocked = data.lots.filter((lot) => lot.own && rules.blocking_bids && won.includes(lot.number)).map((lot) => lot.number);
  const ownLots = data.lots.filter((lot) => lot.own && !blocked.includes(lot.number));
  const auctioned = sum(ownLots.map((lot) => lot.minimum));
  const bids = sum(business.bids.filter((bid) => won.includes(bid.lot) && !blocked.includes(bid.lot)).map((bid) => bid.amount));
  const joining = business.talents.filter((talent) => talent.name.trim()).length + won.length - blocked.length;
  const deals = page.hasKind("deals") ? business.deals.filter(isComplete) : [];
  const dealt = sum(deals.map((deal) => deal.price));
  return {
    squad,
    training,
    values,
    won,
    sales,
    salesBeforeAuction: sum(sold.filter((id) => !followsAuction(id)).map((id) => values.get(id) ?? 0)),
    auctioned,
    bids,
    dealt,
    cash: data.cash + sales + auctioned - bids + dealt,
    squadSize: squad.length + joining - sold.length - ownLots.length + sum(deals.map((deal) => takenNames(deal).length - deal.gives.length)),
  };
}

/** @typedef {ReturnType<typeof outlook>} Outlook */
