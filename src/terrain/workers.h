#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

class QRunnable;
class QThreadPool;

namespace farfell {

/// A thread pool whose results come back to the thread that owns it.
class Workers {
 public:
  /// The part of a job that runs on the owner's thread.
  using Finish = std::function<void()>;
  enum class Urgency : bool { Later, First };

  explicit Workers(int threads);
  /// Drops the jobs that have not begun and waits for the rest.
  ~Workers();

  void start(std::function<Finish()> work, Urgency urgency = Urgency::Later);

  /// Finishes one job if any is ready, and says whether it did.
  bool finishOne();
  /// The same, but waits for one. There must be a job pending.
  void awaitOne();

  /// Jobs that have been started and not yet finished.
  int pending() const { return pending_; }
  int threads() const;

 private:
  struct Job {
    std::function<Finish()> work;
    Urgency urgency;
  };

  void runNext();

  int pending_ = 0;
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Job> waiting_;
  std::deque<Finish> ready_;
  std::unique_ptr<QRunnable> runner_;  ///< Started once for each job.
  std::unique_ptr<QThreadPool> pool_;
};

/// A worker for each core.
int defaultThreadCount();

}  // namespace farfell
