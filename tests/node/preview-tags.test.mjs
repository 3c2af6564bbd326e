import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "cheerio";
import { setPreviewTags } from "../../scripts/bundle/preview-tags.mjs";

const PAGE = '<meta name="description" content="About it." /><title>A page</title>';
const content = (select, name) => select(`meta[property="og:${name}"]`).attr("content");

function previewTags(page, file, site) {
  const select = load(page);
  setPreviewTags(select, file, site);
  return load(select.html());
}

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

test("a second build leaves one of each tag, and a title stays text", () => {
  const once = previewTags('<title>"A" &amp; &lt;b></title>', "index.html").html();
  const twice = previewTags(once, "index.html");
  assert.equal(twice.html(), once);
  assert.equal(content(twice, "title"), '"A" & <b>');
});
