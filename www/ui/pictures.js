// The Export section: a PNG of the board, or a GIF of its next steps, drawn from a copy.

import { call } from "../client.js";
import { catalogue, t } from "../i18n.js";
import { stage } from "../view.js";
import { button, h } from "./dom.js";
import { download } from "./export.js";
import { field, form, hint, row, section, select, submitButton, textInput } from "./form.js";

const CELL_SIZES = [1, 2, 4, 8, 16, 32];

/** @param {string} name A colour of the theme. */
const colour = (name) =>
  Number.parseInt(getComputedStyle(stage).getPropertyValue(name).trim().slice(1), 16);

export function pictureSection() {
  const cellSize = select([
    ["", t("Automatic")],
    ...CELL_SIZES.map((size) => /** @type {[string, string]} */ ([`${size}`, `${size} px`])),
  ]);
  const [steps, every] = [textInput({ value: "60" }), textInput({ value: "1" })];
  const bar = h("progress", { "aria-label": t("Progress of the picture") });
  /** Ends the job in hand. */
  let stop = () => {};
  const working = row(
    bar,
    button(t("Cancel"), () => stop()),
  );
  working.hidden = true;
  working.style.alignItems = "center";
  bar.style.accentColor = "var(--accent)";

  /** @param {import("../worker/pictures.js").Run} [run] Without one, a still. */
  async function save(run) {
    const packed = await call("packWorld");
    const scene = [
      packed,
      Number(cellSize.value) || undefined,
      colour("--board"),
      colour("--cell"),
    ];
    stop();
    const worker = new Worker(new URL("../worker/pictures.js", import.meta.url), {
      type: "module",
    });
    bar.removeAttribute("value");
    working.hidden = false;
    working.scrollIntoView({ block: "nearest" });
    const { blob, fault } = await new Promise((resolve) => {
      stop = (outcome = {}) => {
        worker.terminate();
        if (working.contains(document.activeElement)) steps.focus();
        working.hidden = true;
        resolve(outcome);
      };
      /** @type {(outcome: object) => void} */
      const end = stop;
      worker.onerror = () => end({ fault: t("its code could not be loaded") });
      worker.onmessage = ({ data }) =>
        data.share ? bar.setAttribute("value", data.share) : end(data);
      worker.postMessage({ scene, run, catalogue }, [packed.buffer]);
    });
    if (fault) throw new Error(t("No picture was made: {reason}", { reason: fault }));
    if (blob) download(blob, run ? "gif" : "png");
  }

  return section(
    h("h3", {}, t("Export")),
    form(() => save(), row(field(t("Cell size"), cellSize), submitButton(t("Save PNG")))),
    form(
      () => save([steps.value, every.value]),
      row(
        field(t("GIF length"), steps),
        field(t("One frame in"), every),
        submitButton(t("Save GIF")),
      ),
    ),
    working,
    hint(t("The GIF shows that many steps from now. The board stays as it is.")),
  );
}
