// Commands that bring a board in or take it out.

import { PageSession } from "../../core/vida.js";
import { convert } from "../converter.js";
import { adopt, currentState, drawSeed, opened, session } from "../lab.js";
import { halt } from "../runner.js";

/** @type {PageSession | undefined} */
let welcomed;

/** @type {(width: number, height: number) => void} */
export function welcome(width, height) {
  welcomed = PageSession.welcome(width, height, drawSeed());
  adopt(welcomed);
}

/** Whether the board is still that of a first visit, with nothing of the user's on it. */
export const showsWelcome = () => session === welcomed && currentState().changes === 0;

/**
 * A file that has gone is a refusal, not a crash.
 * @param {Blob} blob
 */
async function bytesOf(blob) {
  const buffer = await blob.arrayBuffer().catch((error) => {
    throw { message: error.message };
  });
  return new Uint8Array(buffer);
}

/** @param {Uint8Array | Blob} bytes */
export async function restore(bytes) {
  adopt(PageSession.unpack(bytes instanceof Blob ? await bytesOf(bytes) : bytes));
}

/**
 * Opens a link's fragment or a pack, paused.
 * @param {string | Uint8Array} input
 * @param {Record<string, string>} [options] As for `World.read`.
 */
export function openLink(input, options = {}) {
  session.open(input, options);
  if (!opened) session.forgetHistory();
  adopt(session);
  halt();
}

/**
 * Opens a file of any format, paused.
 * @param {Blob} input
 * @param {Record<string, string>} options As for `World.read`.
 * @param {boolean} [mayHold] A pattern without a board is then held for placing instead, if it fits.
 */
export async function open(input, options, mayHold = false) {
  const { packed, ...rest } = await convert("_read", await bytesOf(input), options, drawSeed());
  const held = mayHold && rest.patternRule ? holdIfItFits(packed) : undefined;
  if (!held) openLink(packed, { memory: options.memory });
  return { ...rest, held };
}

/** @param {Uint8Array} packed */
function holdIfItFits(packed) {
  try {
    const held = session.hold(packed);
    const [rows, cols] = session.size() ?? [held.rows, held.cols];
    return held.rows <= rows && held.cols <= cols ? held : undefined;
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return undefined;
  }
}

export const packWorld = () => session.packWorld();

export const about = () => session.about();

/**
 * The world in a format. As a blob, a large one costs the page nothing to receive.
 * @param {string} format
 */
export async function write(format) {
  const { text, loss } = await convert("_write", session.packWorld(), format);
  return { blob: new Blob([text], { type: "text/plain" }), loss };
}

/**
 * The 0/1 matrix, if the board has no side over `longestSide`.
 * @param {number} longestSide
 */
export async function matrix(longestSide) {
  const small = session.size()?.every((side) => side <= longestSide);
  return small ? (await convert("_write", session.packWorld(), "matrix")).text : undefined;
}

/**
 * Pauses, so that the link goes on describing the board on screen.
 * @param {number} longest
 */
export function link(longest) {
  halt();
  return session.link(longest);
}

/** @type {(exercise: "zigzag" | "typed" | "image", steps: string) => Promise<string>} */
export const transcript = (exercise, steps) =>
  convert("_transcript", session.pack(), exercise, steps);
