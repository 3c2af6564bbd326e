// CSS that has no exact older form, since it depends on custom properties or on the element's size.
// Each rule that uses it is followed by a near equivalent, inside `@supports not`.

/** @typedef {import("lightningcss").TokenOrValue} Token */

/**
 * @typedef {object} Fallback
 * @property {string} test A declaration that only the newer browsers support.
 * @property {(node: any) => unknown} replace Gives the older form of one node of the syntax tree, or the node itself.
 */

const CONTAINERS = "container-type:inline-size";

/** @type {Fallback[]} */
const FALLBACKS = [
  { test: "color:color-mix(in srgb,red,red)", replace: withoutMix },
  // The window's size stands in for the element's.
  { test: CONTAINERS, replace: (node) => withUnit(node, { cqw: "vw", cqh: "vh" }) },
  { test: "height:1dvh", replace: (node) => withUnit(node, { dvh: "vh", svh: "vh" }) },
];

/** Chrome before 104 has only `min-width` and `max-width`, which include their limit. */
const INCLUSIVE = { "less-than": "less-than-equal", "greater-than": "greater-than-equal" };

/** @type {(node: any, units: Record<string, string>) => unknown} */
function withUnit(node, units) {
  const unit = units[node.unit];
  return unit ? { ...node, unit } : node;
}

/** @type {(node: any) => unknown} */
function withInclusiveLimit(node) {
  const operator = Reflect.get(INCLUSIVE, node.operator);
  return operator ? { ...node, operator } : node;
}

/** @type {(token: Token, type: string) => boolean} */
const isToken = (token, type) => token.type === "token" && token.value.type === type;

/**
 * Takes the first colour of a `color-mix()` where it is the main one. A light tint of it becomes a grey tint.
 * @type {(token: Token) => Token[]}
 */
function unmixed(token) {
  if (token.type !== "function" || token.value.name !== "color-mix") return [token];
  const parts = token.value.arguments.filter((part) => !isToken(part, "white-space"));
  const start = parts.findIndex((part) => isToken(part, "comma")) + 1;
  const end = parts.findIndex(
    (part, index) => index >= start && (isToken(part, "comma") || isToken(part, "percentage")),
  );
  const next = parts[end];
  const share = next?.type === "token" && next.value.type === "percentage" ? next.value.value : 0.5;
  if (share >= 0.5) return parts.slice(start, end);
  return [{ type: "color", value: { type: "rgb", r: 128, g: 128, b: 128, alpha: share } }];
}

/** @type {(node: any) => unknown} */
function withoutMix(node) {
  return Array.isArray(node) ? node.flatMap((item) => (item?.type === "function" ? unmixed(item) : [item])) : node;
}

/**
 * A copy of a syntax tree, with each node replaced. Lightning CSS cannot read back the `null` that it writes for an
 * absent field, so those are left out.
 * @template Tree
 * @param {Tree} tree
 * @param {Fallback["replace"]} replace
 * @returns {Tree}
 */
function mapped(tree, replace = (node) => node) {
  return JSON.parse(JSON.stringify(tree), (_, node) => {
    if (node === null) return undefined;
    return typeof node === "object" ? replace(node) : node;
  });
}

/**
 * The older form of those declarations that have one.
 * @type {(declarations: import("lightningcss").Declaration[] | undefined, fallback: Fallback) => import("lightningcss").Declaration[]}
 */
function olderForms(declarations = [], { replace }) {
  return declarations.flatMap((declaration) => {
    const older = mapped(declaration, replace);
    return JSON.stringify(older) === JSON.stringify(mapped(declaration)) ? [] : [older];
  });
}

/** @type {(test: string, rule: any) => import("lightningcss").Rule} */
function unlessSupported(test, rule) {
  const condition = /** @type {const} */ ({ type: "not", value: { type: "unknown", value: `(${test})` } });
  return { type: "supports", value: { condition, rules: [rule], loc: rule.value.loc } };
}

/**
 * For a stylesheet whose nesting has been flattened.
 * @type {import("lightningcss").Visitor<{}>}
 */
export const addFallbacks = {
  RuleExit(rule) {
    if (rule.type === "container") {
      const { condition, rules, loc } = mapped(rule.value);
      const query = { mediaQueries: [{ mediaType: "all", condition: mapped(condition, withInclusiveLimit) }] };
      return [mapped(rule), unlessSupported(CONTAINERS, { type: "media", value: { query, rules, loc } })];
    }
    if (rule.type !== "style") return undefined;
    const added = FALLBACKS.flatMap((fallback) => {
      const declarations = olderForms(rule.value.declarations?.declarations, fallback);
      const importantDeclarations = olderForms(rule.value.declarations?.importantDeclarations, fallback);
      if (declarations.length + importantDeclarations.length === 0) return [];
      const value = { ...mapped(rule.value), declarations: { declarations, importantDeclarations } };
      return [unlessSupported(fallback.test, { type: "style", value })];
    });
    return added.length > 0 ? [mapped(rule), ...added] : undefined;
  },
};
