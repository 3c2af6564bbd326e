// What the recording copy of your code calls. A site is the number of a place in your code.
class DgRecorder {
  static final int READ = 0, WRITE = 1, CALL = 2, RETURN = 3, MOST_RECORDED = 4000;
  static final java.util.List<Double> recorded = new java.util.ArrayList<>();
  // The indices of the accesses that have begun and not yet ended.
  static final java.util.List<Object> open = new java.util.ArrayList<>();
  static int returnSite = -1;
  static Object returned;

  static void emit(int event, int site, Object... values) {
    if (recorded.size() >= MOST_RECORDED) return;
    recorded.add((double) site);
    recorded.add((double) (values.length * 4 + event));
    for (Object value : values) recorded.add(value instanceof Number ? ((Number) value).doubleValue() : Double.NaN);
  }

  static <T> T access(int event, int site, int depth, T cell) {
    open.add(cell);
    java.util.List<Object> values = open.subList(open.size() - depth - 1, open.size());
    if (cell instanceof Number) emit(event, site, values.toArray());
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
