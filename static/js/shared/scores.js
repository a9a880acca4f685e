// Scores, which are by side, and margins.

/**
 * "6–11", with `side` first.
 * @param {number[]} score
 * @param {number} side
 */
export const scoreFor = (score, side) => [score[side], ...score.filter((_, each) => each !== side)].join("–");

/**
 * A side's points, less those of the best other side.
 * @param {number[]} score
 * @param {number} side
 */
export const leadOf = (score, side) => score[side] - Math.max(...score.filter((_, each) => each !== side));

/** "+2", "0" or "−1.5". @param {number} points */
export function signed(points, digits = 0) {
  const size = Math.abs(points).toFixed(digits);
  return Number(size) ? `${points < 0 ? "−" : "+"}${size}` : size;
}
