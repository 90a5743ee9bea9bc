// The captain, the specialists and doping.

/** @import { PageState } from "../order/state.js" */
/** @import { Fielded } from "../rules/levels.js" */
/** @import { View } from "./dom.js" */
import { toggled } from "../order/moves.js";
import { _, program } from "../words.js";
import { button, card, note, select } from "./controls.js";
import { h } from "./dom.js";

/** @type {(page: PageState, team: Fielded[]) => View[]} */
const doping = (page, team) => {
  const { doping_bonus: bonus, doping_tests: tests, doping_ban: ban } = page.rules;
  const chips = team.map(({ player: { id, name } }) => {
    const toggle = () => page.changeLineup((lineup) => (lineup.doped = toggled(lineup.doped, id)));
    return button(`dope-${id}`, toggle, { "aria-pressed": page.lineup.doped.includes(id) }, name);
  });
  const risk = _("Players tested after the match: {tests}. Matches banned if caught: {ban}.", { tests, ban });
  const gain = _("Each doped player adds {bonus} to his row.", { bonus });
  return [
    h("h3", {}, program.keywords.Doping),
    note(page.rules.doping === "automatic" ? `${gain} ${risk}` : gain),
    h("div.chips", {}, chips),
  ];
};

/** @type {(page: PageState, team: Fielded[]) => View} */
export const rolesCard = (page, team) => {
  const { lineup, rules } = page;
  const strongestFirst = [...team].sort((one, other) => other.level - one.level);
  /** @type {[number, string][]} */
  const options = strongestFirst.map(({ player, row, level }) => [player.id, `${player.name} (${row} ${level})`]);
  /** @type {(key: string, title: string, id: number, choose: (id: number) => void) => View} */
  const role = (key, title, id, choose) =>
    h("label", {}, title, select(key, title, [[0, _("The strongest")], ...options], id, (value) => choose(Number(value))));
  // The list has no gaps, so the next free place is offered only once those before it are filled.
  const places = Array.from({ length: Math.min(lineup.specialists.length + 1, rules.specialists) }, (_item, place) => place);
  const specialists = places.map((place) =>
    role(`specialist-${place + 1}`, _("Specialist {n}", { n: place + 1 }), lineup.specialists[place] ?? 0, (id) =>
      page.changeLineup((edited) => {
        edited.specialists = edited.specialists.map((each) => (each === id ? (edited.specialists[place] ?? 0) : each));
        edited.specialists[place] = id;
      }),
    ),
  );
  const captain = role("captain", _("Captain"), lineup.captain, (id) => page.changeLineup((edited) => (edited.captain = id)));
  return card(_("Captain and specialists"), "", {}, h("div.fields", {}, captain, specialists), rules.doping !== "off" && doping(page, team));
};
