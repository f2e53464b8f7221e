#include "save/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <QFile>
#include <QScopeGuard>
#include <random>

namespace farfell {
namespace {

std::string lastError() { return std::generic_category().message(errno); }

}  // namespace

Failure cannotWrite(const Path& file, const std::string& cause) {
  return Failure{"cannot write " + file.string() + " (" + cause + "); choose another place"};
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor claim(const Path& file) {
  Descriptor opened{open(file.c_str(), O_RDWR | O_CLOEXEC)};
  if (opened.number() < 0) throw readOnly(file);
  // SQLite's own locks are on bytes at 1 GiB.
  struct flock firstByte {};
  firstByte.l_type = F_WRLCK;
  firstByte.l_len = 1;
  if (fcntl(opened.number(), F_OFD_SETLK, &firstByte) == 0) return opened;
  if (errno != EAGAIN && errno != EACCES) throw cannotWrite(file, lastError());
  throw WorldInUse{file.string() + " is already open in another game; quit that one first"};
}

void publish(const Path& file, const std::function<void(Database&)>& fill) {
  std::error_code ignored;
  if (exists(symlink_status(file, ignored)))
    throw Failure{file.string() + " exists already; choose another name"};
  const Path folder = absolute(file).parent_path();
  const Path draft = folder / (".farfell-" + std::to_string(std::random_device{}()));
  if (Descriptor{open(draft.c_str(), O_CREAT | O_EXCL | O_CLOEXEC, 0666)}.number() < 0)
    throw cannotWrite(file, lastError());
  const auto tidy = qScopeGuard([&] { remove(draft, ignored); });
  {
    Database database{draft, file};
    fill(database);
  }

  // A journal that outlived an earlier file of this name would be played back into this one.
  remove(Path{file} += "-journal", ignored);
  if (QFile made{draft}; !made.rename(file))
    throw cannotWrite(file, made.errorString().toStdString());
  // Not every file system can sync a folder, and the file is there either way.
  fsync(Descriptor{open(folder.c_str(), O_DIRECTORY | O_CLOEXEC)}.number());
}

}  // namespace farfell
