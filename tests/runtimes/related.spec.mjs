// The related problems in each language. C++ in the page is in `clang.spec.mjs`.
import { withLibrary } from "../../bench/code/compilers.mjs";
import { expect, test } from "../browser/fixtures.mjs";
import { check, MyCode } from "../browser/my-code.mjs";
import { throughRunner } from "./compiled.mjs";
import { correctSolution, expectVerdicts, PROBLEMS } from "./related.mjs";

for (const language of ["python", "javascript", "typescript"]) {
  test(`${language}: each problem's solution passes, and its slip is found`, async ({ open }) => {
    const game = await open("mode=check");
    for (const id of PROBLEMS) {
      await game.element.evaluate((it, id) => it.setAttribute("problem", id), id);
      await test.step(id, () => expectVerdicts(id, language, (source) => check(game, source)));
    }
  });
}

for (const language of ["cpp", "java"]) {
  for (const id of PROBLEMS) {
    test(`${language} runner: ${id} has LeetCode's starter, its solution passes, and its slip is found`, async ({
      open,
    }) => {
      const tab = new MyCode(await open(`problem=${id}&mode=check`));
      await tab.language.selectOption(language);
      await expect.poll(tab.text).toMatch(language === "cpp" ? /public:/ : /public \w/);
      const inOneLine = (text) => text.replace(/\s+/g, " ");
      expect(inOneLine(correctSolution(id, language))).toContain(inOneLine(/^.*\) \{$/m.exec(await tab.text())[0]));

      await expectVerdicts(id, language, async (source) => {
        const { runner, result } = await throughRunner(tab.game, source, { flags: withLibrary() });
        expect(runner.text.length).toBeLessThan(64_000);
        return result;
      });
    });
  }
}
