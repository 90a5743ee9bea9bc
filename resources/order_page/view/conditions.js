// The editor for a condition, and the parts of a match that have one: other line-ups and substitutes.

/** @import { Condition, Fact } from "../data.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { Child, View } from "./dom.js" */
import { conditionOf, conditionText, factKey, factText, isAboutCash, possibleFacts, setCondition } from "../order/conditions.js";
import { rowOf } from "../order/moves.js";
import { mayPlay } from "../rules/levels.js";
import { _, program } from "../words.js";
import { button, card, note, numberField, select } from "./controls.js";
import { focus, h } from "./dom.js";

const MOST_FACTS = 4;

/**
 * @param {PageState} page
 * @param {string} key
 * @param {Condition} condition
 * @param {Fact[]} possible
 * @param {(condition: Condition | undefined, field?: string) => void} set  gets undefined when the last fact is removed
 */
function conditionEditor(page, key, condition, possible, set) {
  const { facts, unless } = condition;
  const words = program.conditions;
  const lines = facts.map((fact, place) => {
    const id = `${key}-fact-${place}`;
    /** @type {(changed: Partial<Fact>, field?: string) => void} */
    const change = (changed, field) => set({ unless, facts: facts.with(place, { ...fact, ...changed }) }, field);
    const offered = new Map([...possible, fact].map((each) => [factKey(each), each]));
    /** @type {[string, string][]} */
    const options = [...offered].map(([value, each]) => {
      const shown = { ...each, negated: fact.negated && !place };
      return [value, factText(page, shown, isAboutCash(each) ? "…" : each.number)];
    });
    const joint = place
      ? select(`${id}-joint`, _("Condition"), [[0, words.and], [1, _("and not")]], Number(fact.negated), (value) => change({ negated: value === "1" }))
      : select(`${id}-joint`, _("Condition"), [[0, words.if], [1, words.unless]], Number(unless), (value) => set({ facts, unless: value === "1" }));
    const remove = () => {
      set(facts.length > 1 ? { unless, facts: facts.toSpliced(place, 1) } : undefined);
      focus(`${key}-add`);
    };
    return h(
      "div.fact",
      {},
      joint,
      button(`${id}-remove`, remove, { class: "quiet", "aria-label": _("Remove") }, "×"),
      select(id, _("Condition"), options, factKey(fact), (value) => change({ ...offered.get(value), negated: fact.negated })),
      isAboutCash(fact) && numberField(`${id}-cash`, _("Cash"), fact.number, 7, (number = 0) => change({ number }, id)),
    );
  });
  const next = possible.find((each) => facts.every((fact) => factKey(fact) !== factKey(each) && !(fact.slot && fact.slot === each.slot)));
  const add = next && facts.length < MOST_FACTS && (() => set({ unless, facts: [...facts, next] }));
  return h("div.condition", {}, lines, add && button(`${key}-add`, add, { class: "link" }, `+ ${words.and} …`));
}

/** The condition of an item that is ordered, or a button that gives it one. @type {(page: PageState, section: string, item: string | number) => View | false} */
export const itemCondition = (page, section, item) => {
  if (!page.rules.conditions) return false;
  const key = `${section}-${item}`;
  const [condition, possible] = [conditionOf(page.draft, section, item), possibleFacts(page, section, String(item))];
  /** @type {(condition: Condition | undefined, field?: string) => void} */
  const set = (changed, field) => page.change((draft) => setCondition(draft, section, item, changed), field);
  const add = () => {
    // A second bid is most often meant for the case that the first one fails.
    set({ facts: [possible[0]], unless: section === "bids" && possible[0].kind === "lot won" });
    focus(`${key}-fact-0`);
  };
  return condition
    ? conditionEditor(page, key, condition, possible, set)
    : h("div.without-condition", {}, button(`${key}-add`, add, { class: "link" }, `+ ${_("Condition")}`));
};

/** The plain line-up is plan A. @type {(variant: number) => string} */
export const planName = (variant) => _("Plan {letter}", { letter: String.fromCharCode("A".charCodeAt(0) + variant) });

/** The choice among a match's line-ups, with the condition of the one on the pitch. @type {(page: PageState) => Child} */
export const variantChoice = (page) => {
  const { plan, view } = page;
  if (!plan.variants.length) return false;
  const chips = [undefined, ...plan.variants].map((each, variant) => {
    const attributes = { "aria-pressed": variant === view.variant, title: each && conditionText(page, each.condition) };
    return button(`variant-${variant}`, () => page.show({ variant }), attributes, planName(variant));
  });
  /** @type {(condition: Condition | undefined, field?: string) => void} */
  const set = (condition, field) =>
    page.change((draft) => {
      const { variants } = draft.plans[view.match];
      if (condition) variants[view.variant - 1].condition = condition;
      else variants.splice(view.variant - 1, 1);
    }, field);
  return h(
    "div.variants",
    {},
    h("div.chips", {}, chips),
    view.variant
      ? conditionEditor(page, "variant", plan.variants[view.variant - 1].condition, possibleFacts(page, plan.slot), set)
      : note(_("The first plan whose condition holds is played, and otherwise this one.")),
  );
};

/** @type {(page: PageState) => View[]} */
const substituteLines = (page) => {
  const { data, plan, view } = page;
  const starters = page.players(plan.lineup.players.map((each) => each.id));
  const reserves = (/** @type {number} */ id) =>
    data.squad.filter((player) => !rowOf(plan.lineup, player.id) && mayPlay(player, rowOf(plan.lineup, id) ?? "T"));
  /** @type {(place: number, replaces: number, player?: number) => void} */
  const set = (place, replaces, player = reserves(replaces)[0].id) =>
    page.change((draft) => (draft.plans[view.match].substitutes[place] = { player, replaces }));
  const uncovered = starters.filter(({ id }) => reserves(id).length && plan.substitutes.every((each) => each.replaces !== id));
  /** @type {(players: { id: number, name: string }[]) => [number, string][]} */
  const options = (players) => players.map(({ id, name }) => [id, name]);
  const lines = plan.substitutes.map(({ player, replaces }, place) => {
    const [key, out, instead] = [`substitute-${place}`, _("If he is out"), _("then he plays")];
    const remove = () => page.change((draft) => draft.plans[view.match].substitutes.splice(place, 1));
    return h(
      "div.fields.substitute",
      {},
      h("label", {}, out, select(`${key}-for`, out, options([...page.players([replaces]), ...uncovered]), replaces, (id) => set(place, Number(id)))),
      h("label", {}, instead, select(key, instead, options(reserves(replaces)), player, (id) => set(place, replaces, Number(id)))),
      button(`${key}-remove`, remove, { class: "quiet", "aria-label": _("Remove") }, "×"),
    );
  });
  const add = uncovered.length > 0 && (() => set(lines.length, uncovered[0].id));
  return [h("div", {}, lines), button("add-substitute", add, {}, _("Name a substitute"))];
};

/** @type {(page: PageState) => Child} */
export const matchConditionsCard = (page) => {
  const { lineup, plan, view } = page;
  const addVariant = () => {
    const possible = possibleFacts(page, plan.slot);
    const condition = { facts: [possible.findLast((fact) => fact.kind === "lost") ?? possible[0]], unless: false };
    page.change((draft) => draft.plans[view.match].variants.push({ condition, lineup }));
    page.show({ variant: plan.variants.length + 1 });
    focus("variant-fact-0");
  };
  const kept = plan.lines.map((line, place) => {
    const remove = () => page.change((draft) => draft.plans[view.match].lines.splice(place, 1));
    return h("li", {}, h("span.who", {}, line), button(`line-${place}`, remove, { class: "quiet", "aria-label": _("Remove") }, "×"));
  });
  return (
    page.rules.conditions &&
    card(
      _("Just in case"),
      "",
      {},
      note(_("Set up another team for the case that, say, an earlier match of this round is lost.")),
      button("add-variant", addVariant, {}, _("Add {plan}", { plan: planName(plan.variants.length + 1) })),
      h("ul.lines", {}, kept),
      !view.variant && h("div.substitutes", {}, substituteLines(page)),
    )
  );
};
