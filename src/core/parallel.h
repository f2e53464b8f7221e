#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace farfell {

/// Calls `work(n)` for each n below `count`, on that many threads, and passes on what it throws.
void forEachInParallel(std::size_t count, int threads, auto&& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    try {
      for (std::size_t n = next++; n < count; n = next++) work(n);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t n = 1; n < std::min<std::size_t>(threads, count); ++n)
    others.push_back(std::async(std::launch::async, drain));
  drain();
  for (std::future<void>& other : others) other.get();
}

}  // namespace farfell
