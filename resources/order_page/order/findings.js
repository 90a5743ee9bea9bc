// A finding is a sentence about the order. A fault is something that the rules will change or refuse, and a
// hint is something that is allowed but wasteful.

/** @typedef {{ isFault: boolean, text: string }} Finding */

/** @type {(text: string) => Finding} */
export const fault = (text) => ({ isFault: true, text });

/** @type {(text: string) => Finding} */
export const hint = (text) => ({ isFault: false, text });
