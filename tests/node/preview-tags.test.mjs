import assert from "node:assert/strict";
import { test } from "node:test";
import { previewTags } from "../../scripts/bundle/preview-tags.mjs";

const PAGE = '<meta name="description" content="About it." /><title>A page</title>';
const content = (tags, name) => tags.match(new RegExp(`"og:${name}" content="(.*?)"`))?.[1];

test("with the site's address, the picture and the page have absolute addresses", () => {
  for (const end of ["", "/", "/index.html", "/#step=3"]) {
    const site = `https://example.org/dungeon${end}`;
    const tags = previewTags(PAGE, "lesson.html", site);
    assert.equal(content(tags, "image"), "https://example.org/dungeon/preview.png");
    assert.equal(content(tags, "url"), "https://example.org/dungeon/lesson.html");
    assert.equal(content(previewTags(PAGE, "index.html", site), "url"), "https://example.org/dungeon/");
  }
});

test("without it, no address is made up", () => {
  const tags = previewTags(PAGE, "index.html");
  const found = ["title", "description", "image", "url"].map((name) => content(tags, name));
  assert.deepEqual(found, ["A page", "About it.", "preview.png", undefined]);
});

test("an address that is not on the web is refused", () => {
  for (const site of ["example.org", "/dungeon/", "https://"]) {
    assert.throws(() => previewTags(PAGE, "index.html", site), /SITE_URL must be an address/);
  }
});
