// How far talents are from their first level, and other players from a new row.

/** @import { PageState } from "../order/state.js" */
/** @import { Child } from "./dom.js" */
import { appearances } from "../order/outlook.js";
import { isNewTalent } from "../rules/levels.js";
import { _, plural } from "../words.js";
import { card, playerLabel } from "./controls.js";
import { h } from "./dom.js";

const MOST_DOTS = 12;

/** Lists the new talents, and the players whom this order puts into a new row. @type {(page: PageState) => Child} */
export const appearancesCard = (page) => {
  const lines = page.data.squad.flatMap((player) =>
    appearances(page, player)
      .filter(({ planned }) => planned || isNewTalent(player))
      .map(({ row, had, planned, needed }) => {
        const left = needed - had - planned;
        const goal = isNewTalent(player) ? _("level {n}", { n: page.rules.talent_level }) : _("row {row}", { row });
        const text = left > 0
          ? plural("{n} more appearance for {goal}", "{n} more appearances for {goal}", left, { goal })
          : _("earns {goal} in this round", { goal });
        const dots = Array.from({ length: needed > MOST_DOTS ? 0 : needed }, (_item, n) =>
          h("i", { class: n < had ? "had" : n < had + planned && "planned" }),
        );
        return h("li", {}, playerLabel(player, text), h("span.dots", { role: "img", "aria-label": `${had} + ${planned} / ${needed}` }, dots));
      }),
  );
  return lines.length > 0 && card(_("page|Appearances"), _("with this round's line-ups"), {}, h("ul.lines", {}, lines));
};
