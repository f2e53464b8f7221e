// farfell-speaker [URL]: plays that track, or else the effects, as the orders on its input say.

#include <unistd.h>

#include <QCoreApplication>
#include <QMediaFormat>
#include <QSocketNotifier>
#include <QTimer>
#include <csignal>

#include "audio/speaker/effects.h"
#include "audio/speaker/music.h"

namespace farfell {
namespace {

// A process that is stuck for so many seconds ends itself, and the game starts another.
constexpr unsigned kPatienceAtStart = 60;  ///< GStreamer first lists all of its plug-ins.
constexpr unsigned kPatienceAtOpening = 10;
constexpr unsigned kPatience = 3;

int perform(auto performer) {
  QSocketNotifier input{STDIN_FILENO, QSocketNotifier::Read};
  QObject::connect(&input, &QSocketNotifier::activated, [&] {
    if (SpeakerOrder order; read(STDIN_FILENO, &order, sizeof order) == sizeof order) {
      performer.obey(order);
    } else {
      input.setEnabled(false);
      performer.dismiss();
    }
  });
  QTimer ticker;
  ticker.callOnTimeout([&] {
    alarm(kPatience);
    outputDevice();
    performer.tick();
  });
  ticker.start(Fader::kPeriod);
  return QCoreApplication::exec();
}

int playEffects() {
  // QSoundEffect leaves the buffer at PulseAudio's two seconds, and drops whatever is still in it
  // when it has written the last sample. Clips end in enough silence to cover this shorter one.
  qputenv("PULSE_LATENCY_MSEC", "70");
  return perform(Effects{});
}

int playMusic(const QUrl& track) {
  outputDevice();
  // Without GStreamer's plug-ins, Qt 6.4 crashes or hangs on making a player.
  if (!QMediaFormat{}
           .supportedAudioCodecs(QMediaFormat::Decode)
           .contains(QMediaFormat::AudioCodec::Vorbis))
    leave(Ending::Unplayable);
  alarm(kPatienceAtOpening);
  return perform(Music{track});
}

}  // namespace
}  // namespace farfell

int main(int argc, char** argv) {
  using namespace farfell;
  // A crash here is expected and survived, so the desktop need not report it.
  for (const int fault : {SIGSEGV, SIGABRT})
    std::signal(fault, [](int) { leave(Ending::Unplayable); });
  alarm(kPatienceAtStart);
  const QCoreApplication application{argc, argv};
  return argc > 1 ? playMusic(QUrl{argv[1]}) : playEffects();
}
