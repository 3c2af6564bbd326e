// Reads the inputs, and writes the line for the page.
namespace dg {

const string DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

struct Unpacker {
  string text;
  size_t at;

  long long count() {
    long long value = 0;
    for (int shift = 0;; shift += 5) {
      long long digit = DIGITS.find(text[at++]);
      value |= (digit & 31) << shift;
      if (digit < 32) return value;
    }
  }

  long long whole() {
    long long code = count();
    return code % 2 ? -(code + 1) / 2 : code / 2;
  }

  // The values are listed one by one, or come from a recipe: runs of equal values, which may then be shuffled or added up.
  vector<int> values(size_t size) {
    vector<int> all;
    long long runs = count();
    if (runs == 0) {
      while (all.size() < size) all.push_back(whole());
      return all;
    }
    for (; runs > 0; runs--) {
      int value = whole();
      all.insert(all.end(), count(), value);
    }
    long long treatment = count(), seed = 1;
    for (size_t i = 1; treatment == 1 && i + 1 < size; i++) {
      seed = seed * 48271 % INT_MAX;
      swap(all[i], all[1 + seed % i]);
    }
    for (; treatment > 1; treatment--)
      for (size_t i = 1; i < size; i++) all[i] += all[i - 1];
    return all;
  }

  Rows rows() {
    Rows all(count());
    size_t width = count();
    size_t growth = count();
    size_t size = 0;
    for (auto& row : all) {
      row.resize(width);
      size += width;
      width += growth;
    }
    vector<int> flat = values(size);
    auto next = flat.begin();
    for (auto& row : all)
      for (int& value : row) value = *next++;
    return all;
  }

  vector<Input> inputs(size_t arguments) {
    vector<Input> all(count(), Input(arguments));
    for (Input& input : all)
      for (Rows& argument : input) argument = rows();
    return all;
  }
};

struct Packer {
  string line;

  void count(long long value) {
    for (; value >= 32; value >>= 5) line += DIGITS[32 + (value & 31)];
    line += DIGITS[value];
  }

  void text(const string& bytes) {
    count(bytes.size());
    for (unsigned char byte : bytes) count(byte);
  }

  void number(double value) {
    if (isnan(value)) return count(0);
    if (value == INT_MAX) return count(2);
    if (value == floor(value) && abs(value) < 1e15) return count(value < 0 ? 2 - 2 * value : 3 + 2 * value);
    char digits[32];
    snprintf(digits, sizeof digits, "%.17g", min(max(value, -DBL_MAX), DBL_MAX));
    count(1);
    text(digits);
  }

  void numbers(const Numbers& values) {
    count(values.size());
    for (double value : values) number(value);
  }

  void outcome(const Outcome& outcome) {
    count(outcome.ending);
    if (outcome.ending == Value) {
      number(outcome.value);
    } else {
      count(outcome.line);
      text(outcome.message);
    }
    text(string(outcome.printed, outcome.printedSize));
  }

  void print() {
    unsigned long long sum = 0;
    for (char letter : line) sum = (sum * 131 + letter) % INT_MAX;
    printf("\nPaste this line into the page to see more:\n\n%s:%08llx\n", line.c_str(), sum);
  }
};

}  // namespace dg
