// The way to the classroom's commands, which load on first use.

/** @type {(name: keyof typeof import("../classroom/commands.js"), ...args: unknown[]) => Promise<unknown>} */
export async function classroom(name, ...args) {
  const commands = await import("../classroom/commands.js").catch(({ message }) => {
    throw { message };
  });
  return /** @type {(...args: unknown[]) => unknown} */ (commands[name])(...args);
}
