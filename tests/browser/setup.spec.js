import { expect, test } from "./vida.js";

test("a wrong rule or size is named, and the board stays", async ({ vida, page }) => {
  await vida.start("OO. O..");
  await vida.openPanel("Set-up");
  await page.getByLabel("Rule").fill("B9/S23");
  await vida.button("Apply").click();
  await expect(page.getByRole("alert").filter({ hasText: "9" })).toBeVisible();
  await page.getByLabel("Rows").fill("70000");
  await vida.button("Resize").click();
  await expect(page.getByRole("alert").filter({ hasText: "65,536" })).toBeVisible();
  await vida.shows("OO. O..");
});

test("resizing keeps the cells, and asks before cutting any", async ({ vida, page }) => {
  await vida.start("O.. ..O");
  await vida.openPanel("Set-up");
  await page.getByLabel("Rows").fill("3");
  await vida.button("Resize").click();
  await vida.shows("O.. ..O ...");
  await page.getByLabel("Columns").fill("2");
  await vida.button("Resize").click();
  await vida.button("Cancel").click();
  await vida.shows("O.. ..O ...");
  await vida.button("Resize").click();
  await vida.button("Cut them off").click();
  await vida.shows("O. .. ..");
});

test("an exact run takes a glider round a wrapping board", async ({ vida, page }) => {
  await vida.start(".O... ..O.. OOO.. ..... .....");
  await vida.openPanel("Set-up");
  await page.getByLabel("Edges").selectOption("wrap");
  await page.getByLabel("Run exactly").fill("1004");
  await vida.button("Run").click();
  await expect(vida.generation).toHaveText("1004");
  await vida.shows("..... ..O.. ...O. .OOO. .....");
  await expect(vida.button("Play")).toBeVisible();
});

test("Random follows the density, and draws a new seed", async ({ vida, page }) => {
  await vida.start("... ...");
  await vida.openPanel("Set-up");
  const seed = await page.getByLabel("Seed").inputValue();
  await page.getByLabel("Density").fill("100");
  await vida.button("Random").click();
  await vida.shows("OOO OOO");
  await expect(page.getByLabel("Seed")).not.toHaveValue(seed);
});

test("each exercise is one click, with what its program should print", async ({ vida, page }) => {
  await vida.goto();
  await vida.openPanel("Exercises");
  const printout = page.getByRole("region", { name: "Expected output" });
  await vida.button("Zig-zag rounds").click();
  await expect(vida.radio("Zig-zag")).toBeChecked();
  await expect(printout).toHaveText(
    /^\.\.B\.\.\n(.*\n){17}(BBBBB\nBBBBB\n\.B\.B\.\nBBBBB\nBBBBB\n\n){2}$/,
  );
  await vida.button("Step").click();
  await vida.shows(".OOO. .OOOO .O.O. .OOO. ..O..");

  await vida.button("Evolving image").click();
  await expect(vida.radio("Simultaneous")).toBeChecked();
  await expect(printout).toContainText("==== Paso 3 ====\n0 0 1 0 0\n0 1 1 1 0\n1 1 0 1 1");
  await vida.button("Typed cells").click();
  await expect(vida.population).toHaveText("5");
});
