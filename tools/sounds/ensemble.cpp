#include "sounds/ensemble.h"

#include <sstream>
#include <stdexcept>

namespace farfell::synth {
namespace {

std::vector<std::string> barsOf(std::string_view line) {
  std::vector<std::string> bars;
  std::istringstream stream{std::string{line}};
  for (std::string bar; std::getline(stream, bar, '|');) bars.push_back(bar);
  return bars;
}

double hertzOf(const std::string& name) {
  const std::size_t letter = std::string_view{"C D EF G A B"}.find(name.at(0));
  if (letter == std::string_view::npos) throw std::invalid_argument{"no such note: " + name};
  const int accidental = name.at(1) == '#' ? 1 : name[1] == 'b' ? -1 : 0;
  const int octave = std::stoi(name.substr(accidental == 0 ? 1 : 2));
  return 440 * std::exp2(octave - 4 + (static_cast<int>(letter) + accidental - 9) / 12.0);
}

}  // namespace

std::vector<Ensemble::Note> Ensemble::read(std::string_view bar) {
  std::vector<Note> notes;
  std::istringstream stream{std::string{bar}};
  for (std::string word; stream >> word;) {
    const std::size_t colon = word.find(':');
    notes.push_back({word[0] == 'r' ? 0 : hertzOf(word),
                     colon == std::string::npos ? 1 : std::stod(word.substr(colon + 1))});
  }
  return notes;
}

void Ensemble::play(const Passage& passage, const Scoring& scoring) {
  const std::vector<std::string> chords = barsOf(passage.chords);
  beats_ = static_cast<double>(chords.size() * beatsInBar_);
  for (int bar = 0; const std::string& chord : chords)
    accompany(read(chord), beatsInBar_ * bar++, scoring);
  sing(passage.melody, scoring.melody, 0.12);
  sing(passage.answer, scoring.answer, -0.4);
  now_ = timeOf(beats_);
}

Stereo Ensemble::finish(std::string_view chord, const Part& part, double decay) {
  const double length = 4.5 / beat_;
  beats_ = 2 * length;
  for (double delay = 0; const Note& note : read(chord)) {
    sound(part, {note.hertz, length - delay}, delay, delay * beat_ - 0.3);
    delay += 0.13 / beat_;
  }
  // Bass in the echo would only muddy the harmony.
  const Stereo wet = reverberation(highPass(Signal{dry_.left}.add(dry_.right), 180), decay);
  return {dry_.left.add(wet.left, 0.26), dry_.right.add(wet.right, 0.26)};
}

double Ensemble::timeOf(double beat) const {
  constexpr double kEasing = 0.22;  // How much longer the last beat of a passage is.
  const double late = std::max(beat - (beats_ - beatsInBar_), 0.0);
  return now_ + beat_ * (beat + kEasing * late * late / (2 * beatsInBar_));
}

void Ensemble::sing(std::string_view line, const Part& part, double pan) {
  double beat = 0;
  for (const std::string& bar : barsOf(line)) {
    const double end = beat + beatsInBar_;
    for (const Note& note : read(bar)) {
      sound(part, note, beat, pan);
      beat += note.beats;
    }
    if (beat != end || beat > beats_) throw std::invalid_argument{"this bar does not fit: " + bar};
  }
}

void Ensemble::accompany(const std::vector<Note>& chord, double start, const Scoring& scoring) {
  const double bar = beatsInBar_;
  const std::string_view figure = scoring.figure;
  const double division = bar / static_cast<double>(figure.size());
  for (std::size_t i = 0; i < figure.size(); ++i) {
    if (figure[i] == '.') continue;
    const int voice = figure[i] - '0';
    // Each note rings until it is struck again or the chord changes.
    const std::size_t until = std::min(figure.find(figure[i], i + 1), figure.size());
    sound({scoring.broken.instrument, scoring.broken.force * (i == 0 ? 1.2 : 0.9)},
          {chord.at(voice).hertz, static_cast<double>(until - i) * division},
          start + static_cast<double>(i) * division, 0.2 * voice - 0.3);
  }
  for (double pan = 0; const Note& note : chord) {
    sound(scoring.held, {note.hertz, bar}, start, pan);
    pan = pan > 0 ? -0.6 : 0.6;
  }
}

void Ensemble::sound(const Part& part, const Note& note, double beat, double pan) {
  if (part.instrument == nullptr || note.hertz == 0) return;
  const double phrase = std::abs(std::sin(std::numbers::pi * beat / (4 * beatsInBar_)));
  const double force = part.force * (0.85 + 0.2 * phrase) * anywhere(random_, 0.93, 1.07);
  const double start = timeOf(beat) + 0.009 * random_.within(1);
  const Signal tone =
      part.instrument({note.hertz, timeOf(beat + note.beats) - start, force}, random_);
  const double angle = (pan + 1) * std::numbers::pi / 4;
  dry_.left.add(tone, std::cos(angle), start);
  dry_.right.add(tone, std::sin(angle), start);
}

}  // namespace farfell::synth
