// Commands that bring a board in or take it out.

import { PageSession } from "../../pkg/vida.js";
import { adopt, drawSeed, session } from "../lab.js";
import { halt } from "../runner.js";

/** @type {(width: number, height: number) => void} */
export const welcome = (width, height) => adopt(PageSession.welcome(width, height, drawSeed()));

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
 * Opens a file or a link, paused.
 * @param {Blob} input
 * @param {Record<string, string>} options As for `World.read`.
 */
export async function open(input, options) {
  const bytes = await bytesOf(input);
  const understood = session.open(bytes, options, drawSeed());
  adopt(session);
  halt();
  return understood;
}

export const about = () => session.about();

/**
 * The world in a format. As a blob, a large one costs the page nothing to receive.
 * @param {string} format
 */
export function write(format) {
  const { text, loss } = session.write(format);
  return { blob: new Blob([text], { type: "text/plain" }), loss };
}

/**
 * The 0/1 matrix, if the board has no side over `longestSide`.
 * @param {number} longestSide
 */
export function matrix(longestSide) {
  const small = session.size()?.every((side) => side <= longestSide);
  return small ? session.write("matrix").text : undefined;
}

/**
 * Pauses, so that the link goes on describing the board on screen.
 * @param {number} longest
 */
export function link(longest) {
  halt();
  return session.link(longest);
}

/** @type {PageSession["transcript"]} */
export const transcript = (exercise, steps) => session.transcript(exercise, steps);
