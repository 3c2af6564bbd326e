// Checks your solution. Run it with the command below, then paste what it prints into the page.
//
//     @COMMAND@
//
// Your code is near the end, after the line `#line 1 "your-code.cpp"`. This file holds no solution.

// These make the library stop at an index outside a vector.
#define _GLIBCXX_ASSERTIONS 1
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
@PRELUDE@
@RECORDER@
@HEAP@
@ISOLATION@
@PACKING@
namespace dg {

const string HEADING = "@HEADING@", RETURNS = "@RETURNS@";
const vector<string> NAMES = {@NAMES@}, KINDS = {@KINDS@};
// The answers in the plan are whole numbers, which must be divided by the scale.
const double SCALE = @SCALE@, TOLERANCE = @TOLERANCE@;
// The most values in an input that is shown, that is recorded, and that is run from each cell.
const size_t MOST_SHOWN = 100, MOST_IN_RECORDING = @MOST_IN_RECORDING@, MOST_IN_PARTS = @MOST_IN_PARTS@;
// After a timeout, a corner of the grid is recorded. This is its side, or 0 for none.
const size_t CORNER = @CORNER@;
// The line of your code at each site.
const vector<int> LINES = {@LINES@};
// The cases, smallest first, and their answers. Then the probes, the examples and the samples.
const string PLAN =
    @PLAN@;

// After one timeout, there is no time to ask about other inputs.
bool isOutOfTime = false;

size_t sizeOf(const Input& input) {
  size_t values = 0;
  for (auto& rows : input)
    for (auto& row : rows) values += row.size();
  return values;
}

bool isRight(double got, double expected) { return abs(got - expected) <= TOLERANCE; }

Outcome runFresh(const Input& input, double (*function)(Input&) = dgCallPlain) {
  return isolated([&] { call(function, input); });
}

Outcome runIfInTime(const Input& input) {
  Outcome outcome{};
  outcome.ending = Timeout;
  if (!isOutOfTime) outcome = runFresh(input);
  isOutOfTime = outcome.ending == Timeout;
  return outcome;
}

Numbers answersTo(const vector<Input>& inputs) {
  Numbers answers;
  for (auto& input : inputs) {
    Outcome outcome = runIfInTime(input);
    answers.push_back(outcome.ending == Value ? outcome.value : NAN);
  }
  return answers;
}

// The part of a grid from one cell to its last cell.
Input partFrom(const Rows& grid, size_t row, size_t col) {
  Rows part;
  for (; row < grid.size(); row++) part.emplace_back(grid[row].begin() + col, grid[row].end());
  return {part};
}

vector<Input> partsOf(const Input& input) {
  vector<Input> parts;
  if (sizeOf(input) > MOST_IN_PARTS) return parts;
  for (size_t row = 0; row < input[0].size(); row++)
    for (size_t col = 0; col < input[0][row].size(); col++) parts.push_back(partFrom(input[0], row, col));
  return parts;
}

vector<Input> cornerOf(const Input& input) {
  const Rows& grid = input[0];
  if (CORNER == 0 || grid.size() <= CORNER || grid[0].size() <= CORNER) return {};
  return {partFrom(grid, grid.size() - CORNER, grid[0].size() - CORNER)};
}

// What the copy returned, followed by what it recorded. It is empty if the copy fails or records too much.
Numbers record(const Input& input) {
  if (sizeOf(input) > MOST_IN_RECORDING) return {};
  Outcome copy = runFresh(input, dgCallRecording);
  if (copy.ending != Value || isnan(copy.value) || copy.recordedSize == MOST_RECORDED) return {};
  Numbers numbers = {copy.value};
  for (int i = 0; i < copy.recordedSize; i++) numbers.push_back(copy.recorded[i]);
  return numbers;
}

// A crash has no line. But if the recording copy crashes while it uses an index, that index is the cause.
void traceCrash(const Input& input, Outcome& crash) {
  if (crash.line || (crash.ending != OtherError && crash.ending != BadIndex)) return;
  Outcome again = runFresh(input, dgCallRecording);
  if (again.ending != crash.ending || again.indexSite < 0) return;
  crash.ending = BadIndex;
  crash.line = LINES[again.indexSite];
  snprintf(crash.message, sizeof crash.message, "index %.0f is out of range", again.index);
}

string written(const vector<int>& row) {
  string text;
  for (int value : row) text += (text.empty() ? "" : ",") + to_string(value);
  return "[" + text + "]";
}

// An argument, as LeetCode writes it.
string written(const Rows& rows, const string& kind) {
  if (kind == "int") return to_string(rows[0][0]);
  if (kind == "text") return '"' + Text(rows).get() + '"';
  if (kind == "list") return written(rows[0]);
  string text;
  for (auto& row : rows) text += (text.empty() ? "" : ",") + written(row);
  return "[" + text + "]";
}

string written(double answer) {
  if (RETURNS == "bool") return answer != 0 ? "true" : "false";
  char digits[32];
  snprintf(digits, sizeof digits, "%.15g", answer);
  return digits;
}

void describe(const Input& input, const Outcome& outcome, double expected) {
  if (outcome.ending == Value)
    printf("Wrong answer. Your code returns %s. The answer is %s.\n", written(outcome.value).c_str(), written(expected).c_str());
  else if (outcome.ending == Timeout) printf("Timed out after %d seconds. Your code is too slow, or a loop never ends.\n", SECONDS);
  else if (outcome.line) printf("Error on line %d: %s.\n", outcome.line, outcome.message);
  else printf("Error: %s.\n", outcome.message);
  if (outcome.ending == DeepRecursion) puts("Check that the recursion always reaches a base case.");
  if (sizeOf(input) > MOST_SHOWN) {
    printf("The input has %d values.\n", int(sizeOf(input)));
    return;
  }
  string text;
  for (size_t i = 0; i < input.size(); i++) text += (i ? ", " : "") + NAMES[i] + " = " + written(input[i], KINDS[i]);
  printf("The input: %s\n", text.c_str());
}

// A study is a fresh run and, if that came to its end, what can show your table.
void reportStudy(Packer& report, const Input& input, const Outcome& fresh) {
  bool ended = fresh.ending == Value;
  report.outcome(fresh);
  report.numbers(ended ? answersTo(partsOf(input)) : Numbers());
  report.numbers(ended ? record(input) : Numbers());
}

void reportStudies(Packer& report, const vector<Input>& inputs) {
  report.count(inputs.size());
  for (auto& input : inputs) reportStudy(report, input, runIfInTime(input));
}

// Gives the ending of the fresh run.
Ending reportFailure(Packer& report, const Input& input, double expected, const Outcome& first) {
  Outcome alone = runFresh(input);
  traceCrash(input, alone);
  bool passesAlone = alone.ending == Value && isRight(alone.value, expected);
  describe(input, passesAlone ? first : alone, expected);
  if (passesAlone)
    puts("It is right when this input comes first. Your code keeps something from one call to the next, or reads a value before it is set.");
  report.outcome(first);
  reportStudy(report, input, alone);
  reportStudies(report, alone.ending == Timeout ? cornerOf(input) : vector<Input>());
  return alone.ending;
}

void check() {
  Unpacker plan{PLAN, 0};
  vector<Input> cases = plan.inputs(KINDS.size());
  Numbers expected(cases.size());
  for (double& value : expected) value = plan.whole() / SCALE;
  vector<Input> probes = plan.inputs(KINDS.size());
  vector<Input> examples = plan.inputs(KINDS.size());
  vector<Input> samples = plan.inputs(KINDS.size());

  // All the cases run in one process, as on LeetCode.
  Outcome last = isolated([&] {
    int& passed = current->passed;
    while (passed < int(cases.size()) && isRight(call(dgCallPlain, cases[passed]), expected[passed])) passed++;
  });
  bool failed = last.passed < int(cases.size());
  Packer report{HEADING};
  report.count(last.passed);
  report.count(failed);
  if (!failed) printf("Passed. Your code is right on %d of %d cases.\n", last.passed, last.passed);
  bool ended = !failed || reportFailure(report, cases[last.passed], expected[last.passed], last) == Value;
  report.numbers(failed && ended ? answersTo(probes) : Numbers());
  reportStudies(report, failed && ended ? examples : vector<Input>());
  reportStudies(report, ended ? samples : vector<Input>());
  // This runner tries no edits.
  report.count(0);
  report.print();
}

}  // namespace dg

int main() {
  // If your code called this first, it would take `cout` back.
  ios::sync_with_stdio(false);
  cout.rdbuf(new dg::Printed);
  cerr.rdbuf(cout.rdbuf());
  dg::check();
}

// Your own `main` is not run, and what you print is kept for the page.
template <class... Values> int dgPrintf(const char* format, Values... values) { return dg::print(format, values...); }
namespace std { using ::dgPrintf; }
#define printf dgPrintf
#define puts(text) dgPrintf("%s\n", text)
#define main dgYourMain
#pragma GCC diagnostic ignored "-Wreturn-type"

@LEARNER@
