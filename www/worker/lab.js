// What the parts of the worker share: the session, and how it is being run.

/** @import { PageSession } from "../core/vida.js" */
/** @import { State, WorldState } from "../protocol.js" */

/**
 * Until `opened`, this is a stand-in that the page never sees, so that an early command is harmless.
 * @type {PageSession}
 */
export let session;
export let opened = false;

export const run = {
  running: false,
  halts: 0,
  /** The steps left of an exact run; with none, the run goes on at `speed`. */
  remaining: 0n,
  total: 0n,
  /** Step and Play go by 2^power generations. */
  power: 0,
  /** Steps a second; 0 is flat out. */
  speed: 0,
};

/** @type {WorldState | undefined} */
let known;

/**
 * @param {PageSession} next
 * @param {boolean} [standIn]
 */
export function adopt(next, standIn = false) {
  if (next !== session) session?.free();
  session = next;
  opened = !standIn;
  known = undefined;
}

/** The world's state. It takes a pass over the cells, so it is worked out once a revision. */
function worldState() {
  if (known?.revision !== session.revision()) known = session.state();
  return /** @type {WorldState} */ (known);
}

/** @returns {State} */
export const currentState = () => ({ ...worldState(), ...run });

/** Nine digits are enough chance, and still easy to copy by hand. */
export const drawSeed = () => String(Math.floor(Math.random() * 1e9));
