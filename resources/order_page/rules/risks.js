// What hardness risks in 90 minutes. The engine has the same in `match/cards.py`.

/** @import { Points, Row } from "../data.js" */
/** @import { Fielded } from "./levels.js" */
/** @import { Rules } from "./settings.js" */
import { rounded, sum, total } from "./arithmetic.js";

const CARD_DIE = 10_000;

/** One player's probability of each card. @type {(row: Row, hardness: Points, kind: string, rules: Rules) => { red: number, yellow: number }} */
const cardRisk = (row, hardness, kind, rules) => {
  const withoutHardness = row === "T" ? rules.card_weight_keeper : rules.card_weight_other;
  const weight = hardness[row] ? rules.card_weight_hard : withoutHardness;
  const risk = total(hardness) * weight * (kind === "charity" ? rules.charity_card_factor : 1);
  const upTo = (/** @type {number} */ rate) => Math.min(rounded(rate * risk, 100), CARD_DIE) / CARD_DIE;
  return { red: upTo(rules.red_rate), yellow: upTo(rules.red_rate + rules.yellow_rate) - upTo(rules.red_rate) };
};

/**
 * The yellow cards to expect, and the probabilities of at least one red card and of at least one penalty.
 * @type {(team: Fielded[], hardness: Points, kind: string, rules: Rules) => { yellows: number, red: number, penalty: number }}
 */
export const hardnessRisks = (team, hardness, kind, rules) => {
  const risks = rules.cards === "automatic" ? team.map(({ row }) => cardRisk(row, hardness, kind, rules)) : [];
  return {
    yellows: sum(risks.map((risk) => risk.yellow)),
    red: 1 - risks.reduce((none, risk) => none * (1 - risk.red), 1),
    penalty: 1 - (1 - rules.penalty_percent / 100) ** total(hardness),
  };
};
