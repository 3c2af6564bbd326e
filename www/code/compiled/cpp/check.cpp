// Checks your solution. Run it with the command below, then paste what it prints into the page.
//
//     @COMMAND@
//
// Your code is near the end, after the line `#line 1 "your-code.cpp"`.

// These make the library stop at an index outside a vector.
#define _GLIBCXX_ASSERTIONS 1
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#include <chrono>
@PRELUDE@
@RECORDER@
@ISOLATION@
namespace dg {

using Grid = Rows;
const string HEADING = "@HEADING@", DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const bool SHRINK = @SHRINK@;
// The line of your code at each site.
const vector<int> LINES = {@LINES@};
// The cases with their answers, then the probes, the samples and the examples.
const string PLAN =
    @PLAN@;

// The right answer, or NAN if this file cannot work it out. Shrinking needs it.
double reference(const Grid& grid) {
  @REFERENCE@
}

struct Unpacker {
  size_t at = 0;

  long long count() {
    long long value = 0;
    for (int shift = 0;; shift += 5) {
      long long digit = DIGITS.find(PLAN[at++]);
      value |= (digit & 31) << shift;
      if (digit < 32) return value;
    }
  }

  double number() {
    long long code = count();
    if (code == 2) return INT_MAX;
    if (code > 2) return code % 2 ? (code - 3) / 2 : (2 - code) / 2;
    string text(count(), ' ');
    for (char& letter : text) letter = count();
    return atof(text.c_str());
  }

  Grid grid() {
    Grid rows(count());
    int width = count(), growth = count();
    vector<int> palette(count());
    for (int& value : palette) value = number();
    long long seed = 1;
    for (auto& row : rows) {
      row.resize(width), width += growth;
      for (int& value : row) value = palette.empty() ? number() : palette[(seed = seed * 48271 % INT_MAX) % palette.size()];
    }
    if (!palette.empty()) rows.front().front() = number(), rows.back().back() = number();
    return rows;
  }

  vector<Input> inputs() {
    vector<Input> all(count());
    for (Input& input : all)
      for (int left = count(); left > 0; left--) input.push_back(grid());
    return all;
  }
};

struct Packer {
  string line = HEADING;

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
    snprintf(digits, sizeof digits, "%.17g", clamp(value, -DBL_MAX, DBL_MAX));
    count(1), text(digits);
  }

  void numbers(const Numbers& values) {
    count(values.size());
    for (double value : values) number(value);
  }

  void grid(const Grid& rows) {
    count(rows.size());
    for (auto& row : rows) numbers(Numbers(row.begin(), row.end()));
  }

  void outcome(const Outcome& it) {
    count(it.ending);
    if (it.ending == Value) number(it.value);
    else count(it.line), text(it.message);
  }

  void print() {
    unsigned long long sum = 0;
    for (char letter : line) sum = (sum * 131 + letter) % INT_MAX;
    printf("\nPaste this line into the page to see more:\n\n%s:%08llx\n", line.c_str(), sum);
  }
};

size_t size(const Input& input) {
  size_t values = 0;
  for (auto& grid : input)
    for (auto& row : grid) values += row.size();
  return values;
}

bool isRight(double got, double expected) { return abs(got - expected) <= 1e-6; }

Outcome run(const Input& input, double (*function)(Input&) = dgCallPlain) {
  return isolated([&] { call(function, input); });
}

// Your answer, or NAN. After one timeout, there is no time to ask again.
double answer(const Input& input) {
  static bool timedOut = false;
  if (timedOut) return NAN;
  Outcome outcome = run(input);
  timedOut = outcome.ending == Timeout;
  return outcome.ending == Value ? outcome.value : NAN;
}

// What the copy returned, followed by what it recorded. It is empty if the copy answers differently or records too much.
Numbers record(const Input& input) {
  if (size(input) > 100) return {};
  Outcome copy = run(input, dgCallRecording);
  if (copy.ending != Value || copy.value != answer(input) || copy.recordedSize == MOST_RECORDED) return {};
  Numbers numbers(copy.recorded, copy.recorded + copy.recordedSize);
  numbers.insert(numbers.begin(), copy.value);
  return numbers;
}

Grid without(Grid grid, bool columns, size_t first, size_t span) {
  auto erase = [&](auto& list) { list.erase(list.begin() + first, list.begin() + min(first + span, list.size())); };
  if (columns) for_each(grid.begin(), grid.end(), erase);
  else erase(grid);
  return grid;
}

// Offers the grid with fewer rows or columns, then with one value nearer to 0, until `take` accepts one.
bool offerSimpler(Grid grid, const function<bool(const Grid&)>& take) {
  for (bool columns : {false, true}) {
    size_t lines = columns ? grid[0].size() : grid.size();
    for (size_t span = lines / 2; span > 0; span /= 2)
      for (size_t first = 0; first < lines; first += span)
        if (take(without(grid, columns, first, span))) return true;
  }
  for (auto& row : grid)
    for (int& value : row)
      for (int cut = value; cut != 0; cut /= 2) {
        value -= cut;
        if (take(grid)) return true;
        value += cut;
      }
  return false;
}

// Whether your code fails on a grid as it did before: with a wrong answer again, or with an error again.
bool failsLike(const Outcome& before, const Grid& grid) {
  Outcome now = run({grid});
  if (before.ending != Value) return now.ending != Value && now.ending != Timeout;
  return now.ending == Value && !isRight(now.value, reference(grid));
}

Grid shrink(Grid grid, const Outcome& failure) {
  auto deadline = chrono::steady_clock::now() + chrono::seconds(4);
  bool late = false;
  auto take = [&](const Grid& simpler) {
    if ((late = chrono::steady_clock::now() > deadline)) return true;
    if (!failsLike(failure, simpler)) return false;
    grid = simpler;
    return true;
  };
  while (offerSimpler(grid, take) && !late) {}
  return grid;
}

bool hasRooms(const Input& input) { return !isnan(reference(input[0])); }

Numbers answersFromRooms(const Grid& grid) {
  Numbers answers;
  for (size_t row = 0; row < grid.size(); row++)
    for (size_t col = 0; col < grid[0].size(); col++)
      answers.push_back(answer({without(without(grid, false, 0, row), true, 0, col)}));
  return answers;
}

// A crash has no line. But if the recording copy crashes while it uses an index, that index is the cause.
void traceCrash(const Input& input, Outcome& crash) {
  if (crash.line || (crash.ending != OtherError && crash.ending != BadIndex)) return;
  Outcome again = run(input, dgCallRecording);
  if (again.ending != crash.ending || again.indexSite < 0) return;
  crash.ending = BadIndex, crash.line = LINES[again.indexSite];
  snprintf(crash.message, sizeof crash.message, "index %.0f is out of range", again.index);
}

void describe(const Input& input, const Outcome& outcome, double expected) {
  if (outcome.ending == Value) printf("Wrong answer. Your code returns %.15g. The answer is %.15g.\n", outcome.value, expected);
  else if (outcome.ending == Timeout) printf("Timed out after %d seconds. Your code is too slow, or a loop never ends.\n", SECONDS);
  else if (outcome.line) printf("Error on line %d: %s.\n", outcome.line, outcome.message);
  else printf("Error: %s.\n", outcome.message);
  if (outcome.ending == DeepRecursion) puts("Check that the recursion always reaches a base case.");
  if (size(input) > 100) return (void)printf("The input has %d values.\n", int(size(input)));
  puts("The input:");
  for (auto& grid : input)
    for (auto& row : grid) {
      for (int value : row) printf("%6d", value);
      puts("");
    }
}

// Reports a fresh run, and your table if the run came to its end.
void reportStudy(Packer& report, const Input& input, const Outcome& fresh) {
  bool ended = fresh.ending == Value;
  report.outcome(fresh);
  report.text(string(fresh.printed, fresh.printedSize));
  report.numbers(ended && hasRooms(input) && size(input) <= 400 ? answersFromRooms(input[0]) : Numbers());
  report.numbers(ended ? record(input) : Numbers());
}

// A grid with a few rooms shows a table better than the smallest one does.
void reportExample(Packer& report, const Outcome& failure, const vector<Input>& examples) {
  for (auto& example : examples)
    if (failsLike(failure, example[0])) return report.grid(example[0]), reportStudy(report, example, run(example));
  report.grid({});
}

// The last rooms of a large grid show whether slow code repeats its work.
void reportCorner(Packer& report, const Grid& grid) {
  if (grid.size() <= 4 || grid[0].size() <= 4) return report.grid({});
  Grid corner = without(without(grid, false, 0, grid.size() - 4), true, 0, grid[0].size() - 4);
  report.grid(corner), report.numbers(record({corner}));
}

void reportFailure(Packer& report, Input input, double expected, Outcome outcome, const vector<Input>& probes, const vector<Input>& examples) {
  Outcome alone = run(input);
  bool keepsState = alone.ending == Value && isRight(alone.value, expected);
  bool canShrink = SHRINK && hasRooms(input) && !keepsState && alone.ending != Timeout;
  Grid smaller = canShrink ? shrink(input[0], alone) : Grid();
  if (size({smaller}) > 400) smaller.clear();
  if (!smaller.empty()) input = {smaller}, expected = reference(smaller), alone = run(input);
  traceCrash(input, alone);
  if (!keepsState) outcome = alone;
  describe(input, outcome, expected);
  if (keepsState) puts("It is right when this input comes first. Your code keeps something from one call to the next, or reads a value before it is set.");

  bool isWrong = alone.ending == Value && !keepsState;
  report.grid(smaller), report.outcome(outcome);
  reportStudy(report, input, alone);
  Numbers answers;
  if (isWrong) transform(probes.begin(), probes.end(), back_inserter(answers), answer);
  report.numbers(answers);
  reportExample(report, alone, isWrong && canShrink && size(input) < 6 ? examples : vector<Input>());
  reportCorner(report, alone.ending == Timeout && hasRooms(input) ? input[0] : Grid());
}

}  // namespace dg

int main() {
  using namespace dg;
  // If your code called this first, it would take `cout` back.
  ios::sync_with_stdio(false);
  cout.rdbuf(new Printed), cerr.rdbuf(cout.rdbuf());

  Unpacker plan;
  vector<Input> cases = plan.inputs();
  Numbers expected(cases.size());
  for (double& value : expected) value = plan.number();
  vector<Input> probes = plan.inputs(), samples = plan.inputs(), examples = plan.inputs();

  Outcome last = isolated([&] {
    int& passed = current->passed;
    while (passed < int(cases.size()) && isRight(call(dgCallPlain, cases[passed]), expected[passed])) passed++;
  });
  Packer report;
  report.count(last.passed);
  if (last.passed == int(cases.size())) {
    printf("Passed. Your code is right on %d of %d cases.\n", last.passed, last.passed);
    report.numbers(cases.size() == 1 ? record(cases[0]) : Numbers());
  } else {
    reportFailure(report, cases[last.passed], expected[last.passed], last, probes, examples);
  }
  for (auto& sample : samples) report.numbers(last.ending == Value ? record(sample) : Numbers());
  report.print();
}

// Your own `main` is not run, and what you print is kept for the page.
template <class... Values> int dgPrintf(const char* format, Values... values) { return dg::print(format, values...); }
namespace std { using ::dgPrintf; }
#define printf dgPrintf
#define puts(text) dgPrintf("%s\n", text)
#define main dgYourMain
#pragma GCC diagnostic ignored "-Wreturn-type"

@LEARNER@
