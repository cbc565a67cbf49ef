// The messages between the page and the worker. This file holds types only.

/**
 * @typedef {object} Setup
 * @property {string} rule
 * @property {string} order
 * @property {string} edges
 * @property {number} seed
 * @property {number} alpha
 *
 * @typedef {object} WorldState What the session says about its world.
 * @property {number} revision Grows with every edit, step and change of set-up.
 * @property {number} changes Likewise, but not with a step.
 * @property {number} loads Grows when another board takes this one's place.
 * @property {bigint} generation
 * @property {bigint} population
 * @property {bigint} earliest The first generation that Back can reach.
 * @property {bigint} furthest The last generation that the run has reached.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} still
 * @property {[number, number] | null} size Rows and columns; null on the plane.
 * @property {Setup} setup
 * @property {Second | null} second The other side of a comparison.
 * @property {string} name The pattern's name, if it has one.
 *
 * @typedef {object} Second
 * @property {Setup} setup
 * @property {bigint} population
 * @property {bigint} [firstDifference] The generation at which the sides first differed.
 * @property {number} [differing] How many cells differ now, unless they spread too far to count.
 *
 * @typedef {{alive: boolean, isNew: boolean}} Neighbour
 *
 * @typedef {object} Inspection A cell in the next step.
 * @property {boolean} alive
 * @property {boolean} inPlace
 * @property {(Neighbour | null)[]} neighbours As it sees them at its turn; null is past the edge.
 * @property {number[]} counts The live ones above it, in its row and below it.
 * @property {string} sentence
 *
 * @typedef {object} RunState
 * @property {boolean} running
 * @property {number} halts How often a run has ended, which tells of one too brief to be seen.
 * @property {bigint} remaining The steps left of an exact run.
 * @property {bigint} total All the steps of that run.
 * @property {number} power Step and Play go by 2^power generations.
 * @property {import("./camera.js").Camera} [followed] The camera, while it follows the pattern.
 *
 * @typedef {WorldState & RunState} State
 *
 * @typedef {object} Work All that a reload or a crash must not lose.
 * @property {Uint8Array | Blob} bytes The packed session; a blob if it is large.
 * @property {boolean} playing
 *
 * @typedef {object} Look Colours are `#rrggbb`.
 * @property {string} paper Around the board.
 * @property {string} board
 * @property {string} cell
 * @property {string} edge
 * @property {string | null} grid Null for no grid.
 * @property {string} ages The palette of ages, or `off`.
 * @property {boolean} calm Whether the user asks for reduced motion.
 *
 * @typedef {object} Fault A refusal, in the page's language.
 * @property {string} message
 * @property {string} [remedy] `give-size`, `cut-cells`, `pick-format` or `pick-variable`.
 * @property {string[]} [choices] What there is to pick from.
 */

/**
 * @typedef {typeof import("./worker/commands/index.js").commands} Commands
 * @typedef {{id: number, name: keyof Commands, args: unknown[]}} Request
 *
 * @typedef {object} Report Any message from the worker.
 * @property {number} [id] The request that this answers.
 * @property {unknown} [result]
 * @property {Fault} [fault] Without an `id`, what stopped a run.
 * @property {State} [state]
 * @property {Work} [work]
 * @property {string} [crash] The wasm instance is unsound, for this reason.
 */

export {};
