// The changes that a manager makes to a line-up.

/** @import { Lineup, Match, Player, Row } from "../data.js" */
/** @import { Rules } from "../rules/settings.js" */
import { FIELD_ROWS } from "../data.js";
import { total } from "../rules/arithmetic.js";
import { hasRoom } from "../rules/legal.js";
import { mayPlay } from "../rules/levels.js";
import { spreadEvenly } from "../rules/rows.js";

/** A player's row, or undefined on the bench. @type {(lineup: Lineup, id: number) => Row | undefined} */
export const rowOf = (lineup, id) => lineup.players.find((each) => each.id === id)?.row;

/** The other players, without the one who must make way in T or A. @type {(lineup: Lineup, id: number, row?: Row) => Lineup["players"]} */
const staying = (lineup, id, row) =>
  lineup.players.filter((each) => each.id !== id && (each.row !== row || FIELD_ROWS.includes(each.row)));

/** @type {(lineup: Lineup, player: Player, row: Row, rules: Rules) => boolean} */
export const canMove = (lineup, player, row, rules) =>
  mayPlay(player, row) && rowOf(lineup, player.id) !== row && hasRoom(staying(lineup, player.id, row), row, rules);

/** Moves a player to a row, or without one to the bench. @type {(lineup: Lineup, id: number, row?: Row) => void} */
export const move = (lineup, id, row) => {
  lineup.players = [...staying(lineup, id, row), ...(row ? [{ row, id }] : [])];
};

/** @type {(lineup: Lineup, one: Player, other: Player) => boolean} */
export const canSwap = (lineup, one, other) => {
  const [here, there] = [rowOf(lineup, one.id), rowOf(lineup, other.id)];
  return here !== there && (!there || mayPlay(one, there)) && (!here || mayPlay(other, here));
};

/** @type {(lineup: Lineup, one: number, other: number) => void} */
export const swap = (lineup, one, other) => {
  for (const each of lineup.players) each.id = each.id === one ? other : each.id === other ? one : each.id;
};

/** Adds an id to a list, or takes it out. @type {<T>(ids: T[], id: T) => T[]} */
export const toggled = (ids, id) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

/**
 * A line-up for another match. Doping and motivation are meant for one match only. The match keeps its own home advantage,
 * unless the copy spends exactly what it allows.
 * @type {(source: Lineup, replaced: Lineup, match: Match) => Lineup}
 */
export const copied = (source, replaced, match) => ({
  ...structuredClone(source),
  home: [source.home, replaced.home].find((home) => total(home) === match.allowance) ?? spreadEvenly(match.allowance),
  doped: [],
  motivation: replaced.motivation,
});
