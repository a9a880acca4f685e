// Downloads are ordinary links, or a form that sends the file back. Chat apps' browsers cannot save a blob.

import { all, formById, set } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { kept, pathOf } from "./source.js";
import { viewing } from "./viewing.js";

export function aimDownloads() {
  for (const control of all("[data-download]")) {
    const { download: format = "", review = false } = control.dataset;
    const query = { format, review, seat: viewing.seat };
    if (kept.upload) set(control, { formaction: base + pathOf("file", { ...query, form: true }) });
    else set(control, { href: base + pathOf("file", query) });
  }
}

formById("downloads").onsubmit = () => {
  const bytes = new Uint8Array(kept.upload?.bytes ?? new ArrayBuffer(0));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  set(all("#downloads input")[0], { value: base64.replaceAll("+", "-").replaceAll("/", "_") });
};
