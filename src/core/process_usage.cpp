#include "core/process_usage.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <string>

namespace farfell {
namespace {

double secondsOn(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// Fields are counted from 1, as in proc(5).
double statField(int field) {
  std::ifstream stat{"/proc/self/stat"};
  std::string word;
  std::getline(stat, word, ')');  // The second field is the program's name, which may have spaces.
  for (int n = 2; n < field; ++n) stat >> word;
  return std::stod(word);
}

}  // namespace

double secondsSinceLaunch() {
  return secondsOn(CLOCK_BOOTTIME) - statField(22) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double processSeconds() { return secondsOn(CLOCK_PROCESS_CPUTIME_ID); }
double threadSeconds() { return secondsOn(CLOCK_THREAD_CPUTIME_ID); }

void yieldToFrames() {
  // On Linux this is for one thread, which has about a third of the others' weight from then on.
  thread_local const int kNiceness = nice(5);
  static_cast<void>(kNiceness);
}

void keepHeapsTight() {
  mallopt(M_MMAP_THRESHOLD, 256 << 10);
  // llvmpipe frees its lists of triangles after each frame, and would fault them all in again.
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
}

double peakResidentMiB() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

double residentMiB() { return statField(24) * getpagesize() / (1 << 20); }

}  // namespace farfell
