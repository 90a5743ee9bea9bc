// The whole page: the club's heading, the tabs, and the order beside them.

/** @import { Outlook } from "../order/outlook.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { View } from "./dom.js" */
/** @import { Editor } from "./kinds.js" */
/** @import { Part } from "./send.js" */
import { conditionFindings } from "../order/conditions.js";
import { lineupFindings } from "../order/lineup_findings.js";
import { outlook } from "../order/outlook.js";
import { _, money, program, trainingPoints } from "../words.js";
import { planName } from "./conditions.js";
import { button, card, figure, findingBadge, findingList } from "./controls.js";
import { h } from "./dom.js";
import { KINDS } from "./kinds.js";
import { lineupsTab, standingText } from "./lineups.js";
import { orderCard } from "./send.js";

const TABS = {
  lineups: _("tab|Team"),
  squad: _("tab|Training"),
  market: _("tab|Market"),
  club: _("tab|Club"),
  post: _("tab|Press"),
  order: _("tab|Order"),
};

/** @type {(page: PageState) => View} */
const heading = (page) => {
  const { data, rules } = page;
  const undo = page.earlier.length > 0 && (() => page.undo());
  return h(
    "header.top",
    { "data-club": data.club },
    h("div", {}, h("p", {}, `${data.league} · ${data.title}`), h("h1", {}, data.club), h("p", {}, standingText(data.standing))),
    h(
      "dl",
      {},
      rules.money !== "off" && figure(_("Cash"), money(data.cash)),
      rules.training !== "off" && figure(_("Training"), trainingPoints(data.half_wp)),
      data.deadline && figure(_("Deadline"), data.deadline),
    ),
    button("undo", undo, { class: "undo", title: _("Undo"), "aria-label": _("Undo") }),
  );
};

/** One part for each line-up. @type {(page: PageState) => Part[]} */
const lineupParts = (page) =>
  page.data.matches.flatMap((match, index) => {
    const plan = page.draft.plans[index];
    return [{ lineup: plan.lineup, condition: undefined }, ...plan.variants].map(({ lineup, condition }, variant) => ({
      title: variant ? `${match.heading}, ${planName(variant)}` : match.heading,
      view: { tab: "lineups", match: index, variant },
      findings: [
        ...Object.values(lineupFindings(page, match, lineup)).flat(),
        ...(condition ? conditionFindings(page, condition, match.slot) : []),
      ],
    }));
  });

/** One part for each kind of order that the league has. @type {(page: PageState, expected: Outlook) => (Part & { section: string, editor: Editor })[]} */
const kindParts = (page, expected) => {
  const offered = [...page.data.kinds, { section: "message", word: program.keywords.Message }];
  return Object.entries(KINDS).flatMap(([section, { tab, editor, check, also = [] }]) => {
    const conditions = page.draft.conditions.filter((each) => [section, ...also].includes(each.section));
    return offered.filter((kind) => kind.section === section).map(({ word }) => {
      const findings = [
        ...(check?.(page, expected) ?? []),
        ...conditions.flatMap((each) => conditionFindings(page, each.condition, each.section, each.item)),
      ];
      return { section, editor, title: word, view: { tab }, findings };
    });
  });
};

/** @type {(page: PageState) => View[]} */
export const wholePage = (page) => {
  const { data, view } = page;
  const expected = outlook(page);
  const [matches, kinds] = [lineupParts(page), kindParts(page, expected)];
  const ofMatch = (/** @type {number} */ index) => matches.flatMap((part) => (part.view.match === index ? part.findings : []));
  const parts = [...matches, ...kinds];
  const tabs = Object.entries(TABS).map(([tab, title]) => {
    const own = parts.filter((part) => part.view.tab === tab);
    const open = () => {
      page.show({ tab });
      scrollTo(0, 0);
    };
    const attributes = { class: tab, "aria-current": tab === view.tab && "page" };
    const badge = findingBadge(own.flatMap((part) => part.findings));
    return (own.length > 0 || tab === "order") && button(`tab-${tab}`, open, attributes, title, badge);
  });
  const cards = kinds
    .filter((kind) => kind.view.tab === view.tab)
    .map(({ section, editor, title, findings }) => {
      const box = { title, ...editor(page, expected, findings) };
      return card(box.title, box.aside, { key: `kind-${section}`, "data-kind": section }, ...box.content, findingList(findings.filter((each) => !each.lot)));
    });
  const content = view.tab === "lineups" ? lineupsTab(page, data.matches.map((_match, index) => ofMatch(index))) : h("div.columns", {}, cards);
  return [
    heading(page),
    h("div.body", { "data-tab": view.tab }, h("nav", {}, tabs), h("main", { key: view.tab }, content), h("aside", {}, orderCard(page, parts))),
    h("div.status", { role: "status" }, view.status && h("p", { key: view.status }, view.status)),
  ];
};
