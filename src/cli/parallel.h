#pragma once

#include <string>

#include "cli/output.h"
#include "terrain/workers.h"

namespace farfell {

/// Runs `work(n)` for each n below `count` on workers, and `gather(result)` on this thread as each
/// ends, in no fixed order.
void inParallel(const Options& options, std::string task, std::size_t count, auto&& work,
                auto&& gather) {
  ProgressLine progress{std::move(task)};
  Workers workers{options.threads};
  for (std::size_t started = 0, done = 0; done < count; progress.show(++done, count)) {
    for (; started < count && workers.pending() < 8 * options.threads; ++started) {
      workers.start([&, started]() -> Workers::Finish {
        return [&, result = work(started)]() mutable { gather(std::move(result)); };
      });
    }
    workers.awaitOne();
  }
}

}  // namespace farfell
