// Everything that the page shows, and the one way to change it.

/** @import { Data, Lineup } from "../data.js" */
/** @import { Draft } from "./draft.js" */
import { leagueRules } from "../rules/settings.js";
import { program } from "../words.js";
import { firstDraft, fittedDraft, storedDraft, storeDraft } from "./draft.js";

const UNDO_STEPS = 100;

export class PageState {
  /**
   * @param {Data} data
   * @param {(page: PageState) => void} draw
   */
  constructor(data, draw) {
    this.data = data;
    this.draw = draw;
    this.rules = leagueRules(program.rules, data.rules);
    this.draft = this.fit(storedDraft(data) ?? firstDraft(data));
    this.isStored = true;
    /** @type {{ draft: Draft, field: string }[]} */
    this.earlier = [];
    this.view = {
      tab: data.matches.length ? "lineups" : "squad",
      match: 0, // an index into the matches and the plans
      variant: 0, // 0 for the plain line-up, and from 1 those with a condition
      picked: 0, // the id of the player who is being moved
      status: "", // what the last button did
    };
  }

  /** Marks the players whom a draft sells before the matches, and returns the draft fitted to that. @param {Draft} draft @returns {Draft} */
  fit(draft) {
    const sold = this.hasKind("sell_early") ? draft.business.sell_early : [];
    for (const player of this.data.squad) player.sold_early = sold.includes(player.id) && !player.lot;
    return fittedDraft(draft, this.data, this.rules);
  }

  get plan() {
    return this.draft.plans[this.view.match];
  }

  /** The line-up on the pitch. */
  get lineup() {
    return this.lineupIn(this.draft);
  }

  /** @param {Draft} draft */
  lineupIn(draft) {
    const plan = draft.plans[this.view.match];
    return (plan.variants[this.view.variant - 1] ?? plan).lineup;
  }

  get match() {
    return this.data.matches[this.view.match];
  }

  /** @param {string} section */
  hasKind(section) {
    return this.data.kinds.some((kind) => kind.section === section);
  }

  /** The players of the squad with these ids. @param {number[]} ids */
  players(ids) {
    return ids.flatMap((id) => this.data.squad.filter((player) => player.id === id));
  }

  /** Changes what is shown, but not the order. @param {Partial<PageState["view"]>} view */
  show(view) {
    this.view = { ...this.view, picked: 0, status: "", ...view };
    this.draw(this);
  }

  /**
   * Changes the order as one step of undo.
   * @param {(draft: Draft) => void} edit
   * @param {string} field  names a field that is typed into, so that all its keystrokes are one step
   */
  change(edit, field = "") {
    const draft = structuredClone(this.draft);
    edit(draft);
    if (!field || this.earlier.at(-1)?.field !== field) {
      this.earlier = [...this.earlier.slice(1 - UNDO_STEPS), { draft: this.draft, field }];
    }
    this.replaceDraft(draft);
  }

  /** Changes the line-up on the pitch. @param {(lineup: Lineup) => void} edit */
  changeLineup(edit) {
    this.change((draft) => edit(this.lineupIn(draft)));
  }

  undo() {
    this.replaceDraft(this.earlier.pop()?.draft ?? this.draft);
  }

  startAgain() {
    this.change((draft) => Object.assign(draft, firstDraft(this.data)));
  }

  /** @param {Draft} draft */
  replaceDraft(draft) {
    this.draft = this.fit(draft);
    this.isStored = storeDraft(this.draft, this.data);
    this.show({ variant: Math.min(this.view.variant, this.plan?.variants.length ?? 0) });
  }
}
