// The compact view, which `?embed` asks for.

import { t } from "../i18n.js";
import { stage } from "../view.js";
import { byId, h, icon } from "./dom.js";
import { loadStyle } from "./style.js";

export function setUpEmbed() {
  const full = new URL(location.href);
  full.searchParams.delete("embed");
  const attributes = { id: "full", href: full.href, target: "_blank", rel: "noopener" };
  byId("share").before(h("a", attributes, icon("glider"), t("Open in vida")));
  // The wheel scrolls the page around the frame. A pinch, which comes with Ctrl, still zooms.
  stage.parentElement?.addEventListener(
    "wheel",
    (event) => event.ctrlKey || event.stopPropagation(),
    { capture: true, passive: true },
  );
  return loadStyle("style/embed.css");
}
