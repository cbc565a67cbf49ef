import { expect, expectAccessible, test } from "./vida.js";

/** Boards as a program prints them, from pictures. */
const printed = (...boards) =>
  boards.map((board, step) => `Step ${step}\n${board.replaceAll(" ", "\n")}\n`).join("\n");

const START = "..... ..... ..... ..... .***.";
const RIGHT = printed(START, "..... ..... ..... ..*.. ..*..");
const WRAPS = printed(START, "..*.. ..... ..... ..*.. ..*..", START);

test("a wrong output gets its cell, its boards and its cause", async ({ vida, page }) => {
  await vida.start("O");
  await vida.openPanel("Check");
  await page.getByLabel("What the program printed").fill(WRAPS);
  const report = page.locator(".results");
  await expect(report).toContainText("Wrong at step 1, first at row 0, column 2");
  await expect(report).toContainText("had 0 live neighbours");
  await expect(report.locator(".cause").first()).toContainText(/wrap/i);
  const figure = (name) => report.locator("figure", { hasText: name });
  await expect(figure("Expected").locator(".differs.first:not(.alive)")).toHaveCount(1);
  await expect(figure("Printed").locator(".differs.first.alive")).toHaveCount(1);
  await expectAccessible(page);
  await vida.button("Open its start").click();
  await vida.shows(START.replaceAll("*", "O"));
});

test("a right output is told what it could not reveal, and gets a test board", async ({
  vida,
  page,
}) => {
  await vida.start("O");
  await vida.openPanel("Check");
  await vida.paste(RIGHT);
  await expect(page.locator(".outcome")).toContainText("Correct");
  await expect(page.locator(".results li").first()).toBeVisible();
  await expect(vida.population).toHaveText("1");
  await vida.button("Test board").click();
  await expect(page.getByLabel("Second test input")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Exercise", { exact: true }).selectOption("Zig-zag rounds");
  await expect(page.getByLabel("Second test input")).toHaveCount(0);
  await vida.button("Open it").first().click();
  await expect(vida.radio("Zig-zag")).toBeChecked();
});

test("a class gets a row for each file, which opens its details", async ({ vida, page }) => {
  await vida.start("O");
  await vida.openPanel("Check");
  const files = { "a.txt": RIGHT, "<b>.txt": WRAPS, "c.txt": "Segmentation fault" };
  await page.locator(".checker input[type=file]").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await expect(page.locator(".results")).toContainText("Correct: 1. Wrong: 1. Not checked: 1.");
  const rows = page.locator("summary");
  await expect(rows).toHaveText([/a.txt Correct/, /<b>.txt Wrong at step 1/, /c.txt Could not/]);
  await rows.nth(1).click();
  await expect(page.locator(".results figure")).toHaveCount(3);
  await expectAccessible(page);

  await vida.drop("d.txt", RIGHT);
  await expect(page.locator(".outcome")).toHaveText([/^Correct/]);
  await expect(vida.alerts).toBeEmpty();
  await vida.button("Close").click();
  await vida.paste("11\n11");
  await vida.shows("OO OO");
});
