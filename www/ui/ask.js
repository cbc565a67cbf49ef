// Questions that must be answered before something goes ahead.

import { t } from "../i18n.js";
import { button, h } from "./dom.js";

/**
 * @param {string} title
 * @param {string | Node} detail
 * @param {[value: string, label: string][]} choices
 * @returns {Promise<string | undefined>} The value chosen, unless the user cancels.
 */
export function ask(title, detail, choices) {
  const dialog = h("dialog", { "aria-label": title });
  const answers = choices.map(([value, label]) =>
    button(label, () => dialog.close(value), { class: "primary" }),
  );
  const cancel = button(answers.length > 0 ? t("Cancel") : t("Close"), () => dialog.close());
  const row = h("div", { class: "choices" }, cancel, ...answers);
  dialog.append(h("div", { class: "stack" }, h("h2", {}, title), h("p", {}, detail), row));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || undefined);
    });
  });
}
