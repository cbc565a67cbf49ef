// The View panel: language, theme, look, the 0/1 matrix, colour by age and zoom.

import { t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { zoom } from "../view.js";
import { button, h } from "./dom.js";
import { hint, preferenceRadios, section, stack } from "./form.js";
import { ageSection } from "./insight/ages.js";
import { languageChoice } from "./language.js";

export async function build() {
  const theme = preferenceRadios(
    t("Theme"),
    [
      ["auto", t("System")],
      ["light", t("Light")],
      ["dark", t("Dark")],
    ],
    () => preferences.theme,
    (value) => prefer({ theme: value }),
  );
  const look = preferenceRadios(
    t("Look"),
    [
      ["cells", t("Grid")],
      ["imshow", "imshow"],
    ],
    () => preferences.look,
    (value) => prefer({ look: value }),
  );
  const matrix = preferenceRadios(
    t("0/1 matrix as text"),
    [
      ["hidden", t("Hidden")],
      ["shown", t("Shown")],
    ],
    () => (preferences.matrix ? "shown" : "hidden"),
    (value) => prefer({ matrix: value === "shown" }),
  );
  return stack(
    section(languageChoice(), theme, look, matrix),
    await ageSection(),
    section(
      h(
        "div",
        { class: "row even" },
        button(t("Zoom out"), () => zoom(1 / 2)),
        button(t("Zoom in"), () => zoom(2)),
      ),
      hint(t("Click or drag to draw. The wheel zooms; right-drag, Shift-drag or two fingers pan.")),
      hint(t("Enter plays, Space steps, + and - set the speed, F fits and R resets.")),
    ),
  );
}
