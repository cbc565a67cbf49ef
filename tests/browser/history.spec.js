import { expect, test } from "./vida.js";

const UPRIGHT = ".O. .O. .O.";

test("Undo takes back a stroke, a change of order, Clear and a load, and Redo repeats them", async ({
  vida,
  page,
}) => {
  await vida.start("... ...");
  await vida.paste("010\n010\n010");
  await vida.shows(UPRIGHT);
  await vida.drag([0, 0], [2, 0]);
  await vida.radio("Zig-zag").check();
  await vida.button("Clear").click();
  await vida.shows("... ... ...");
  await vida.button("Undo").click();
  await vida.shows("OO. OO. OO.");
  await vida.button("Undo").click();
  await expect(vida.radio("Simultaneous")).toBeChecked();
  await page.keyboard.press("Control+z");
  await vida.shows(UPRIGHT);
  await page.keyboard.press("Control+z");
  await vida.shows("... ...");
  await page.keyboard.press("Control+y");
  await page.keyboard.press("Control+Shift+Z");
  await vida.shows("OO. OO. OO.");
});

test("a link opens with nothing to undo or go back to", async ({ vida, page }) => {
  await vida.start(UPRIGHT);
  await vida.button("Share").click();
  await expect(page).toHaveURL(/#v1/);
  await page.reload();
  await vida.shows(UPRIGHT);
  await expect(vida.button("Undo")).toBeDisabled();
  await expect(vida.button("Back")).toBeDisabled();
});

test("Back and the slider show the boards that were seen, in zig-zag order", async ({
  vida,
  page,
}) => {
  const seen = ["..O.. ..O.. .O.O. ..O.. ..O..", ".OO.. .O... .O... .O... ....."];
  await vida.start(seen[0]);
  await vida.radio("Zig-zag").check();
  for (let step = 0; step < 3; step++) await vida.button("Step").click();
  await expect(vida.generation).toHaveText("3");
  await vida.button("Back").click();
  await page.keyboard.press("b");
  await expect(vida.generation).toHaveText("1");
  await vida.shows(seen[1]);
  await vida.openPanel("Go to");
  const slider = page.getByRole("slider", { name: "Timeline" });
  await slider.press("Home");
  await vida.shows(seen[0]);
  await slider.press("End");
  await expect(page.locator("#generation")).toHaveText("3");
  await slider.fill("1");
  await vida.shows(seen[1]);
});

test("Back pauses a fast run, and a step returns to the same board", async ({ vida, page }) => {
  await vida.goto();
  for (let notch = 0; notch < 5; notch++) await page.keyboard.press("+");
  await expect(vida.generation).toHaveText(/\d{4}/);
  await vida.button("Back").click();
  await expect(vida.button("Play")).toBeVisible();
  const [generation, population] = [
    await vida.generation.textContent(),
    await vida.population.textContent(),
  ];
  await vida.button("Back").click();
  await expect(vida.generation).not.toHaveText(generation);
  await vida.button("Step").click();
  await expect(vida.generation).toHaveText(generation);
  await expect(vida.population).toHaveText(population);
});
