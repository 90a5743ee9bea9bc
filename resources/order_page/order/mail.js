// The link that opens the order as a mail to the GM.

/** @import { Data } from "../data.js" */
import { _ } from "../words.js";

// Windows and several mail programs cut off a longer link without saying so.
const LONGEST_LINK = 2000;

/** Commas and colons may stand as they are (RFC 6068), which leaves room for more text. @type {(text: string) => string} */
const encoded = (text) =>
  encodeURIComponent(text.toWellFormed().replaceAll("\n", "\r\n")).replaceAll("%2C", ",").replaceAll("%3A", ":");

/** @type {(data: Data) => string} */
export const mailSubject = (data) => _("Order of {club} for round {n}", { club: data.club, n: data.round });

/** If the order is too long for a link, the mail stays empty for it. @type {(data: Data, order: string) => { link: string, hasOrder: boolean }} */
export const mailLink = (data, order) => {
  const address = encodeURIComponent(data.gm).replace("%40", "@");
  const empty = `mailto:${address}?subject=${encoded(`[${data.league}] ${mailSubject(data)}`)}`;
  const whole = `${empty}&body=${encoded(order)}`;
  return whole.length <= LONGEST_LINK ? { link: whole, hasOrder: true } : { link: empty, hasOrder: false };
};
