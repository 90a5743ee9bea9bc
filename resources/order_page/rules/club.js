// Training and money. The engine has the same in `club/training.py` and `club/money.py`.

/** @import { Player } from "../data.js" */
/** @import { Rules } from "./settings.js" */
import { USUAL } from "../data.js";
import { rounded } from "./arithmetic.js";
import { isFieldPlayer, isNewTalent } from "./levels.js";

/** What one level costs, in half WP. @type {(player: Player, rules: Rules) => number} */
export const levelCost = (player, rules) => {
  if (player.training_cost !== USUAL) return player.training_cost * (isFieldPlayer(player) ? 1 : 2);
  return 2 * (isFieldPlayer(player) ? rules.level_cost : rules.keeper_level_cost);
};

/** @type {(player: Player, rules: Rules) => number} */
export const trainingCeiling = (player, rules) => (player.ceiling === USUAL ? rules.training_ceiling : player.ceiling);

/** Whether clubs may buy in the round of this number. @type {(round: number, rules: Rules) => boolean} */
export const isTradingRound = (round, rules) => !rules.last_trading_round || round <= rules.last_trading_round;

/** The code of what keeps a player from gaining a level, or "". @type {(player: Player, thisRound: number, halfWp: number, rules: Rules) => string} */
export const obstacleToTraining = (player, thisRound, halfWp, rules) => {
  if (isNewTalent(player)) return "new-talent";
  if (player.frozen) return "frozen";
  if (player.level + thisRound >= trainingCeiling(player, rules)) return "ceiling";
  if (player.age > 0 && player.trained + thisRound >= rules.training_per_season) return "season-limit";
  if (thisRound >= rules.training_per_round) return "round-limit";
  return levelCost(player, rules) > Math.max(halfWp, 0) ? "too-dear" : "";
};

/**
 * Spends the WP on the players who are named, and the rest on the youngest, then the strongest.
 * @param {Player[]} squad
 * @param {number[]} named
 * @param {number} halfWp
 * @param {number[]} leaving  players who are trained only if they are named
 * @param {Rules} rules
 * @param {number} savedWp  the most WP that are kept instead
 */
export function train(squad, named, halfWp, leaving, rules, savedWp = 0) {
  /** One entry for each level that is gained. @type {Player[]} */
  const gains = [];
  let left = halfWp;
  const attempt = (/** @type {Player} */ player) => {
    const obstacle = obstacleToTraining(player, gains.filter((each) => each === player).length, left, rules);
    if (!obstacle) {
      gains.push(player);
      left -= levelCost(player, rules);
    }
    return obstacle;
  };
  /** Players whose training pays WP come first. @type {(one: Player, other: Player) => number} */
  const payingFirst = (one, other) => Number(levelCost(other, rules) < 0) - Number(levelCost(one, rules) < 0);
  const refused = named
    .flatMap((id) => squad.filter((player) => player.id === id))
    .sort(payingFirst)
    .map((player) => ({ player, obstacle: attempt(player) }))
    .filter(({ obstacle }) => obstacle);
  const [unspent, orderedGains] = [left, gains.length];
  left -= 2 * Math.min(Math.floor(Math.max(left, 0) / 2), savedWp);
  for (const player of [...squad].sort((one, other) => payingFirst(one, other) || one.age - other.age || other.level - one.level)) {
    while (!leaving.includes(player.id) && !attempt(player));
  }
  return { gains, refused, unspent, unordered: gains.slice(orderedGains), lapsed: Math.max(0, left - (left % 2)) };
}

/** @type {(player: Player, rules: Rules) => number} */
export const saleValue = (player, rules) => {
  const prices = [rules.price_nt, rules.price_i, rules.price_ii, rules.price_iii, rules.price_iv];
  const factor = isFieldPlayer(player) ? 1 : rules.keeper_price_factor;
  const value = player.level * (player.frozen ? rules.price_tt : (prices[player.age] ?? rules.price_older)) * factor;
  const percent = player.rows === "F" ? rules.rowless_price_percent : 100 + rules.qualification_price_percent * (player.rows.length - 1);
  return Math.max(0, rounded(value * percent, 100) - player.discipline * rules.discipline_price);
};

/** @type {(cash: number, price: number, rules: Rules) => boolean} */
export const canPay = (cash, price, rules) => price === 0 || cash - price >= -rules.debt_limit;

/** @type {(cash: number, rules: Rules) => number} */
export const interest = (cash, rules) =>
  cash >= 0 ? 0 : Math.min(Math.ceil((-cash * rules.interest_percent) / 100), rules.interest_limit);
