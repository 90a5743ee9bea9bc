// Starts the page with the data in the file or, on the league's website, with the data in the link.

import { checked, DATA } from "./data.js";
import { unpacked } from "./link.js";
import { PageState } from "./order/state.js";
import { drawPage, h } from "./view/dom.js";
import { wholePage } from "./view/frame.js";
import { pressKey } from "./view/pitch.js";
import { _ } from "./words.js";

/** @param {string} json */
function start(json) {
  const page = new PageState(checked(JSON.parse(json), DATA), (state) => drawPage(wholePage(state)));
  if (!page.data.club) throw new TypeError("The data names no club.");
  page.show({});
  document.title = `${page.data.club} · ${page.data.title}`;
  addEventListener("keydown", (event) => pressKey(page, event));
}

/** @param {string} text */
const showNotice = (text) => drawPage([h("p.notice", { role: "alert" }, text)]);

const inFile = document.getElementById("data")?.textContent;
if (inFile) {
  start(inFile);
} else {
  addEventListener("hashchange", () => location.reload());
  if (location.hash.length > 1) {
    unpacked(location.hash.slice(1))
      .then(start)
      .catch(() => showNotice(_("This link is incomplete or damaged. Copy all of it from the mail, or open the page that is attached to the mail.")));
  } else {
    showNotice(_("Open this page with the link in the GM's mail. That link holds your club's data."));
  }
}
