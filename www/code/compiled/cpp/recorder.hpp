// What the recording copy of your code calls. A site is the number of a place in your code.
namespace dg {

using Numbers = vector<double>;
// Any argument. A list is one row, a text is one row of bytes, and a whole number is one row with one value.
using Rows = vector<vector<int>>;
// The arguments of one call.
using Input = vector<Rows>;

// Holds a text for one call, so that your function may take it by reference.
struct Text {
  string letters;
  explicit Text(const Rows& rows) : letters(rows[0].begin(), rows[0].end()) {}
  string& get() { return letters; }
};

// Holds the rows of a grid for one call, so that your function may take it as `int**`.
struct Pointers {
  vector<int*> starts;
  explicit Pointers(Rows& rows) {
    for (auto& row : rows) starts.push_back(row.data());
  }
  int** get() { return starts.data(); }
};

// A `size_t` and a `long`, with the 64 bits that they have on LeetCode.
inline unsigned long long wide(unsigned long size) { return size; }
inline long long wide(long size) { return size; }
template <class T> T wide(T other) { return other; }

enum Event { Read, Write, Call, Return };
enum Ending { Value, Timeout, BadIndex, DeepRecursion, Overflow, NoMemory, OtherError, Json };

// The program that includes this file defines these.
void emit(Event event, int site, const Numbers& numbers);
[[noreturn]] void stop(Ending ending, int line, const string& message);
// Notes the index that is about to be used, so that a crash can be traced to it. A site of -1 clears the note.
void noteIndex(int site, double index);

// The sites that are no places in your code, and the number that stands for false. True and the texts follow it.
const int NOTE = -1, TEXT = -2;
const double FIRST_CODE = 777e12;
// The most values in a note. The program that includes this file defines it.
extern const int mostNoted;
map<string, int> texts;

template <class T> double number(const T& value, true_type) { return value; }
template <class T> double number(const T&, false_type) { return NAN; }
template <class T> double number(const T& value) { return number(value, is_arithmetic<T>()); }
inline double number(bool value) { return FIRST_CODE + value; }
inline double number(vector<bool>::reference value) { return number(bool(value)); }

inline double number(const string& text) {
  auto known = texts.insert(make_pair(text, int(texts.size())));
  if (known.second) emit(Call, TEXT, Numbers(text.begin(), text.begin() + min(text.size(), size_t(200))));
  return FIRST_CODE + 2 + known.first->second;
}

template <class A, class B> double number(const pair<A, B>& both) {
  double first = number(both.first), second = number(both.second);
  if (!(first < FIRST_CODE && second < FIRST_CODE)) return NAN;
  return number(to_string((long long)first) + ", " + to_string((long long)second));
}

template <class T> void measure(const T&, Numbers&) {}
template <class T> void measure(const vector<T>& list, Numbers& shape) {
  shape.push_back(list.size());
  if (!list.empty()) measure(list[0], shape);
}

template <class T> void flatten(const T& value, Numbers& values) { values.push_back(number(value)); }
template <class T> void flatten(const vector<T>& list, Numbers& values) {
  for (size_t i = 0; i < list.size(); i++) flatten(T(list[i]), values);
}

// What a table is made with, or what a rolling variable holds.
template <class T> void note(int place, const T& value) {
  Numbers numbers = {double(place), 0};
  measure(value, numbers);
  numbers[1] = numbers.size() - 2;
  if (accumulate(numbers.begin() + 2, numbers.end(), 1.0, multiplies<double>()) <= mostNoted) flatten(value, numbers);
  emit(Call, NOTE, numbers);
}

// For each site, the indices of the accesses that have begun and not yet ended.
map<int, Numbers> openIndices;
// The site and the indices by which each cell was reached, for writes through a reference.
map<const void*, Numbers> places;

template <class T> T index(int site, T key) {
  openIndices[site].push_back(number(key));
  noteIndex(site, openIndices[site].back());
  return key;
}

template <class T> void access(Event event, int site, int depth, const T& cell) {
  Numbers& open = openIndices[site];
  Numbers numbers(open.end() - depth, open.end());
  open.resize(open.size() - depth);
  volatile double value = number(cell);
  noteIndex(-1, 0);
  if (isnan(value)) return;
  Numbers& place = places[addressof(cell)] = numbers;
  place.insert(place.begin(), site);
  numbers.push_back(number(cell));
  emit(event, site, numbers);
}

template <class T> T&& read(int site, int depth, T&& cell) {
  access(Read, site, depth, cell);
  return static_cast<T&&>(cell);
}

// The read in `a[i] += x`. It leaves the indices open for the write.
template <class T> T&& readFirst(int site, int depth, T&& cell) {
  Numbers open = openIndices[site];
  access(Read, site, depth, cell);
  openIndices[site] = open;
  return static_cast<T&&>(cell);
}

template <class T> T&& write(int site, int depth, T&& cell) {
  access(Write, site, depth, cell);
  return static_cast<T&&>(cell);
}

// An assignment to a reference, as in `int& best = memo[i][j]; best = 1;`.
template <class T> T&& writeThrough(int site, T&& cell) {
  auto place = places.find(addressof(cell));
  if (place != places.end()) {
    Numbers numbers = place->second;
    numbers.push_back(number(cell));
    emit(Write, site, numbers);
  }
  return static_cast<T&&>(cell);
}

// Lives as long as one call of a function.
struct Frame {
  int site;
  double value = NAN;
  Frame(int site, const Numbers& arguments) : site(site) { emit(Call, site, arguments); }
  ~Frame() { emit(Return, site, {value}); }
  Frame& at(int returnSite) { return site = returnSite, *this; }
  // `return frame.at(site), (x)` notes x. Unlike a function, a comma also accepts an x that is void.
  template <class T> T operator,(T result) { return value = number(result), result; }
};

// What the compiler passes to the handlers of -fsanitize.
struct Location {
  const char* file;
  unsigned line, column;
};

[[noreturn]] inline void stopAt(Location* at, Ending ending, const string& message) {
  stop(ending, strcmp(at->file, "your-code.cpp") == 0 ? at->line : 0, message);
}

[[noreturn]] inline void overflow(Location* at, intptr_t left, const char* sign, intptr_t right) {
  // The type follows the location. Its second field is twice the logarithm of its width, plus 1 for a sign.
  bool isInt = (*reinterpret_cast<uint16_t**>(at + 1))[1] >> 1 == 5;
  string sum = to_string(int(left)) + sign + (int(right) < 0 ? "(" + to_string(int(right)) + ")" : to_string(int(right)));
  stopAt(at, Overflow, "signed integer overflow: " + (isInt ? sum + " does not fit in an int" : "the result does not fit in a long long"));
}

}  // namespace dg

extern "C" {
void __ubsan_handle_add_overflow(void* at, void* a, void* b) { dg::overflow((dg::Location*)at, (intptr_t)a, " + ", (intptr_t)b); }
void __ubsan_handle_sub_overflow(void* at, void* a, void* b) { dg::overflow((dg::Location*)at, (intptr_t)a, " - ", (intptr_t)b); }
void __ubsan_handle_mul_overflow(void* at, void* a, void* b) { dg::overflow((dg::Location*)at, (intptr_t)a, " * ", (intptr_t)b); }
void __ubsan_handle_negate_overflow(void* at, void* a) { dg::overflow((dg::Location*)at, 0, " - ", (intptr_t)a); }
void __ubsan_handle_divrem_overflow(void* at, void*, void*) { dg::stopAt((dg::Location*)at, dg::OtherError, "division by zero"); }
void __ubsan_handle_out_of_bounds(void* at, void*) { dg::stopAt((dg::Location*)at, dg::BadIndex, "an index is outside an array"); }
}

// These call your code and its recording copy. They are defined at the end.
double dgCallPlain(dg::Input& input);
double dgCallRecording(dg::Input& input);
