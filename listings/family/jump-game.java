class Solution {
  public boolean canJump(int[] nums) {
    int last = nums.length - 1;
    boolean[] can = new boolean[last + 1]; // @init
    can[last] = true; // @init

    for (int i = last - 1; i >= 0; i--) {
      int far = Math.min(i + nums[i], last); // @fill
      for (int j = far; j > i && !can[i]; j--) // @fill
        can[i] = can[j]; // @fill
    }
    return can[0]; // @answer
  }
}
