#include "cli/stop_signals.h"

#include <sys/signalfd.h>

#include <csignal>

namespace farfell {

Descriptor catchStopSignals() {
  // Past a limit on the size of files, a save should fail and the game go on.
  std::signal(SIGXFSZ, SIG_IGN);

  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  // A blocked signal arrives even if it is ignored, which would defeat nohup.
  struct sigaction hangUp {};
  sigaction(SIGHUP, nullptr, &hangUp);
  if (hangUp.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return Descriptor{signalfd(-1, &signals, SFD_CLOEXEC)};
}

}  // namespace farfell
