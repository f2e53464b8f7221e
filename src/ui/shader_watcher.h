#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

namespace farfell {

/// Calls `changed` soon after it is made, and whenever a file in a folder has been saved.
class ShaderWatcher {
 public:
  ShaderWatcher(const QString& folder, const std::function<void()>& changed);

 private:
  QFileSystemWatcher watcher_;
  QTimer settled_;
};

}  // namespace farfell
