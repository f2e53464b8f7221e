#pragma once

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <cmath>
#include <span>

#include <sndfile.hh>

namespace farfell {

using Samples = std::vector<float>;

/// Runs the event loop until the condition holds. Returns false if that takes absurdly long.
bool eventually(auto condition) {
  for (const QDeadlineTimer deadline{std::chrono::seconds{45}}; !deadline.hasExpired();) {
    QCoreApplication::processEvents();
    if (condition()) return true;
    QThread::msleep(5);
  }
  return false;
}

/// A private PulseAudio server with a null sink, and a recording of all that the sink is given.
/// While this exists, no process that the test starts can find any other server.
class Studio {
 public:
  static constexpr int kRate = 22050;

  Studio() {
    qputenv("PULSE_SERVER", "unix:" + file("socket").toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + file("no-bus").toUtf8());
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH"})
      qputenv(name, folder_.path().toUtf8());
  }
  ~Studio() { close(); }

  QString file(const QString& name) const { return folder_.filePath(name); }

  bool open() {
    server_.start(
        "pulseaudio",
        {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L",
         "module-native-protocol-unix auth-anonymous=1 socket=" + file("socket")});
    return server_.waitForStarted() && eventually([] { return pactl({"info"}); }) && plugIn();
  }
  void close() {
    for (QProcess* process : {&recorder_, &server_}) {
      process->kill();
      process->waitForFinished();
    }
  }
  bool plugIn() {
    const QString rate = "rate=" + QString::number(kRate);
    // Without rewinds the sink works 50 ms ahead, not two seconds.
    if (!pactl({"load-module", "module-null-sink", "norewinds=1", "channels=1", rate}))
      return false;
    recorder_.start("parec", {"--device=null.monitor", "--format=float32ne", "--channels=1",
                              "--" + rate, "--latency-msec=20"});
    return !record(0.05).empty();
  }
  bool unplug() {
    return pactl({"unload-module", "module-null-sink"}) && recorder_.waitForFinished();
  }

  /// What the sink is given from now on, for at least this long. Empty if it has stopped.
  Samples record(double seconds) {
    take();
    const auto bytes = static_cast<qint64>(seconds * kRate * sizeof(float));
    return eventually([&] { return recorder_.bytesAvailable() >= bytes; }) ? take() : Samples{};
  }
  /// Of everything so far.
  float peak() const { return peak_; }

 private:
  static bool pactl(const QStringList& arguments) {
    QProcess process;
    process.start("pactl", arguments);
    return process.waitForFinished() && process.exitCode() == 0;
  }

  Samples take() {
    Samples samples(recorder_.bytesAvailable() / sizeof(float));
    recorder_.read(reinterpret_cast<char*>(samples.data()),
                   static_cast<qint64>(std::span{samples}.size_bytes()));
    for (const float sample : samples) peak_ = std::max(peak_, std::abs(sample));
    return samples;
  }

  QTemporaryDir folder_;
  QProcess server_;
  QProcess recorder_;
  float peak_ = 0;
};

/// The start of a file in assets/, in mono at the studio's rate.
inline Samples asset(const std::string& path) {
  SndfileHandle file{FARFELL_SOURCE_DIR "/assets/" + path};
  const int channels = file.channels();
  Samples frames(std::min<sf_count_t>(file.frames(), 10 * file.samplerate()) * channels);
  file.read(frames.data(), std::ssize(frames));
  const int repeats = Studio::kRate / file.samplerate();
  Samples mono(frames.size() / channels * repeats);
  for (std::size_t i = 0; i < mono.size(); ++i)
    for (int channel = 0; channel < channels; ++channel)
      mono[i] += frames[i / repeats * channels + channel];
  return mono;
}

/// The best normalised correlation of `part` with any stretch of `whole`: 1 if it is in there at
/// any volume, and near 0 if nothing like it is.
inline double likeness(const Samples& part, const Samples& whole) {
  const std::size_t stride = part.size() / 350 + 1;  // A few hundred points tell sounds apart.
  double best = 0;
  for (std::size_t start = 0; start + part.size() <= whole.size(); ++start) {
    float product = 0;
    float partEnergy = 1e-9F;
    float wholeEnergy = 1e-9F;
    for (std::size_t i = 0; i < part.size(); i += stride) {
      product += part[i] * whole[start + i];
      partEnergy += part[i] * part[i];
      wholeEnergy += whole[start + i] * whole[start + i];
    }
    best = std::max(best, product / std::sqrt(double{partEnergy} * wholeEnergy));
  }
  return best;
}

}  // namespace farfell
