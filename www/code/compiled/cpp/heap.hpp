// `new[]` with a fence on each side, so that a step outside the array can be seen with no sanitizer.
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define DG_SANITIZER
#endif
#endif
#ifdef __SANITIZE_ADDRESS__
#define DG_SANITIZER
#endif
#ifdef __clang__
#define DG_UNCHECKED __attribute__((no_sanitize("coverage")))
#else
#define DG_UNCHECKED
#endif

namespace dg {

const char* const OUTSIDE_ARRAY = "an index is outside an array";
const unsigned char FENCE = 0xfa;
const size_t FENCE_SIZE = 32;

// It comes before the first fence. The arrays that have not been deleted are a list.
struct alignas(16) Array {
  Array *older, *newer;
  size_t size;
  DG_UNCHECKED unsigned char* cells() { return reinterpret_cast<unsigned char*>(this + 1) + FENCE_SIZE; }
};

Array* newestArray;

DG_UNCHECKED void checkFences(Array* array) {
  for (size_t i = 0; i < FENCE_SIZE; i++)
    if (*(array->cells() - 1 - i) != FENCE || array->cells()[array->size + i] != FENCE) stop(OtherError, 0, OUTSIDE_ARRAY);
}

// Checks the arrays that were made after this one.
DG_UNCHECKED void checkFencesSince(Array* last) {
  for (Array* array = newestArray; array && array != last; array = array->older) checkFences(array);
}

}  // namespace dg

#ifndef DG_SANITIZER
DG_UNCHECKED __attribute__((noinline)) void* operator new[](size_t size) {
  auto array = static_cast<dg::Array*>(size > SIZE_MAX / 2 ? nullptr : malloc(sizeof(dg::Array) + size + 2 * dg::FENCE_SIZE));
  if (!array) dg::stop(dg::NoMemory, 0, "out of memory");
  *array = {dg::newestArray, nullptr, size};
  if (array->older) array->older->newer = array;
  dg::newestArray = array;
  memset(array->cells() - dg::FENCE_SIZE, dg::FENCE, size + 2 * dg::FENCE_SIZE);
  // On LeetCode too, a cell that was never set holds these bytes.
  return memset(array->cells(), 0xbe, size);
}

DG_UNCHECKED __attribute__((noinline)) void operator delete[](void* cells) noexcept {
  if (!cells) return;
  auto array = reinterpret_cast<dg::Array*>(static_cast<char*>(cells) - dg::FENCE_SIZE) - 1;
  dg::checkFences(array);
  if (array->older) array->older->newer = array->newer;
  (array->newer ? array->newer->older : dg::newestArray) = array->older;
  memset(static_cast<char*>(cells) - dg::FENCE_SIZE, 0, array->size + 2 * dg::FENCE_SIZE);
  free(array);
}

void operator delete[](void* cells, size_t) noexcept { operator delete[](cells); }
#endif
