// Rounding as the rules define it, and sums.

/** Divides and rounds halves up. @type {(numerator: number, denominator: number) => number} */
export const rounded = (numerator, denominator) => Math.floor((2 * numerator + denominator) / (2 * denominator));

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(points: Record<string, number>) => number} */
export const total = (points) => sum(Object.values(points));
