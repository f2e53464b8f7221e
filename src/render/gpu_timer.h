#pragma once

#include <deque>

#include "render/gl.h"

namespace farfell {

/// Measures the GPU's own time without waiting for it, so each answer is a few frames old.
class GpuTimer {
 public:
  /// Runs `draw`, and returns the milliseconds of an earlier run.
  double time(auto&& draw) {
    constexpr std::size_t kInFlight = 3;
    GLuint64 nanoseconds = 0;
    if (queries_.size() == kInFlight) {
      glGetQueryObjectui64v(queries_.front(), GL_QUERY_RESULT, &nanoseconds);
      queries_.pop_front();
    }
    glBeginQuery(GL_TIME_ELAPSED, queries_.emplace_back());
    draw();
    glEndQuery(GL_TIME_ELAPSED);
    return static_cast<double>(nanoseconds) * 1e-6;
  }

 private:
  std::deque<Query> queries_;
};

}  // namespace farfell
