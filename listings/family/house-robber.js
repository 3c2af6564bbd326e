function rob(nums) {
  const most = Array(nums.length).fill(0); // @init

  for (let i = 0; i < nums.length; i++) {
    const skip = i >= 1 ? most[i - 1] : 0; // @fill
    const before = i >= 2 ? most[i - 2] : 0; // @fill
    most[i] = Math.max(skip, before + nums[i]); // @fill
  }
  return most[nums.length - 1]; // @answer
}
