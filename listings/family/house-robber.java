class Solution {
  public int rob(int[] nums) {
    int n = nums.length;
    int[] most = new int[n]; // @init

    for (int i = 0; i < n; i++) {
      int skip = i >= 1 ? most[i - 1] : 0; // @fill
      int before = i >= 2 ? most[i - 2] : 0; // @fill
      most[i] = Math.max(skip, before + nums[i]); // @fill
    }
    return most[n - 1]; // @answer
  }
}
