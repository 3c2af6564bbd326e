// The program that runs in the page. `program-worker.ts` is the other side of these imports.
#define DG_IMPORT(name) __attribute__((import_module("dg"), import_name(#name)))
DG_IMPORT(input) int dgInputNumber();
DG_IMPORT(record) void dgRecordNumber(double number);
DG_IMPORT(index) void dgNoteIndex(int site, double index);
DG_IMPORT(stop) [[noreturn]] void dgStop(int ending, int line, const char* message, int size);

const int dg::mostNoted = 3000;

void dg::emit(Event event, int site, const Numbers& numbers) {
  dgRecordNumber(site);
  dgRecordNumber(numbers.size() * 4 + event);
  for (double number : numbers) dgRecordNumber(number);
}

void dg::noteIndex(int site, double index) { dgNoteIndex(site, index); }

void dg::stop(Ending ending, int line, const string& message) { dgStop(ending, line, message.data(), message.size()); }

// With -fsanitize-coverage, Clang calls these before each load and store. Few places hold the byte of a fence.
DG_UNCHECKED static void dgCheckAccess(const unsigned char* byte) {
  if (*byte != dg::FENCE) return;
  for (dg::Array* array = dg::newestArray; array; array = array->older) {
    bool isNear = byte >= array->cells() - dg::FENCE_SIZE && byte < array->cells() + array->size + dg::FENCE_SIZE;
    if (isNear && (byte < array->cells() || byte >= array->cells() + array->size)) dg::stop(dg::OtherError, 0, dg::OUTSIDE_ARRAY);
  }
}
#define DG_CHECK(name) extern "C" DG_UNCHECKED void __sanitizer_cov_##name(const unsigned char* byte) { dgCheckAccess(byte); }
DG_CHECK(load1) DG_CHECK(load2) DG_CHECK(load4) DG_CHECK(load8) DG_CHECK(load16)
DG_CHECK(store1) DG_CHECK(store2) DG_CHECK(store4) DG_CHECK(store8) DG_CHECK(store16)

// An edited copy calls this in each loop and function, so that one which never ends costs little.
// Its first value is for the code that runs before the first call.
int dgFuel = 10000000;
bool dgSpend() {
  if (dgFuel-- < 0) dg::stop(dg::Timeout, 0, "");
  return true;
}

// The first function is the code itself, and the second is its recording copy. Or each is an edited copy.
extern double (*const dgFunctions[])(dg::Input&);

__attribute__((export_name("call"))) double dgExportedCall(int function, bool prints, int fuel) {
  dgFuel = fuel;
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
  return dgFunctions[function](input);
}
