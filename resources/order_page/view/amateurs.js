// The row values of the club's amateur side.

/** @import { Check } from "../order/business_findings.js" */
/** @import { Editor } from "./kinds.js" */
import { ROWS } from "../data.js";
import { fault } from "../order/findings.js";
import { amateurCost, amateurFault, defaultAmateurs } from "../rules/amateurs.js";
import { _, program, trainingPoints } from "../words.js";
import { button, note, numberField } from "./controls.js";
import { h } from "./dom.js";

/** @type {Check} */
export function* amateurFindings({ draft, rules }) {
  const values = draft.business.amateurs;
  const code = values.length > 0 && amateurFault(values, rules);
  if (!code) return;
  yield fault(_("The amateurs cannot play as {subject}: {reason}", { subject: values.join("-"), reason: program.reasons[code] }) + ".");
}

/** @type {Editor} */
export const amateursEditor = (page) => {
  const { rules } = page;
  const values = page.draft.business.amateurs;
  /** @type {(changed: number[], field?: string) => void} */
  const set = (changed, field) => page.change(({ business }) => (business.amateurs = changed), field);
  const fields = ROWS.slice(0, values.length).map((row, place) => {
    const key = `amateurs-${row}`;
    return h("label", {}, row, numberField(key, program.rows[row], values[place], 2, (n = 0) => set(values.with(place, n), key)));
  });
  return {
    aside: values.length > 0 && h("b.left", {}, _("{n} left", { n: trainingPoints(2 * (rules.amateur_wp - amateurCost(values))) })),
    content: [
      note(_("Your amateur side for the cup has {n} WP for its five rows. T and A cost double.", { n: rules.amateur_wp })),
      h("div.guess", {}, fields),
      button("amateurs", () => set(values.length ? [] : defaultAmateurs(rules)), {}, values.length ? _("Remove") : _("Set the row values")),
    ],
  };
};
