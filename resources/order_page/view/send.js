// The finished order, what is still wrong with it, and the ways to send it.

/** @import { Finding } from "../order/findings.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { View } from "./dom.js" */
import { mailLink, mailSubject } from "../order/mail.js";
import { orderText } from "../order/text.js";
import { _, plural } from "../words.js";
import { button, card, findingLine, note, select } from "./controls.js";
import { focus, h } from "./dom.js";

/** The findings of one match or kind, and the view that shows it. @typedef {{ title: string, view: { tab: string, match?: number, variant?: number }, findings: Finding[] }} Part */

/** This older command also works on a website without https, which has no `navigator.clipboard`. */
const copyOrder = () => {
  const [field, before] = [document.getElementById("order"), document.activeElement];
  if (field instanceof HTMLTextAreaElement) field.select();
  const isCopied = document.execCommand("copy");
  if (isCopied && before instanceof HTMLElement) before.focus();
  return isCopied;
};

/** @type {(page: PageState, order: string) => View} */
const sendButtons = (page, order) => {
  const { link, hasOrder } = mailLink(page.data, order);
  const copy = (/** @type {string} */ done) => () =>
    page.show({ status: copyOrder() ? done : _("The browser did not copy the order. Select it and copy it yourself.") });
  const save = () => {
    const download = `${mailSubject(page.data)}.txt`;
    const href = URL.createObjectURL(new Blob([order], { type: "text/plain;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download }).click();
  };
  const onclick = hasOrder ? undefined : copy(_("The order is copied. Paste it into the mail."));
  return h(
    "div.send",
    {},
    h("a.button.primary", { key: "mail", href: link, onclick }, hasOrder ? _("Open as a mail") : _("Copy and open a mail")),
    button("copy", copy(_("The order is copied.")), {}, _("Copy")),
    button("save", save, {}, _("Save")),
    !hasOrder && note(_("This order is too long to be filled in for you. Paste it into the mail that opens.")),
  );
};

/** @type {(page: PageState, parts: Part[]) => View} */
export const orderCard = (page, parts) => {
  const order = orderText(page);
  const found = parts.flatMap((part, place) => part.findings.map((finding) => ({ part, place, finding })));
  found.sort((one, other) => Number(other.finding.isFault) - Number(one.finding.isFault));
  const faults = found.filter(({ finding }) => finding.isFault).length;
  const lines = found.map(({ part, finding }, place) => {
    const go = () => {
      page.show(part.view);
      focus(part.view.match === undefined ? `tab-${part.view.tab}` : `match-${part.view.match}`);
      scrollTo(0, 0);
    };
    return findingLine(finding, button(`go-${place}`, go, { class: "link" }, part.title), " · ");
  });
  /** @type {[string, string][]} */
  const durations = [
    ["", _("For this round")],
    ["given", _("Also as a standing order")],
    ["withdrawn", _("Ends my standing order")],
  ];
  const verdict = faults ? plural("{n} fault", "{n} faults", faults) : _("Ready to send");
  return card(
    _("Your order"),
    h("b.verdict", { class: faults > 0 && "fault" }, verdict),
    { class: "order" },
    sendButtons(page, order),
    h("ul.findings", {}, lines),
    select("standing", _("How long the order holds"), durations, page.draft.standing, (value) => page.change((draft) => (draft.standing = value))),
    h("textarea", { id: "order", readonly: true, spellcheck: "false", value: order, "aria-label": _("Your order") }),
    note(
      [
        page.data.gm ? _("It counts only once you have sent it to {address}.", { address: page.data.gm }) : _("It counts only once you have sent it to the GM."),
        page.isStored ? _("This browser keeps your draft.") : _("This browser cannot keep your draft, so send it before you close the page."),
      ].join(" "),
    ),
    button("start-again", () => page.startAgain(), { class: "link" }, _("Start again")),
  );
};
