// Looks for a small change with which your code passes every case.
class DgRepair extends DgIsolation {
  // Your code again. Its loops call dgSpend, so that a changed one which never ends costs little.
  static final String[] LINES = {
      @LINES@};
  static final String START = "@START@", END = "@END@";
  // The changes to try, the likeliest first. Each is a list of parts: a line, the characters kept at its two ends, and one of the texts.
  static final String EDITS = String.join("",
      @EDITS@);
  static final String[] TEXTS = {
      @TEXTS@};
  static final int BATCH = 150, MOST_ABANDONED = 6, MOST_PAIRED = 4, SCORED_CASES = 40;
  static final long DEADLINE = System.nanoTime() + 50_000_000_000L;

  static class Part {
    int line, start, end;
    String text;
  }

  static final List<List<Part>> edits = new ArrayList<>();
  // The cases that have failed, the latest first, and then the others.
  static final List<Integer> order = new ArrayList<>();
  static int[][][][] cases;
  static double[] expected;

  static void readEdits() {
    DgUnpacker packed = new DgUnpacker(EDITS);
    for (long left = packed.count(); left > 0; left--) {
      List<Part> parts = new ArrayList<>();
      for (long count = packed.count(); count > 0; count--) {
        Part part = new Part();
        part.line = (int) packed.count();
        part.start = (int) packed.count();
        part.end = (int) packed.count();
        part.text = TEXTS[(int) packed.count()];
        parts.add(part);
      }
      edits.add(parts);
    }
  }

  static String edited(List<Integer> chosen, String name) {
    String[] lines = LINES.clone();
    for (int edit : chosen)
      for (Part part : edits.get(edit)) {
        String line = lines[part.line];
        lines[part.line] = line.substring(0, part.start) + part.text + line.substring(line.length() - part.end);
      }
    return "package " + name + "; import static dg.Fuel.dgSpend; " + START + String.join("\n", lines) + END;
  }

  static final String FUEL = "package dg; public class Fuel { public static long left; public static boolean dgSpend() {"
      + " if (left-- < 0) throw new Error(); return true; } }";

  static boolean isOver() { return System.nanoTime() > DEADLINE || abandoned > MOST_ABANDONED; }

  static boolean passes(ClassLoader loader, String name, int index) {
    try {
      long cells = DgCheck.sizeOf(cases[index]);
      boolean isSmall = index < cases.length / 2;
      loader.loadClass("dg.Fuel").getField("left").setLong(null, isSmall ? 200_000 + 2000 * cells : 100_000_000);
    } catch (ReflectiveOperationException notCompiled) {
      return false;
    }
    return DgCheck.isRight(call(loader, name + "." + CLASS, cases[index]).value, expected[index]);
  }

  static boolean passesAll(ClassLoader loader, String name) {
    for (int at = 0; at < order.size(); at++) {
      if (passes(loader, name, order.get(at))) continue;
      // A large case is slow, so it is not moved before the first of the small ones.
      int failed = order.remove(at);
      order.add(failed < cases.length / 2 ? 0 : Math.min(at, SCORED_CASES), failed);
      return false;
    }
    return true;
  }

  // The proof: the changed code, with nothing added, is compiled again and runs all the cases in their order.
  static boolean isRepair(List<Integer> chosen) {
    String text = edited(chosen, "proof").replace("dgSpend(); ", "").replace("dgSpend() && ", "");
    ClassLoader loader = new FreshLoader(DgCompiler.compile(new HashMap<>(Map.of("Fuel", FUEL, "proof", text))));
    return IntStream.range(0, cases.length).allMatch(index -> passes(loader, "proof", index));
  }

  // Gives the first that is a repair, or null. `scores` gets the number of small cases that each other one passes.
  static List<Integer> tryEach(List<List<Integer>> choices, Map<List<Integer>, Long> scores) {
    for (int first = 0; first < choices.size() && !isOver(); first += BATCH) {
      List<List<Integer>> batch = choices.subList(first, Math.min(choices.size(), first + BATCH));
      Map<String, String> texts = new HashMap<>(Map.of("Fuel", FUEL));
      for (int i = 0; i < batch.size(); i++) texts.put("copy" + i, edited(batch.get(i), "copy" + i));
      ClassLoader loader = new FreshLoader(DgCompiler.compile(texts));
      for (int i = 0; i < batch.size() && !isOver(); i++) {
        String name = "copy" + i;
        if (!texts.containsKey(name)) continue;
        if (passesAll(loader, name) && isRepair(batch.get(i))) return batch.get(i);
        if (scores == null) continue;
        scores.put(batch.get(i), IntStream.range(0, SCORED_CASES).filter(n -> passes(loader, name, n * (cases.length / 2) / SCORED_CASES)).count());
      }
    }
    return null;
  }

  static Set<Integer> linesOf(int first, int second) {
    return Stream.concat(edits.get(first).stream(), edits.get(second).stream()).map(part -> part.line).collect(Collectors.toSet());
  }

  // The numbers of one or two changes, or none.
  static List<Integer> search(int[][][][] allCases, double[] answers, int failed) {
    readEdits();
    cases = allCases;
    expected = answers;
    for (int index = 0; index < cases.length; index++) order.add(index);
    order.add(Math.min(failed, failed < cases.length / 2 ? 0 : SCORED_CASES), order.remove(failed));
    List<List<Integer>> choices = new ArrayList<>();
    for (int edit = 0; edit < edits.size(); edit++) choices.add(List.of(edit));
    if (choices.isEmpty()) return List.of();
    choices.add(0, List.of());
    Map<List<Integer>, Long> scores = new LinkedHashMap<>();
    List<Integer> found = tryEach(choices, scores);
    if (found != null) return found;

    // A change that makes more cases right leads on to a second, on another line.
    long unchanged = scores.getOrDefault(List.<Integer>of(), 0L);
    choices.clear();
    scores.entrySet().stream().filter(score -> score.getValue() > unchanged)
        .sorted((a, b) -> Long.compare(b.getValue(), a.getValue())).limit(MOST_PAIRED).forEach(score -> {
          int first = score.getKey().get(0);
          for (int second = 0; second < edits.size(); second++)
            if (edits.get(first).size() + edits.get(second).size() == 2 && linesOf(first, second).size() == 2) choices.add(List.of(first, second));
        });
    found = tryEach(choices, null);
    return found == null ? List.of() : found;
  }
}
