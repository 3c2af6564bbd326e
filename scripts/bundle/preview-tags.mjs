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
  return `${origin}${folder}`.replaceAll("&", "&amp;");
}

/**
 * The tags repeat the page's own title and description. Open Graph asks for absolute addresses. Without `site` there
 * are none to give, so the picture's address is relative, and the page's is left out.
 * @type {(page: string, file: string, site?: string) => string}
 */
export function previewTags(page, file, site) {
  const folder = site ? folderOf(site) : "";
  const openGraph = {
    type: "website",
    title: page.match(/<title>(.*?)<\/title>/)?.[1],
    description: page.match(/name="description"\s+content="(.*?)"/)?.[1],
    ...(folder && { url: file === "index.html" ? folder : `${folder}${file}` }),
    image: `${folder}preview.png`,
    "image:width": 1200,
    "image:height": 630,
    "image:alt": ALT,
  };
  const tags = Object.entries(openGraph).map(([name, content]) => `<meta property="og:${name}" content="${content}">`);
  return `${tags.join("")}<meta name="twitter:card" content="summary_large_image">`;
}
