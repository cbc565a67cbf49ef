// Every command of the protocol. A feature adds its own file here, and `call` learns the types.

import * as board from "./board.js";
import * as classroom from "./classroom.js";
import * as editing from "./editing.js";
import * as files from "./files.js";
import * as insight from "./insight.js";
import * as running from "./running.js";
import * as view from "./view.js";

export const commands = {
  ...board,
  ...classroom,
  ...editing,
  ...files,
  ...insight,
  ...running,
  ...view,
};
