// What the recording copy of your code calls. A site is the number of a place in your code.
class DgRecorder {
  static final int READ = 0, WRITE = 1, CALL = 2, RETURN = 3, MOST_RECORDED = @MOST_RECORDED@, MOST_NOTED = MOST_RECORDED / 60;
  // The sites that are no places in your code, and the number that stands for false. True and the texts follow it.
  static final int NOTE = -1, TEXT = -2;
  static final double FIRST_CODE = 777e12;
  static final java.util.Map<String, Integer> texts = new java.util.HashMap<>();
  static final java.util.List<Double> recorded = new java.util.ArrayList<>();
  // The indices of the accesses that have begun and not yet ended.
  static final java.util.List<Object> open = new java.util.ArrayList<>();
  static int returnSite = -1;
  static Object returned;

  static void emit(int event, int site, Object... values) {
    if (recorded.size() >= MOST_RECORDED) return;
    double[] numbers = Arrays.stream(values).mapToDouble(DgRecorder::numberOf).toArray();
    recorded.add((double) site);
    recorded.add((double) (values.length * 4 + event));
    for (double number : numbers) recorded.add(number);
  }

  static double numberOf(Object value) {
    if (value instanceof Number) return ((Number) value).doubleValue();
    if (value instanceof Boolean) return FIRST_CODE + ((Boolean) value ? 1 : 0);
    if (value instanceof int[]) value = Arrays.toString((int[]) value).replaceAll("[^-0-9, ]", "");
    if (!(value instanceof String || value instanceof Character || value instanceof java.util.List)) return Double.NaN;
    String text = value.toString();
    if (!texts.containsKey(text)) {
      texts.put(text, texts.size());
      byte[] bytes = text.getBytes(java.nio.charset.StandardCharsets.UTF_8);
      emit(CALL, TEXT, IntStream.range(0, Math.min(200, bytes.length)).mapToObj(at -> bytes[at] & 255).toArray());
    }
    return FIRST_CODE + 2 + texts.get(text);
  }

  static boolean isArray(Object value) { return value != null && value.getClass().isArray(); }

  static Stream<Object> itemsOf(Object value) {
    if (!isArray(value)) return Stream.of(new Object[] {value});
    return IntStream.range(0, java.lang.reflect.Array.getLength(value)).boxed().flatMap(at -> itemsOf(java.lang.reflect.Array.get(value, at)));
  }

  // What a table is made with, or what a rolling variable holds.
  static void show(int place, Object value) {
    java.util.List<Object> numbers = new java.util.ArrayList<>(java.util.List.of(place, 0));
    long count = 1;
    for (Object inner = value; isArray(inner); ) {
      int length = java.lang.reflect.Array.getLength(inner);
      numbers.add(length);
      count *= length;
      inner = length > 0 ? java.lang.reflect.Array.get(inner, 0) : null;
    }
    numbers.set(1, numbers.size() - 2);
    if (count <= MOST_NOTED) itemsOf(value).forEach(numbers::add);
    emit(CALL, NOTE, numbers.toArray());
  }

  static <T> T access(int event, int site, int depth, T cell) {
    open.add(cell);
    java.util.List<Object> values = open.subList(open.size() - depth - 1, open.size());
    boolean isPair = event == WRITE && depth > 1 && cell instanceof int[] && ((int[]) cell).length <= 4;
    if (cell instanceof Number || cell instanceof Boolean || cell instanceof String || isPair) emit(event, site, values.toArray());
    values.clear();
    return cell;
  }

  static <T> T note(int site, T value) {
    returnSite = site;
    returned = value;
    return value;
  }

  static void enter(int site, Object... arguments) { emit(CALL, site, arguments); }

  static void leave(int site) {
    emit(RETURN, returnSite < 0 ? site : returnSite, new Object[] {returned});
    note(-1, null);
  }

  // Gives the event of a write, after the read in `a[i] += x`.
  static int writeAfter(Object read) { return WRITE; }

  // A primitive must stay one: `==` on two boxed numbers means something else.
  static int index(int key) { open.add(key); return key; }
  static <T> T index(T key) { open.add(key); return key; }
  static int access(int event, int site, int depth, int cell) { return access(event, site, depth, (Integer) cell); }
  static long access(int event, int site, int depth, long cell) { return access(event, site, depth, (Long) cell); }
  static short access(int event, int site, int depth, short cell) { return access(event, site, depth, (Short) cell); }
  static byte access(int event, int site, int depth, byte cell) { return access(event, site, depth, (Byte) cell); }
  static char access(int event, int site, int depth, char cell) { return access(event, site, depth, (Character) cell); }
  static float access(int event, int site, int depth, float cell) { return access(event, site, depth, (Float) cell); }
  static double access(int event, int site, int depth, double cell) { return access(event, site, depth, (Double) cell); }
  static boolean access(int event, int site, int depth, boolean cell) { return access(event, site, depth, (Boolean) cell); }
}
