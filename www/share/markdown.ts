/** A picture as Markdown. The alt text may hold names from a learner's code, and they must stay text. */

const text = (words: string): string => words.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~$]/g, "\\$&");

const address = (url: string): string => url.replaceAll("(", "%28").replaceAll(")", "%29");

export function markdownImage(alt: string, file: string, link?: string): string {
  const image = `![${text(alt)}](${file})`;
  return link ? `[${image}](${address(link)})` : image;
}
