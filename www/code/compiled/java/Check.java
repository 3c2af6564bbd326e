@LEARNER@

// Everything from here on checks your solution, and holds no solution of its own. Run the file with the command below
// (Java 11 or later), then paste what it prints into the page.
//
//     @COMMAND@

@EXTRAS@
@ISOLATION@
@PACKING@
@COMPILER@
@REPAIR@
class DgCheck extends DgIsolation {
  static final String HEADING = "@HEADING@";
  // The answers in the plan are whole numbers, which must be divided by the scale.
  static final double SCALE = @SCALE@, TOLERANCE = @TOLERANCE@;
  // The most values in an input that is shown, that is recorded, and that is run from each cell.
  static final int MOST_SHOWN = 100, MOST_IN_RECORDING = @MOST_IN_RECORDING@, MOST_IN_PARTS = @MOST_IN_PARTS@;
  // After a timeout, a corner of the grid is recorded. This is its side, or 0 for none.
  static final int CORNER = @CORNER@;
  // The cases, smallest first, and their answers. Then the probes, the examples and the samples.
  static final String PLAN = String.join("",
      @PLAN@);
  static final java.io.PrintStream OUT = System.out;
  static final int[][][][] NO_INPUTS = {};
  static final DgPacker report = new DgPacker(HEADING);
  // After one timeout, there is no time to ask about other inputs.
  static boolean isOutOfTime;

  static int sizeOf(int[][][] input) { return Arrays.stream(input).flatMap(Arrays::stream).mapToInt(row -> row.length).sum(); }

  static boolean isRight(double got, double expected) { return Math.abs(got - expected) <= TOLERANCE; }

  static Outcome runIfInTime(int[][][] input) {
    Outcome outcome = new Outcome();
    outcome.ending = TIMEOUT;
    if (!isOutOfTime) outcome = call(fresh(), input);
    isOutOfTime = outcome.ending == TIMEOUT;
    return outcome;
  }

  static double[] answersTo(int[][][][] inputs) { return Arrays.stream(inputs).mapToDouble(input -> runIfInTime(input).value).toArray(); }

  // The part of a grid from one cell to its last cell.
  static int[][][] partFrom(int[][] grid, int row, int col) {
    return new int[][][] {Arrays.stream(grid).skip(row).map(values -> Arrays.copyOfRange(values, col, values.length)).toArray(int[][]::new)};
  }

  static int[][][][] partsOf(int[][][] input) {
    if (sizeOf(input) > MOST_IN_PARTS) return NO_INPUTS;
    int cols = input[0][0].length;
    return IntStream.range(0, sizeOf(input)).mapToObj(at -> partFrom(input[0], at / cols, at % cols)).toArray(int[][][][]::new);
  }

  static int[][][][] cornerOf(int[][][] input) {
    int[][] grid = input[0];
    if (CORNER == 0 || grid.length <= CORNER || grid[0].length <= CORNER) return NO_INPUTS;
    return new int[][][][] {partFrom(grid, grid.length - CORNER, grid[0].length - CORNER)};
  }

  // An argument, as LeetCode writes it.
  static String written(int[][] rows, String kind) {
    if (kind.equals("int")) return Integer.toString(rows[0][0]);
    if (kind.equals("text")) return '"' + textOf(rows[0]) + '"';
    return (kind.equals("list") ? Arrays.toString(rows[0]) : Arrays.deepToString(rows)).replace(" ", "");
  }

  static String written(double answer) {
    if (RETURNS.equals("bool")) return Boolean.toString(answer != 0);
    return answer == (long) answer ? Long.toString((long) answer) : Double.toString(answer);
  }

  static void describe(int[][][] input, Outcome outcome, double expected) {
    if (outcome.ending == VALUE) OUT.println("Wrong answer. Your code returns " + written(outcome.value) + ". The answer is " + written(expected) + ".");
    else if (outcome.ending == TIMEOUT) OUT.println("Timed out after " + SECONDS + " seconds. Your code is too slow, or a loop never ends.");
    else OUT.println((outcome.line > 0 ? "Error on line " + outcome.line : "Error") + ": " + outcome.message + ".");
    if (outcome.ending == DEEP_RECURSION) OUT.println("Check that the recursion always reaches a base case.");
    if (sizeOf(input) > MOST_SHOWN) {
      OUT.println("The input has " + sizeOf(input) + " values.");
      return;
    }
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < input.length; i++) text.add(NAMES[i] + " = " + written(input[i], KINDS[i]));
    OUT.println("The input: " + text);
  }

  // A study is a fresh run and, if that came to its end, what can show your table.
  static void reportStudy(int[][][] input, Outcome fresh) {
    boolean ended = fresh.ending == VALUE;
    report.outcome(fresh);
    report.numbers(ended ? answersTo(partsOf(input)) : NONE);
    report.numbers(ended && sizeOf(input) <= MOST_IN_RECORDING ? runRecordingCopy(input) : NONE);
  }

  static void reportStudies(int[][][][] inputs) {
    report.count(inputs.length);
    for (int[][][] input : inputs) reportStudy(input, runIfInTime(input));
  }

  // Gives the ending of the fresh run.
  static int reportFailure(int[][][] input, double expected, Outcome first) {
    // The time on the processor would be the same again.
    Outcome alone = first.ending == TIMEOUT ? first : call(fresh(), input);
    boolean passesAlone = isRight(alone.value, expected);
    describe(input, passesAlone ? first : alone, expected);
    if (passesAlone) OUT.println("It is right when this input comes first, so your code keeps something from one call to the next.");
    report.outcome(first);
    reportStudy(input, alone);
    reportStudies(alone.ending == TIMEOUT ? cornerOf(input) : NO_INPUTS);
    return alone.ending;
  }

  static void run() {
    keepPrinted();
    DgUnpacker plan = new DgUnpacker(PLAN);
    int[][][][] cases = plan.inputs(KINDS.length);
    double[] expected = new double[cases.length];
    Arrays.setAll(expected, i -> plan.whole() / SCALE);
    int[][][][] probes = plan.inputs(KINDS.length);
    int[][][][] examples = plan.inputs(KINDS.length);
    int[][][][] samples = plan.inputs(KINDS.length);

    // All the cases run on one loaded copy of your classes, as on LeetCode.
    ClassLoader loader = fresh();
    Outcome last = null;
    int passed = 0;
    for (; passed < cases.length; passed++) {
      last = call(loader, cases[passed]);
      if (!isRight(last.value, expected[passed])) break;
    }
    if (last.ending == VALUE || last.ending == TIMEOUT) compileRecordingCopy();
    boolean failed = passed < cases.length;
    report.count(passed);
    report.count(failed ? 1 : 0);
    if (!failed) OUT.println("Passed. Your code is right on " + passed + " of " + passed + " cases.");
    boolean ended = !failed || reportFailure(cases[passed], expected[passed], last) == VALUE;
    report.numbers(failed && ended ? answersTo(probes) : NONE);
    reportStudies(failed && ended ? examples : NO_INPUTS);
    reportStudies(ended ? samples : NO_INPUTS);
    if (failed && !DgRepair.EDITS.equals("A")) OUT.println("Looking for a small change that makes it pass. This can take a minute.");
    List<Integer> repair = failed ? DgRepair.search(cases, expected, passed) : List.of();
    report.count(repair.size());
    for (int edit : repair) report.count(edit);
    report.print(OUT);
    OUT.flush();
    // A loop that never ended is still running.
    Runtime.getRuntime().halt(0);
  }
}
