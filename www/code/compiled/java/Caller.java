// Calls your method on your input, and keeps its result as JSON.
class DgCaller {
  static String json(Object value) {
    if (value instanceof String || value instanceof Character) return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    StringJoiner items = new StringJoiner(",", "[", "]");
    if (value instanceof Iterable) for (Object item : (Iterable<?>) value) items.add(json(item));
    else if (value == null || !value.getClass().isArray()) return String.valueOf(value);
    else for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) items.add(json(java.lang.reflect.Array.get(value, at)));
    return items.toString();
  }

  int play() throws Exception {
    @DECLARATIONS@
    java.lang.reflect.Constructor<?> constructor = @CLASS@.class.getDeclaredConstructor();
    constructor.setAccessible(true);
    Object[] arguments = {@ARGUMENTS@};
    for (java.lang.reflect.Method method : @CLASS@.class.getDeclaredMethods()) {
      if (!method.getName().equals("@METHOD@") || method.getParameterCount() != arguments.length) continue;
      method.setAccessible(true);
      System.setProperty("dg.result", json(method.invoke(constructor.newInstance(), arguments)));
    }
    return 0;
  }
}
