// Calls your code so that a crash or an endless loop does not end the check.
#include <csetjmp>
#include <csignal>
#if !defined(_WIN32) && !defined(NO_POSIX)
#define DG_POSIX
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace dg {

const int SECONDS = @SECONDS@, MOST_PRINTED = 300, MOST_RECORDED = 4000;

// What a call did. It is plain data, because a child process writes it into shared memory.
struct Outcome {
  Ending ending;
  double value;
  int line, passed, indexSite, printedSize, recordedSize;
  double index;
  char message[200], printed[MOST_PRINTED];
  double recorded[MOST_RECORDED];
};

Outcome* current;
jmp_buf escape;
char* stackTop;

void stop(Ending ending, int line, const string& message) {
  current->ending = ending;
  current->line = line;
  snprintf(current->message, sizeof current->message, "%s", message.c_str());
  longjmp(escape, 1);
}

void noteIndex(int site, double index) { current->indexSite = site, current->index = index; }

const int mostNoted = 50;

void emit(Event event, int site, const Numbers& numbers) {
  auto add = [](double number) {
    if (current->recordedSize < MOST_RECORDED) current->recorded[current->recordedSize++] = number;
  };
  add(site);
  add(numbers.size() * 4 + event);
  for (double number : numbers) add(number);
}

// Keeps the start of what your code prints.
struct Printed : streambuf {
  int overflow(int letter) override {
    if (letter != EOF && current && current->printedSize < MOST_PRINTED) current->printed[current->printedSize++] = letter;
    return 0;
  }
};

template <class... Values> int print(const char* format, Values... values) {
  char text[MOST_PRINTED];
  int size = snprintf(text, sizeof text, format, values..., 0);
  cout << text;
  return size;
}

// The messages are short enough to need no new memory, which a crash may have damaged.
inline void onSignal(int signal) {
  if (signal == SIGFPE) stop(OtherError, 0, "division by 0");
  stop(OtherError, 0, signal == SIGABRT ? "aborted" : "crashed");
}

#ifdef DG_POSIX
inline void onPosixSignal(int signal, siginfo_t* info, void*) {
  if (signal == SIGPROF) stop(Timeout, 0, "");
  uintptr_t depth = uintptr_t(stackTop) - uintptr_t(info->si_addr);
  if ((signal == SIGSEGV || signal == SIGBUS) && depth < (128u << 20)) stop(DeepRecursion, 0, "stack overflow");
  onSignal(signal);
}

inline void catchSignals() {
  static char spareStack[1 << 18];
  stack_t stack{};
  stack.ss_sp = spareStack, stack.ss_size = sizeof spareStack;
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_sigaction = onPosixSignal, action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGPROF}) sigaction(signal, &action, nullptr);
}

// Counts the processor's time, so a busy machine does not make your code look slow.
inline void setTimer(int seconds) {
  itimerval timer{};
  timer.it_value.tv_sec = seconds;
  setitimer(ITIMER_PROF, &timer, nullptr);
}
#else
inline void catchSignals() {
  for (int signal : {SIGSEGV, SIGABRT, SIGFPE, SIGILL}) std::signal(signal, onSignal);
}
inline void setTimer(int) {}
#endif

inline double call(double (*function)(Input&), Input input) {
  current->printedSize = 0;
  setTimer(SECONDS);
  Array* lastArray = newestArray;
  current->value = function(input);
  checkFencesSince(lastArray);
  return current->value;
}

inline void guard(const function<void()>& work) {
  char top;
  stackTop = &top;
  catchSignals();
  if (setjmp(escape) == 0) {
    try {
      work();
      current->ending = Value;
    } catch (const bad_alloc&) {
      stop(NoMemory, 0, "out of memory");
    } catch (const out_of_range& error) {
      stop(BadIndex, 0, error.what());
    } catch (const exception& error) {
      stop(OtherError, 0, error.what());
    }
  }
  setTimer(0);
}

// Does the work in a new process, where your global variables start again. Without one, it does the work here.
inline Outcome isolated(const function<void()>& work) {
  static Outcome unshared;
  if (!current) current = &unshared;
  int child = -1;
#ifdef DG_POSIX
  static void* shared = mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared != MAP_FAILED) current = static_cast<Outcome*>(shared);
#endif
  *current = {OtherError, NAN, 0, 0, -1, 0, 0, 0, "the program ended before your function returned", {}, {}};
#ifdef DG_POSIX
  fflush(stdout);
  if (shared != MAP_FAILED) child = fork();
  if (child > 0) waitpid(child, nullptr, 0);
  if (child == 0) {
    // The library explains a bad index at length, on every run. The verdict says it once.
    if (freopen("/dev/null", "w", stderr) && freopen("/dev/null", "r", stdin)) clearerr(stdin);
    guard(work);
    _exit(0);
  }
#endif
  if (child < 0) guard(work);
  return *current;
}

}  // namespace dg

#ifdef DG_SANITIZER
extern "C" {
const char* __asan_get_report_description();
// A leak is no error on LeetCode, and this file handles signals itself.
const char* __asan_default_options() { return "detect_leaks=0:handle_segv=0:detect_stack_use_after_return=0"; }
void __asan_on_error() {
  const char* error = __asan_get_report_description();
  dg::stop(dg::OtherError, 0, strstr(error, "buffer-") ? dg::OUTSIDE_ARRAY : error);
}
}
#endif
