// <playing-card card="Jh"> for templates. Without `card` it shows its back.

import { render } from "../../shared/dom.js";
import "../../shared/preferences.js";
import { cardBack, cardFace } from "./face.js";

customElements.define(
  "playing-card",
  class extends HTMLElement {
    connectedCallback() {
      const card = this.getAttribute("card");
      render(this, card ? cardFace(card) : cardBack());
    }
  },
);
