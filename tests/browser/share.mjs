// Share, as a person uses it.
import { test } from "./fixtures.mjs";

export async function openShare(game, job) {
  await game.button("Share").click();
  await game.button(job).click();
}

/** Sets menus, fields and checkboxes by their labels. */
export async function choose(game, choices) {
  for (const [label, value] of Object.entries(choices)) {
    const control = game.element.locator(".popup").getByLabel(label, { exact: true });
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate((it) => it.matches("select"))) await control.selectOption({ label: value });
    else await control.fill(String(value));
  }
}

let files = 0;

/** Presses a button, and gives the path of the file that it downloads. */
export async function save(game, button) {
  const download = game.page.waitForEvent("download");
  await game.button(button).click();
  const path = test.info().outputPath(String(files++), (await download).suggestedFilename());
  await (await download).saveAs(path);
  return path;
}
