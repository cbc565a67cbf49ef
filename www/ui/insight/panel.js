// The Graph panel: the population so far, and what becomes of the board.

import { call, state, watch } from "../../client.js";
import { t } from "../../i18n.js";
import { throttled } from "../../throttle.js";
import { stage } from "../../view.js";
import { paced, whileShown } from "../classroom/client.js";
import { button, h } from "../dom.js";
import { hint, section, stack } from "../form.js";
import { loadStyle } from "../style.js";
import {
  cancel,
  EFFORTS,
  finding,
  isOutdated,
  meetsEdges,
  news,
  search,
  searching,
} from "./fate.js";
import { graph } from "./graph.js";
import { brief, details } from "./verdict.js";

const REDRAW_MS = 60;
const SEARCH_DELAY_MS = 300;
/** Copying a world larger than this would hold a run up, so it is searched only on request. */
const MOST_CELLS = 2 ** 22;
const MOST_LIVE_CELLS = 200_000;

const isLarge = () =>
  state?.size
    ? state.size[0] * state.size[1] > MOST_CELLS
    : (state?.population ?? 0) > MOST_LIVE_CELLS;

function fateView() {
  const [title, detail] = [h("h3"), hint("")];
  const words = h("div", { class: "verdict", role: "status" }, title, detail);
  let asked = false;
  const more = button("", () => {
    if (searching && asked) return cancel();
    const begun = search(EFFORTS.long);
    asked = true;
    show();
    return begun;
  });

  /** @returns {[string, string]} */
  function verdict() {
    const { fate, fault, of } = finding ?? {};
    if (searching && asked) return [t("Searching…"), t("This takes up to 30 seconds.")];
    if (fate && of) return [brief(fate), details(fate, of, meetsEdges(of))];
    if (fault) return [t("The search failed"), fault];
    return isLarge() && !searching
      ? [t("Not searched"), t("A world this large is searched only on request.")]
      : [t("Searching…"), t("A copy runs ahead, to find a period or an end.")];
  }

  function show() {
    asked &&= Boolean(searching);
    words.setAttribute("aria-live", state?.running ? "off" : "polite");
    for (const [at, text] of verdict().entries()) {
      if ([title, detail][at].textContent !== text) [title, detail][at].textContent = text;
    }
    const open = finding ? (finding.fate?.kind ?? "unknown") === "unknown" : isLarge();
    more.hidden = !open && !asked;
    more.textContent = asked ? t("Stop searching") : t("Search further");
  }
  news.addEventListener("change", show);
  watch(({ running }) => running, show);
  return [words, more];
}

export async function build() {
  await loadStyle("style/insight.css");
  const { picture, summary, numbers, show } = graph();
  const content = stack(section(picture, ...fateView()), section(summary, numbers));
  const refresh = paced(async () => show(await call("populations")));
  const redraw = throttled(refresh, REDRAW_MS);
  const searchSoon = throttled(
    () => content.isConnected && isOutdated() && !isLarge() && search(EFFORTS.usual),
    SEARCH_DELAY_MS,
  );
  whileShown(content, () => {
    const tell = () => call("showGraph", true);
    tell();
    stage.addEventListener("attach", tell);
    news.addEventListener("change", searchSoon);
    if (finding?.fate?.kind === "unknown" && !isLarge()) search(EFFORTS.usual);
    const stop = watch(
      ({ revision, running }) => `${revision} ${running}`,
      () => [redraw(), searchSoon()],
    );
    return () => {
      stop();
      stage.removeEventListener("attach", tell);
      news.removeEventListener("change", searchSoon);
      cancel();
      call("showGraph", false);
    };
  });
  return content;
}
