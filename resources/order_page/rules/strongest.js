// Finds the strongest legal team in every formation.

/** @import { Lineup, Match, Player, Points } from "../data.js" */
/** @import { Rules } from "./settings.js" */
import { FIELD_ROWS, POINTS, ROWS } from "../data.js";
import { sum, total } from "./arithmetic.js";
import { effectiveLevel, isAvailable, isInPosition, mayPlay } from "./levels.js";
import { hasRoom } from "./legal.js";
import { cutToRatio } from "./rows.js";

/** @typedef {{ players: Lineup["players"], counts: Points, levels: Points, outOfPosition: number }} Choice */

/** A sweeper counts twice, because he both prevents chances and stops shots. @type {(values: Points) => number} */
const worth = (values) => total(values) + values.A;

/** Such as `3-4-3`, or `A 3-3-3` with a sweeper. @type {(players: Lineup["players"]) => string} */
export const formationOf = (players) =>
  (players.some((each) => each.row === "A") ? "A " : "") +
  FIELD_ROWS.map((row) => players.filter((each) => each.row === row).length).join("-");

/**
 * Adds one player after another, and keeps the best choice for each count of players in the rows and out of
 * position. This is dynamic programming.
 * @type {(players: Player[], rules: Rules) => Choice[]}
 */
const bestChoices = (players, rules) => {
  /** @type {Map<string, Choice>} */
  const best = new Map([["", { players: [], counts: POINTS, levels: POINTS, outOfPosition: 0 }]]);
  for (const player of players) {
    for (const choice of [...best.values()]) {
      for (const row of ROWS.filter((each) => mayPlay(player, each) && hasRoom(choice.players, each, rules))) {
        const outOfPosition = choice.outOfPosition + Number(!isInPosition(player, row));
        const counts = { ...choice.counts, [row]: choice.counts[row] + 1 };
        const levels = { ...choice.levels, [row]: choice.levels[row] + effectiveLevel(player, row, rules) };
        const key = `${Object.values(counts)},${outOfPosition}`;
        const known = best.get(key);
        if (outOfPosition <= rules.max_out_of_position && (!known || worth(known.levels) < worth(levels))) {
          best.set(key, { players: [...choice.players, { row, id: player.id }], counts, levels, outOfPosition });
        }
      }
    }
  }
  return [...best.values()];
};

/**
 * The best team of each formation by its name, the strongest first. Only the fullest teams count, and among
 * them those with the fewest places missing in short rows.
 * @type {(match: Match, squad: Player[], rules: Rules) => Map<string, Lineup["players"]>}
 */
export const strongestTeams = (match, squad, rules) => {
  const ranked = bestChoices(squad.filter((player) => isAvailable(player, match)), rules).map((choice) => {
    const values = cutToRatio(choice.levels, choice.counts.A > 0, rules);
    const missing = sum(FIELD_ROWS.map((row) => Math.max(0, rules.min_per_row - choice.counts[row])));
    const weakest = Math.min(...FIELD_ROWS.map((row) => values[row]));
    return { choice, rank: [choice.players.length, -missing, worth(values), -choice.outOfPosition, weakest] };
  });
  ranked.sort((one, other) => other.rank.map((each, place) => each - one.rank[place]).find(Boolean) ?? 0);
  const [size, missing] = ranked[0].rank;
  const teams = new Map();
  for (const { choice, rank } of ranked) {
    const name = rank[0] === size && rank[1] === missing && formationOf(choice.players);
    if (name && !teams.has(name)) teams.set(name, choice.players);
  }
  return teams;
};
