#include "audio/jukebox.h"

#include <QDirIterator>
#include <QUrl>
#include <utility>

namespace farfell {
namespace {

using namespace std::chrono_literals;

constexpr auto kSilenceBetweenTracks = 20s;

}  // namespace

std::vector<Track> tracksIn(const QString& folder) {
  std::vector<Track> tracks;
  if (!folder.isEmpty()) {
    const QStringList patterns{"*.ogg", "*.oga", "*.opus", "*.mp3", "*.flac", "*.wav"};
    for (QDirIterator files{folder, patterns, QDir::Files, QDirIterator::Subdirectories};
         files.hasNext();) {
      const QFileInfo file = files.nextFileInfo();
      tracks.push_back({file.completeBaseName(),
                        QUrl::fromLocalFile(file.absoluteFilePath()).toString(QUrl::FullyEncoded)});
    }
    std::ranges::sort(tracks, {}, &Track::url);
  }
  if (!tracks.empty()) return tracks;
  for (const Composition& piece : kCompositions)
    tracks.push_back({QString::fromUtf8(piece.title), ("qrc:/" + piece.path()).c_str()});
  return tracks;
}

void Jukebox::setFolder(const QString& folder) {
  search_.start([folder] { return tracksIn(folder); });
}

void Jukebox::next() { changeTo(current_ + 1); }

void Jukebox::changeTo(std::size_t track) {
  current_ = track % tracks_.size();
  playingCurrent_ = false;
  speaker_.dismiss();
  speaker_.rest(0s);
}

void Jukebox::tend(const SpeakerOrder& order) {
  if (auto found = search_.take(); found && *found != tracks_) {
    tracks_ = std::move(*found);
    changeTo(0);
  }
  if (const auto ending = speaker_.poll(); ending && std::exchange(playingCurrent_, false)) {
    if (ending != Ending::NoDevice) current_ = (current_ + 1) % tracks_.size();
    if (ending == Ending::Finished) speaker_.rest(kSilenceBetweenTracks);
  }
  if (speaker_.due() && order.music > 0 && !search_.underWay()) {
    speaker_.start(current().url.toStdString());
    playingCurrent_ = true;
  }
  speaker_.send(order);
}

}  // namespace farfell
