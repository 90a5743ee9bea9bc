// What hardness risks in 90 minutes. The engine has the same in `match/cards.py`.

/** @import { Points, Row } from "../data.js" */
/** @import { Fielded } from "./levels.js" */
/** @import { Rules } from "./settings.js" */
import { rounded, sum, total } from "./arithmetic.js";

const CARD_DIE = 10_000;

/** @type {(row: Row, hardness: Points, rules: Rules) => number} */
const cardWeight = (row, hardness, rules) => {
  if (hardness[row]) return rules.card_weight_hard;
  return row === "T" ? rules.card_weight_keeper : rules.card_weight_other;
};

/** Players of one weight in the draw for a caution. @typedef {{ weight: number, clean: number, booked: number }} Group */

/** The yellow cards to expect from so many further cautions, and the probability that one sends a player off. @type {(groups: Group[], cautions: number) => { yellows: number, red: number }} */
const afterCautions = (groups, cautions) => {
  const all = sum(groups.map(({ weight, clean, booked }) => weight * (clean + booked)));
  if (!cautions || !all) return { yellows: sum(groups.map((group) => group.booked)), red: 0 };
  const expected = { yellows: 0, red: 0 };
  for (const [place, { weight, clean, booked }] of groups.entries()) {
    for (const isSecond of [false, true]) {
      const share = (weight * (isSecond ? booked : clean)) / all;
      if (!share) continue;
      const group = isSecond ? { weight, clean, booked: booked - 1 } : { weight, clean: clean - 1, booked: booked + 1 };
      const { yellows, red } = afterCautions(groups.with(place, group), cautions - 1);
      expected.yellows += share * yellows;
      expected.red += share * (isSecond ? 1 : red);
    }
  }
  return expected;
};

/** The same where cards come from the matrix. @type {(team: Fielded[], hardness: Points, kind: string, rules: Rules) => { yellows: number, red: number }} */
const matrixRisks = (team, hardness, kind, rules) => {
  const weights = team.map(({ row }) => cardWeight(row, hardness, rules));
  const groups = [...new Set(weights)].map((weight) => ({ weight, clean: weights.filter((each) => each === weight).length, booked: 0 }));
  const column = total(hardness) * (kind === "charity" ? rules.charity_card_factor : 1);
  const percents = rules.card_matrix[Math.min(column, rules.card_matrix.length - 1)];
  const cases = percents.map((percent, cautions) => afterCautions(groups, percent && cautions));
  const mean = (/** @type {"yellows" | "red"} */ card) => sum(cases.map((each, n) => each[card] * percents[n])) / 100;
  return { yellows: mean("yellows"), red: mean("red") };
};

/** One player's probability of each card. @type {(row: Row, hardness: Points, kind: string, rules: Rules) => { red: number, yellow: number }} */
const cardRisk = (row, hardness, kind, rules) => {
  const risk = total(hardness) * cardWeight(row, hardness, rules) * (kind === "charity" ? rules.charity_card_factor : 1);
  const upTo = (/** @type {number} */ rate) => Math.min(rounded(rate * risk, 100), CARD_DIE) / CARD_DIE;
  return { red: upTo(rules.red_rate), yellow: upTo(rules.red_rate + rules.yellow_rate) - upTo(rules.red_rate) };
};

/**
 * The yellow cards to expect, and the probabilities of at least one red card and of at least one penalty.
 * @type {(team: Fielded[], hardness: Points, kind: string, rules: Rules) => { yellows: number, red: number, penalty: number }}
 */
export const hardnessRisks = (team, hardness, kind, rules) => {
  const penalty = 1 - (1 - rules.penalty_percent / 100) ** total(hardness);
  if (rules.cards === "automatic" && rules.cards_from_matrix) return { ...matrixRisks(team, hardness, kind, rules), penalty };
  const risks = rules.cards === "automatic" ? team.map(({ row }) => cardRisk(row, hardness, kind, rules)) : [];
  return {
    yellows: sum(risks.map((risk) => risk.yellow)),
    red: 1 - risks.reduce((none, risk) => none * (1 - risk.red), 1),
    penalty,
  };
};
