// The still picture in index.html, and the moment when the element takes over from it.
import { expect, holdIdleWork, test } from "./fixtures.mjs";
import { CLASSIC, gameIn, isPainted } from "./hosting.mjs";

/** Opens the page with its wasm held back. Gives a function that lets the element start. */
async function openSlowly(page, url) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await gameIn(page).ready();
    await expect.poll(() => isPainted(gameIn(page))).toBe(true);
  };
}

/** The box and the text of everything that can be seen, apart from the board's picture. */
const layoutOf = (page) =>
  page.locator("dungeon-game .app").evaluate((app) =>
    [app, ...app.querySelectorAll("*:not(.still-board, .cell)")]
      .filter((it) => it.checkVisibility())
      .map((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        const text = it.selectedOptions?.[0]?.text ?? (it.childElementCount ? "" : it.textContent);
        return `${it.localName} ${[x, y, width, height].map(Math.round)} ${text}`;
      }),
  );

/** A handle to the pixels of the board. The browser decodes the screenshot. */
async function boardPixels(page) {
  const png = await page.screenshot({ clip: await page.locator(".board canvas").boundingBox() });
  return page.evaluateHandle(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height);
  }, png.toString("base64"));
}

/** Runs in the page. The box of the coloured pixels, which are the rooms, and the share of pixels that differ. */
function compare([before, after]) {
  const roomsOf = ({ data, width }) => {
    const box = [Infinity, Infinity, 0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (Math.abs(data[at] - data[at + 1]) < 12) continue;
      const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
      box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y));
    }
    return box;
  };
  const [was, is] = [roomsOf(before), roomsOf(after)];
  const changed = before.data.filter((value, at) => Math.abs(value - after.data[at]) > 8).length / before.data.length;
  return { moved: Math.max(...was.map((edge, side) => Math.abs(edge - is[side]))), changed };
}

const WINDOWS = [
  [1280, 800, "light"],
  [1920, 1200, "dark"],
  [820, 1100, "light"],
  [390, 780, "dark"],
  [780, 390, "light"],
];

for (const [width, height, colorScheme] of WINDOWS) {
  test(`the element takes over with no jump at ${width} × ${height}, ${colorScheme}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const start = await openSlowly(page, site.url);
    await page.addStyleTag({ content: "dungeon-game > p { display: none }" });
    const [layout, before] = [await layoutOf(page), await boardPixels(page)];
    await start();
    await expect(page.locator(".still-board")).toHaveCount(0);
    expect(await layoutOf(page)).toEqual(layout);
    const { moved, changed } = await page.evaluate(compare, [before, await boardPixels(page)]);
    expect(moved).toBeLessThanOrEqual(2);
    // The edges of shapes, and the size of the small numbers, depend on the size at which the board is painted.
    expect(changed).toBeLessThan(0.04);
  });
}

test("the first frame of the element already has its board painted", async ({ page, site }) => {
  const start = await openSlowly(page, site.url);
  await page.locator("dungeon-game").evaluate(({ shadowRoot }) => {
    // Resize observers run after the frame's callbacks, just before the browser paints it.
    window.firstFrame = new Promise((resolve) => {
      new MutationObserver(() => {
        const canvas = shadowRoot.querySelector(".board canvas");
        const hasPaint = () => canvas.getContext("2d").getImageData(0, 0, 9, 9).data.some(Boolean);
        new ResizeObserver(() => resolve(hasPaint())).observe(canvas);
      }).observe(shadowRoot, { childList: true });
    });
  });
  await start();
  expect(await page.evaluate(() => window.firstFrame)).toBe(true);
});

test("with no script, the page still shows the problem and the board, and says what it needs", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  await expect(page.getByText(/princess/).first()).toBeVisible();
  await expect(page.locator(".still-board svg:visible")).toContainText("−10");
  await expect(page.locator("dungeon-game > p")).toContainText("It needs JavaScript");
  await page.close();
});

for (const fragment of ["grid=[[1,-3,3]]", `grid=${CLASSIC}&step=4`, "mode=practice"]) {
  test(`a link to ${fragment} does not flash the opening view`, async ({ page, site }) => {
    const start = await openSlowly(page, `${site.url}#${fragment}`);
    await expect(page.locator("dungeon-game .app")).toBeHidden();
    await expect(page.getByText("Loading…")).toBeVisible();
    await start();
    await expect(page.locator("dungeon-game .app")).toBeVisible();
    await expect(page.getByText("Loading…")).toBeHidden();
  });
}

test("a reload of the opening view shows its picture again, and each file is downloaded once", async ({
  open,
  page,
  site,
}) => {
  await holdIdleWork(page);
  site.requests.length = 0;
  await open();
  await expect(page).toHaveURL(/#./);
  expect(site.requests).toEqual([...new Set(site.requests)]);
  const address = page.url();
  await page.goto("about:blank");
  await openSlowly(page, address);
  await expect(page.locator(".still-board")).toBeVisible();
});

for (const file of ["", "lesson.html"]) {
  test(`a link to /${file} has a preview, whose picture has words beside the board`, async ({ open, page }) => {
    await open("", file);
    const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    expect(await tag("title")).toBe(await page.title());
    expect(await tag("description")).toContain("LeetCode 174");
    await expect(page.locator('meta[name="twitter:card"]')).toHaveAttribute("content", "summary_large_image");
    const picture = await page.evaluate(
      async (address) => {
        const image = await createImageBitmap(await (await fetch(address)).blob());
        const { width, height } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0);
        const darkPixels = (left) =>
          context.getImageData(left, 0, width / 2, height).data.filter((value, at) => at % 4 === 1 && value < 90)
            .length;
        return { size: [width, height], dark: Math.min(darkPixels(0), darkPixels(width / 2)) };
      },
      await tag("image"),
    );
    expect(picture.size.map(String)).toEqual([await tag("image:width"), await tag("image:height")]);
    expect(picture.dark).toBeGreaterThan(1000);
  });
}
