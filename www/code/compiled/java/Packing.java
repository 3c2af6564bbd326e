// Reads the inputs.
class DgUnpacker {
  static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  final String text;
  int at;

  DgUnpacker(String text) { this.text = text; }

  long count() {
    long value = 0;
    for (int shift = 0; ; shift += 5) {
      long digit = DIGITS.indexOf(text.charAt(at++));
      value |= (digit & 31) << shift;
      if (digit < 32) return value;
    }
  }

  long whole() {
    long code = count();
    return code % 2 == 1 ? -(code + 1) / 2 : code / 2;
  }

  // The values are listed one by one, or come from a recipe: runs of equal values, which may then be shuffled or added up.
  int[] values(int size) {
    int[] all = new int[size];
    long runs = count();
    if (runs == 0) {
      for (int i = 0; i < size; i++) all[i] = (int) whole();
      return all;
    }
    for (int filled = 0; runs > 0; runs--) {
      int value = (int) whole();
      int length = (int) count();
      Arrays.fill(all, filled, filled + length, value);
      filled += length;
    }
    long treatment = count(), seed = 1;
    for (int i = 1; treatment == 1 && i + 1 < size; i++) {
      seed = seed * 48271 % Integer.MAX_VALUE;
      int other = 1 + (int) (seed % i);
      int held = all[i];
      all[i] = all[other];
      all[other] = held;
    }
    for (; treatment > 1; treatment--) for (int i = 1; i < size; i++) all[i] += all[i - 1];
    return all;
  }

  int[][] rows() {
    int[][] all = new int[(int) count()][];
    int width = (int) count();
    int growth = (int) count();
    Arrays.setAll(all, row -> new int[width + row * growth]);
    java.nio.IntBuffer flat = java.nio.IntBuffer.wrap(values(Arrays.stream(all).mapToInt(row -> row.length).sum()));
    for (int[] row : all) flat.get(row);
    return all;
  }

  int[][][][] inputs(int arguments) {
    int[][][][] all = new int[(int) count()][arguments][][];
    for (int[][][] input : all) Arrays.setAll(input, argument -> rows());
    return all;
  }
}

// Writes the line for the page.
class DgPacker {
  final StringBuilder line;

  DgPacker(String heading) { line = new StringBuilder(heading); }

  void count(long value) {
    for (; value >= 32; value >>= 5) line.append(DgUnpacker.DIGITS.charAt(32 + (int) (value & 31)));
    line.append(DgUnpacker.DIGITS.charAt((int) value));
  }

  void text(byte[] bytes) {
    count(bytes.length);
    for (byte letter : bytes) count(letter & 255);
  }

  void number(double value) {
    if (Double.isNaN(value)) count(0);
    else if (value == Integer.MAX_VALUE) count(2);
    else if (value == Math.floor(value) && Math.abs(value) < 1e15) count((long) (value < 0 ? 2 - 2 * value : 3 + 2 * value));
    else {
      count(1);
      text(Double.toString(value).getBytes());
    }
  }

  void numbers(double[] values) {
    count(values.length);
    for (double value : values) number(value);
  }

  void outcome(DgIsolation.Outcome outcome) {
    count(outcome.ending);
    if (outcome.ending == DgIsolation.VALUE) {
      number(outcome.value);
    } else {
      count(outcome.line);
      text(outcome.message.getBytes(java.nio.charset.StandardCharsets.UTF_8));
    }
    text(outcome.printed);
  }

  void print(java.io.PrintStream out) {
    long sum = 0;
    for (int i = 0; i < line.length(); i++) sum = (sum * 131 + line.charAt(i)) % Integer.MAX_VALUE;
    out.printf("%nPaste this line into the page to see more:%n%n%s:%08x%n", line, sum);
  }
}
