// Training and new talents.

/** @import { Player, Row } from "../data.js" */
/** @import { Outlook } from "../order/outlook.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { InputEvent } from "./controls.js" */
/** @import { View } from "./dom.js" */
/** @import { Editor } from "./kinds.js" */
import { ROWS } from "../data.js";
import { conditionOf, setCondition } from "../order/conditions.js";
import { toggled } from "../order/moves.js";
import { levelCost, obstacleToTraining, trainingCeiling } from "../rules/club.js";
import { homeRows } from "../rules/levels.js";
import { _, plural, program, trainingPoints } from "../words.js";
import { itemCondition } from "./conditions.js";
import { button, note, playerLabel, select } from "./controls.js";
import { focus, h } from "./dom.js";

const LONGEST_NAME = 60;

/** By row, then by level. @type {(squad: Player[]) => Player[]} */
export const inRowOrder = (squad) => {
  const place = (/** @type {Player} */ player) => ROWS.findIndex((row) => homeRows(player).startsWith(row));
  return [...squad].sort((one, other) => place(one) - place(other) || other.level - one.level);
};

/** @type {(page: PageState, outlook: Outlook, player: Player) => View} */
const trainingLine = (page, { squad, training }, player) => {
  const { rules } = page;
  const then = squad.find((each) => each.id === player.id) ?? player;
  const isChosen = page.draft.business.train.includes(player.id);
  const isAutomatic = rules.training === "automatic";
  const obstacle = isAutomatic ? obstacleToTraining(then, 0, isChosen ? Infinity : training.unspent, rules) : "";
  const toggle = () => page.change(({ business }) => (business.train = toggled(business.train, player.id)));
  const room = Math.min(trainingCeiling(then, rules) - then.level, then.age ? rules.training_per_season - then.trained : Infinity);
  const limit = obstacle && obstacle !== "too-dear" ? program.reasons[obstacle] : _("up to +{n} this season", { n: room });
  const attributes = { "aria-pressed": isChosen, "aria-label": _("Train {player}", { player: player.name }), class: "price" };
  const label = [`${then.level} → ${then.level + 1}`, isAutomatic && h("small", {}, trainingPoints(levelCost(then, rules)))];
  const canBeTrained = isChosen || !obstacle || obstacle === "too-dear";
  return h(
    "li",
    { class: !canBeTrained && "idle" },
    playerLabel(player, isAutomatic && limit),
    canBeTrained && button(`train-${player.id}`, (isChosen || !obstacle) && toggle, attributes, label),
    isChosen && itemCondition(page, "train", player.id),
  );
};

/** @type {Editor} */
export const trainingEditor = (page, outlook) => {
  const isAutomatic = page.rules.training === "automatic";
  return {
    aside: isAutomatic && h("b.left", {}, _("{n} left", { n: trainingPoints(outlook.training.unspent) })),
    content: [
      !isAutomatic && note(_("The GM enters the levels that your training brings.")),
      h("ul.lines", {}, inRowOrder(page.data.squad.filter((each) => !each.sold_early)).map((player) => trainingLine(page, outlook, player))),
    ],
  };
};

/** @type {Editor} */
export const talentsEditor = (page) => {
  const { talents } = page.draft.business;
  const left = Math.max(0, page.data.talents_left - talents.length);
  /** @type {[Row, string][]} */
  const rows = ROWS.map((row) => [row, program.rows[row]]);
  const lines = talents.map(({ row, name }, place) => {
    const key = `talent-${place}`;
    const setRow = (/** @type {string} */ value) =>
      page.change(({ business }) => (business.talents[place].row = /** @type {Row} */ (value)));
    const oninput = (/** @type {InputEvent} */ { target }) =>
      page.change((draft) => {
        draft.business.talents[place].name = target.value;
        setCondition(draft, "talents", target.value, conditionOf(draft, "talents", name));
      }, key);
    const remove = () => {
      page.change(({ business }) => business.talents.splice(place, 1));
      focus("add-talent");
    };
    return h(
      "div.entry",
      {},
      select(`${key}-row`, _("Row"), rows, row, setRow),
      h("input", { key, value: name, oninput, maxlength: LONGEST_NAME, placeholder: _("Name"), "aria-label": _("Name"), autocomplete: "off" }),
      button(`${key}-remove`, remove, { class: "quiet", "aria-label": _("Remove") }, "×"),
      name.trim() && itemCondition(page, "talents", name),
    );
  });
  const add = () => {
    page.change(({ business }) => business.talents.push({ row: "S", name: "" }));
    focus(`talent-${talents.length}`);
  };
  const about = plural(
    "A talent joins after this round, and reaches level {level} after {n} appearance.",
    "A talent joins after this round, and reaches level {level} after {n} appearances.",
    page.rules.talent_appearances,
    { level: page.rules.talent_level },
  );
  return {
    aside: h("b.left", {}, _("{n} left", { n: left })),
    content: [note(about), h("div", {}, lines), button("add-talent", left > 0 && add, {}, _("Discover a talent"))],
  };
};
