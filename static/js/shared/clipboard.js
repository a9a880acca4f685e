import { toast } from "./toast.js";
import { t } from "./words.js";

/**
 * Plain HTTP has no `navigator.clipboard`, but the old command still works there.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyFrom(field, done = t("Link copied.")) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.select();
    if (!document.execCommand("copy")) return toast(t("It is selected. Copy it by hand."));
    focused?.focus();
  }
  toast(done);
}
