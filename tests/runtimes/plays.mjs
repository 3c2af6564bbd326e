// Programs in C++ and Java for other problems, with an input and what a play of each gives.
import { runRunner } from "../../bench/code/compilers.mjs";
import { expect } from "../browser/fixtures.mjs";
import { play } from "../browser/my-code.mjs";

const WORDS = 's = "leetcode", wordDict = ["leet","code"]';

const COMPILED = {
  cpp: [
    [
      `class Solution { public: bool wordBreak(string s, const vector<string>& wordDict) {
        vector<bool> dp(s.size() + 1, false);
        dp[0] = true;
        for (int i = 1; i <= (int) s.size(); i++)
          for (auto& w : wordDict) if (i >= (int) w.size() && dp[i - w.size()] && s.substr(i - w.size(), w.size()) == w) dp[i] = true;
        return dp[s.size()]; } };`,
      WORDS,
      { returned: true, tables: [{ name: "dp", shape: [9] }] },
    ],
    [
      `class Solution { unordered_map<string, int> memo;
        public: int numDecodings(string s) {
        if (s.empty()) return 1;
        if (s[0] == '0') return 0;
        if (memo.count(s)) return memo[s];
        int ways = numDecodings(s.substr(1));
        if (s.size() > 1 && stoi(s.substr(0, 2)) <= 26) ways += numDecodings(s.substr(2));
        return memo[s] = ways; } };`,
      's = "226"',
      { returned: 3, tables: [{ name: "memo", shape: [3] }, { name: "numDecodings" }] },
    ],
    [
      `class Solution { public: vector<int> best(vector<int>& nums) {
        int take = 0, skip = 0;
        for (int x : nums) { int next = max(take, skip); take = skip + x; skip = next; }
        cout << "done";
        return {take, skip}; } };`,
      "[2,7,9]",
      { returned: [11, 7], printed: "done", tables: [{ name: "skip, take", shape: [2, 4] }] },
    ],
  ],
  java: [
    [
      `class Solution { public boolean wordBreak(String s, List<String> wordDict) {
        boolean[] dp = new boolean[s.length() + 1];
        dp[0] = true;
        for (int i = 1; i <= s.length(); i++)
          for (String w : wordDict) if (i >= w.length() && dp[i - w.length()] && s.startsWith(w, i - w.length())) dp[i] = true;
        return dp[s.length()]; } }`,
      WORDS,
      { returned: true, tables: [{ name: "dp", shape: [9] }] },
    ],
    [
      `class Solution { Map<String, Integer> memo = new HashMap<>();
        public int maximalSquare(char[][] matrix) {
          int best = 0;
          for (int i = 0; i < matrix.length; i++) for (int j = 0; j < matrix[0].length; j++) best = Math.max(best, side(matrix, i, j));
          return best * best; }
        private int side(char[][] m, int i, int j) {
          if (i < 0 || j < 0 || m[i][j] == '0') return 0;
          String key = i + "," + j;
          if (!memo.containsKey(key)) memo.put(key, 1 + Math.min(side(m, i - 1, j - 1), Math.min(side(m, i - 1, j), side(m, i, j - 1))));
          return memo.get(key); } }`,
      'matrix = [["1","1"],["1","1"]]',
      { returned: 4, tables: [{ name: "memo", shape: [2, 2] }, { name: "side" }] },
    ],
  ],
};

export async function expectPlays(game, language) {
  for (const [source, input, wanted] of COMPILED[language]) {
    const first = await play(game, source, { language, input });
    const result = first.runner
      ? await play(game, source, { language, input, output: runRunner(first.runner) })
      : first;
    expect.soft(result).toMatchObject(wanted);
  }
}
