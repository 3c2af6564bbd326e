import { COLORS } from "../../element/screen.js";

export const SCHEMES = ["light", "dark"] as const;
export type Scheme = (typeof SCHEMES)[number];

/** The default of each `--dg-NAME` colour, as 0xRRGGBB. The build reads them from the stylesheet. */
export type DefaultColors = Record<string, Record<Scheme, number>>;

/** The colours of a scheme, in the order that the core takes them. */
export function palette(colors: DefaultColors, scheme: Scheme): Uint32Array {
  return Uint32Array.from(COLORS, (name) => {
    const color = colors[name];
    if (!color) throw new Error(`The stylesheet has no default for --dg-${name}.`);
    return color[scheme];
  });
}
