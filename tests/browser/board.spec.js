import { expect, test } from "./vida.js";

const CROSS = "..O.. ..O.. .O.O. ..O.. ..O..";

test("a first visit shows a living board, and every control by one name", async ({ vida }) => {
  await vida.goto();
  await expect(vida.generation).not.toHaveText("0");
  await vida.button("Pause").click();
  for (const name of ["Play", "Step", "Reset", "Clear", "Random", "Share"]) {
    await expect(vida.button(name)).toBeVisible();
  }
  await expect.poll(() => vida.picture()).toMatch(/^[. ]*O[O. ]*$/);
});

test("with reduced motion it opens paused", async ({ vida, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await vida.goto();
  await vida.button("Step").click();
  await expect(vida.generation).toHaveText("1");
  await expect(vida.button("Play")).toBeVisible();
});

test("one start has two fates", async ({ vida }) => {
  await vida.start(CROSS);
  await vida.button("Step").click();
  await vida.shows("..... .OOO. .O.O. .OOO. .....");
  await expect(vida.population).toHaveText("8");
  await vida.radio("Zig-zag").check();
  await vida.button("Reset").click();
  await vida.shows(CROSS);
  await vida.button("Step").click();
  await vida.shows(".OO.. .O... .O... .O... .....");
  await expect(vida.generation).toHaveText("1");
});

test("the canvas keeps up with a run that is flat out", async ({ vida, page }) => {
  await vida.start("..... ..... .....");
  await page.getByLabel("Speed").press("End");
  await vida.button("Play").click();
  await expect(vida.generation).toHaveText(/\d{5}/);
  await vida.openPanel("Set-up");
  await page.getByLabel("Rule").fill("B0/S012345678");
  await vida.button("Apply").click();
  await vida.shows("OOOOO OOOOO OOOOO");
  await expect(vida.button("Pause")).toBeVisible();
});

test("a click toggles, and a drag draws or erases with no gaps", async ({ vida }) => {
  await vida.start("..... ..... ..O..");
  await vida.click(0, 1);
  await vida.click(2, 2);
  await vida.shows(".O... ..... .....");
  await vida.drag([0, 0], [0, 4]);
  await vida.shows("OOOOO ..... .....");
  await vida.drag([0, 3], [0, 1]);
  await vida.shows("O...O ..... .....");
});

test("drawing works while running, and a still board says so", async ({ vida, page }) => {
  await vida.start(".... .... ....");
  await vida.openPanel("Set-up");
  await page.getByLabel("Rule").fill("B/S012345678");
  await vida.button("Apply").click();
  await vida.button("Play").click();
  await vida.drag([1, 0], [1, 3]);
  await vida.shows(".... OOOO ....");
  await expect(vida.button("Pause")).toBeVisible();
  await expect(page.getByText("Still: no cell changes")).toBeVisible();
});

test("the wheel zooms at the pointer, a right-drag pans, and F fits", async ({ vida, page }) => {
  await vida.start(CROSS);
  const [corner, next] = [await vida.pointOf(1, 1), await vida.pointOf(1, 2)];
  await page.mouse.move(corner.x, corner.y);
  await page.mouse.wheel(0, 300);
  await expect.poll(async () => (await vida.pointOf(1, 2)).x).toBeLessThan(next.x - 10);
  expect(Math.abs((await vida.pointOf(1, 1)).x - corner.x)).toBeLessThan(1);

  const target = await vida.pointOf(2, 3);
  await vida.drag([1, 1], [2, 3], { button: "right" });
  expect(Math.abs((await vida.pointOf(1, 1)).x - target.x)).toBeLessThan(1);
  await vida.shows(CROSS);
  await page.keyboard.press("f");
  await expect.poll(() => vida.pointOf(1, 1)).toEqual(corner);
});

test("keys play, step and set the speed, but yield to a focused control", async ({
  vida,
  page,
}) => {
  await vida.start(".O. .O. .O.");
  await vida.board.focus();
  await page.keyboard.press("Space");
  await expect(vida.generation).toHaveText("1");
  await page.keyboard.press("+");
  await expect(page.getByLabel("Speed")).toHaveAttribute("aria-valuetext", "20 a second");
  await page.keyboard.press("Enter");
  await expect(vida.button("Pause")).toBeVisible();
  await vida.button("Clear").press("Space");
  await expect(vida.population).toHaveText("0");
  await expect(vida.generation).toHaveText("0");
  await expect(vida.button("Play")).toBeVisible();
});

test("the imshow look is white on black, and the matrix is text", async ({ vida, page }) => {
  await vida.start("O.. .O.");
  await vida.openPanel("View");
  await vida.radio("imshow").check();
  await vida.radio("Shown").check();
  await expect(page.getByRole("region", { name: "Matrix" })).toHaveText("1 0 0 0 1 0");
  await expect
    .poll(async () => (await vida.colours())[0])
    .toEqual(["#ffffff", "#000000", "#000000"]);
});

test("a browser without wasm SIMD is told so", async ({ vida, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(vida.url);
  await expect(vida.alerts).toContainText("SIMD");
});

test("a catalogue translates the HTML, the scripts and the core", async ({ vida, page }) => {
  const json = { Step: "Pas", Play: "Engega", "line {line}": "línia {line}" };
  await page.route("**/lang/ca.json", (route) => route.fulfill({ json }));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await vida.goto(`${vida.url}?lang=ca`);
  await expect(vida.button("Pas")).toBeVisible();
  await expect(vida.button("Engega")).toBeVisible();
  await vida.paste("010\n01\n010");
  await expect(vida.alerts).toContainText("línia 2");
});
