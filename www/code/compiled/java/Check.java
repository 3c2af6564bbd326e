@LEARNER@

// Everything from here on checks your solution. Run the file with the command below (Java 11 or later), then paste
// what it prints into the page.
//
//     @COMMAND@

@EXTRAS@
@ISOLATION@
class DgCheck extends DgIsolation {
  static final String HEADING = "@HEADING@", DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  static final boolean SHRINK = @SHRINK@;
  // The cases with their answers, then the probes, the samples and the examples.
  static final String PLAN = String.join("",
      @PLAN@);
  static final java.io.PrintStream OUT = System.out;
  static final int[][] NO_GRID = {};
  static boolean timedOut;

  // The right answer, or NaN if this file cannot work it out. Shrinking needs it.
  static double reference(int[][] grid) {
    @REFERENCE@
  }

  static class Unpacker {
    int at;

    long count() {
      long value = 0;
      for (int shift = 0; ; shift += 5) {
        long digit = DIGITS.indexOf(PLAN.charAt(at++));
        value |= (digit & 31) << shift;
        if (digit < 32) return value;
      }
    }

    double number() {
      long code = count();
      if (code == 2) return Integer.MAX_VALUE;
      if (code > 2) return code % 2 == 1 ? (code - 3) / 2 : (2 - code) / 2;
      char[] text = new char[(int) count()];
      for (int i = 0; i < text.length; i++) text[i] = (char) count();
      return Double.parseDouble(new String(text));
    }

    int[][] grid() {
      int[][] rows = new int[(int) count()][];
      int width = (int) count(), growth = (int) count();
      int[] palette = new int[(int) count()];
      Arrays.setAll(palette, i -> (int) number());
      long seed = 1;
      for (int row = 0; row < rows.length; row++, width += growth) {
        rows[row] = new int[width];
        for (int col = 0; col < width; col++) {
          seed = seed * 48271 % Integer.MAX_VALUE;
          rows[row][col] = palette.length == 0 ? (int) number() : palette[(int) (seed % palette.length)];
        }
      }
      if (palette.length == 0) return rows;
      rows[0][0] = (int) number();
      rows[rows.length - 1][width - growth - 1] = (int) number();
      return rows;
    }

    int[][][][] inputs() {
      int[][][][] all = new int[(int) count()][][][];
      for (int i = 0; i < all.length; i++) Arrays.setAll(all[i] = new int[(int) count()][][], argument -> grid());
      return all;
    }
  }

  static class Packer {
    final StringBuilder line = new StringBuilder(HEADING);

    void count(long value) {
      for (; value >= 32; value >>= 5) line.append(DIGITS.charAt(32 + (int) (value & 31)));
      line.append(DIGITS.charAt((int) value));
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

    void grid(int[][] rows) {
      count(rows.length);
      for (int[] row : rows) numbers(Arrays.stream(row).asDoubleStream().toArray());
    }

    void outcome(Outcome it) {
      count(it.ending);
      if (it.ending == VALUE) number(it.value);
      else {
        count(it.line);
        text(it.message.getBytes(java.nio.charset.StandardCharsets.UTF_8));
      }
    }

    void print() {
      long sum = 0;
      for (int i = 0; i < line.length(); i++) sum = (sum * 131 + line.charAt(i)) % Integer.MAX_VALUE;
      OUT.printf("%nPaste this line into the page to see more:%n%n%s:%08x%n", line, sum);
    }
  }

  static int size(int[][]... input) { return Arrays.stream(input).flatMap(Arrays::stream).mapToInt(row -> row.length).sum(); }

  static boolean isRight(double got, double expected) { return Math.abs(got - expected) <= 1e-6; }

  // Your answer, or NaN. After one timeout, there is no time to ask again.
  static double answer(int[][]... input) {
    if (timedOut) return Double.NaN;
    Outcome outcome = call(fresh(), input);
    timedOut = outcome.ending == TIMEOUT;
    return outcome.value;
  }

  // What the copy returned, followed by what it recorded. It is empty if the copy answers differently.
  static double[] record(int[][][] input) {
    double[] recorded = size(input) > 100 ? NONE : runRecordingCopy(input);
    return recorded.length > 0 && recorded[0] == answer(input) ? recorded : NONE;
  }

  static int[][] without(int[][] grid, boolean columns, int first, int span) {
    IntPredicate kept = i -> i < first || i >= first + span;
    return IntStream.range(0, grid.length).filter(row -> columns || kept.test(row))
        .mapToObj(row -> IntStream.range(0, grid[row].length).filter(col -> !columns || kept.test(col)).map(col -> grid[row][col]).toArray())
        .toArray(int[][]::new);
  }

  // The first that `take` accepts of the grid with fewer rows or columns, then with one value nearer to 0.
  static int[][] simpler(int[][] grid, Predicate<int[][]> take) {
    for (boolean columns : new boolean[] {false, true}) {
      int lines = columns ? grid[0].length : grid.length;
      for (int span = lines / 2; span > 0; span /= 2)
        for (int first = 0; first < lines; first += span) {
          int[][] smaller = without(grid, columns, first, span);
          if (take.test(smaller)) return smaller;
        }
    }
    int[][] milder = without(grid, false, 0, 0);
    for (int[] row : milder)
      for (int col = 0; col < row.length; col++)
        for (int cut = row[col]; cut != 0; cut /= 2) {
          row[col] -= cut;
          if (take.test(milder)) return milder;
          row[col] += cut;
        }
    return null;
  }

  // Whether your code fails on a grid as it did before: with a wrong answer again, or with an error again.
  static boolean failsLike(Outcome before, int[][] grid) {
    Outcome now = call(fresh(), new int[][][] {grid});
    if (before.ending != VALUE) return now.ending != VALUE && now.ending != TIMEOUT;
    return now.ending == VALUE && !isRight(now.value, reference(grid));
  }

  static int[][] shrink(int[][] grid, Outcome failure) {
    long deadline = System.currentTimeMillis() + 4000;
    Predicate<int[][]> fails = it -> System.currentTimeMillis() < deadline && failsLike(failure, it);
    for (int[][] next = grid; next != null; next = simpler(grid, fails)) grid = next;
    return grid;
  }

  static boolean hasRooms(int[][][] input) { return !Double.isNaN(reference(input[0])); }

  static double[] answersFromRooms(int[][] grid) {
    int cols = grid[0].length;
    return IntStream.range(0, size(grid)).mapToDouble(at -> answer(without(without(grid, false, 0, at / cols), true, 0, at % cols))).toArray();
  }

  static String words(double value) { return value == (long) value ? Long.toString((long) value) : Double.toString(value); }

  static void describe(int[][][] input, Outcome outcome, double expected) {
    if (outcome.ending == VALUE) OUT.println("Wrong answer. Your code returns " + words(outcome.value) + ". The answer is " + words(expected) + ".");
    else if (outcome.ending == TIMEOUT) OUT.println("Timed out after " + SECONDS + " seconds. Your code is too slow, or a loop never ends.");
    else OUT.println((outcome.line > 0 ? "Error on line " + outcome.line : "Error") + ": " + outcome.message + ".");
    if (outcome.ending == DEEP_RECURSION) OUT.println("Check that the recursion always reaches a base case.");
    if (size(input) > 100) OUT.println("The input has " + size(input) + " values.");
    else OUT.println("The input: " + Arrays.stream(input)
        .map(it -> input.length > 1 && size(it) == 1 ? "" + it[0][0] : Arrays.deepToString(it)).collect(Collectors.joining(", ")));
  }

  // Reports a fresh run, and your table if the run came to its end.
  static void reportStudy(Packer report, int[][][] input, Outcome fresh) {
    boolean ended = fresh.ending == VALUE;
    report.outcome(fresh);
    report.text(fresh.printed);
    report.numbers(ended && hasRooms(input) && size(input) <= 400 ? answersFromRooms(input[0]) : NONE);
    report.numbers(ended ? record(input) : NONE);
  }

  // A grid with a few rooms shows a table better than the smallest one does.
  static void reportExample(Packer report, Outcome failure, Stream<int[][][]> examples) {
    int[][][] example = examples.filter(it -> failsLike(failure, it[0])).findFirst().orElse(null);
    report.grid(example == null ? NO_GRID : example[0]);
    if (example != null) reportStudy(report, example, call(fresh(), example));
  }

  // The last rooms of a large grid show whether slow code repeats its work.
  static void reportCorner(Packer report, int[][] grid) {
    boolean isLarge = grid.length > 4 && grid[0].length > 4;
    int[][] corner = isLarge ? without(without(grid, false, 0, grid.length - 4), true, 0, grid[0].length - 4) : NO_GRID;
    report.grid(corner);
    if (isLarge) report.numbers(record(new int[][][] {corner}));
  }

  static void reportFailure(Packer report, int[][][] input, double expected, Outcome outcome, int[][][][] probes, int[][][][] examples) {
    Outcome alone = outcome.ending == TIMEOUT ? outcome : call(fresh(), input);
    boolean keepsState = isRight(alone.value, expected);
    boolean canShrink = SHRINK && hasRooms(input) && !keepsState && alone.ending != TIMEOUT;
    int[][] smaller = canShrink ? shrink(input[0], alone) : NO_GRID;
    if (size(smaller) > 400) smaller = NO_GRID;
    if (smaller.length > 0) {
      input = new int[][][] {smaller};
      expected = reference(smaller);
      alone = call(fresh(), input);
    }
    if (!keepsState) outcome = alone;
    describe(input, outcome, expected);
    if (keepsState) OUT.println("It is right when this input comes first, so your code keeps something from one call to the next.");

    boolean isWrong = alone.ending == VALUE && !keepsState;
    report.grid(smaller);
    report.outcome(outcome);
    reportStudy(report, input, alone);
    report.numbers(isWrong ? Arrays.stream(probes).mapToDouble(DgCheck::answer).toArray() : NONE);
    reportExample(report, alone, isWrong && canShrink && size(input) < 6 ? Arrays.stream(examples) : Stream.empty());
    reportCorner(report, alone.ending == TIMEOUT && hasRooms(input) ? input[0] : NO_GRID);
  }

  static void run() {
    keepPrinted();
    Unpacker plan = new Unpacker();
    int[][][][] cases = plan.inputs();
    double[] expected = new double[cases.length];
    Arrays.setAll(expected, i -> plan.number());
    int[][][][] probes = plan.inputs(), samples = plan.inputs(), examples = plan.inputs();

    ClassLoader loader = fresh();
    Outcome last = null;
    int passed = 0;
    for (; passed < cases.length; passed++) {
      last = call(loader, cases[passed]);
      // The first call also loads the classes, and a busy machine may be slow once.
      if (last.ending == TIMEOUT) last = call(loader, cases[passed]);
      if (!isRight(last.value, expected[passed])) break;
    }
    if (last.ending == VALUE || last.ending == TIMEOUT) compileRecordingCopy();
    Packer report = new Packer();
    report.count(passed);
    if (passed == cases.length) {
      OUT.println("Passed. Your code is right on " + passed + " of " + passed + " cases.");
      report.numbers(passed == 1 ? record(cases[0]) : NONE);
    } else {
      reportFailure(report, cases[passed], expected[passed], last, probes, examples);
    }
    for (int[][][] sample : samples) report.numbers(last.ending == VALUE ? record(sample) : NONE);
    report.print();
    OUT.flush();
    // A loop that never ended is still running.
    Runtime.getRuntime().halt(0);
  }
}
