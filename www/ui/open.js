// Opens a board from a file or from text, asks what is in doubt, and says what was understood.

import { call, Refusal, state } from "../client.js";
import { t } from "../i18n.js";
import { fit } from "../view.js";
import { ask } from "./ask.js";
import { formatLabel } from "./formats.js";
import { notify } from "./notices.js";
import { describeWorld } from "./words.js";

/** The core's own limit, checked here as well so that a larger file is never read. */
const LARGEST_BYTES = 256 * 2 ** 20;
const OFFERED_SIZES = ["64x64", "256x256", "1024x1024"];

/**
 * The question that settles a refusal, and the option that its answer goes in.
 * @param {Refusal} refusal
 * @returns {{title: string, option: string, values: string[]} | undefined}
 */
function questionFor({ remedy, choices }) {
  return {
    "pick-format": { title: t("Which format is it?"), option: "from", values: choices },
    "pick-variable": { title: t("Which variable is the board?"), option: "var", values: choices },
    "give-size": { title: t("How large a board?"), option: "size", values: OFFERED_SIZES },
  }[remedy ?? ""];
}

/**
 * @param {File | string} input
 * @param {Record<string, string>} [options] As for `World.read`.
 * @param {(held: import("../camera.js").Rect, rule: string, notes: string[]) => Promise<void>} [place]
 *   Takes a pattern that has no board of its own and fits this one, which is then not opened.
 * @returns {Promise<void>} Rejects with the cause if the input is refused.
 */
export async function openBoard(input, options = {}, place) {
  const blob = new Blob([input]);
  try {
    if (blob.size > LARGEST_BYTES) {
      throw new Refusal({ message: t("the input is too large: the limit is 256 MiB") });
    }
    const {
      format,
      notes,
      held,
      patternRule = "",
    } = await call("open", blob, options, Boolean(place));
    if (held) return await place?.(held, patternRule, notes);
    fit();
    const reading = [formatLabel(format), ...(state ? describeWorld(state) : [])].join(", ");
    notify([reading, ...notes].join(" — "));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (input instanceof File) error.message = `${input.name}: ${error.message}`;
    const question = questionFor(error);
    if (!question || question.option in options) throw error;
    const { title, option, values } = question;
    const label = option === "from" ? formatLabel : String;
    const answer = await ask(
      title,
      error.message,
      values.map((value) => [value, label(value)]),
    );
    if (answer) await openBoard(input, { ...options, [option]: answer }, place);
  }
}
