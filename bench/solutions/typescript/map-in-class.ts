class Solution {
  private memo = new Map<string, number>();

  calculateMinimumHP(dungeon: number[][]): number {
    return this.need(dungeon, 0, 0);
  }

  private need(dungeon: number[][], i: number, j: number): number {
    if (i >= dungeon.length || j >= dungeon[0].length) return Infinity;
    const key = `${i},${j}`;
    if (this.memo.has(key)) return this.memo.get(key) as number;
    const isLast = i === dungeon.length - 1 && j === dungeon[0].length - 1;
    const ahead = isLast ? 1 : Math.min(this.need(dungeon, i + 1, j), this.need(dungeon, i, j + 1));
    this.memo.set(key, Math.max(1, ahead - dungeon[i][j]));
    return this.memo.get(key) as number;
  }
}
