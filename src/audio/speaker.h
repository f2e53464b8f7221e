#pragma once

#include "audio/errand.h"
#include "audio/order.h"

namespace farfell {

/// The game's end of a `farfell-speaker` process, which plays either the effects or one track.
///
/// Qt Multimedia can crash, hang and print when a device or a plug-in is missing, so it gets a
/// process to do that in. No call here waits for that process, which ends when its socket closes.
class Speaker {
 public:
  explicit Speaker(std::string program) : program_(std::move(program)) {}
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { dismiss(); }

  /// Whether it is time to start(): nothing runs, and the last rest is over.
  bool due() const { return !process_.underWay() && SpeakerOrder::Clock::now() >= restEnds_; }
  /// Plays the music at this URL or, given none, the effects.
  void start(const std::string& track = {});
  void send(SpeakerOrder order) const;
  /// Has the process fade out and finish.
  void dismiss();
  /// Tells once how the process ended. A failure starts a rest, which doubles if they go on.
  std::optional<Ending> poll();
  void rest(std::chrono::milliseconds length) { restEnds_ = SpeakerOrder::Clock::now() + length; }

 private:
  std::string program_;
  Errand<Ending> process_;
  int socket_ = -1;
  int failures_ = 0;
  SpeakerOrder::Clock::time_point started_;
  SpeakerOrder::Clock::time_point restEnds_;
};

}  // namespace farfell
