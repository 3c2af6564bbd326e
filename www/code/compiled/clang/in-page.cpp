// The program that runs in the page. `program-worker.ts` is the other side of these imports.
#define DG_IMPORT(name) __attribute__((import_module("dg"), import_name(#name)))
DG_IMPORT(input) int dgInputNumber();
DG_IMPORT(record) void dgRecordNumber(double number);
DG_IMPORT(index) void dgNoteIndex(int site, double index);
DG_IMPORT(stop) [[noreturn]] void dgStop(int ending, int line, const char* message, int size);

void dg::emit(Event event, int site, const Numbers& numbers) {
  dgRecordNumber(site);
  dgRecordNumber(numbers.size() * 4 + event);
  for (double number : numbers) dgRecordNumber(number);
}

void dg::noteIndex(int site, double index) { dgNoteIndex(site, index); }

void dg::stop(Ending ending, int line, const string& message) { dgStop(ending, line, message.data(), message.size()); }

__attribute__((export_name("call"))) double dgExportedCall(bool records, bool prints) {
  // What is printed just before a crash must not wait in a buffer.
  setvbuf(stdout, nullptr, _IONBF, 0);
  cout.clear(prints ? ios::goodbit : ios::badbit);
  dg::Input input(dgInputNumber());
  for (auto& rows : input) {
    rows.resize(dgInputNumber());
    for (auto& row : rows) {
      row.resize(dgInputNumber());
      for (int& value : row) value = dgInputNumber();
    }
  }
  return records ? dgCallRecording(input) : dgCallPlain(input);
}
