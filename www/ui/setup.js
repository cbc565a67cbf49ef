// The Set-up panel: order, rule, edges, size, random boards and exact runs.

import { call, Refusal, state } from "../client.js";
import { t, withPoint } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { configure } from "./configure.js";
import {
  bind,
  field,
  form,
  hint,
  row,
  section,
  stack,
  stepsLeft,
  submitButton,
  textInput,
} from "./form.js";
import { edgesControl, orderControls, ruleControls } from "./settings.js";

/** @type {import("./settings.js").Target} */
const world = { read: ({ setup }) => setup, change: configure };

const ruleSection = () =>
  section(
    ruleControls(world),
    hint(t("B3/S23: born with 3 live neighbours, survives with 2 or 3.")),
  );

function boardSection() {
  const rows = textInput({ inputmode: "numeric" });
  const cols = textInput({ inputmode: "numeric" });
  bind(rows, ({ size }) => String(size?.[0] ?? ""));
  bind(cols, ({ size }) => String(size?.[1] ?? ""));
  const resize = () =>
    configure({ size: `${rows.value}x${cols.value}`, ...(!state?.size && { edges: "dead" }) });
  return section(
    edgesControl(world),
    form(resize, row(field(t("Rows"), rows), field(t("Columns"), cols), submitButton(t("Resize")))),
  );
}

function chanceSection() {
  const percent = (/** @type {number} */ share) => Math.round(share * 100);
  const density = textInput({ inputmode: "decimal", value: String(percent(preferences.density)) });
  const seed = textInput({ inputmode: "numeric" });
  bind(seed, ({ setup }) => String(setup.seed));

  function readDensity() {
    const typed = withPoint(density.value);
    const share = Number.parseFloat(typed) / 100;
    if (!/^\s*[\d.]+\s*%?\s*$/.test(typed) || !(share <= 1)) {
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
  return section(
    form(
      () => call("run", steps.value),
      row(field(t("Run exactly this many steps"), steps), submitButton(t("Run"))),
    ),
    stepsLeft(),
  );
}

export const build = () =>
  stack(
    section(orderControls(world)),
    ruleSection(),
    boardSection(),
    chanceSection(),
    runSection(),
  );
