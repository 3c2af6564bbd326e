import assert from "node:assert/strict";
import { test } from "node:test";
import { init, steps } from "../../dist/lib/index.js";

const ENDINGS = {
  "return() before the first step": (iterator) => iterator.return(),
  "throw() before the first step": (iterator) => assert.throws(() => iterator.throw(new Error("stop")), /stop/),
  "return() after a step": (iterator) => [iterator.next(), iterator.return()],
};

test("an iterator of steps frees its memory when it is ended", async (context) => {
  const instantiate = context.mock.method(WebAssembly, "instantiate");
  await init();
  const { memory } = (await instantiate.mock.calls[0].result).instance.exports;
  const grid = { rows: 200, cols: 200, cells: new Int32Array(40_000).fill(-1) };
  for (const [name, end] of Object.entries(ENDINGS)) {
    end(steps(grid));
    const before = memory.buffer.byteLength;
    for (let round = 0; round < 20; round++) end(steps(grid));
    // Twenty copies of the grid alone would take 3.2 MB.
    assert.ok(memory.buffer.byteLength - before < 1e6, name);
  }
});
