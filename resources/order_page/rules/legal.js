// What makes a line-up legal. The engine repairs the same faults in `match/selection.py` and `match/points.py`.

/** @import { Lineup, Match, Player, Points, Row } from "../data.js" */
/** @import { Rules } from "./settings.js" */
import { byRow, FIELD_ROWS, ROWS } from "../data.js";
import { countsAsAway, fielded, isAvailable, mayPlay, talentPlaces } from "./levels.js";

/** Whether one more player fits into a row. @type {(players: Lineup["players"], row: Row, rules: Rules) => boolean} */
export const hasRoom = (players, row, rules) =>
  (FIELD_ROWS.includes(row) || players.every((each) => each.row !== row)) &&
  (row === "T" || players.filter((each) => each.row !== "T").length < rules.team_size - 1);

/** Keeps the points in these rows, and cuts from S first. @type {(points: Points, rows: Row[], most: number) => Points} */
const limited = (points, rows, most) => {
  let left = most;
  return byRow((row) => {
    const kept = rows.includes(row) ? Math.max(0, Math.min(Math.floor(points[row]), left)) : 0;
    left -= kept;
    return kept;
  });
};

/**
 * A line-up without the players and points that would be struck from it in this match. Every change on the
 * page passes through here, so an order never holds them.
 * @type {(lineup: Lineup, match: Match, squad: Player[], rules: Rules) => Lineup}
 */
export const fitted = (lineup, match, squad, rules) => {
  /** @type {Lineup["players"]} */
  const players = [];
  const plays = (/** @type {number} */ id) => players.some((each) => each.id === id);
  for (const { player, row } of fielded(lineup, squad, rules)) {
    const isAllowed = ROWS.includes(row) && isAvailable(player, match) && mayPlay(player, row);
    const isWithinLimit = player.age > 0 || talentPlaces(squad.filter(({ id }) => plays(id)), rules) > 0;
    if (isAllowed && isWithinLimit && !plays(player.id) && hasRoom(players, row, rules)) players.push({ row, id: player.id });
  }
  return {
    players,
    hardness: limited(lineup.hardness, [...FIELD_ROWS, ...players.map((each) => each.row)], rules.max_hardness),
    home: limited(lineup.home, FIELD_ROWS, match.allowance),
    motivation: limited(lineup.motivation, FIELD_ROWS, match.motivation),
    captain: plays(lineup.captain) ? lineup.captain : 0,
    specialists: [...new Set(lineup.specialists)].filter(plays).slice(0, rules.specialists),
    doped: rules.doping === "off" ? [] : [...new Set(lineup.doped)].filter(plays),
  };
};

/**
 * The faults that a fitted line-up can still have, since a manager passes through them while he works.
 * @param {Lineup} lineup
 * @param {Match} match
 * @param {Player[]} squad
 * @param {Rules} rules
 */
export function lineupFaults(lineup, match, squad, rules) {
  const team = fielded(lineup, squad, rules);
  const bench = squad.filter((player) => isAvailable(player, match) && team.every((each) => each.player !== player));
  const count = (/** @type {Row} */ row) => team.filter((each) => each.row === row).length;
  const canCome = bench.filter((player) =>
    ROWS.some((row) => row !== "T" && mayPlay(player, row) && hasRoom(lineup.players, row, rules)),
  );
  const outOfPosition = team.filter(({ player, row }) => countsAsAway(player, row));
  const places = talentPlaces(team.map((each) => each.player), rules);
  const keepers = bench.filter((player) => mayPlay(player, "T") && (player.age > 0 || places > 0));
  const comesIntoGoal = count("T") ? [] : keepers.sort((one, other) => other.level - one.level).slice(0, 1);
  const talents = canCome.filter((player) => !player.age).length;
  const talentsLeftOut = Math.max(0, talents - places + comesIntoGoal.filter((keeper) => !keeper.age).length);
  return {
    talentLimitReached: places <= 0 && bench.some((player) => !player.age),
    emptyGoal: !count("T"),
    keeperOnBench: keepers.length > 0,
    freePlaces: Math.min(canCome.length - talentsLeftOut, rules.team_size - 1 - team.length + count("T")),
    shortRows: FIELD_ROWS.filter((row) => count(row) < rules.min_per_row),
    outOfPosition,
    tooManyOutOfPosition: outOfPosition.length > rules.max_out_of_position,
  };
}
