// Who may play where, and what his level counts there. The engine has the same in `match/levels.py`.

/** @import { Lineup, Match, Player, Row } from "../data.js" */
/** @import { Rules } from "./settings.js" */
/** @typedef {{ player: Player, row: Row, level: number }} Fielded */

/** @type {(player: Player) => boolean} */
export const isNewTalent = (player) => player.age === 0 && player.level === 0 && !player.frozen;

/** @type {(player: Player) => boolean} */
export const isFieldPlayer = (player) => player.rows !== "T" && player.rows !== "A";

/** @type {(player: Player, match: Match) => boolean} */
export const isAvailable = (player, match) =>
  !player.frozen && !player.sold_early && Math.max(player.banned, player.injured) <= match.served;

/** @type {(player: Player, row: Row) => boolean} */
export const isInPosition = (player, row) => player.rows.includes(row) || (row === "V" && player.rows === "A");

/** A player with no row is equally at home in V, M and S. @type {(player: Player) => string} */
export const homeRows = (player) => (player.rows === "F" ? "VMS" : player.rows);

/** Whether he counts towards the limit of players out of position. @type {(player: Player, row: Row) => boolean} */
export const countsAsAway = (player, row) => !isInPosition(player, row) && !homeRows(player).includes(row);

/** How many more players of age nT may join these in a team. @type {(team: Player[], rules: Rules) => number} */
export const talentPlaces = (team, rules) => (rules.talents_fielded || Infinity) - team.filter((each) => !each.age).length;

/** @type {(player: Player, row: Row) => boolean} */
export const mayPlay = (player, row) =>
  homeRows(player).includes(row) || !(row === "T" || player.rows === "T" || isNewTalent(player));

/** @type {(player: Player, row: Row, rules: Rules) => number} */
export const effectiveLevel = (player, row, rules) => {
  if (!mayPlay(player, row)) return 0;
  if (isInPosition(player, row)) return player.level;
  if (row === "A") return Math.floor(player.level / rules.makeshift_sweeper_divisor);
  return Math.max(0, player.level - rules.out_of_position_loss);
};

/** @type {(lineup: Lineup, squad: Player[], rules: Rules) => Fielded[]} */
export const fielded = (lineup, squad, rules) =>
  lineup.players.flatMap(({ row, id }) => {
    const player = squad.find((each) => each.id === id);
    return player ? [{ player, row, level: effectiveLevel(player, row, rules) }] : [];
  });
