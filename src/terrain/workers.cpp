#include "terrain/workers.h"

#include <QThreadPool>
#include <utility>

#include "core/process_usage.h"

namespace farfell {

Workers::Workers(int threads)
    : runner_(QRunnable::create([this] { runNext(); })), pool_(std::make_unique<QThreadPool>()) {
  runner_->setAutoDelete(false);
  pool_->setMaxThreadCount(threads);
}

Workers::~Workers() {
  std::unique_lock lock{mutex_};
  for (Job& job : waiting_) job.work = [] { return Finish{}; };
  arrived_.wait(lock, [this] { return std::ssize(ready_) == pending_; });
}

void Workers::start(std::function<Finish()> work, Urgency urgency) {
  ++pending_;
  {
    const std::scoped_lock lock{mutex_};
    waiting_.insert(urgency == Urgency::First ? waiting_.begin() : waiting_.end(),
                    {std::move(work), urgency});
  }
  pool_->start(runner_.get());
}

// Jobs pass through a queue of our own, whose lock, unlike Qt's, ThreadSanitizer can see.
void Workers::runNext() {
  yieldToFrames();
  std::unique_lock lock{mutex_};
  Job job = std::move(waiting_.front());
  waiting_.pop_front();
  lock.unlock();
  Finish finish = std::exchange(job.work, {})();
  lock.lock();
  ready_.insert(job.urgency == Urgency::First ? ready_.begin() : ready_.end(), std::move(finish));
  arrived_.notify_one();
}

bool Workers::finishOne() {
  std::unique_lock lock{mutex_};
  if (ready_.empty()) return false;
  const Finish finish = std::move(ready_.front());
  ready_.pop_front();
  lock.unlock();
  --pending_;
  finish();
  return true;
}

void Workers::awaitOne() {
  {
    std::unique_lock lock{mutex_};
    arrived_.wait(lock, [this] { return !ready_.empty(); });
  }
  finishOne();
}

int Workers::threads() const { return pool_->maxThreadCount(); }

int defaultThreadCount() { return QThread::idealThreadCount(); }

}  // namespace farfell
