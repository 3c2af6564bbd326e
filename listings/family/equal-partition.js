function canPartition(nums) {
  const total = nums.reduce((a, b) => a + b);
  const half = Math.floor(total / 2);
  const can = Array(half + 1).fill(false); // @init
  can[0] = true; // @init

  // Only the row above is needed.
  for (const num of nums) {
    const above = [...can];
    for (let s = num; s <= half; s++) // @fill
      can[s] = above[s] || above[s - num]; // @fill
  }
  return total % 2 === 0 && can[half]; // @answer
}
