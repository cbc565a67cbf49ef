// The rail of panels. Each panel's module loads when it is first opened.

import { onDemand, t } from "../i18n.js";
import { addShortcut, takesTyping } from "../input/keys.js";
import { button, byId, icon } from "./dom.js";

/**
 * @typedef {object} Panel
 * @property {string} id Also the name of its icon.
 * @property {string} title
 * @property {() => Promise<{build: () => HTMLElement | Promise<HTMLElement>}>} load
 */

/** @returns {Panel[]} */
const panels = () => [
  { id: "patterns", title: t("Patterns"), load: () => import("./patterns.js") },
  { id: "exercises", title: t("Exercises"), load: () => import("./exercises.js") },
  { id: "sweep", title: t("Sweep"), load: () => import("./classroom/sweep.js") },
  { id: "compare", title: t("Compare"), load: () => import("./classroom/compare.js") },
  { id: "inspect", title: t("Inspect"), load: () => import("./classroom/inspector.js") },
  { id: "check", title: t("Check"), load: () => import("./checker/panel.js") },
  { id: "edit", title: t("Edit"), load: () => import("../edit/panel.js") },
  { id: "graph", title: t("Graph"), load: () => import("./insight/panel.js") },
  { id: "setup", title: t("Set-up"), load: () => import("./setup.js") },
  { id: "travel", title: t("Go to"), load: () => import("./travel.js") },
  { id: "file", title: t("File"), load: () => import("./file.js") },
  { id: "view", title: t("View"), load: () => import("./appearance.js") },
];

/** @type {Map<string, HTMLElement>} */
const built = new Map();
/** @type {string | undefined} */
let openId;

/** @param {boolean} open */
function showMenu(open) {
  byId("rail").classList.toggle("open", open);
  byId("menu").setAttribute("aria-expanded", String(open));
}

/**
 * Opens a panel in place of any other. With no `id`, closes it.
 * @param {string} [id]
 */
export async function showPanel(id) {
  const panel = panels().find((known) => known.id === id);
  const content = panel && (built.get(panel.id) ?? (await (await onDemand(panel.load)).build()));
  openId = id;
  showMenu(false);
  for (const tab of byId("rail").children) {
    tab.setAttribute("aria-expanded", String(tab.id === `open-${id}`));
  }
  byId("panel").hidden = !content;
  document.body.classList.toggle("with-panel", Boolean(content));
  if (!panel || !content) return byId("panel-body").replaceChildren();
  built.set(panel.id, content);
  byId("panel-title").textContent = panel.title;
  byId("panel-body").replaceChildren(content);
  byId("panel-body").scrollTop = 0;
  byId("panel-title").focus();
}

function closePanel() {
  const tab = byId(`open-${openId}`);
  showPanel();
  (tab.offsetParent ? tab : byId("menu")).focus();
}

/** Closes the menu, or else the panel. The focus moves only if it was in what closes. */
function dismiss() {
  if (byId("rail").classList.contains("open")) {
    showMenu(false);
    byId("menu").focus();
  } else if (byId("panel").contains(document.activeElement)) closePanel();
  else showPanel();
}

export function setUpPanels() {
  for (const { id, title } of panels()) {
    const tab = button(title, () => showPanel(id === openId ? undefined : id), {
      id: `open-${id}`,
      class: "tool",
      "aria-expanded": "false",
    });
    tab.prepend(icon(id));
    byId("rail").append(tab);
  }
  byId("menu").addEventListener("click", () => showMenu(!byId("rail").classList.contains("open")));
  byId("panel-close").addEventListener("click", closePanel);
  addShortcut(["escape"], t("Close a panel"), dismiss);
  // No shortcut reaches a field.
  byId("panel").addEventListener(
    "keydown",
    ({ key, target }) => key === "Escape" && takesTyping(target) && closePanel(),
  );
}
