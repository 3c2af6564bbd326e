@LEARNER@

// Everything from here on runs your method on your input, and records its tables. Run the file with the command below
// (Java 11 or later), then paste what it prints into the page.
//
//     @COMMAND@

@EXTRAS@
@ISOLATION@
@PACKING@
@COMPILER@
class DgCheck extends DgIsolation {
  static final java.io.PrintStream OUT = System.out;
  static final DgPacker report = new DgPacker("@HEADING@");

  static void add(Outcome outcome) {
    String result = System.clearProperty("dg.result");
    report.outcome(outcome);
    report.text(String.valueOf(result).getBytes(java.nio.charset.StandardCharsets.UTF_8));
  }

  static void run() {
    keepPrinted();
    Outcome plain = call(fresh(), new int[0][][]);
    OUT.println(plain.ending == VALUE ? "It returned " + System.getProperty("dg.result") + "." : "It did not return. " + plain.message);
    add(plain);
    compileRecordingCopy();
    List<Double> recorded = new ArrayList<>();
    Outcome copy = plain.ending == TIMEOUT ? null : record(new int[0][][], recorded);
    report.count(copy == null ? 0 : 1);
    if (copy != null) add(copy);
    report.numbers(recorded.stream().mapToDouble(it -> it).toArray());
    report.print(OUT);
    OUT.flush();
    // A loop that never ended is still running.
    Runtime.getRuntime().halt(0);
  }
}
