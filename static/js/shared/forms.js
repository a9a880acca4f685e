// Forms of switches and choices, as plain objects.

/** @param {HTMLFormElement} form */
function inputsOf(form) {
  return [...form.querySelectorAll("input")];
}

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, any>}
 */
export function readForm(form) {
  const filled = inputsOf(form).filter((input) => input.type !== "radio" || input.checked);
  return Object.fromEntries(
    filled.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value]),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, any>} values
 */
export function fillForm(form, values) {
  for (const input of inputsOf(form)) {
    const value = values[input.name];
    if (input.type === "radio") input.checked = input.value === String(value);
    else if (input.type === "checkbox") input.checked = Boolean(value);
    else input.value = value ?? "";
  }
}
