// Correct solutions in which the rare faults can be planted. `faults.mjs` changes the words in capitals.
//
// INF is an infinity, CELLS a typed array, SIDE the length of a fixed array, and BASE the factor in a memo's key.

/**
 * @typedef {object} Family
 * @property {number} side The longest side that LeetCode allows.
 * @property {[low: number, high: number]} range Every real value of a table is between these.
 * @property {number} [infinity] An infinity above this is safe, if that is not the end of the range.
 * @property {Record<string, string>} [equivalents] For the ends of some mutants' names, why no input can show them.
 * @property {string[]} shapes
 * @property {[kind: string, from: string, to: string][]} own The faults that only this problem has.
 */

/** @type {Record<string, Family>} */
export const FAMILIES = {
  dungeon: {
    side: 200,
    range: [1, 399_001],
    shapes: [
      `function calculateMinimumHP(d) {
        const m = d.length, n = d[0].length, dp = Array.from({ length: SIDE }, () => new CELLS(SIDE));
        const at = (i, j) => (i < m && j < n ? dp[i][j] : INF);
        for (let i = m - 1; i >= 0; i--)
          for (let j = n - 1; j >= 0; j--)
            dp[i][j] = Math.max(1, (i === m - 1 && j === n - 1 ? 1 : Math.min(at(i + 1, j), at(i, j + 1))) - d[i][j]);
        return dp[0][0];
      }`,
      `function calculateMinimumHP(d) {
        const m = d.length, n = d[0].length, memo = new Map();
        function need(i, j) {
          if (i === m || j === n) return INF;
          if (i === m - 1 && j === n - 1) return Math.max(1, 1 - d[i][j]);
          const key = i * BASE + j;
          if (!memo.has(key)) memo.set(key, Math.max(1, Math.min(need(i + 1, j), need(i, j + 1)) - d[i][j]));
          return memo.get(key);
        }
        return need(0, 0);
      }`,
      `function calculateMinimumHP(d) {
        const survives = (start) => {
          const row = d[0].map(() => -Infinity);
          d.forEach((rooms, i) => rooms.forEach((room, j) => {
            const health = (i + j === 0 ? start : Math.max(row[j], j ? row[j - 1] : -Infinity)) + room;
            row[j] = health > 0 ? health : -Infinity;
          }));
          return row.at(-1) > 0;
        };
        let low = 1, high = Math.min(1e9, INF);
        while (low < high) { const middle = (low + high) >> 1; if (survives(middle)) high = middle; else low = middle + 1; }
        return low;
      }`,
    ],
    own: [
      ["pruning", "return need(0, 0);", "return d[0][0] === 1000 ? 1 : need(0, 0);"],
      [
        "pruning",
        "if (i === m || j === n) return INF;",
        "if (i === m || j === n) return INF; if (d[i][j] > 900) return 1;",
      ],
      ["pruning", "health > 0 ? health : -Infinity", "health > 0 ? Math.min(health, 5000 + start) : -Infinity"],
      [
        "greedy ties",
        "Math.min(need(i + 1, j), need(i, j + 1))",
        "(d[i + 1]?.[j] === d[i][j + 1] ? need(i + 1, j) : Math.min(need(i + 1, j), need(i, j + 1)))",
      ],
    ],
  },
  "unique-paths": {
    side: 100,
    range: [0, 2_000_000_000],
    shapes: [
      `function uniquePathsWithObstacles(g) {
        const m = g.length, n = g[0].length, dp = Array.from({ length: SIDE }, () => new CELLS(SIDE));
        for (let i = 0; i < m; i++)
          for (let j = 0; j < n; j++)
            dp[i][j] = g[i][j] ? 0 : i + j === 0 ? 1 : (i ? dp[i - 1][j] : 0) + (j ? dp[i][j - 1] : 0);
        return dp[m - 1][n - 1];
      }`,
      `function uniquePathsWithObstacles(g) {
        const m = g.length, n = g[0].length, memo = new Map();
        function ways(i, j) {
          if (i === m || j === n || g[i][j]) return 0;
          if (i === m - 1 && j === n - 1) return 1;
          const key = i * BASE + j;
          if (!memo.has(key)) memo.set(key, ways(i + 1, j) + ways(i, j + 1));
          return memo.get(key);
        }
        return ways(0, 0);
      }`,
    ],
    own: [
      ["modulus", "ways(i + 1, j) + ways(i, j + 1)", "(ways(i + 1, j) + ways(i, j + 1)) % 1000000007"],
      [
        "pruning",
        "if (i === m || j === n || g[i][j]) return 0;",
        "if (i === m - 1 && j === n - 1) return 1; if (i === m || j === n || g[i][j]) return 0;",
      ],
      ["pruning", "return ways(0, 0);", "return m === 1 && n === 1 ? 1 : ways(0, 0);"],
      ["pruning", "g[i][j] ? 0 : i + j === 0 ? 1", "i + j === 0 ? 1 : g[i][j] ? 0"],
    ],
  },
  "min-path-sum": {
    side: 200,
    range: [0, 79_800],
    // It is only compared with sums along one edge.
    infinity: 40_000,
    shapes: [
      `function minPathSum(g) {
        const m = g.length, n = g[0].length, dp = Array.from({ length: SIDE }, () => new CELLS(SIDE));
        for (let i = 0; i < m; i++)
          for (let j = 0; j < n; j++)
            dp[i][j] = g[i][j] + (i + j === 0 ? 0 : Math.min(i ? dp[i - 1][j] : INF, j ? dp[i][j - 1] : INF));
        return dp[m - 1][n - 1];
      }`,
      `function minPathSum(g) {
        const m = g.length, n = g[0].length, memo = new Map();
        function best(i, j) {
          if (i === m || j === n) return INF;
          if (i === m - 1 && j === n - 1) return g[i][j];
          const key = i * BASE + j;
          if (!memo.has(key)) memo.set(key, g[i][j] + Math.min(best(i + 1, j), best(i, j + 1)));
          return memo.get(key);
        }
        return best(0, 0);
      }`,
    ],
    own: [
      [
        "greedy ties",
        "Math.min(best(i + 1, j), best(i, j + 1))",
        "(g[i + 1]?.[j] === g[i][j + 1] ? best(i, j + 1) : Math.min(best(i + 1, j), best(i, j + 1)))",
      ],
      [
        "pruning",
        "Math.min(best(i + 1, j), best(i, j + 1))",
        "(g[i + 1]?.[j] === 0 && g[i][j + 1] > 150 ? best(i + 1, j) : Math.min(best(i + 1, j), best(i, j + 1)))",
      ],
      [
        "pruning",
        "if (i === m || j === n) return INF;",
        "if (i === m || j === n || (m === n && Math.abs(i - j) > 30)) return INF;",
      ],
    ],
  },
  triangle: {
    side: 200,
    range: [-2_000_000, 2_000_000],
    equivalents: { "BASE is 199": "only the last row has a column 199, and no row follows it" },
    shapes: [
      `function minimumTotal(t) {
        const dp = Array.from({ length: SIDE }, () => new CELLS(SIDE));
        t.forEach((row, i) => row.forEach((value, j) => {
          dp[i][j] = value + (i === 0 ? 0 : Math.min(j < i ? dp[i - 1][j] : INF, j ? dp[i - 1][j - 1] : INF));
        }));
        return Math.min(INF, ...t.at(-1).map((_, j) => dp[t.length - 1][j]));
      }`,
      `function minimumTotal(t) {
        const memo = new Map();
        function best(i, j) {
          if (i === t.length) return 0;
          const key = i * BASE + j;
          if (!memo.has(key)) memo.set(key, t[i][j] + Math.min(best(i + 1, j), best(i + 1, j + 1)));
          return memo.get(key);
        }
        return best(0, 0);
      }`,
    ],
    own: [
      [
        "greedy ties",
        "Math.min(best(i + 1, j), best(i + 1, j + 1))",
        "(t[i + 1]?.[j] === t[i + 1]?.[j + 1] ? best(i + 1, j) : Math.min(best(i + 1, j), best(i + 1, j + 1)))",
      ],
      [
        "pruning",
        "Math.min(best(i + 1, j), best(i + 1, j + 1))",
        "(t[i + 1]?.[j] + 15000 < t[i + 1]?.[j + 1] ? best(i + 1, j) : Math.min(best(i + 1, j), best(i + 1, j + 1)))",
      ],
    ],
  },
  "min-falling-path": {
    side: 100,
    range: [-10_000, 10_000],
    equivalents: {
      "INF is 10000": "it can only tie with the largest sum",
      "shape 2: INF is 9999": "it is only compared with sums of up to 99 rows",
    },
    shapes: [
      `function minFallingPathSum(g) {
        const n = g.length, dp = Array.from({ length: SIDE }, () => new CELLS(SIDE));
        const at = (i, j) => (i < 0 ? 0 : j < 0 || j === n ? INF : dp[i][j]);
        g.forEach((row, i) => row.forEach((value, j) => { dp[i][j] = value + Math.min(at(i - 1, j - 1), at(i - 1, j), at(i - 1, j + 1)); }));
        return Math.min(INF, ...g.map((_, j) => dp[n - 1][j]));
      }`,
      `function minFallingPathSum(g) {
        const n = g.length, memo = new Map();
        function best(i, j) {
          if (j < 0 || j === n) return INF;
          if (i === n) return 0;
          const key = i * BASE + j;
          if (!memo.has(key)) memo.set(key, g[i][j] + Math.min(best(i + 1, j - 1), best(i + 1, j), best(i + 1, j + 1)));
          return memo.get(key);
        }
        return Math.min(...g.map((_, j) => best(0, j)));
      }`,
    ],
    own: [
      [
        "pruning",
        "g.map((_, j) => best(0, j))",
        "g.map((_, j) => (g[0][j] > Math.min(...g[0]) + 100 ? INF : best(0, j)))",
      ],
      ["greedy ties", "g.map((_, j) => best(0, j))", "g.map((_, j) => (g[0].indexOf(g[0][j]) < j ? INF : best(0, j)))"],
    ],
  },
  "cherry-pickup": {
    side: 50,
    range: [0, 196],
    equivalents: {
      "k = Math.min(0, step - n + 1); k < n && k <= step; k++) {":
        "the added cells are outside the grid, and are skipped",
    },
    shapes: [
      `function cherryPickup(g) {
        const n = g.length, memo = new Map();
        function most(i, j, k) {
          const l = i + j - k;
          if (Math.max(i, j, k, l) >= n || g[i][j] < 0 || g[k][l] < 0) return -INF;
          if (i === n - 1 && j === n - 1) return g[i][j];
          const key = (i * BASE + j) * BASE + k;
          if (!memo.has(key))
            memo.set(key, g[i][j] + (i === k ? 0 : g[k][l]) + Math.max(most(i + 1, j, k), most(i, j + 1, k), most(i + 1, j, k + 1), most(i, j + 1, k + 1)));
          return memo.get(key);
        }
        return Math.max(0, most(0, 0, 0));
      }`,
      `function cherryPickup(g) {
        const n = g.length, blank = () => Array.from({ length: SIDE }, () => new CELLS(SIDE).fill(-1));
        let dp = blank();
        dp[0][0] = g[0][0];
        for (let step = 1; step <= 2 * n - 2; step++) {
          const next = blank();
          for (let i = Math.max(0, step - n + 1); i < n && i <= step; i++)
            for (let k = Math.max(0, step - n + 1); k < n && k <= step; k++) {
              const before = Math.max(dp[i][k], i ? dp[i - 1][k] : -1, k ? dp[i][k - 1] : -1, i && k ? dp[i - 1][k - 1] : -1);
              if (before >= 0 && g[i][step - i] >= 0 && g[k][step - k] >= 0) next[i][k] = before + g[i][step - i] + (i === k ? 0 : g[k][step - k]);
            }
          dp = next;
        }
        return Math.max(0, dp[n - 1][n - 1]);
      }`,
    ],
    own: [
      ["key", "(i * BASE + j) * BASE + k", "i * BASE + j"],
      ["pruning", "before >= 0 &&", "(before > 0 || (before === 0 && step < 6)) &&"],
      ["pruning", "Math.max(i, j, k, l) >= n", "Math.max(i, j, k, l) >= n || Math.abs(i - k) > 12"],
    ],
  },
  "cherry-pickup-2": {
    side: 70,
    range: [0, 14_000],
    // A robot outside the grid gets nothing more, and real moves never lose.
    infinity: 0,
    shapes: [
      `function cherryPickup(g) {
        const m = g.length, n = g[0].length, memo = new Map();
        function most(i, j, k) {
          if (j < 0 || k < 0 || j === n || k === n) return -INF;
          if (i === m) return 0;
          const key = (i * BASE + j) * BASE + k;
          if (memo.has(key)) return memo.get(key);
          let best = 0;
          for (const a of [-1, 0, 1]) for (const b of [-1, 0, 1]) best = Math.max(best, most(i + 1, j + a, k + b));
          memo.set(key, best + g[i][j] + (j === k ? 0 : g[i][k]));
          return memo.get(key);
        }
        return most(0, 0, n - 1);
      }`,
      `function cherryPickup(g) {
        const m = g.length, n = g[0].length, blank = () => Array.from({ length: SIDE }, () => new CELLS(SIDE));
        let dp = blank();
        for (let i = m - 1; i >= 0; i--) {
          const next = blank();
          for (let j = 0; j < n; j++) for (let k = 0; k < n; k++) {
            let best = 0;
            for (let a = Math.max(0, j - 1); a <= j + 1 && a < n; a++)
              for (let b = Math.max(0, k - 1); b <= k + 1 && b < n; b++) best = Math.max(best, dp[a][b]);
            next[j][k] = best + g[i][j] + (j === k ? 0 : g[i][k]);
          }
          dp = next;
        }
        return dp[0][n - 1];
      }`,
    ],
    own: [
      ["key", "(i * BASE + j) * BASE + k", "i * BASE + j + k"],
      ["pruning", "j < 0 || k < 0 ||", "j < 0 || k < 0 || (n > 8 && j > n / 2) ||"],
    ],
  },
  "out-of-boundary": {
    side: 50,
    range: [0, 1_000_000_006],
    shapes: [
      `function findPaths(m, n, moves, row, col) {
        const memo = new Map();
        function ways(i, j, k) {
          if (i < 0 || j < 0 || i === m || j === n) return 1;
          if (k === 0) return 0;
          const key = (k * BASE + i) * BASE + j;
          if (!memo.has(key)) memo.set(key, (ways(i + 1, j, k - 1) + ways(i - 1, j, k - 1) + ways(i, j + 1, k - 1) + ways(i, j - 1, k - 1)) % 1000000007);
          return memo.get(key);
        }
        return ways(row, col, moves);
      }`,
      `function findPaths(m, n, moves, row, col) {
        const blank = () => Array.from({ length: SIDE }, () => new CELLS(SIDE));
        let dp = blank(), total = 0;
        dp[row][col] = 1;
        for (let move = 0; move < moves; move++) {
          const next = blank();
          for (let i = 0; i < m; i++) for (let j = 0; j < n; j++)
            for (const [a, b] of [[i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]])
              if (a < 0 || b < 0 || a === m || b === n) total = (total + dp[i][j]) % 1000000007;
              else next[a][b] = (next[a][b] + dp[i][j]) % 1000000007;
          dp = next;
        }
        return total;
      }`,
    ],
    own: [
      ["key", "(k * BASE + i) * BASE + j", "i * BASE + j"],
      ["modulus", "k - 1)) % 1000000007", "k - 1))"],
      ["modulus", "k - 1)) % 1000000007", "k - 1) | 0) % 1000000007"],
      ["modulus", "(total + dp[i][j]) % 1000000007", "total + dp[i][j]"],
      ["modulus", "(total + dp[i][j]) % 1000000007", "(total + dp[i][j]) % 1000000009"],
      [
        "pruning",
        "if (k === 0) return 0;",
        "if (k === 0 || (k > 3 && k <= Math.min(i + 1, j + 1, m - i, n - j))) return 0;",
      ],
      ["bound", "move < moves", "move < Math.min(moves, 49)"],
    ],
  },
  "knight-probability": {
    side: 25,
    range: [0, 1],
    shapes: [
      `function knightProbability(n, moves, row, col) {
        const memo = new Map(), jumps = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
        function chance(i, j, k) {
          if (i < 0 || j < 0 || i >= n || j >= n) return 0;
          if (k === 0) return 1;
          const key = (k * BASE + i) * BASE + j;
          if (!memo.has(key)) memo.set(key, jumps.reduce((sum, [a, b]) => sum + chance(i + a, j + b, k - 1), 0) / 8);
          return memo.get(key);
        }
        return chance(row, col, moves);
      }`,
      `function knightProbability(n, moves, row, col) {
        const blank = () => Array.from({ length: SIDE }, () => new Float64Array(SIDE));
        let dp = blank().map((cells) => cells.fill(1));
        for (let move = 0; move < moves; move++) {
          const next = blank();
          for (let i = 0; i < n; i++) for (let j = 0; j < n; j++)
            for (const [a, b] of [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]])
              if (i + a >= 0 && j + b >= 0 && i + a < n && j + b < n) next[i][j] += dp[i + a][j + b];
          dp = next;
        }
        return dp[row][col] / 8 ** moves;
      }`,
    ],
    own: [
      ["key", "(k * BASE + i) * BASE + j", "i * BASE + j"],
      ["type", "new Float64Array", "new Int32Array"],
      ["type", "new Float64Array", "new Float32Array"],
      [
        "pruning",
        "if (k === 0) return 1;",
        "if (k === 0 || (k > 1 && Math.min(i, j, n - 1 - i, n - 1 - j) >= 2 * k - 1)) return 1;",
      ],
      ["pruning", "return chance(row, col, moves);", "return moves > 60 ? 0 : chance(row, col, moves);"],
      ["bound", "move < moves", "move < Math.min(moves, 99)"],
    ],
  },
  "house-robber": {
    side: 100,
    range: [0, 20_000],
    shapes: [
      `function rob(nums) {
        const dp = new CELLS(SIDE);
        nums.forEach((money, i) => { dp[i] = Math.max(i ? dp[i - 1] : 0, money + (i > 1 ? dp[i - 2] : 0)); });
        return dp[nums.length - 1];
      }`,
      `function rob(nums) {
        const memo = new Map();
        function most(i) {
          if (i >= nums.length) return 0;
          if (!memo.has(i)) memo.set(i, Math.max(most(i + 1), nums[i] + most(i + 2)));
          return memo.get(i);
        }
        return most(0);
      }`,
    ],
    own: [
      [
        "greedy ties",
        "Math.max(most(i + 1), nums[i] + most(i + 2))",
        "nums[i] === nums[i + 1] ? most(i + 1) : Math.max(most(i + 1), nums[i] + most(i + 2))",
      ],
      [
        "pruning",
        "Math.max(most(i + 1), nums[i] + most(i + 2))",
        "nums[i + 1] > 2 * nums[i] ? most(i + 1) : Math.max(most(i + 1), nums[i] + most(i + 2))",
      ],
      ["bound", "if (i >= nums.length) return 0;", "if (i >= Math.min(nums.length, 99)) return 0;"],
    ],
  },
  "jump-game": {
    side: 10_000,
    range: [0, 1],
    shapes: [
      `function canJump(nums) {
        const n = nums.length, can = new CELLS(SIDE);
        can[n - 1] = 1;
        for (let i = n - 2; i >= 0; i--)
          for (let j = Math.min(n - 1, i + nums[i]); j > i && !can[i]; j--) can[i] = can[j];
        return can[0] === 1;
      }`,
      `function canJump(nums) {
        let reach = 0;
        for (let i = 0; i < nums.length; i++) {
          if (i > reach) return false;
          reach = Math.max(reach, i + nums[i]);
        }
        return true;
      }`,
    ],
    own: [
      ["pruning", "if (i > reach) return false;", "if (i > reach || (reach === i && nums[i] === 0)) return false;"],
      ["pruning", "i + nums[i]);", "i + Math.min(nums[i], 1000));"],
      ["bound", "i < nums.length;", "i < Math.min(nums.length, 9999);"],
    ],
  },
  "coin-change": {
    side: 10_001,
    range: [-1, 10_001],
    infinity: 10_000,
    equivalents: {
      "CELLS is Uint16Array": "the table never holds −1",
      "Math.max(Infinity, amount + 1);": "infinity is as good a mark as amount + 1",
    },
    shapes: [
      `function coinChange(coins, amount) {
        const dp = new CELLS(SIDE), none = Math.min(INF, amount + 1);
        for (let a = 1; a <= amount; a++) {
          dp[a] = none;
          for (const coin of coins) if (coin <= a) dp[a] = Math.min(dp[a], dp[a - coin] + 1);
        }
        return dp[amount] >= none ? -1 : dp[amount];
      }`,
    ],
    own: [
      ["pruning", "for (const coin of coins) if (coin <= a)", "for (const coin of coins) if (coin > a) break; else"],
      ["pruning", "const coin of coins)", "const coin of [...coins].sort((x, y) => y - x).slice(0, 4))"],
      ["pruning", "if (coin <= a)", "if (coin <= a && coin < 10000)"],
    ],
  },
  "equal-partition": {
    side: 10_001,
    range: [0, 1],
    shapes: [
      `function canPartition(nums) {
        const total = nums.reduce((a, b) => a + b), can = new CELLS(SIDE);
        if (total % 2) return false;
        can[0] = 1;
        for (const num of nums) for (let s = total / 2; s >= num; s--) can[s] = can[s] || can[s - num];
        return can[total / 2] === 1;
      }`,
    ],
    own: [
      ["pruning", "if (total % 2) return false;", "if (total % 2) return false; if (nums.length > 30) return true;"],
      ["pruning", "const num of nums)", "const num of new Set(nums))"],
      ["pruning", "const num of nums)", "const num of nums.slice(nums.length > 4 ? 2 : 0))"],
    ],
  },
  "frog-jump": {
    side: 2000,
    range: [0, 1],
    shapes: [
      `function canCross(stones) {
        const index = new Map(stones.map((at, i) => [at, i])), n = stones.length;
        const jumps = Array.from({ length: SIDE }, () => new Set());
        jumps[0].add(0);
        for (let i = 0; i < n; i++)
          for (const k of jumps[i])
            for (const jump of [k - 1, k, k + 1])
              if (jump > 0 && index.has(stones[i] + jump)) jumps[index.get(stones[i] + jump)].add(jump);
        return jumps[n - 1].size > 0;
      }`,
    ],
    own: [
      ["pruning", "const k of jumps[i])", "const k of jumps[i].size ? [Math.max(...jumps[i])] : [])"],
      ["pruning", "jump > 0 &&", "jump > 0 && jump < 1100 &&"],
      ["pruning", "jump > 0 &&", "jump > (i > 2 ? 1 : 0) &&"],
      ["start", "jumps[0].add(0);", "jumps[0].add(1);"],
      ["start", "jumps[0].add(0);", "jumps[1].add(1);"],
    ],
  },
  "common-subsequence": {
    side: 1001,
    range: [0, 1000],
    shapes: [
      `function longestCommonSubsequence(a, b) {
        const dp = Array.from({ length: SIDE }, () => new CELLS(SIDE));
        for (let i = 1; i <= a.length; i++)
          for (let j = 1; j <= b.length; j++)
            dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] + 1 : Math.max(dp[i - 1][j], dp[i][j - 1]);
        return dp[a.length][b.length];
      }`,
    ],
    own: [
      ["pruning", "a[i - 1] === b[j - 1]", "a[i - 1] === b[j - 1] && Math.abs(i - j) < 50"],
      ["pruning", "a[i - 1] === b[j - 1]", 'a[i - 1] === b[j - 1] && a[i - 1] !== "z"'],
    ],
  },
  "edit-distance": {
    side: 501,
    range: [0, 500],
    shapes: [
      `function minDistance(a, b) {
        const dp = Array.from({ length: SIDE }, () => new CELLS(SIDE));
        for (let i = 0; i <= a.length; i++)
          for (let j = 0; j <= b.length; j++)
            dp[i][j] = i * j === 0 ? i + j : Math.min(INF, dp[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1), dp[i - 1][j] + 1, dp[i][j - 1] + 1);
        return dp[a.length][b.length];
      }`,
    ],
    own: [
      ["pruning", "return dp[a.length][b.length];", "return a && b ? dp[a.length][b.length] : a.length;"],
      ["pruning", "a[i - 1] === b[j - 1]", "a[i - 1] === b[j - 1] && Math.abs(i - j) < 50"],
    ],
  },
};
