// The Open Graph and Twitter tags of a page.

const ALT = "A dungeon of 3 by 3 rooms. Its table is being filled backward, from the princess.";

/**
 * The address of the site's folder.
 * @type {(site: string) => string}
 */
function folderOf(site) {
  if (!/^https?:\/\//.test(site) || !URL.canParse(site)) {
    throw new Error(`SITE_URL must be an address such as https://example.org/dungeon/, but it is “${site}”.`);
  }
  const { origin, pathname } = new URL(site);
  const folder = pathname.replace(/index\.html$/, "").replace(/\/?$/, "/");
  return `${origin}${folder}`;
}

/**
 * The tags repeat the page's own title and description. Open Graph asks for absolute addresses. Without `site` there
 * are none to give, so the picture's address is relative, and the page's is left out.
 * @type {(select: import("cheerio").CheerioAPI, file: string, site?: string) => void}
 */
export function setPreviewTags(select, file, site) {
  const folder = site ? folderOf(site) : "";
  const openGraph = {
    type: "website",
    title: select("head > title").text(),
    description: select("meta[name=description]").attr("content"),
    ...(folder && { url: file === "index.html" ? folder : `${folder}${file}` }),
    image: `${folder}preview.png`,
    "image:width": 1200,
    "image:height": 630,
    "image:alt": ALT,
  };
  const tags = Object.entries(openGraph).map(([name, content]) =>
    select("<meta>").attr({ property: `og:${name}`, content: String(content) }),
  );
  // A build by hand starts from the page that the last build completed.
  select('meta[property^="og:"], meta[name="twitter:card"]').remove();
  select("head > title").after(...tags, '<meta name="twitter:card" content="summary_large_image">');
}
