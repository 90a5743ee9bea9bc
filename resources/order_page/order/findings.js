// A finding is a sentence about the order. A fault is something that the rules will change or refuse, and a
// hint is something that is allowed but wasteful.

/** A finding with a `lot` is shown beside that lot. @typedef {{ isFault: boolean, text: string, lot?: number }} Finding */

/** @type {(text: string) => Finding} */
export const fault = (text) => ({ isFault: true, text });

/** @type {(text: string) => Finding} */
export const hint = (text) => ({ isFault: false, text });
