// The table of the kinds of order apart from the line-ups: on which tab each stands, its editor and its check.

/** @import { Check } from "../order/business_findings.js" */
/** @import { Finding } from "../order/findings.js" */
/** @import { Outlook } from "../order/outlook.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { InputEvent } from "./controls.js" */
/** @import { Child } from "./dom.js" */
import { bidFindings, saleFindings, talentFindings, trainingFindings } from "../order/business_findings.js";
import { dealFindings } from "../order/club_life.js";
import { _ } from "../words.js";
import { amateurFindings, amateursEditor } from "./amateurs.js";
import { charityEditor, dealsEditor, lowestPricesEditor, policeEditor, saveWpEditor, staffEditor } from "./club_life.js";
import { note } from "./controls.js";
import { h } from "./dom.js";
import { bidsEditor, salesEditor } from "./market.js";
import { talentsEditor, trainingEditor } from "./squad.js";

/** The parts of a kind's box, whose title is its keyword unless one is given. @typedef {(page: PageState, outlook: Outlook, findings: Finding[]) => { title?: string, aside?: Child, content: Child[] }} Editor */

const LONGEST_TEXT = 10_000;

/** @type {(section: "press" | "message", about: string) => Editor} */
const textEditor = (section, about) => (page) => {
  const oninput = (/** @type {InputEvent} */ { target }) => page.change(({ business }) => (business[section] = target.value), section);
  const value = page.draft.business[section];
  return { content: [note(about), h("textarea.prose", { key: section, value, oninput, maxlength: LONGEST_TEXT, "aria-label": about })] };
};

/**
 * By section, in the order in which they are shown. `also` names further sections that the same editor offers.
 * @type {Record<string, { tab: string, editor: Editor, check?: Check, also?: string[] }>}
 */
export const KINDS = {
  train: { tab: "squad", editor: trainingEditor, check: trainingFindings },
  save_wp: { tab: "squad", editor: saveWpEditor },
  talents: { tab: "squad", editor: talentsEditor, check: talentFindings },
  amateurs: { tab: "squad", editor: amateursEditor, check: amateurFindings },
  bids: { tab: "market", editor: bidsEditor, check: bidFindings },
  sell: { tab: "market", editor: salesEditor, check: saleFindings, also: ["listed", "sell_early", "sell_late"] },
  lowest_prices: { tab: "market", editor: lowestPricesEditor },
  deals: { tab: "market", editor: dealsEditor, check: dealFindings },
  hire: { tab: "club", editor: staffEditor, also: ["dismiss"] },
  police: { tab: "club", editor: policeEditor },
  charity_against: { tab: "club", editor: charityEditor },
  press: { tab: "post", editor: textEditor("press", _("A text for the report. Everybody can read it once the GM approves it.")) },
  message: { tab: "post", editor: textEditor("message", _("A message for the GM alone. It is never printed.")) },
};
