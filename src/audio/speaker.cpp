#include "audio/speaker.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <utility>

namespace farfell {
namespace {

using namespace std::chrono_literals;

constexpr auto kFirstRest = 250ms;
constexpr int kNoDeviceDoublings = 4;
constexpr int kMostDoublings = 7;
constexpr auto kHealthyRun = 20s;

/// Runs a speaker to its end, and hands the socket over to it. QProcess would fork, which stalls
/// every thread of a process that has a world in its memory.
Ending run(std::string program, std::string track, int socket) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, output, "/dev/null", O_WRONLY, 0);
  const std::array<char*, 3> arguments{program.data(), track.empty() ? nullptr : track.data()};
  pid_t pid = 0;
  const int error = posix_spawn(&pid, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  close(socket);
  if (error != 0) return Ending::NoDevice;

  int status = 0;
  while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
  }
  return WIFEXITED(status) ? static_cast<Ending>(WEXITSTATUS(status)) : Ending::Unplayable;
}

}  // namespace

void Speaker::start(const std::string& track) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends.data()) != 0)
    return;
  socket_ = ends[0];
  started_ = SpeakerOrder::Clock::now();
  process_.start([program = program_, track, ends] { return run(program, track, ends[1]); });
}

void Speaker::send(SpeakerOrder order) const {
  order.sent = SpeakerOrder::Clock::now();
  if (socket_ >= 0) ::send(socket_, &order, sizeof order, MSG_NOSIGNAL);
}

void Speaker::dismiss() {
  if (socket_ >= 0) close(std::exchange(socket_, -1));
}

std::optional<Ending> Speaker::poll() {
  const std::optional<Ending> ending = process_.take();
  if (!ending) return std::nullopt;
  dismiss();
  if (ending == Ending::Finished || SpeakerOrder::Clock::now() - started_ > kHealthyRun)
    failures_ = 0;
  // Starting a speaker costs a frame or two, and a missing device seldom comes soon.
  if (ending == Ending::NoDevice) failures_ = std::max(failures_, kNoDeviceDoublings);
  if (ending != Ending::Finished) rest(kFirstRest * (1 << std::min(failures_++, kMostDoublings)));
  return ending;
}

}  // namespace farfell
