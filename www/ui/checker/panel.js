// The Check panel: takes what a program printed, or a whole class's files.

import { state } from "../../client.js";
import { t } from "../../i18n.js";
import { throttled } from "../../throttle.js";
import { styled, whileShown } from "../classroom/client.js";
import { button, h } from "../dom.js";
import { field, select, stack } from "../form.js";
import { loadStyle } from "../style.js";
import { resultList } from "./results.js";
import { testBoardSection } from "./test-board.js";

const TYPING_MS = 300;
/** Laying out more text than this would hold up the page, so it is checked without being shown. */
const MOST_LETTERS_SHOWN = 50_000;

/**
 * While the panel is open, it takes what would otherwise be opened as a board.
 * @param {HTMLTextAreaElement} typed
 * @param {(outputs: (File | string)[]) => void} take
 */
function intercept(typed, take) {
  /** @param {ClipboardEvent | DragEvent} event */
  function receive(event) {
    const data = event instanceof ClipboardEvent ? event.clipboardData : event.dataTransfer;
    const text = data?.getData("text/plain") ?? "";
    const files = [...(data?.files ?? [])].filter(
      ({ type }) => !text || !type.startsWith("image/"),
    );
    const isTyping = event.target === typed && text.length <= MOST_LETTERS_SHOWN;
    if (files.length === 0 && (!text || isTyping)) return;
    event.preventDefault();
    take(files.length > 0 ? files : [text]);
  }
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("paste", receive, options);
  addEventListener("drop", receive, options);
  return () => listening.abort();
}

export async function build() {
  await Promise.all([styled, loadStyle("style/checker.css")]);
  const choice = select([
    ["conway", t("Conway's rule, all at once")],
    ["zigzag", t("Zig-zag rounds")],
  ]);
  const exercise = () => (choice.value === "zigzag" ? "zigzag" : "conway");
  const typed = h("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: t("Paste it here, or drop files."),
  });
  const picker = h("input", { type: "file", multiple: "", hidden: "" });
  const results = resultList();
  const testBoard = testBoardSection(exercise);
  /** @type {(File | string)[]} */
  let outputs = [];
  let chosen = false;

  /** @param {typeof outputs} given */
  async function take(given) {
    const [first] = given;
    typed.value = typeof first === "string" && first.length <= MOST_LETTERS_SHOWN ? first : "";
    outputs = given;
    await results.show(outputs, exercise());
    results.element.scrollIntoView({ block: "start" });
  }

  const checkTyped = throttled(() => {
    outputs = typed.value.trim() ? [typed.value] : [];
    return results.show(outputs, exercise());
  }, TYPING_MS);
  typed.addEventListener("input", checkTyped);
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    // Otherwise the same file, mended, could not be chosen again.
    picker.value = "";
  });
  choice.addEventListener("change", () => {
    chosen = true;
    results.show(outputs, exercise());
    testBoard.refresh();
  });

  const choose = button(t("Choose files…"), () => picker.click());
  const content = stack(
    field(t("Exercise"), choice),
    field(t("What the program printed"), typed),
    h("div", { class: "row even" }, choose, testBoard.toggle),
    picker,
    testBoard.body,
    results.element,
  );
  content.classList.add("checker");
  whileShown(content, () => {
    // Until the user says otherwise, the exercise is the one that the board's order belongs to.
    const likely = state?.setup.order === "zigzag" ? "zigzag" : "conway";
    if (!chosen && outputs.length === 0 && choice.value !== likely) {
      choice.value = likely;
      testBoard.refresh();
    }
    return intercept(typed, take);
  });
  return content;
}
