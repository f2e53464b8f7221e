#include "terrain/workers.h"

#include <QThreadPool>

namespace farfell {

Workers::Workers(int threads) : pool_(std::make_unique<QThreadPool>()) {
  pool_->setMaxThreadCount(threads);
}

Workers::~Workers() { pool_->clear(); }

void Workers::start(std::function<Finish()> work, Urgency urgency) {
  ++pending_;
  const bool first = urgency == Urgency::First;
  pool_->start(
      [this, first, work = std::move(work)] {
        Finish finish = work();
        const std::scoped_lock lock{mutex_};
        ready_.insert(first ? ready_.begin() : ready_.end(), std::move(finish));
        arrived_.notify_one();
      },
      first ? 1 : 0);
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
