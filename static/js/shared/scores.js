// Scores, which are by side, and margins.

/** "3" or "−3". @param {number} points */
export const plain = (points) => String(points).replace("-", "−");

/**
 * "6–11", with `side` first. Beside a minus sign a dash could not be read, so then it is "6 : −4".
 * @param {number[]} score
 * @param {number} side
 */
export const scoreFor = (score, side) =>
  [score[side], ...score.filter((_, each) => each !== side)]
    .map(plain)
    .join(Math.min(...score) < 0 ? " : " : "–");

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
