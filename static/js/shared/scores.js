// A score, which is by side, as one side sees it.

/**
 * "6–11", with `side` first.
 * @param {number[]} score
 * @param {number} side
 */
export const scoreFor = (score, side) => [score[side], ...score.filter((_, each) => each !== side)].join("–");
