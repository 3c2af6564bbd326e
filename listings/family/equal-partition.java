class Solution {
  public boolean canPartition(int[] nums) {
    int total = 0;
    for (int num : nums) total += num;
    int half = total / 2;
    boolean[] can = new boolean[half + 1]; // @init
    can[0] = true; // @init

    // Only the row above is needed.
    for (int num : nums) {
      boolean[] above = can.clone();
      for (int s = num; s <= half; s++) // @fill
        can[s] = above[s] || above[s - num]; // @fill
    }
    return total % 2 == 0 && can[half]; // @answer
  }
}
