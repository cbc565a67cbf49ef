// The controls of which panels are made.

import { watch } from "../client.js";
import { t } from "../i18n.js";
import { watchPreferences } from "../preferences.js";
import { h } from "./dom.js";
import { wordsOf } from "./notices.js";

/** @typedef {[value: string, label: string][]} Options */

let lastId = 0;
const newId = () => `control-${++lastId}`;

/** @param {(Node | string)[]} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);
/** @param {(Node | string)[]} children */
export const section = (...children) => h("section", { class: "stack" }, ...children);
/** @param {(Node | string)[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);
/** @param {string} text */
export const hint = (text) => h("p", { class: "hint" }, text);

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id = newId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

/** @param {Record<string, string>} [attributes] */
export const textInput = (attributes) =>
  h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });

/** @param {Options} options */
export const select = (options) =>
  h("select", {}, ...options.map(([value, label]) => h("option", { value }, label)));

/**
 * Radio buttons for a preference, under their label.
 * @param {string} label
 * @param {Options} options
 * @param {() => string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function preferenceRadios(label, options, chosen, onChange) {
  const id = newId();
  const radios = options.map(([value, text]) => {
    const radio = h("input", { type: "radio", name: id, value });
    watchPreferences(() => {
      radio.checked = value === chosen();
    });
    radio.addEventListener("change", () => onChange(value));
    return h("label", {}, radio, h("span", {}, text));
  });
  const group = h("div", { class: "segments", role: "radiogroup", "aria-labelledby": id });
  group.append(...radios);
  return h("div", { class: "field" }, h("span", { id }, label), group);
}

/**
 * A form that shows a refusal under its controls, and leaves what was typed for mending.
 * @param {() => unknown} submit
 * @param {Node[]} children
 */
export function form(submit, ...children) {
  const fault = h("p", { class: "fault", role: "alert" });
  const element = h("form", { class: "stack" }, ...children, fault);
  element.addEventListener("reset", (event) => {
    event.preventDefault();
    fault.textContent = "";
  });
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    element.reset();
    try {
      await submit();
    } catch (error) {
      fault.textContent = wordsOf(error);
      fault.scrollIntoView({ block: "nearest" });
    }
  });
  return element;
}

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "outlined" }, label);

/**
 * Keeps a control showing a part of the state.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {(state: import("../protocol.js").State) => string} pick
 */
export function bind(control, pick) {
  watch(pick, (state) => {
    control.value = pick(state);
    control.form?.reset();
  });
}

/** A line that counts down the steps of an exact run. */
export function stepsLeft() {
  const line = hint("");
  watch(
    ({ remaining }) => remaining,
    ({ remaining }) => line.replaceChildren(remaining ? t("{remaining} to go", { remaining }) : ""),
  );
  return line;
}
