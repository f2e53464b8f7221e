// farfell-speaker [URL]: plays that track, or else the effects, as the orders on its input say.

#include <unistd.h>

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QTimer>
#include <csignal>

#include "audio/speaker/effects.h"
#include "audio/speaker/music.h"

namespace farfell {
namespace {

// A process that is stuck for so many seconds ends itself, and the game starts another.
constexpr unsigned kPatienceAtStart = 60;  ///< GStreamer first lists all of its plug-ins.
constexpr unsigned kPatience = 3;

int perform(auto performer) {
  QSocketNotifier input{STDIN_FILENO, QSocketNotifier::Read};
  QObject::connect(&input, &QSocketNotifier::activated, [&] {
    if (Order order; read(STDIN_FILENO, &order, sizeof order) == sizeof order) {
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

}  // namespace
}  // namespace farfell

int main(int argc, char** argv) {
  using namespace farfell;
  const bool music = argc > 1;
  // Qt 6.4 crashes when GStreamer lacks a plug-in. That deserves no core dump.
  for (const int fault : {SIGSEGV, SIGABRT})
    std::signal(fault, [](int) { leave(Ending::Unplayable); });
  std::signal(SIGALRM, [](int) { leave(Ending::NoDevice); });
  alarm(kPatienceAtStart);
  // QSoundEffect leaves the buffer at PulseAudio's two seconds, and drops whatever is still in it
  // when it has written the last sample. Clips end in enough silence to cover this shorter one.
  if (!music) qputenv("PULSE_LATENCY_MSEC", "70");

  const QCoreApplication application{argc, argv};
  QCoreApplication::setApplicationName("Farfell");
  outputDevice();
  return music ? perform(Music{QUrl{argv[1]}}) : perform(Effects{});
}
