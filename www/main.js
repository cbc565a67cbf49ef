// Puts the first screen together.

import { Refusal, watch } from "./client.js";
import { loadLanguage, onDemand, t } from "./i18n.js";
import { setUpFileInput } from "./input/files.js";
import { setUpKeys } from "./input/keys.js";
import { setUpPointer } from "./input/pointer.js";
import { begin } from "./lifecycle.js";
import { setUpLook } from "./look.js";
import { preferences, watchPreferences } from "./preferences.js";
import { embedded } from "./storage.js";
import { complain } from "./ui/notices.js";
import { setUpOrder } from "./ui/order.js";
import { setUpPanels } from "./ui/panels.js";
import { setUpReadouts } from "./ui/readouts.js";
import { setUpShare } from "./ui/share.js";
import { setUpTransport } from "./ui/transport.js";
import { setUpView } from "./view.js";

/** A wasm module of one function, whose type returns a 128-bit vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** What the browser lacks, if anything. */
function shortcoming() {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) {
    return t(
      "This browser has no WebAssembly SIMD, which vida needs. Use Chrome 97, Firefox 114, Safari 16.4 or later.",
    );
  }
  if (!HTMLCanvasElement.prototype.transferControlToOffscreen) {
    return t(
      "This browser has no OffscreenCanvas, which vida needs. Use Chrome 97, Firefox 114, Safari 16.4 or later.",
    );
  }
  return undefined;
}

async function main() {
  await loadLanguage(preferences.language);
  if (embedded) await (await onDemand(() => import("./ui/embed.js"))).setUpEmbed();
  const lack = shortcoming();
  if (lack) return complain(lack);

  // Any refusal that no one handles is shown, so a handler can call the worker and be done.
  addEventListener("unhandledrejection", (event) => {
    complain(event.reason);
    if (event.reason instanceof Refusal) event.preventDefault();
  });
  setUpPanels();
  setUpOrder();
  setUpShare();
  setUpTransport();
  setUpReadouts();
  setUpView();
  setUpPointer();
  setUpKeys();
  setUpFileInput();
  begin();
  setUpLook();
  watchPreferences(() => preferences.matrix && onDemand(() => import("./ui/matrix.js")));
  watch(
    ({ second }) => Boolean(second),
    ({ second }) => second && onDemand(() => import("./ui/classroom/panes.js")),
  );
  const release = fetch("release/id.txt").then(
    (sent) => sent.text(),
    () => "",
  );
  const keep = async () => (await import("./offline.js")).keepOffline(release);
  watch(
    () => true,
    () => embedded || setTimeout(() => keep().catch(() => {}), 2000),
  );
}

main();
