// Searches the website's lists of names. It is no module, because a page on disk cannot load one.
"use strict";

const MOST_SHOWN = 60;
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { ß: "ss", ł: "l", đ: "d", ð: "d", ø: "o", æ: "ae", œ: "oe", ı: "i", þ: "th" };

/** @type {{ address: string, title: string, detail: string, inTitle: string, anywhere: string }[]} */
const entries = [];
const field = /** @type {HTMLInputElement} */ (document.getElementById("query"));
const count = /** @type {HTMLElement} */ (document.getElementById("count"));
const list = /** @type {HTMLElement} */ (document.getElementById("found"));

/**
 * Gives the words in lower case, each after a space. Müller, Mueller and Muller come out the same.
 * @param {string} text
 */
function folded(text) {
  const letters = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const plain = letters.replace(/[^\x20-\x7e]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return ` ${plain.replace(/([aou])e/g, "$1").replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
}

/**
 * Each list of names calls this when it is loaded.
 * @param {[string, string, string][]} lines
 */
// eslint-disable-next-line no-unused-vars
function addToSearch(lines) {
  for (const [address, title, detail] of lines) {
    entries.push({ address, title, detail, inTitle: folded(title), anywhere: folded(`${title} ${detail}`) });
  }
}

/** @param {(typeof entries)[number]} entry */
function card(entry) {
  const item = document.createElement("li");
  item.append(
    Object.assign(document.createElement("a"), { href: entry.address, textContent: entry.title }),
    Object.assign(document.createElement("small"), { textContent: entry.detail }),
  );
  return item;
}

function search() {
  // A number must stand alone, so that "round 1" does not find round 12.
  const words = folded(field.value).split(" ").filter(Boolean).map((word) => (/^\d+$/.test(word) ? ` ${word} ` : word));
  const found = words.length ? entries.filter((entry) => words.every((word) => entry.anywhere.includes(word))) : [];
  /** @param {(typeof entries)[number]} entry */
  const rank = (entry) => words.filter((word) => !entry.inTitle.includes(word)).length;
  found.sort((one, other) => rank(one) - rank(other));
  list.replaceChildren(...found.slice(0, MOST_SHOWN).map(card));
  const phrase = count.dataset[found.length > MOST_SHOWN ? "more" : found.length ? "count" : "none"] ?? "";
  count.textContent = words.length ? phrase.replace("{n}", `${found.length}`).replace("{shown}", `${MOST_SHOWN}`) : "";
}

field.value ||= new URLSearchParams(location.search).get("q") ?? "";
field.addEventListener("input", search);
addEventListener("DOMContentLoaded", search);
addEventListener("pageshow", search);
