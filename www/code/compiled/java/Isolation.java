// Calls your code so that an exception or an endless loop does not end the check.
class DgIsolation {
  static final int VALUE = 0, TIMEOUT = 1, BAD_INDEX = 2, DEEP_RECURSION = 3, NO_MEMORY = 5, OTHER_ERROR = 6;
  static final int SECONDS = @SECONDS@, MOST_PRINTED = 300, MOST_RECORDED = @MOST_RECORDED@, YOUR_LINES = @LINE_COUNT@;
  static final String CLASS = "@CLASS@", METHOD = "@METHOD@", RETURNS = "@RETURNS@";
  static final String[] NAMES = {@NAMES@}, KINDS = {@KINDS@};
  // What your method takes: for each parameter, the index of an argument of the input, and which part of that.
  static final int[] PASSED = {@PASSED@};
  static final String[] PARTS = {@PARTS@};
  // Your code again, with each read and write noted. This is how the page finds your table.
  static final String RECORDING_COPY = String.join("\n",
      @COPY@);

  static final java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
  static final java.lang.management.ThreadMXBean CLOCKS = java.lang.management.ManagementFactory.getThreadMXBean();
  static java.util.concurrent.ExecutorService worker;
  static Thread thread;
  // The calls that ran out of time, and may still be running.
  static int abandoned;
  static final double[] NONE = {};
  static ClassLoader recordingClasses;

  static class Outcome {
    int ending = VALUE, line;
    double value = Double.NaN;
    String message = "";
    byte[] printed = {};
  }

  // Loads your classes again, so that their static fields start again.
  static class FreshLoader extends ClassLoader {
    final ClassLoader source;

    FreshLoader(ClassLoader source) {
      super(ClassLoader.getSystemClassLoader().getParent());
      this.source = source;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try (java.io.InputStream file = source.getResourceAsStream(name.replace('.', '/') + ".class")) {
        if (file == null) return source.loadClass(name);
        byte[] bytes = file.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (java.io.IOException error) {
        throw new ClassNotFoundException(name, error);
      }
    }
  }

  static ClassLoader fresh() { return new FreshLoader(DgIsolation.class.getClassLoader()); }

  // Keeps the start of what your code prints.
  static void keepPrinted() {
    System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
    System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
      public void write(int letter) { if (printed.size() < MOST_PRINTED) printed.write(letter); }
    }) {
      public void print(String text) { if (printed.size() < MOST_PRINTED) super.print(text); }
      public java.io.PrintStream format(String format, Object... values) {
        return printed.size() < MOST_PRINTED ? super.format(format, values) : this;
      }
    });
    System.setErr(System.out);
  }

  static List<Integer> listOf(int[] row) { return Arrays.stream(row).boxed().collect(Collectors.toCollection(ArrayList::new)); }

  static String textOf(int[] row) {
    byte[] bytes = new byte[row.length];
    for (int i = 0; i < row.length; i++) bytes[i] = (byte) row[i];
    return new String(bytes, java.nio.charset.StandardCharsets.UTF_8);
  }

  // A copy of an argument, in the type that your method takes. Every argument is carried as rows of numbers.
  static Object argument(int[][] rows, String kind, String part, Class<?> type) {
    boolean isOneRow = kind.equals("list") || kind.equals("text");
    if (part.equals("columns") || part.equals("length") && isOneRow) return rows[0].length;
    if (part.equals("length")) return rows.length;
    if (kind.equals("int")) return rows[0][0];
    if (kind.equals("text")) return textOf(rows[0]);
    if (kind.equals("list")) return type.isArray() ? rows[0].clone() : listOf(rows[0]);
    if (type.isArray()) return Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
    return Arrays.stream(rows).map(DgIsolation::listOf).collect(Collectors.toCollection(ArrayList::new));
  }

  // True is 1, and false is 0.
  static double numberOf(Object value) {
    boolean isBool = RETURNS.equals("bool");
    if (isBool && value instanceof Boolean) return (Boolean) value ? 1 : 0;
    if (!isBool && value instanceof Number) return ((Number) value).doubleValue();
    throw new IllegalStateException("your method returned " + value + ", not " + (isBool ? "true or false" : "a number"));
  }

  static Object invoke(ClassLoader loader, String className, int[][][] input) throws Exception {
    Class<?> solution = loader.loadClass(className);
    for (java.lang.reflect.Method method : solution.getDeclaredMethods()) {
      if (!method.getName().equals(METHOD) || method.getParameterCount() != PASSED.length) continue;
      Object[] arguments = new Object[PASSED.length];
      for (int i = 0; i < PASSED.length; i++)
        arguments[i] = argument(input[PASSED[i]], KINDS[PASSED[i]], PARTS[i], method.getParameterTypes()[i]);
      java.lang.reflect.Constructor<?> constructor = solution.getDeclaredConstructor();
      constructor.setAccessible(true);
      method.setAccessible(true);
      return method.invoke(constructor.newInstance(), arguments);
    }
    throw new NoSuchMethodException(METHOD + " does not take the arguments that LeetCode gives it");
  }

  // Counts the processor's time, so a busy machine does not make your code look slow.
  @SuppressWarnings("deprecation")
  static Object within(java.util.concurrent.Callable<Object> work) throws Exception {
    if (worker == null) {
      worker = java.util.concurrent.Executors.newSingleThreadExecutor(task -> thread = new Thread(null, task, "your code", 16 << 20));
      worker.submit(() -> 0).get();
    }
    long start = CLOCKS.getThreadCpuTime(thread.getId());
    java.util.concurrent.Future<Object> result = worker.submit(work);
    // Code that sleeps uses no time on the processor, so the number of waits has a limit too.
    for (int waits = 0; waits < 300 * SECONDS && CLOCKS.getThreadCpuTime(thread.getId()) - start < SECONDS * 1e9; waits++) {
      try {
        return result.get(100, java.util.concurrent.TimeUnit.MILLISECONDS);
      } catch (java.util.concurrent.TimeoutException notYet) {
        continue;
      }
    }
    worker = null;
    abandoned++;
    throw new java.util.concurrent.TimeoutException();
  }

  static Outcome call(ClassLoader loader, int[][][] input) { return call(loader, CLASS, input); }

  static Outcome call(ClassLoader loader, String className, int[][][] input) {
    Outcome outcome = new Outcome();
    printed.reset();
    try {
      outcome.value = numberOf(within(() -> invoke(loader, className, input)));
    } catch (java.util.concurrent.TimeoutException late) {
      outcome.ending = TIMEOUT;
    } catch (Exception error) {
      explain(error, outcome);
    }
    outcome.printed = printed.toByteArray();
    return outcome;
  }

  static void explain(Throwable error, Outcome outcome) {
    while (error.getCause() != null) error = error.getCause();
    outcome.ending = error instanceof IndexOutOfBoundsException ? BAD_INDEX
        : error instanceof StackOverflowError ? DEEP_RECURSION
        : error instanceof OutOfMemoryError ? NO_MEMORY : OTHER_ERROR;
    String message = error.getClass().getSimpleName() + (error.getMessage() == null ? "" : ": " + error.getMessage());
    outcome.message = message.substring(0, Math.min(200, message.length()));
    // A stack may overflow on any line. The line before it on the stack is the call that repeats.
    outcome.line = Arrays.stream(error.getStackTrace())
        .filter(frame -> frame.getModuleName() == null && frame.getLineNumber() <= YOUR_LINES)
        .skip(outcome.ending == DEEP_RECURSION ? 2 : 0)
        .mapToInt(frame -> Math.max(0, frame.getLineNumber())).findFirst().orElse(0);
  }

  // The copy is compiled only now. If that fails, there is no recording, and the check goes on.
  static void compileRecordingCopy() { recordingClasses = DgCompiler.compile(new HashMap<>(Map.of("Copy", RECORDING_COPY))); }

  // Runs the copy, and adds what it records to the list. The outcome is null if the copy did not compile.
  static Outcome record(int[][][] input, List<Double> recorded) {
    try {
      ClassLoader loader = new FreshLoader(recordingClasses);
      java.lang.reflect.Field field = loader.loadClass("DgRecorder").getDeclaredField("recorded");
      field.setAccessible(true);
      Outcome outcome = call(loader, input);
      for (Object number : ((Collection<?>) field.get(null)).toArray()) recorded.add((Double) number);
      return outcome;
    } catch (ReflectiveOperationException notCompiled) {
      return null;
    }
  }

  // What the copy returned, followed by what it recorded. It is empty if the recording failed or did not fit.
  static double[] runRecordingCopy(int[][][] input) {
    List<Double> recorded = new ArrayList<>();
    Outcome outcome = recordingClasses == null ? null : record(input, recorded);
    if (outcome == null || outcome.ending != VALUE || recorded.size() >= MOST_RECORDED) return NONE;
    return DoubleStream.concat(DoubleStream.of(outcome.value), recorded.stream().mapToDouble(it -> it)).toArray();
  }
}
