import type { Language } from "../../../pkg/judge.js";

const script = (head: string, end: string): string => `${head} {
  const m = d.length, n = d[0].length;
  const dp = Array.from({ length: m + 1 }, () =>
    Array(n + 1).fill(Infinity));
  dp[m][n - 1] = 1;
  for (let i = m - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const best = Math.min(dp[i + 1][j], dp[i][j + 1]);
      dp[i][j] = Math.max(0, best - d[i][j]);
    }
  }
  return dp[0][0];
}${end}
`;

/** Each lets the knight's health fall to 0. */
export const WRONG_SAMPLES: Record<Language, string> = {
  python: `class Solution:
  def calculateMinimumHP(self, d):
    m, n = len(d), len(d[0])
    dp = [[inf] * (n + 1) for _ in range(m + 1)]
    dp[m][n - 1] = 1
    for i in reversed(range(m)):
      for j in reversed(range(n)):
        best = min(dp[i + 1][j], dp[i][j + 1])
        dp[i][j] = max(0, best - d[i][j])
    return dp[0][0]
`,
  javascript: script("var calculateMinimumHP = function (d)", ";"),
  typescript: script("function calculateMinimumHP(d: number[][]): number", ""),
  cpp: `class Solution {
public:
  int calculateMinimumHP(vector<vector<int>>& d) {
    int m = d.size(), n = d[0].size();
    vector dp(m + 1, vector<int>(n + 1, INT_MAX));
    dp[m][n - 1] = 1;
    for (int i = m - 1; i >= 0; i--) {
      for (int j = n - 1; j >= 0; j--) {
        int best = min(dp[i + 1][j], dp[i][j + 1]);
        dp[i][j] = max(0, best - d[i][j]);
      }
    }
    return dp[0][0];
  }
};
`,
  java: `class Solution {
  public int calculateMinimumHP(int[][] d) {
    int m = d.length, n = d[0].length;
    int[][] dp = new int[m + 1][n + 1];
    for (int[] row : dp) Arrays.fill(row, Integer.MAX_VALUE);
    dp[m][n - 1] = 1;
    for (int i = m - 1; i >= 0; i--) {
      for (int j = n - 1; j >= 0; j--) {
        int best = Math.min(dp[i + 1][j], dp[i][j + 1]);
        dp[i][j] = Math.max(0, best - d[i][j]);
      }
    }
    return dp[0][0];
  }
}
`,
};
