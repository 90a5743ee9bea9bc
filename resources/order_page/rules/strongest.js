// Searches for the strongest legal team in every formation.

/** @import { Lineup, Match, Player, Points, Row } from "../data.js" */
/** @import { Rules } from "./settings.js" */
import { byRow, FIELD_ROWS, POINTS, ROWS } from "../data.js";
import { sum, total } from "./arithmetic.js";
import { countsAsAway, effectiveLevel, isAvailable, mayPlay, talentPlaces } from "./levels.js";
import { cutToRatio } from "./rows.js";

/** @typedef {{ player: Player, row: Row }[]} Team */
/** @typedef {{ team: Team, counts: Points, outOfPosition: number, score: number }} Choice */

/** A sweeper counts twice, because he both prevents chances and stops shots. */
const WEIGHTS = { T: 1, A: 2, V: 1, M: 1, S: 1 };
/** A choice's key has one hexadecimal digit for each row's count, and above them the counts out of position and of talents. */
const DIGITS = byRow((row) => 16 ** ROWS.indexOf(row));

/** Such as `3-4-3`, or `A 3-3-3` with a sweeper. @type {(players: { row: Row }[]) => string} */
export const formationOf = (players) =>
  (players.some((each) => each.row === "A") ? "A " : "") +
  FIELD_ROWS.map((row) => players.filter((each) => each.row === row).length).join("-");

/**
 * Adds one player after another, and keeps the choice with the most levels for each count of players in the
 * rows and out of position. This is dynamic programming.
 * @type {(players: Player[], rules: Rules) => Choice[]}
 */
const bestChoices = (players, rules) => {
  /** @type {Map<number, Choice>} */
  const best = new Map([[0, { team: [], counts: POINTS, outOfPosition: 0, score: 0 }]]);
  for (const player of players) {
    const [before, isLimited] = [[...best], rules.talents_fielded > 0 && !player.age];
    for (const row of ROWS.filter((each) => mayPlay(player, each))) {
      const [gain, away] = [WEIGHTS[row] * effectiveLevel(player, row, rules), Number(countsAsAway(player, row))];
      const places = FIELD_ROWS.includes(row) ? rules.team_size : 1;
      for (const [key, { team, counts, outOfPosition, score }] of before) {
        const isFull = counts[row] >= places || (row !== "T" && team.length - counts.T >= rules.team_size - 1);
        const next = key + DIGITS[row] + (away + 16 * Number(isLimited)) * 16 * DIGITS.S;
        if (isLimited && talentPlaces(team.map((each) => each.player), rules) <= 0) continue;
        if (isFull || outOfPosition + away > rules.max_out_of_position || (best.get(next)?.score ?? -1) >= score + gain) continue;
        best.set(next, {
          team: [...team, { player, row }],
          counts: { ...counts, [row]: counts[row] + 1 },
          outOfPosition: outOfPosition + away,
          score: score + gain,
        });
      }
    }
  }
  return [...best.values()];
};

/** What decides between teams: the values after the ratio rule, then fewer out of position, then the weakest row. @type {(team: Team, rules: Rules) => number[]} */
const rankOf = (team, rules) => {
  const levels = { ...POINTS };
  for (const { player, row } of team) levels[row] += effectiveLevel(player, row, rules);
  const values = cutToRatio(levels, team.some(({ row }) => row === "A"), rules);
  const away = team.filter(({ player, row }) => countsAsAway(player, row)).length;
  return [total(byRow((row) => WEIGHTS[row] * values[row])), -away, Math.min(...FIELD_ROWS.map((row) => values[row]))];
};

/** Negative if the first rank is the better one. @type {(one: number[], other: number[]) => number} */
const byRank = (one, other) => other.map((each, place) => each - one[place]).find(Boolean) ?? 0;

/** The team with the most levels may lose some to the ratio rule. So players swap places while that helps. @type {(team: Team, players: Player[], rules: Rules) => Team} */
const improved = (team, players, rules) => {
  const rank = rankOf(team, rules);
  for (const { player: one } of team) {
    for (const other of players) {
      const swapped = team.map(({ player, row }) => ({ row, player: player === one ? other : player === other ? one : player }));
      if (!swapped.every(({ player, row }) => mayPlay(player, row))) continue;
      if (talentPlaces(swapped.map((each) => each.player), rules) < 0) continue;
      const tried = rankOf(swapped, rules);
      if (-tried[1] <= rules.max_out_of_position && byRank(tried, rank) < 0) return improved(swapped, players, rules);
    }
  }
  return team;
};

/** @type {<T>(items: T[], measure: (item: T) => number) => T[]} */
const withMost = (items, measure) => {
  const most = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === most);
};

/**
 * The best team found for each formation by its name, the strongest first. Only the fullest teams count, and
 * among them those with the fewest places missing in short rows.
 * @type {(match: Match, squad: Player[], rules: Rules) => Map<string, Lineup["players"]>}
 */
export const strongestTeams = (match, squad, rules) => {
  const players = squad.filter((player) => isAvailable(player, match));
  const fullest = withMost(bestChoices(players, rules), ({ team }) => team.length);
  const choices = withMost(fullest, ({ counts }) => sum(FIELD_ROWS.map((row) => Math.min(counts[row], rules.min_per_row))));
  // A map keeps the last of equal keys, so this leaves the choice with the most levels in each formation.
  choices.sort((one, other) => one.score - other.score || other.outOfPosition - one.outOfPosition);
  const starts = new Map(choices.map((choice) => [formationOf(choice.team), choice]));
  const teams = [...starts.values()].map(({ team, score }) => (rankOf(team, rules)[0] < score ? improved(team, players, rules) : team));
  teams.sort((one, other) => byRank(rankOf(one, rules), rankOf(other, rules)));
  return new Map(teams.map((team) => [formationOf(team), team.map(({ player, row }) => ({ row, id: player.id }))]));
};
