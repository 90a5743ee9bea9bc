// Amateur sides, which are the values of T, A, V, M and S. The engine has the same in `amateurs.py`.

/** @import { Rules } from "./settings.js" */
import { sum } from "./arithmetic.js";

/** T and A cost double. @type {(values: number[]) => number} */
export const amateurCost = (values) => sum(values) + sum(values.slice(0, 2));

/** The code of what is wrong, or "". @type {(values: number[], rules: Rules) => string} */
export const amateurFault = (values, rules) => {
  const field = values.slice(2);
  if (amateurCost(values) > rules.amateur_wp) return "amateurs-too-dear";
  if (Math.max(...values.slice(0, 2)) > rules.back_row_cap) return "amateurs-back-row";
  return !Math.min(...field) || Math.max(...field) > rules.row_ratio * Math.min(...field) ? "amateurs-ratio" : "";
};

/** 7-8-15-15-15 for 75 WP, and the same shares of any other amount. @type {(rules: Rules) => number[]} */
export const defaultAmateurs = (rules) => {
  const back = [7, 8].map((share) => Math.min(Math.floor((rules.amateur_wp * share) / 75), rules.back_row_cap));
  return [...back, ...[2, 1, 0].map((extra) => Math.floor((rules.amateur_wp - 2 * sum(back) + extra) / 3))];
};
