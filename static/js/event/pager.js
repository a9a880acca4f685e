// Shows a list a screenful at a time. Names are never cut short, so how many fit is found by trying.

import { t } from "../shared/words.js";

export class Pager {
  #start = 0;
  #end = 0;
  #count = 0;

  /**
   * @template Item
   * @param {HTMLElement} area which must not overflow
   * @param {Item[]} items
   * @param {number} most on a page
   * @param {(items: Item[]) => void} draw may use `label`
   */
  show(area, items, most, draw) {
    this.#count = items.length;
    if (this.#start >= items.length) this.#start = 0;
    for (this.#end = Math.min(this.#start + most, items.length); ; this.#end -= 1) {
      draw(items.slice(this.#start, this.#end));
      if (this.#end <= this.#start + 1 || area.scrollHeight <= area.clientHeight) return;
    }
  }

  /** Empty if all fit on one page. */
  get label() {
    const facts = { first: this.#start + 1, last: this.#end, count: this.#count };
    return this.#end - this.#start < this.#count ? t("{first}–{last} of {count}", facts) : "";
  }

  /** @returns {boolean} whether it has come round to the first page again */
  turn() {
    this.#start = this.#end < this.#count ? this.#end : 0;
    return this.#start === 0;
  }
}
