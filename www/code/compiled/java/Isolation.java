// Calls your code so that an exception or an endless loop does not end the check.
class DgIsolation {
  static final int VALUE = 0, TIMEOUT = 1, BAD_INDEX = 2, DEEP_RECURSION = 3, NO_MEMORY = 5, OTHER_ERROR = 6;
  static final int SECONDS = @SECONDS@, MOST_PRINTED = 300, MOST_RECORDED = 4000, YOUR_LINES = @LINE_COUNT@;
  static final String CLASS = "@CLASS@", METHOD = "@METHOD@", RETURNS = "@RETURNS@";
  static final String[] NAMES = {@NAMES@}, KINDS = {@KINDS@};
  // Your code again, with each read and write noted. This is how the page finds your table.
  static final String RECORDING_COPY = String.join("\n",
      @COPY@);

  static final java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
  static final java.util.concurrent.ExecutorService THREADS =
      java.util.concurrent.Executors.newCachedThreadPool(work -> new Thread(null, work, "your code", 8 << 20));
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
      try (java.io.InputStream file = source.getResourceAsStream(name + ".class")) {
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

  static List<Integer> listOf(int[] row) { return Arrays.stream(row).boxed().collect(Collectors.toList()); }

  static String textOf(int[] row) {
    byte[] bytes = new byte[row.length];
    for (int i = 0; i < row.length; i++) bytes[i] = (byte) row[i];
    return new String(bytes, java.nio.charset.StandardCharsets.UTF_8);
  }

  // A copy of an argument, in the type that your method takes. Every argument is carried as rows of numbers.
  static Object argument(int[][] rows, String kind, Class<?> type) {
    if (kind.equals("int")) return rows[0][0];
    if (kind.equals("text")) return textOf(rows[0]);
    if (kind.equals("list")) return type.isArray() ? rows[0].clone() : listOf(rows[0]);
    if (type.isArray()) return Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
    return Arrays.stream(rows).map(DgIsolation::listOf).collect(Collectors.toList());
  }

  // True is 1, and false is 0.
  static double numberOf(Object value) {
    boolean isBool = RETURNS.equals("bool");
    if (isBool && value instanceof Boolean) return (Boolean) value ? 1 : 0;
    if (!isBool && value instanceof Number) return ((Number) value).doubleValue();
    throw new IllegalStateException("your method returned " + value + ", not " + (isBool ? "true or false" : "a number"));
  }

  static Object invoke(ClassLoader loader, int[][][] input) throws Exception {
    Class<?> solution = loader.loadClass(CLASS);
    for (java.lang.reflect.Method method : solution.getDeclaredMethods()) {
      if (!method.getName().equals(METHOD) || method.getParameterCount() != input.length) continue;
      Object[] arguments = new Object[input.length];
      for (int i = 0; i < input.length; i++) arguments[i] = argument(input[i], KINDS[i], method.getParameterTypes()[i]);
      java.lang.reflect.Constructor<?> constructor = solution.getDeclaredConstructor();
      constructor.setAccessible(true);
      method.setAccessible(true);
      return method.invoke(constructor.newInstance(), arguments);
    }
    throw new NoSuchMethodException(METHOD + " does not take the arguments that LeetCode gives it");
  }

  static Outcome call(ClassLoader loader, int[][][] input) {
    Outcome outcome = new Outcome();
    printed.reset();
    try {
      Object value = THREADS.submit(() -> invoke(loader, input)).get(SECONDS, java.util.concurrent.TimeUnit.SECONDS);
      outcome.value = numberOf(value);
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
  static void compileRecordingCopy() {
    try {
      java.nio.file.Path folder = java.nio.file.Files.createTempDirectory("check");
      try {
        java.nio.file.Path file = java.nio.file.Files.writeString(folder.resolve("Copy.java"), RECORDING_COPY);
        javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, "-encoding", "UTF-8", "-proc:none", file.toString());
        Map<String, byte[]> files = new HashMap<>();
        for (java.io.File made : folder.toFile().listFiles()) files.put(made.getName(), java.nio.file.Files.readAllBytes(made.toPath()));
        recordingClasses = new ClassLoader(null) {
          public java.io.InputStream getResourceAsStream(String name) {
            return files.containsKey(name) ? new java.io.ByteArrayInputStream(files.get(name)) : null;
          }
        };
      } finally {
        for (java.io.File made : folder.toFile().listFiles()) made.delete();
        folder.toFile().delete();
      }
    } catch (Exception noCompiler) {
      recordingClasses = null;
    }
  }

  // What the copy returned, followed by what it recorded. It is empty if the recording failed or did not fit.
  static double[] runRecordingCopy(int[][][] input) {
    if (recordingClasses == null) return NONE;
    try {
      ClassLoader loader = new FreshLoader(recordingClasses);
      java.lang.reflect.Field field = loader.loadClass("DgRecorder").getDeclaredField("recorded");
      field.setAccessible(true);
      Outcome outcome = call(loader, input);
      Collection<?> recorded = (Collection<?>) field.get(null);
      if (outcome.ending != VALUE || recorded.size() >= MOST_RECORDED) return NONE;
      return DoubleStream.concat(DoubleStream.of(outcome.value), recorded.stream().mapToDouble(it -> (Double) it)).toArray();
    } catch (ReflectiveOperationException notCompiled) {
      return NONE;
    }
  }
}
