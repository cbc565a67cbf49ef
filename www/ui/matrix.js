// The board as a 0/1 matrix in plain text, beside the canvas. Loading this module sets it up.

import { call, state, watch } from "../client.js";
import { t } from "../i18n.js";
import { preferences, watchPreferences } from "../preferences.js";
import { throttled } from "../throttle.js";
import { byId, h } from "./dom.js";

const LONGEST_SIDE = 128;
const REFRESH_MS = 50;

const matrix = h("pre", { id: "matrix", role: "region", "aria-label": t("Matrix"), tabindex: 0 });

async function refresh() {
  const text = await call("matrix", LONGEST_SIDE);
  matrix.classList.toggle("hint", !text);
  matrix.textContent =
    text ?? t("The matrix is shown for boards of up to {side} by {side}.", { side: LONGEST_SIDE });
}

const refreshSoon = throttled(refresh, REFRESH_MS);

function requestRefresh() {
  matrix.hidden = !preferences.matrix;
  if (state && preferences.matrix) refreshSoon();
}

byId("views").append(matrix);
watchPreferences(requestRefresh);
watch(({ revision }) => revision, requestRefresh);
