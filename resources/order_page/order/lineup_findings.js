// Says what is wrong or wasteful in a line-up.

/** @import { Lineup, Match } from "../data.js" */
/** @import { RowSteps } from "../rules/rows.js" */
/** @import { Rules } from "../rules/settings.js" */
/** @import { Finding } from "./findings.js" */
/** @import { PageState } from "./state.js" */
import { FIELD_ROWS, ROWS } from "../data.js";
import { total } from "../rules/arithmetic.js";
import { lineupFaults } from "../rules/legal.js";
import { fielded, isAvailable } from "../rules/levels.js";
import { ratioOf, rowSteps } from "../rules/rows.js";
import { _, nameList, plural, program } from "../words.js";
import { fault, hint } from "./findings.js";
import { rowOf } from "./moves.js";

/** @type {(page: PageState, match: Match, lineup: Lineup) => Generator<Finding>} */
function* playerFindings({ data, rules }, match, lineup) {
  const faults = lineupFaults(lineup, match, data.squad, rules);
  if (faults.emptyGoal) {
    yield faults.keeperOnBench ? fault(_("Nobody is in goal.")) : hint(_("No keeper is available: the goal stays empty."));
  }
  if (faults.freePlaces) yield fault(plural("{n} place is still free.", "{n} places are still free.", faults.freePlaces));
  for (const row of faults.shortRows) {
    const values = { row: program.rows[row], n: rules.min_per_row };
    yield fault(_("{row}: too few players. With fewer than {n}, the lot moves somebody there.", values));
  }
  if (faults.tooManyOutOfPosition) {
    const values = { n: faults.outOfPosition.length, most: rules.max_out_of_position };
    yield fault(_("Out of position: {n}, but the limit is {most}. The others are sent back to their own rows.", values));
  }
  if (faults.talentLimitReached) yield hint(_("No further talent may play: the limit is {most}.", { most: rules.talents_fielded }));
  const back = data.squad.filter(
    (player) => (player.banned || player.injured) && isAvailable(player, match) && !rowOf(lineup, player.id),
  );
  if (back.length) yield hint(_("Can play again in this match, but on the bench: {players}.", { players: nameList(back) }));
  for (const { name } of data.squad.filter((player) => player.hoeness && lineup.specialists.includes(player.id))) {
    yield hint(_("{player} takes free kicks, but no penalties.", { player: name }));
  }
}

/** @type {(steps: RowSteps, rules: Rules) => Generator<Finding>} */
function* levelFindings({ levels, cut, hasSweeper }, rules) {
  const hasEmptyRow = FIELD_ROWS.some((row) => !levels[row]);
  for (const row of FIELD_ROWS) {
    const words = { row: program.rows[row], ratio: ratioOf(row, hasSweeper, rules), n: levels[row] - cut[row] };
    if (!levels[row]) yield fault(_("{row}: the levels add up to 0, which cuts the other field rows to 0 as well.", words));
    else if (words.n && !hasEmptyRow) {
      yield hint(_("{row}: the {ratio}:1 rule cuts {n} from the levels. Move a player to the weakest row.", words));
    }
  }
}

/** @type {(steps: RowSteps, match: Match, lineup: Lineup, rules: Rules) => Generator<Finding>} */
function* pointFindings({ cut, raised, values, hasSweeper }, match, lineup, rules) {
  const amount = match.allowance - total(lineup.home);
  if (amount && !rules.spread_unspent_home) yield hint(_("Unspent home advantage of {amount} lapses.", { amount }));
  for (const row of FIELD_ROWS) {
    const words = { row: program.rows[row], ratio: ratioOf(row, hasSweeper, rules), n: raised[row] - values[row] };
    if (words.n) yield hint(_("{row}: the {ratio}:1 rule cuts {n} from the bonuses. They would count in another row.", words));
  }
  for (const row of ROWS.filter((each) => !FIELD_ROWS.includes(each))) {
    const cost = rules.hardness_per_back_level;
    const n = lineup.hardness[row] - (raised[row] - cut[row]) * cost;
    const words = { row: program.rows[row], n, cost, cap: rules.back_row_cap };
    if (n > 0) yield hint(_("{row}: hardness of {n} only adds risk. Here +1 takes {cost} points, up to a value of {cap}.", words));
  }
}

/** The findings about the players, and those about hardness and home advantage. @type {(page: PageState, match: Match, lineup: Lineup) => { players: Finding[], points: Finding[] }} */
export const lineupFindings = (page, match, lineup) => {
  const { data, rules } = page;
  const steps = rowSteps(fielded(lineup, data.squad, rules), lineup, match.allowance, rules);
  return {
    players: [...playerFindings(page, match, lineup), ...levelFindings(steps, rules)],
    points: [...pointFindings(steps, match, lineup, rules)],
  };
};
