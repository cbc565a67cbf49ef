// The Set-up panel: rule, edges, size, random boards and exact runs.

import { call, Refusal, state, watch } from "../client.js";
import { t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { configure } from "./configure.js";
import { h } from "./dom.js";
import {
  bind,
  field,
  form,
  hint,
  row,
  section,
  select,
  stack,
  submitButton,
  textInput,
} from "./form.js";
import { edgeNames } from "./words.js";

/** @returns {import("./form.js").Options} */
const presets = () => [
  ["B3/S23", t("Conway's Life")],
  ["B3/S2345678", t("Zig-zag exercise")],
  ["B36/S23", "HighLife"],
  ["B3678/S34678", "Day & Night"],
  ["B2/S", "Seeds"],
  ["B3/S012345678", "Life without Death"],
  ["B3/S12345", "Maze"],
  ["B1357/S1357", "Replicator"],
  ["B35678/S5678", "Diamoeba"],
  ["B4678/S35678", "Anneal"],
];

/**
 * A list that changes the set-up at once, and falls back to the truth if that is turned down.
 * @param {string} label
 * @param {import("./form.js").Options} options
 * @param {"rule" | "edges" | "order"} setting
 */
function settingList(label, options, setting) {
  const list = select(options);
  list.append(h("option", { value: "", hidden: "" }, t("Other")));
  /** @param {import("../protocol.js").State} state */
  const pick = ({ setup }) => options.find(([value]) => value === setup[setting])?.[0] ?? "";
  bind(list, pick);
  list.addEventListener("change", () => list.form?.requestSubmit());
  const change = () =>
    configure({ [setting]: list.value }).finally(() => {
      if (state) list.value = pick(state);
    });
  return form(change, field(label, list));
}

function ruleSection() {
  const rule = textInput();
  bind(rule, ({ setup }) => setup.rule);
  return section(
    settingList(t("Preset"), presets(), "rule"),
    form(
      () => configure({ rule: rule.value }),
      row(field(t("Rule"), rule), submitButton(t("Apply"))),
    ),
    hint(t("B3/S23: born with 3 live neighbours, survives with 2 or 3.")),
  );
}

function boardSection() {
  const rows = textInput({ inputmode: "numeric" });
  const cols = textInput({ inputmode: "numeric" });
  bind(rows, ({ size }) => String(size?.[0] ?? ""));
  bind(cols, ({ size }) => String(size?.[1] ?? ""));
  const resize = () =>
    configure({ size: `${rows.value}x${cols.value}`, ...(!state?.size && { edges: "dead" }) });
  return section(
    settingList(t("Edges"), Object.entries(edgeNames()), "edges"),
    form(resize, row(field(t("Rows"), rows), field(t("Columns"), cols), submitButton(t("Resize")))),
  );
}

function chanceSection() {
  const percent = (/** @type {number} */ share) => Math.round(share * 100);
  const density = textInput({ inputmode: "decimal", value: String(percent(preferences.density)) });
  const seed = textInput({ inputmode: "numeric" });
  bind(seed, ({ setup }) => String(setup.seed));

  function readDensity() {
    const share = Number.parseFloat(density.value) / 100;
    if (!/^\s*[\d.]+\s*%?\s*$/.test(density.value) || !(share <= 1)) {
      throw new Refusal({ message: t("the density must be a percentage from 0 to 100") });
    }
    prefer({ density: share });
    return share;
  }

  const fill = form(
    () => call("randomize", readDensity(), seed.value),
    row(field(t("Density %"), density), field(t("Seed"), seed), submitButton(t("Fill"))),
  );
  density.addEventListener("change", readDensity);
  return section(fill, hint(t("Fill uses this seed; the Random button draws a new one.")));
}

function runSection() {
  const steps = textInput({ value: "100" });
  const left = hint("");
  watch(
    ({ remaining }) => remaining,
    ({ remaining }) => left.replaceChildren(remaining ? t("{remaining} to go", { remaining }) : ""),
  );
  return section(
    form(
      () => call("run", steps.value),
      row(field(t("Run exactly this many steps"), steps), submitButton(t("Run"))),
    ),
    left,
  );
}

export const build = () => stack(ruleSection(), boardSection(), chanceSection(), runSection());
