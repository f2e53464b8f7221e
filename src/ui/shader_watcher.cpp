#include "ui/shader_watcher.h"

#include <QDirIterator>

namespace farfell {

ShaderWatcher::ShaderWatcher(const QString& folder, const std::function<void()>& changed) {
  // Editors save in several steps, and many replace the file, which ends the watch on it.
  settled_.setSingleShot(true);
  settled_.setInterval(100);
  settled_.callOnTimeout([this, folder, changed] {
    watcher_.addPath(folder);
    for (QDirIterator files{folder, QDir::AllEntries | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories};
         files.hasNext();)
      watcher_.addPath(files.next());
    changed();
  });
  for (const auto signal :
       {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
    QObject::connect(&watcher_, signal, &settled_, qOverload<>(&QTimer::start));
  settled_.start();
}

}  // namespace farfell
