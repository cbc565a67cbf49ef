// The Edit panel: the way to selecting, redo, the slider and the shortcuts.

import { call } from "../client.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { hint, section, stack } from "../ui/form.js";
import { scrubber } from "../ui/scrubber.js";
import { dimUnless } from "../ui/transport.js";
import { styled, tool } from "./mode.js";
import { pasteClipboard, toggleSelecting } from "./select.js";
import { showShortcuts } from "./shortcuts.js";

export async function build() {
  await styled;
  const redo = tool("redo", t("Redo"), () => call("undo", true));
  dimUnless(redo, ({ canRedo }) => canRedo);
  const tools = h(
    "div",
    { class: "edit-tools" },
    tool("all", t("Select"), toggleSelecting),
    tool("paste", t("Paste"), pasteClipboard),
    redo,
    tool("keys", t("Shortcuts"), showShortcuts),
  );
  const advice = t("Select cells to move, copy, turn or fill them. Copies are RLE, as in Golly.");
  return stack(section(tools, hint(advice)), section(scrubber()));
}
