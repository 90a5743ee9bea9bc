// The row values step by step, with the hardness and home advantage that go into them, and what hardness risks.

/** @import { Row } from "../data.js" */
/** @import { Finding } from "../order/findings.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { Fielded } from "../rules/levels.js" */
/** @import { RowSteps } from "../rules/rows.js" */
/** @import { Child, View } from "./dom.js" */
import { FIELD_ROWS, ROWS } from "../data.js";
import { motivationAllowed } from "../order/club_life.js";
import { total } from "../rules/arithmetic.js";
import { countsAsAway } from "../rules/levels.js";
import { hardnessRisks } from "../rules/risks.js";
import { ratioOf } from "../rules/rows.js";
import { _, nameList, number, percent, program } from "../words.js";
import { card, figure, findingList, note, stepper } from "./controls.js";
import { h } from "./dom.js";

/** The sum that leads to a row's value, such as `27 −3 (3:1) +2`. @type {(page: PageState, steps: RowSteps, row: Row) => Child} */
const calculation = ({ rules }, { levels, cut, raised, values, hasSweeper }, row) => {
  const cutBy = (/** @type {number} */ n) => n > 0 && h("em", {}, ` −${n}\u00a0(${ratioOf(row, hasSweeper, rules)}:1)`);
  const bonus = raised[row] - cut[row];
  if (!bonus && values[row] === levels[row]) return "";
  return [levels[row], cutBy(levels[row] - cut[row]), bonus > 0 && ` +${bonus}`, cutBy(raised[row] - values[row])];
};

/** @type {(page: PageState, team: Fielded[]) => Child} */
const risks = ({ lineup, match, rules }, team) => {
  const { yellows, red, penalty } = hardnessRisks(team, lineup.hardness, match.kind, rules);
  const untilBan = (/** @type {number} */ points) => rules.ban_threshold - (points % rules.ban_threshold);
  const counter = match.kind.startsWith("cup") ? "yellows_cup" : "yellows_league";
  const nearBan = team
    .map((each) => each.player)
    .filter((each) =>
      rules.yellow_bans.length ? rules.yellow_bans.includes(each[counter] + 1) : untilBan(each.discipline) <= rules.yellow_points,
    );
  return [
    h(
      "dl.tiles",
      {},
      rules.cards === "automatic" && [
        figure(_("Yellow cards to expect"), number(yellows), { class: "yellow" }),
        figure(_("Risk of a red card"), percent(red), { class: "red" }),
      ],
      figure(_("Risk of a penalty"), percent(penalty)),
    ),
    yellows > 0 && nearBan.length > 0 && note(_("One yellow card away from a ban: {players}.", { players: nameList(nearBan) })),
  ];
};

/** @type {(page: PageState, team: Fielded[], steps: RowSteps, findings: Finding[]) => View} */
export const rowValuesCard = (page, team, steps, findings) => {
  const { lineup, match, rules } = page;
  /** @type {{ field: "home" | "hardness" | "motivation", title: string, rows: Row[], most: number }[]} */
  const offered = [
    { field: "home", title: _("Home advantage"), rows: FIELD_ROWS, most: match.allowance },
    { field: "hardness", title: _("Hardness"), rows: [...FIELD_ROWS, ...team.map((each) => each.row)], most: rules.max_hardness },
    { field: "motivation", title: _("Motivation"), rows: FIELD_ROWS, most: Math.max(motivationAllowed(page), total(lineup.motivation)) },
  ];
  const columns = offered.filter(({ most }) => most).map((each) => ({ ...each, left: each.most - total(lineup[each.field]) }));
  const head = columns.map(({ title, left }) => h("th", { scope: "col" }, title, h("small", {}, _("{n} left", { n: left }))));
  const lines = [...ROWS].reverse().map((row) => {
    const steppers = columns.map(({ field, title, rows, left }) => {
      const set = (/** @type {number} */ points) => page.changeLineup((edited) => (edited[field][row] = points));
      const label = `${title}, ${program.rows[row]}`;
      return h("td", {}, rows.includes(row) && stepper(`${field}-${row}`, label, lineup[field][row], left > 0, set));
    });
    const name = h("th", { scope: "row" }, program.rows[row], h("small", {}, calculation(page, steps, row)));
    return h("tr", {}, name, steppers, h("td.result", { "data-value": row }, steps.values[row]));
  });
  const away = team.filter(({ player, row }) => countsAsAway(player, row)).length;
  return card(
    _("Row values"),
    _("Out of position: {n} of {most}", { n: away, most: rules.max_out_of_position }),
    {},
    h("table.rows", { class: columns.length > 2 && "tight" }, h("thead", {}, h("tr", {}, h("td"), head, h("td"))), h("tbody", {}, lines)),
    findingList(findings),
    risks(page, team),
    match.kind.startsWith("cup") &&
      rules.cup_factor_percent > 0 &&
      note(_("In the cup, the dice change the row values by up to {n}% either way.", { n: rules.cup_factor_percent })),
  );
};
