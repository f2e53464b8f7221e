#include "sounds/signal.h"

#include <algorithm>
#include <array>
#include <complex>
#include <numeric>
#include <utility>

namespace farfell::synth {
namespace {

std::size_t samplesIn(double seconds) { return std::lround(seconds * kRate); }

/// Replaces each sample by a function of it and its time.
Signal mapped(Signal signal, auto function) {
  for (int index = 0; double& sample : signal.samples)
    sample = function(sample, index++ / double{kRate});
  return signal;
}

/// How much of each of a filter's outputs to take.
struct Taps {
  double low = 0, band = 0, high = 0;
};

/// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
Signal filtered(Signal signal, const Curve& hertz, double q, Taps taps) {
  double first = 0;
  double second = 0;
  return mapped(std::move(signal), [&](double input, double time) {
    const double g = std::tan(std::numbers::pi * std::min(hertz(time) / kRate, 0.47));
    const double high = (input - (g + 1 / q) * first - second) / (1 + g * (g + 1 / q));
    const double band = g * high + first;
    const double low = g * band + second;
    first = band + g * high;
    second = low + g * band;
    return taps.low * low + taps.band * band + taps.high * high;
  });
}

class Delay {
 public:
  explicit Delay(int samples) : line_(samples) {}

  double seconds() const { return static_cast<double>(line_.size()) / kRate; }
  double out() const { return line_[head_]; }
  void push(double sample) {
    line_[head_] = sample;
    if (++head_ == line_.size()) head_ = 0;
  }
  /// An all-pass filter, which smears an echo without colouring it.
  double diffuse(double input) {
    const double fed = input + 0.62 * out();
    const double output = out() - 0.62 * fed;
    push(fed);
    return output;
  }

 private:
  std::vector<double> line_;
  std::size_t head_ = 0;
};

}  // namespace

Signal Signal::silence(double seconds) { return {std::vector<double>(samplesIn(seconds))}; }

Signal Signal::of(double seconds, const Curve& curve) {
  return mapped(silence(seconds), [&](double, double time) { return curve(time); });
}

double Signal::peak() const {
  const auto [low, high] = std::ranges::minmax(samples);
  return std::max(-low, high);
}

double Signal::loudness(double window) const {
  const std::size_t length = samplesIn(window);
  double energy = 0;
  double most = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double leaving = i < length ? 0 : samples[i - length];
    energy += samples[i] * samples[i] - leaving * leaving;
    most = std::max(most, energy);
  }
  return std::sqrt(most / static_cast<double>(length));
}

Signal& Signal::add(const Signal& other, double gain, double at) {
  std::size_t index = samplesIn(at);
  samples.resize(std::max(samples.size(), index + other.samples.size()));
  for (const double sample : other.samples) samples[index++] += gain * sample;
  return *this;
}

void Signal::ring(const Mode& mode) {
  if (mode.hertz > 0.47 * kRate) return;  // It would alias.
  const std::complex<double> pole =
      std::polar(std::exp(-1 / (mode.life * kRate)), kTau * mode.hertz / kRate);
  const std::size_t end = samplesIn(std::min(seconds(), 10 * mode.life));
  double last = 0;
  double next = mode.gain * pole.imag();
  for (std::size_t i = 1; i < end; ++i) {
    samples[i] += next;
    last = std::exchange(next, 2 * pole.real() * next - std::norm(pole) * last);
  }
}

Signal operator*(Signal signal, const Curve& envelope) {
  return mapped(std::move(signal),
                [&](double sample, double time) { return sample * envelope(time); });
}

double anywhere(Random& random, double low, double high) {
  return low * std::pow(high / low, random.unit());
}

double rise(double time, double length) { return glm::smoothstep(0.0, length, time); }

Curve struck(double attack, double life) {
  return [=](double time) {
    return rise(time, attack) * std::exp(-std::max(time - attack, 0.0) / life);
  };
}

Curve wander(Random& random, double pace, double low, double high) {
  return [=, key = random.key()](double time) {
    const int knot = static_cast<int>(time * pace);
    return std::lerp(low, high,
                     std::lerp(double{key.at(knot).unit()}, double{key.at(knot + 1).unit()},
                               rise(time * pace - knot, 1)));
  };
}

Signal noise(Random& random, double seconds) {
  return Signal::of(seconds, [&](double) { return random.within(1); });
}

Signal lowPass(Signal signal, const Curve& hertz, double q) {
  return filtered(std::move(signal), hertz, q, {.low = 1});
}

Signal highPass(Signal signal, const Curve& hertz) {
  return filtered(std::move(signal), hertz, 0.7, {.high = 1});
}

Signal bandPass(Signal signal, const Curve& hertz, double q) {
  return filtered(std::move(signal), hertz, q, {.band = 1 / q});
}

Signal levelled(const Signal& signal) { return signal * (1 / signal.loudness(signal.seconds())); }

/// A feedback delay network: eight echoes of prime lengths, mixed by a Householder reflection.
Stereo reverberation(const Signal& dry, double decay) {
  constexpr int kLines = 8;
  std::array diffusers{Delay{83}, Delay{139}, Delay{223}, Delay{379}};
  std::array<Delay, kLines> lines{Delay{887},  Delay{1091}, Delay{1297}, Delay{1523},
                                  Delay{1777}, Delay{2053}, Delay{2371}, Delay{2689}};
  std::array<double, kLines> losses{};
  std::ranges::transform(lines, losses.begin(),
                         [&](const Delay& line) { return std::pow(1e-3, line.seconds() / decay); });

  Stereo wet;
  std::array<double, kLines> echoes{};
  const Signal padded = Signal::silence(dry.seconds() + decay).add(dry);
  for (double input : padded.samples) {
    for (Delay& diffuser : diffusers) input = diffuser.diffuse(input);
    // Air and walls take the treble first.
    for (int i = 0; i < kLines; ++i) echoes[i] += 0.7 * (lines[i].out() * losses[i] - echoes[i]);
    const double reflected = std::reduce(echoes.begin(), echoes.end()) * 2 / kLines;
    for (int i = 0; i < kLines; ++i)
      lines[(i + 3) % kLines].push(input / 4 + echoes[i] - reflected);
    wet.left.samples.push_back(echoes[0] - echoes[3] + echoes[4] - echoes[7]);
    wet.right.samples.push_back(echoes[1] - echoes[2] + echoes[5] - echoes[6]);
  }
  return wet;
}

}  // namespace farfell::synth
