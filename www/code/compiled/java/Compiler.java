// Compiles copies of your code in memory.
class DgCompiler {
  static javax.tools.JavaFileObject fileOf(String name, String text) {
    return new javax.tools.SimpleJavaFileObject(java.net.URI.create("text:/" + name + ".java"), javax.tools.JavaFileObject.Kind.SOURCE) {
      public CharSequence getCharContent(boolean ignoresErrors) { return text; }
    };
  }

  // Takes the texts that do not compile out of the map, and gives the class files of the rest as resources.
  static ClassLoader compile(Map<String, String> texts) {
    javax.tools.JavaCompiler compiler = javax.tools.ToolProvider.getSystemJavaCompiler();
    Map<String, java.io.ByteArrayOutputStream> made = new HashMap<>();
    while (compiler != null && !texts.isEmpty()) {
      Map<javax.tools.JavaFileObject, String> names = new HashMap<>();
      texts.forEach((name, text) -> names.put(fileOf(name, text), name));
      int before = texts.size();
      javax.tools.DiagnosticListener<javax.tools.JavaFileObject> listener = note -> {
        if (note.getKind() == javax.tools.Diagnostic.Kind.ERROR) texts.remove(names.get(note.getSource()));
      };
      javax.tools.JavaFileManager files = new javax.tools.ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
        public javax.tools.JavaFileObject getJavaFileForOutput(Location place, String name, javax.tools.JavaFileObject.Kind kind, javax.tools.FileObject from) {
          return new javax.tools.SimpleJavaFileObject(java.net.URI.create("made:/class"), kind) {
            public java.io.OutputStream openOutputStream() {
              return made.compute(name.replace('.', '/') + ".class", (path, old) -> new java.io.ByteArrayOutputStream());
            }
          };
        }
      };
      List<String> options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");
      if (compiler.getTask(null, files, listener, options, null, names.keySet()).call()) break;
      if (texts.size() == before) texts.clear();
    }
    return new ClassLoader(null) {
      public java.io.InputStream getResourceAsStream(String name) {
        return made.containsKey(name) ? new java.io.ByteArrayInputStream(made.get(name).toByteArray()) : null;
      }
    };
  }
}
