function canJump(nums) {
  const last = nums.length - 1;
  const can = Array(last + 1).fill(false); // @init
  can[last] = true; // @init

  for (let i = last - 1; i >= 0; i--) {
    const far = Math.min(i + nums[i], last); // @fill
    for (let j = far; j > i && !can[i]; j--) // @fill
      can[i] = can[j]; // @fill
  }
  return can[0]; // @answer
}
