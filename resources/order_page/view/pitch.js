// The pitch and the bench. A player is picked by a tap, a key or by dragging him, and then put down on another
// player, on a row or on the bench.

/** @import { Player, Row } from "../data.js" */
/** @import { PageState } from "../order/state.js" */
/** @import { RowSteps } from "../rules/rows.js" */
/** @import { Child, View } from "./dom.js" */
import { ROWS } from "../data.js";
import { canMove, canSwap, move, rowOf, swap } from "../order/moves.js";
import { effectiveLevel, isAvailable, isInPosition, isNewTalent, mayPlay } from "../rules/levels.js";
import { _, playerData, plural, program } from "../words.js";
import { button } from "./controls.js";
import { focus, h } from "./dom.js";
import { drag } from "./drag.js";
import { inRowOrder } from "./squad.js";

const BENCH = "bench";

/** @type {(page: PageState) => Player | undefined} */
const pickedPlayer = (page) => page.players([page.view.picked])[0];

/** What putting the picked player down on a player's id, a row or the bench does. @type {(page: PageState, target: string) => (() => void) | false} */
const putDown = (page, target) => {
  const { lineup, match, rules } = page;
  const [picked, other, row] = [pickedPlayer(page), page.players([Number(target)])[0], ROWS.find((each) => each === target)];
  if (!picked) return false;
  if (other) {
    const isPossible = isAvailable(other, match) && canSwap(lineup, picked, other);
    return isPossible && (() => page.changeLineup((edited) => swap(edited, picked.id, other.id)));
  }
  const isPossible = row ? canMove(lineup, picked, row, rules) : target === BENCH && rowOf(lineup, picked.id) !== undefined;
  return isPossible && (() => page.changeLineup((edited) => move(edited, picked.id, row)));
};

/** The surname, with an initial if a team-mate shares it. @type {(player: Player, squad: Player[]) => string} */
const shortName = (player, squad) => {
  const surname = (/** @type {Player} */ { name }) => name.slice(name.indexOf(" ") + 1);
  const isShared = squad.some((other) => other !== player && surname(other) === surname(player));
  return isShared && player.name.includes(" ") ? `${[...player.name][0]}. ${surname(player)}` : surname(player);
};

/** @type {(page: PageState, player: Player) => string} */
const absence = ({ match }, { banned, injured, frozen, sold_early: isSold }) => {
  if (frozen || isSold) return frozen ? _("frozen until next season") : _("sold before the matches");
  if (Math.max(banned, injured) <= match.served) return "";
  return banned >= injured
    ? plural("banned for {n} match", "banned for {n} matches", banned - match.served)
    : plural("injured for {n} match", "injured for {n} matches", injured - match.served);
};

/** @type {(page: PageState, player: Player, row?: Row) => View} */
const playerToken = (page, player, row) => {
  const { lineup, view } = page;
  const { id } = player;
  const [absent, swapping] = [absence(page, player), putDown(page, String(id))];
  const level = row ? effectiveLevel(player, row, page.rules) : player.level;
  const isAway = row && !isInPosition(player, row);
  const picked = pickedPlayer(page);
  const change = swapping && row && picked && `${level} → ${effectiveLevel(picked, row, page.rules)}`;
  const place = lineup.specialists.indexOf(id) + 1;
  const tap = swapping || (() => page.show({ picked: view.picked === id ? 0 : id }));
  const onpointerdown = (/** @type {PointerEvent} */ event) =>
    drag(event, () => page.show({ picked: id }), (target) => (putDown(page, target) || (() => page.show({})))());
  const spoken = [player.name, playerData(player), row ? `${program.rows[row]} ${level}` : _("Bench"), absent];
  const looks = [player.rows === "T" && "keeper", isNewTalent(player) && "talent", isAway && "away", swapping && "target"];
  return button(
    `player-${id}`,
    !absent && tap,
    {
      class: ["token", ...looks].filter(Boolean).join(" "),
      title: `${player.name}, ${playerData(player)}`,
      "aria-label": [...spoken, isAway && _("out of position")].filter(Boolean).join(", "),
      "aria-pressed": view.picked === id,
      "data-drop": swapping ? id : false,
    },
    h(
      "span.shirt",
      { onpointerdown: absent ? undefined : onpointerdown },
      h("b", {}, level),
      lineup.captain === id && h("i.captain", { title: _("Captain") }, "C"),
      place > 0 && h("i.specialist", { title: _("Specialists") }, place),
      lineup.doped.includes(id) && h("i.doped", { title: program.keywords.Doping }, "+"),
      absent && h("i", { class: player.banned >= player.injured ? "banned" : "injured" }),
    ),
    h("span.name", {}, shortName(player, page.data.squad)),
    h("small", {}, absent || change || playerData(player)),
  );
};

/** The attributes of an area on which the picked player can be put down. @type {(page: PageState, target: string) => Record<string, any>} */
const dropArea = (page, target) => {
  const action = putDown(page, target);
  const onclick = (/** @type {MouseEvent} */ event) => action && event.target === event.currentTarget && action();
  return { "data-area": target, "data-drop": action && target, onclick };
};

/** @type {(page: PageState, steps: RowSteps) => View} */
export const pitch = (page, { levels, cut, raised, values }) =>
  h(
    "div.pitch",
    {},
    [...ROWS].reverse().map((row) => {
      const players = page.players(page.lineup.players.filter((each) => each.row === row).map((each) => each.id));
      const isCut = cut[row] < levels[row] || values[row] < raised[row];
      return h(
        "div.row",
        { role: "group", "aria-label": program.rows[row], ...dropArea(page, row) },
        h("span.value", { class: isCut && "cut" }, h("small", {}, row), values[row]),
        players.length ? players.map((player) => playerToken(page, player, row)) : h("span.vacant", {}, program.rows[row]),
      );
    }),
  );

/** @type {(page: PageState) => View} */
export const bench = (page) => {
  const players = inRowOrder(page.data.squad).filter((player) => !rowOf(page.lineup, player.id));
  return h(
    "div.bench",
    { role: "group", "aria-label": _("Bench"), ...dropArea(page, BENCH) },
    h("h3", {}, _("Bench")),
    players.map((player) => playerToken(page, player)),
  );
};

/** The bar with everything that can be done with the picked player. @type {(page: PageState) => Child} */
export const pickedBar = (page) => {
  const player = pickedPlayer(page);
  if (!player) return false;
  const { id } = player;
  /** @type {(key: string, action: (() => void) | false, attributes: Record<string, any>, ...content: Child[]) => View} */
  const choice = (key, action, attributes, ...content) => {
    const act = () => {
      if (action) action();
      focus(`player-${id}`, { preventScroll: true });
    };
    return button(key, action && act, attributes, ...content);
  };
  const rows = ROWS.filter((row) => mayPlay(player, row)).map((row) => {
    const level = effectiveLevel(player, row, page.rules);
    const attributes = { "aria-label": `${program.rows[row]} ${level}`, class: !isInPosition(player, row) && "away" };
    return choice(`to-${row}`, putDown(page, row), attributes, row, h("small", {}, level));
  });
  const plays = rowOf(page.lineup, id) !== undefined;
  const captain = () => page.changeLineup((lineup) => (lineup.captain = lineup.captain === id ? 0 : id));
  return h(
    "div.picked",
    { role: "group", "aria-label": player.name },
    h("p", {}, h("b", {}, player.name), h("span", {}, playerData(player)), choice("put-back", () => page.show({}), { "aria-label": _("Cancel") }, "×")),
    h(
      "div",
      {},
      rows,
      plays && choice("to-bench", putDown(page, BENCH), {}, _("Bench")),
      plays && choice("to-captain", captain, { "aria-pressed": page.lineup.captain === id }, _("Captain")),
    ),
    h("small", {}, plays ? _("Or tap the player to swap him with.") : _("Tap the player whom he replaces.")),
  );
};

/** Escape puts the picked player back, and a row's letter moves him there. @type {(page: PageState, event: KeyboardEvent) => void} */
export const pressKey = (page, event) => {
  const id = page.view.picked;
  const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (!id || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = ["Delete", "Backspace"].includes(event.key) ? BENCH : ROWS.find((row) => row === event.key.toUpperCase());
  const action = event.key === "Escape" ? () => page.show({}) : target && putDown(page, target);
  if (!action) return;
  event.preventDefault();
  action();
  focus(`player-${id}`);
};
