// Tries the line-up against row values that the manager guesses. The page knows nothing of the real ones.

/** @import { Plan } from "../order/draft.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { RowSteps } from "../rules/rows.js" */
/** @import { View } from "./dom.js" */
import { byRow, FIELD_ROWS, ROWS } from "../data.js";
import { total } from "../rules/arithmetic.js";
import { countChances, hasTossedChance, matchOdds } from "../rules/chances.js";
import { fielded } from "../rules/levels.js";
import { averageFieldRow, rowSteps } from "../rules/rows.js";
import { _, number, percent, program } from "../words.js";
import { card, figure, note, numberField } from "./controls.js";
import { h } from "./dom.js";

/** The manager's guess, or until he makes one, an even team as strong as his own was. @type {(page: PageState) => Plan["guess"]} */
const currentGuess = ({ data, draft, match, rules, view }) => {
  const { guess } = draft.plans[view.match];
  const { levels } = rowSteps(fielded(match.lineup, data.squad, rules), match.lineup, match.allowance, rules);
  const values = byRow((row) => (FIELD_ROWS.includes(row) ? averageFieldRow(levels) : levels[row]));
  return guess.isMade ? guess : { isMade: true, values, hardness: 0 };
};

/** @type {(page: PageState, steps: RowSteps) => View} */
export const guessCard = (page, { values }) => {
  const { rules, view } = page;
  const guess = currentGuess(page);
  /** @type {(key: string, title: string, label: string, value: number, changed: (value: number) => object) => View} */
  const field = (key, title, label, value, changed) => {
    const set = (typed = 0) => page.change((draft) => (draft.plans[view.match].guess = { ...guess, ...changed(typed) }), key);
    return h("label", {}, title, numberField(key, label, value, 2, set));
  };
  const fields = ROWS.map((row) =>
    field(`guess-${row}`, row, program.rows[row], guess.values[row], (n) => ({ values: { ...guess.values, [row]: n } })),
  );
  const sides = [
    { name: page.data.club, chances: countChances(values, guess.values, rules) },
    { name: page.match.opponent, chances: countChances(guess.values, values, rules) },
  ];
  const odds = matchOdds({ values, hardness: total(page.lineup.hardness) }, guess, rules);
  /** @type {["win" | "draw" | "loss", string][]} */
  const outcomes = [["win", _("odds|Win")], ["draw", _("odds|Draw")], ["loss", _("odds|Defeat")]];
  const titles = [...FIELD_ROWS, _("page|Chances"), _("Ø goals")];
  return card(
    _("Try it against your guess"),
    "",
    {},
    note(_("Which row values do you expect from {club}?", { club: page.match.opponent })),
    h("div.guess", {}, fields, field("guess-hardness", _("Hardness"), _("Hardness"), guess.hardness, (n) => ({ hardness: n }))),
    h(
      "table.chances",
      {},
      h("thead", {}, h("tr", {}, h("td"), titles.map((title) => h("th", { scope: "col" }, title)))),
      h(
        "tbody",
        {},
        sides.map(({ name, chances }, side) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, name),
            FIELD_ROWS.map((row) => h("td", {}, chances[row] || "·")),
            h("td.result", { "data-chances": side }, total(chances)),
            h("td", {}, number(side ? odds.conceded : odds.scored)),
          ),
        ),
      ),
    ),
    h("div.odds", {}, outcomes.map(([outcome]) => h("span", { class: outcome, style: `flex-grow: ${odds[outcome]}` }))),
    h("dl.outcomes", {}, outcomes.map(([outcome, title]) => figure(title, percent(odds[outcome])))),
    hasTossedChance(values, guess.values, rules) && note(_("The midfields are level, so a die gives one side another chance.")),
    note(_("These odds are for 90 minutes with exactly these row values. Red cards are not included.")),
  );
};
