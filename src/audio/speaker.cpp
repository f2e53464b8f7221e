#include "audio/speaker.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#include <utility>

namespace farfell {
namespace {

using namespace std::chrono_literals;

constexpr auto kFirstRest = 250ms;
constexpr int kMostDoublings = 7;
constexpr auto kHealthyRun = 20s;

/// Returns 0 if it fails. QProcess would fork, which stalls a process with a world in its memory.
pid_t spawn(const std::array<char*, 3>& arguments, int input) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, output, "/dev/null", O_WRONLY, 0);
  pid_t pid = 0;
  const int error = posix_spawn(&pid, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  return error == 0 ? pid : 0;
}

}  // namespace

Speaker::~Speaker() {
  dismiss();
  if (pid_ == 0) return;
  kill(pid_, SIGKILL);
  std::thread{waitpid, pid_, nullptr, 0}.detach();
}

void Speaker::start(std::string track) {
  started_ = Order::Clock::now();
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends.data()) == 0) {
    socket_ = ends[0];
    pid_ = spawn({program_.data(), track.empty() ? nullptr : track.data(), nullptr}, ends[1]);
    close(ends[1]);
  }
  if (pid_ != 0) return;
  dismiss();
  restAfterFailure();
}

void Speaker::send(Order order) const {
  order.sent = Order::Clock::now();
  if (socket_ >= 0) ::send(socket_, &order, sizeof order, MSG_NOSIGNAL);
}

void Speaker::dismiss() {
  if (socket_ >= 0) close(std::exchange(socket_, -1));
}

std::optional<Ending> Speaker::poll() {
  int status = 0;
  if (pid_ == 0 || waitpid(pid_, &status, WNOHANG) == 0) return std::nullopt;
  pid_ = 0;
  dismiss();
  const Ending ending =
      WIFEXITED(status) ? static_cast<Ending>(WEXITSTATUS(status)) : Ending::Unplayable;
  if (ending == Ending::Finished || Order::Clock::now() - started_ > kHealthyRun) failures_ = 0;
  if (ending != Ending::Finished) restAfterFailure();
  return ending;
}

void Speaker::restAfterFailure() {
  rest(kFirstRest * (1 << std::min(failures_++, kMostDoublings)));
}

}  // namespace farfell
