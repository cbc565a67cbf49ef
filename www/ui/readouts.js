// Generation, population, and the caption under the board.

import { isLinked } from "../address.js";
import { watch } from "../client.js";
import { onDemand, t } from "../i18n.js";
import { embedded } from "../storage.js";
import { byId, h } from "./dom.js";
import { describeWorld } from "./words.js";

/** @import { State } from "../protocol.js" */

/** Of steps that come faster than this, only the last is spoken. */
const REST_MS = 400;
/** A world of up to so many cells, or live cells on the plane, is searched for a period unasked. */
const SMALL_BOARD = 2 ** 16;
const SMALL_PATTERN = 2000;

/**
 * Digits are grouped by spacing alone, so that the number is copied and read out whole.
 * @param {HTMLElement} output
 * @param {bigint} count
 */
function showCount(output, count) {
  const groups = String(count).split(/(?=(?:\d{3})+$)/);
  output.replaceChildren(...groups.map((group) => h("span", {}, group)));
  output.classList.toggle("long", groups.length > 3);
  output.classList.toggle("huge", groups.length > 6);
}

/** @param {State} state */
const caption = (state) => [state.name, ...describeWorld(state)].filter(Boolean).join(" · ");

/** @param {State} state */
function stillness({ still, population }) {
  if (!still) return "";
  return population > 0n ? t("Still: no cell changes") : t("Still: no live cells");
}

/** The style sheet keeps the bar hidden until a run has lasted a moment. @param {State} state */
function showProgress({ remaining, total }) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.hidden = remaining === 0n;
  if (remaining) bar.value = Number(total - remaining) / Number(total);
}

/** When the world comes to rest, tells a screen reader where, and looks for a period. */
function watchRests() {
  const voice = h("p", { id: "voice", role: "status" });
  byId("caption").after(voice);
  /** @type {State | undefined} */
  let before;
  let timer = 0;

  /** @type {(stepped: boolean) => void} */
  function rest(stepped) {
    const { generation, population, size } = /** @type {State} */ (before);
    voice.textContent = t("Paused at generation {generation}, population {population}.", {
      generation,
      population,
    });
    const small = size ? size[0] * size[1] <= SMALL_BOARD : population <= SMALL_PATTERN;
    if (!stepped || !small || embedded || isLinked()) return;
    onDemand(() => import("./insight/fate.js"))
      .then(({ glance }) => glance())
      .catch(console.error);
  }

  watch(
    ({ running, halts, generation }) => running || `${halts} ${generation}`,
    (now) => {
      clearTimeout(timer);
      if (now.running) voice.textContent = "";
      else if (before) timer = window.setTimeout(rest, REST_MS, before.changes === now.changes);
    },
  );
  watch(
    (now) => now,
    (now) => {
      before = now;
    },
  );
}

export function setUpReadouts() {
  watchRests();
  watch(({ remaining }) => remaining, showProgress);
  for (const name of /** @type {const} */ (["generation", "population"])) {
    watch(
      (state) => state[name],
      (state) => showCount(byId(name), state[name]),
    );
  }
  watch(caption, (state) => byId("summary").replaceChildren(caption(state)));
  watch(stillness, (state) => byId("still").replaceChildren(stillness(state)));
}
