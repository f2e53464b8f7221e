#include "audio/audio.h"

#include <QCoreApplication>

namespace farfell {
namespace {

constexpr std::chrono::milliseconds kTendingPeriod{50};

}  // namespace

QString Audio::usualSpeaker() {
  return QCoreApplication::applicationDirPath() + "/farfell-speaker";
}

Audio::Audio(const QString& speakerProgram)
    : effects_(speakerProgram.toStdString()), jukebox_(speakerProgram.toStdString()) {
  tending_.callOnTimeout([this] { tend(); });
}

void Audio::hear(const Game& game, double seconds, Precipitation falling) {
  if (!tending_.isActive()) tending_.start(kTendingPeriod);
  const Hearing hearing = paused_ ? Hearing{} : listener_.listen(game, seconds, falling);
  captions_.note(hearing, seconds);
  ambience_ = hearing.ambience;
  if (!hearing.cues.empty()) effects_.send(mix(hearing, volumes_));
}

void Audio::setPaused(bool paused) {
  paused_ = paused;
  if (paused) ambience_ = {};
}

QStringList Audio::captions() const {
  QStringList lines;
  for (const std::string& line : captions_.lines()) lines << QString::fromStdString(line);
  return lines;
}

void Audio::tend() {
  const SpeakerOrder order = mix({{}, ambience_}, volumes_);
  effects_.poll();
  if (effects_.due() && volumes_.master > 0) effects_.start();
  effects_.send(order);
  jukebox_.tend(order);
}

}  // namespace farfell
