// The Sweep panel: an in-place round one cell at a time, forwards and backwards.

import { call, state, watch } from "../../client.js";
import { t } from "../../i18n.js";
import { watchPreferences } from "../../preferences.js";
import { fit } from "../../view.js";
import { configure } from "../configure.js";
import { button, h, icon } from "../dom.js";
import { field, hint, select, stack } from "../form.js";
import { orders } from "../orders.js";
import { inspect, lesson, overlay, paced, styled, whileShown } from "./client.js";
import { neighbourhood } from "./neighbourhood.js";
import { baseChoice, positionOf } from "./position.js";

const SMALL_BOARD = "00100\n00100\n01010\n00100\n00100\n";

/** Why there is nothing to sweep, and the one click that mends it. */
async function obstacle() {
  const side = await lesson("longestSweptSide");
  if (!state) return [];
  const { size, setup } = state;
  const order = orders()[setup.order].inPlace ? setup.order : "zigzag";
  /** @type {(words: string, offer: string, mend: () => unknown) => Node[]} */
  const offering = (words, offer, mend) => [
    h("p", {}, words),
    button(offer, mend, { class: "primary" }),
  ];
  if (size?.every((length) => length <= side)) {
    return offering(
      t("In this order all cells read the same board, so there is no path to follow."),
      t("Use zig-zag order"),
      () => configure({ order }),
    );
  }
  return offering(
    t("This board is too large to follow cell by cell: a sweep takes up to {side} by {side}.", {
      side,
    }),
    t("Open a small board"),
    async () => {
      await call("open", new Blob([SMALL_BOARD]), { rule: setup.rule, order });
      await fit();
    },
  );
}

/**
 * The button that moves the sweep on by itself.
 * @param {() => Promise<unknown>} advance
 * @param {(playing: boolean) => void} onChange
 */
function player(advance, onChange) {
  const pace = select([
    ["1500", t("Slow")],
    ["500", t("Steady")],
    ["40", t("Fast")],
  ]);
  pace.value = "500";
  const toggle = button("", () => play(!timer), { class: "primary" });
  let timer = 0;

  async function tick() {
    const own = timer;
    await advance().catch(() => play(false));
    if (timer === own) timer = window.setTimeout(tick, Number(pace.value));
  }

  /** @param {boolean} playing */
  function play(playing) {
    clearTimeout(timer);
    timer = playing ? window.setTimeout(tick) : 0;
    toggle.replaceChildren(icon(playing ? "pause" : "play"), playing ? t("Stop") : t("Sweep"));
    onChange(playing);
  }

  play(false);
  return { toggle, pace, stop: () => play(false) };
}

export async function build() {
  await styled;
  const position = h("h3", { class: "position" }, "…");
  const count = hint("");
  const finding = h("div");
  const account = h("div", { class: "stack close" });
  account.append(h("div", { class: "heading" }, position, count), finding);
  const slider = h("input", { type: "range", min: 0, "aria-label": t("Place in the round") });

  /** @param {number} cells */
  const move = (cells) => lesson("sweepBy", cells).then(() => void refresh());
  const { toggle, pace, stop } = player(
    () => move(1),
    (playing) => account.setAttribute("aria-live", playing ? "off" : "polite"),
  );
  /** @type {(name: string, label: string, cells: number) => HTMLElement} */
  const stepper = (name, label, cells) =>
    button(icon(name), () => [stop(), move(cells)], {
      class: "outlined",
      "aria-label": label,
      title: label,
    });
  const previous = stepper("previous", t("Previous cell"), -1);
  const controls = stack(
    h("div", { class: "sweep-controls" }, previous, toggle, stepper("next", t("Next cell"), 1)),
    account,
    slider,
    hint(t("A solid frame marks a neighbour that is already new; a dashed one is still old.")),
    field(t("Pace"), pace),
    baseChoice(),
  );
  const offer = stack();
  const content = h("div", {}, controls, offer);
  controls.hidden = true;

  const refresh = paced(async () => {
    if (!content.isConnected) return;
    const sweep = await lesson("sweepState");
    if (!sweep || state?.running) stop();
    const hadFocus = offer.contains(document.activeElement);
    offer.replaceChildren(...(sweep ? [] : await obstacle()));
    controls.hidden = !sweep;
    if (!sweep) return;
    if (hadFocus) toggle.focus();
    const { turn, turns, cell, packs, canGoBack } = sweep;
    Object.assign(slider, { max: turns - 1, value: turn });
    const [inspection] = await inspect(cell, packs.slice(0, 1));
    position.textContent = positionOf(cell);
    count.textContent = t("cell {turn} of {turns}", { turn: turn + 1, turns });
    slider.setAttribute("aria-valuetext", count.textContent);
    previous.setAttribute("aria-disabled", String(!canGoBack));
    finding.replaceChildren(inspection ? neighbourhood(inspection) : "");
  });

  slider.addEventListener("input", () => {
    stop();
    lesson("sweepTo", slider.valueAsNumber).then(refresh);
  });
  watchPreferences(refresh);
  watch(({ revision, running }) => (running ? "running" : revision), refresh);
  watch(
    ({ running }) => running,
    ({ running }) => account.classList.toggle("stale", running),
  );
  whileShown(content, () => {
    call("pause");
    overlay({ sweep: { new: t("new"), old: t("old") } });
    refresh();
    return () => {
      stop();
      overlay({ sweep: undefined });
    };
  });
  return content;
}
