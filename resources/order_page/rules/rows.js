// The row values at kick-off. The engine has the same in `match/rows.py` and `match/points.py`.

/** @import { Lineup, Points, Row } from "../data.js" */
/** @import { Fielded } from "./levels.js" */
/** @import { Rules } from "./settings.js" */
import { byRow, FIELD_ROWS } from "../data.js";
import { rounded, sum, total } from "./arithmetic.js";

/**
 * @typedef {object} RowSteps
 * @property {Points} levels  the sums of the effective levels
 * @property {Points} cut  after the ratio rule
 * @property {Points} raised  with home advantage, hardness and other bonuses
 * @property {Points} values  after the ratio rule again
 * @property {boolean} hasSweeper
 */

/** @type {(row: Row, hasSweeper: boolean, rules: Rules) => number} */
export const ratioOf = (row, hasSweeper, rules) =>
  row === "V" && !hasSweeper ? rules.defence_ratio_without_sweeper : rules.row_ratio;

/** @type {(values: Points, hasSweeper: boolean, rules: Rules) => Points} */
export const cutToRatio = (values, hasSweeper, rules) =>
  byRow((row) => {
    if (!FIELD_ROWS.includes(row)) return values[row];
    const weaker = Math.min(...FIELD_ROWS.filter((other) => other !== row).map((other) => values[other]));
    return Math.min(values[row], ratioOf(row, hasSweeper, rules) * weaker);
  });

/** Shares points among V, M and S. A remainder goes to V first, then to M. @type {(points: number) => Points} */
export const spreadEvenly = (points) =>
  byRow((row) => (FIELD_ROWS.includes(row) ? Math.floor((points + 2 - FIELD_ROWS.indexOf(row)) / 3) : 0));

/** @type {(team: Fielded[], lineup: Lineup, allowance: number, rules: Rules) => RowSteps} */
export const rowSteps = (team, lineup, allowance, rules) => {
  const inRow = (/** @type {Row} */ row) => team.filter((each) => each.row === row);
  const hasSweeper = inRow("A").length > 0;
  const levels = byRow((row) => sum(inRow(row).map((each) => each.level)));
  const cut = cutToRatio(levels, hasSweeper, rules);
  const spread = spreadEvenly(rules.spread_unspent_home ? allowance - total(lineup.home) : 0);
  const raised = byRow((row) => {
    const bonus = rules.doping_bonus * inRow(row).filter((each) => lineup.doped.includes(each.player.id)).length;
    if (FIELD_ROWS.includes(row)) return cut[row] + lineup.home[row] + spread[row] + lineup.hardness[row] + lineup.motivation[row] + bonus;
    const gain = Math.floor(lineup.hardness[row] / rules.hardness_per_back_level) + bonus;
    return Math.min(cut[row] + gain, Math.max(cut[row], rules.back_row_cap));
  });
  return { levels, cut, raised, values: cutToRatio(raised, hasSweeper, rules), hasSweeper };
};

/** What a row is worth on average in a team of these values. @type {(values: Points) => number} */
export const averageFieldRow = (values) => rounded(sum(FIELD_ROWS.map((row) => values[row])), FIELD_ROWS.length);
