// The chances that two sides get from their row values, and the odds that follow from them in 90 minutes
// without cards. The engine has the same in `match/chances.py`, `match/shots.py` and `odds/exact.py`.

/** @import { Points } from "../data.js" */
/** @import { Rules } from "./settings.js" */
import { rounded, sum, total } from "./arithmetic.js";

/** @typedef {{ values: Points, hardness: number }} Side */

/** @type {(own: Points, opposing: Points, rules: Rules) => Points} */
export const countChances = (own, opposing, rules) => {
  /** @type {(lead: number, divisor: number) => number} */
  const fromLead = (lead, divisor) =>
    Math.max(0, rules.chances_round_down ? Math.floor(lead / divisor) : rounded(lead, divisor));
  return {
    T: 0,
    A: 0,
    V: fromLead(own.V - opposing.S, rules.defence_divisor),
    M: fromLead(own.M - opposing.M, rules.midfield_divisor),
    S: Math.max(0, own.S - opposing.V - opposing.A),
  };
};

/** Whether a die gives one of the sides a chance. @type {(own: Points, opposing: Points, rules: Rules) => boolean} */
export const hasTossedChance = (own, opposing, rules) => rules.level_midfield_chance && own.M === opposing.M;

/** The probability that a die rolls above a value. @type {(sides: number, value: number) => number} */
const passes = (sides, value) => Math.max(0, sides - value) / sides;

/** The probabilities that a chance and that a penalty roll end in a goal. @type {(defence: Side, rules: Rules) => number[]} */
const goalRates = ({ values, hardness }, rules) => {
  const keeper = values.T + rules.keeper_bonus;
  /** @type {(miss: number, keeperDie: number) => number} */
  const shot = (miss, keeperDie) => passes(100, miss) * passes(keeperDie, keeper);
  const corner = passes(rules.corner_sweeper_die, values.A) * shot(rules.corner_miss_percent, rules.corner_keeper_die);
  const ranges = [
    shot(rules.free_kick_miss_short, rules.free_kick_keeper_short),
    shot(rules.free_kick_miss_medium, rules.free_kick_keeper_medium),
    shot(rules.free_kick_miss_long, rules.free_kick_keeper_long),
  ];
  const freeKick = (passes(rules.free_kick_wall_die, values.A) * sum(ranges)) / ranges.length;
  const onside = passes(100, rules.offside_percent);
  const open = passes(rules.open_sweeper_die, values.A) * shot(rules.open_miss_percent, rules.open_keeper_die) * onside;
  const corners = rules.corner_percent;
  const freeKicks = Math.min(100 - corners, rules.free_kick_percent + rules.free_kick_per_hardness * hardness);
  return [
    (corners * corner + freeKicks * freeKick + (100 - corners - freeKicks) * open) / 100,
    (rules.penalty_percent / 100) * shot(rules.penalty_miss_percent, rules.penalty_keeper_die),
  ];
};

/** The probability of each number of goals. @type {(chances: number, defence: Side, rules: Rules) => number[]} */
const goalOdds = (chances, defence, rules) => {
  const [perChance, perPenaltyRoll] = goalRates(defence, rules);
  let odds = [1];
  for (let attempt = 0; attempt < chances + defence.hardness; attempt++) {
    const rate = attempt < chances ? perChance : perPenaltyRoll;
    odds = [...odds, 0].map((p, goals, before) => p * (1 - rate) + (goals ? before[goals - 1] * rate : 0));
  }
  return odds;
};

/** @type {(own: Side, opposing: Side, rules: Rules) => Record<"win" | "draw" | "loss" | "scored" | "conceded", number>} */
export const matchOdds = (own, opposing, rules) => {
  const odds = { win: 0, draw: 0, loss: 0, scored: 0, conceded: 0 };
  const tosses = hasTossedChance(own.values, opposing.values, rules) ? [[1, 0], [0, 1]] : [[0, 0]];
  for (const [ours, theirs] of tosses) {
    const scoring = goalOdds(total(countChances(own.values, opposing.values, rules)) + ours, opposing, rules);
    const conceding = goalOdds(total(countChances(opposing.values, own.values, rules)) + theirs, own, rules);
    scoring.forEach((first, scored) => {
      conceding.forEach((second, conceded) => {
        const p = (first * second) / tosses.length;
        odds[scored > conceded ? "win" : scored < conceded ? "loss" : "draw"] += p;
        odds.scored += p * scored;
        odds.conceded += p * conceded;
      });
    });
  }
  return odds;
};
