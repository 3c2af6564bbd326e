/** A script for the JavaScript worker. Sucrase removes the types without checking them, and keeps the line numbers. */

import { transform } from "sucrase";
import type { Translate } from "../javascript/interpreter.js";

const translate: Translate = (source) =>
  transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;

Object.assign(globalThis, { translate });
