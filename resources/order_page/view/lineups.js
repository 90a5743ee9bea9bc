// The tab with the line-ups: the matches, the opponent, the pitch and the figures.

/** @import { Match, Standing } from "../data.js" */
/** @import { Finding } from "../order/findings.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { Child, View } from "./dom.js" */
import { conditionFindings } from "../order/conditions.js";
import { lineupFindings } from "../order/lineup_findings.js";
import { copied } from "../order/moves.js";
import { fielded } from "../rules/levels.js";
import { rowSteps } from "../rules/rows.js";
import { formationOf, strongestTeams } from "../rules/strongest.js";
import { _ } from "../words.js";
import { appearancesCard } from "./appearances.js";
import { matchConditionsCard, variantChoice } from "./conditions.js";
import { button, findingBadge, findingList, note, select } from "./controls.js";
import { h } from "./dom.js";
import { rowValuesCard } from "./figures.js";
import { guessCard } from "./guess.js";
import { bench, pickedBar, pitch } from "./pitch.js";
import { rolesCard } from "./roles.js";

/** The search for these is too slow to repeat at every tap. @type {WeakMap<Match, ReturnType<typeof strongestTeams>>} */
const teamsOfMatch = new WeakMap();

/** @type {(match: Match) => string} */
const groundText = ({ ground }) => (ground === "home" ? _("ground|Home") : ground === "away" ? _("ground|Away") : _("ground|Neutral"));

/** @type {(standing: Standing) => string} */
export const standingText = ({ division, rank, points }) =>
  [division, rank && _("Place {rank} with {points} points", { rank, points })].filter(Boolean).join(" · ");

/** @type {(outcome: string) => View} */
const outcomeMark = (outcome) => {
  const [look, letter] = { W: ["win", _("won|W")], D: ["draw", _("drawn|D")] }[outcome] ?? ["loss", _("lost|L")];
  return h("i.outcome", { class: look }, letter);
};

/** @type {(match: Match) => View} */
const opponent = (match) =>
  h(
    "details.opponent",
    {},
    h(
      "summary",
      {},
      h("span.who", {}, h("small", {}, `${match.occasion} · ${groundText(match)}`), h("b", {}, match.opponent), h("small", {}, standingText(match.standing))),
      h("span.form", { title: _("Form") }, [...match.standing.form].map(outcomeMark)),
    ),
    h("ul", {}, match.results.map(({ pairing, score, outcome }) => h("li", {}, outcomeMark(outcome), h("span", {}, pairing), h("b", {}, score)))),
    !match.results.length && note(_("No results yet this season.")),
  );

/** @type {(page: PageState) => View} */
const tools = (page) => {
  const { data, lineup, match, rules, view } = page;
  const teams = teamsOfMatch.get(match) ?? strongestTeams(match, data.squad, rules);
  teamsOfMatch.set(match, teams);
  const field = (/** @type {string} */ name) =>
    page.changeLineup((edited) => (edited.players = teams.get(name) ?? edited.players));
  const formation = formationOf(lineup.players);
  /** @type {[string, string][]} */
  const formations = [...new Set([formation, ...teams.keys()])].sort().map((name) => [name, name]);
  const copy = (/** @type {number} */ index) => () => {
    page.change(({ plans }) => (plans[index].lineup = copied(lineup, plans[index].lineup, data.matches[index])));
    page.show({ status: _("Copied to {match}.", { match: data.matches[index].heading }) });
  };
  return h(
    "div.tools",
    {},
    button("strongest", () => field([...teams.keys()][0]), {}, _("Strongest eleven")),
    select("formation", _("The strongest team in this formation"), formations, formation, field),
    data.matches.map(({ heading }, index) =>
      index !== view.match && button(`copy-${index}`, copy(index), { class: "quiet" }, _("Copy to {match}", { match: heading })),
    ),
  );
};

/** `findings` has a list for each match. @type {(page: PageState, findings: Finding[][]) => Child} */
export const lineupsTab = (page, findings) => {
  const { data, lineup, match, rules, view } = page;
  const team = fielded(lineup, data.squad, rules);
  const steps = rowSteps(team, lineup, match.allowance, rules);
  const { players, points } = lineupFindings(page, match, lineup);
  const variant = page.plan.variants[view.variant - 1];
  const conditions = variant ? conditionFindings(page, variant.condition, match.slot) : [];
  const matches = data.matches.map((each, index) =>
    button(
      `match-${index}`,
      () => page.show({ match: index, variant: 0 }),
      { "aria-pressed": index === view.match },
      h("b", {}, each.heading),
      h("small", {}, groundText(each)),
      findingBadge(findings[index]),
    ),
  );
  return [
    h("div.matches", { role: "group", "aria-label": _("Matches") }, matches),
    h(
      "div.columns",
      {},
      h("div", {}, opponent(match), h("div.ground", {}, h("div", {}, variantChoice(page)), pitch(page, steps), bench(page), pickedBar(page)), findingList([...players, ...conditions])),
      h("div", {}, tools(page), rowValuesCard(page, team, steps, points), guessCard(page, steps), rolesCard(page, team), matchConditionsCard(page), appearancesCard(page)),
    ),
  ];
};
