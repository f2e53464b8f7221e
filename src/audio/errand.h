#pragma once

#include <future>
#include <optional>
#include <thread>

namespace farfell {

/// Work on a thread of its own. Unlike std::async, it is never waited for, even when dropped.
template <typename Result>
class Errand {
 public:
  void start(auto work) {
    std::packaged_task<Result()> task{std::move(work)};
    result_ = task.get_future();
    std::thread{std::move(task)}.detach();
  }

  /// From start() until the result is taken.
  bool underWay() const { return result_.valid(); }

  std::optional<Result> take() {
    if (!underWay() || result_.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
      return std::nullopt;
    return result_.get();
  }

 private:
  std::future<Result> result_;
};

}  // namespace farfell
