// The whole page: the club's heading, the tabs, and the order beside them.

/** @import { PageState } from "../order/state.js" */
/** @import { View } from "./dom.js" */
import { lineupFindings } from "../order/lineup_findings.js";
import { outlook } from "../order/outlook.js";
import { _, money, trainingPoints } from "../words.js";
import { button, card, figure, findingBadge, findingList } from "./controls.js";
import { h } from "./dom.js";
import { KINDS } from "./kinds.js";
import { lineupsTab, standingText } from "./lineups.js";
import { orderCard } from "./send.js";

const TABS = {
  lineups: _("tab|Team"),
  squad: _("tab|Training"),
  market: _("tab|Market"),
  post: _("tab|Press"),
  order: _("tab|Order"),
};

/** @type {(page: PageState) => View} */
const heading = (page) => {
  const { data, rules } = page;
  const undo = page.earlier.length > 0 && (() => page.undo());
  return h(
    "header.top",
    {},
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

/** @type {(page: PageState) => View[]} */
export const wholePage = (page) => {
  const { data, draft, view } = page;
  const expected = outlook(page);
  const matches = data.matches.map((match, index) => ({
    title: match.heading,
    view: { tab: "lineups", match: index },
    findings: Object.values(lineupFindings(page, match, draft.plans[index].lineup)).flat(),
  }));
  const kinds = Object.entries(KINDS).flatMap(([section, { tab, editor, check }]) =>
    data.kinds
      .filter((kind) => kind.section === section)
      .map(({ word }) => ({ section, editor, title: word, view: { tab }, findings: [...(check?.(page, expected) ?? [])] })),
  );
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
      const box = { title, ...editor(page, expected) };
      return card(box.title, box.aside, { key: `kind-${section}`, "data-kind": section }, ...box.content, findingList(findings));
    });
  const content = view.tab === "lineups" ? lineupsTab(page, matches.map((match) => match.findings)) : h("div.columns", {}, cards);
  return [
    heading(page),
    h("div.body", { "data-tab": view.tab }, h("nav", {}, tabs), h("main", { key: view.tab }, content), h("aside", {}, orderCard(page, parts))),
    h("div.status", { role: "status" }, view.status && h("p", { key: view.status }, view.status)),
  ];
};
