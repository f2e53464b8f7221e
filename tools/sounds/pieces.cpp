#include "sounds/ensemble.h"
#include "sounds/recipes.h"

namespace farfell::synth {

/// A slow waltz for piano in D major: A, A', B, A'. The bass walks down the scale under the tune.
Stereo firstLight() {
  constexpr Passage kOpening{"D3 A3 E4 F#4 | D3 B3 D4 G4"};
  constexpr Passage kQuestion{
      "D3 A3 D4 F#4 | C#3 A3 C#4 E4 | B2 F#3 D4 F#4 | A2 F#3 C#4 F#4 |"
      "G2 D3 B3 D4  | F#2 D3 A3 D4  | E2 E3 B3 D4   | A2 E3 A3 C#4",
      "F#5:2 A5     | E5:2 A4       | D5:1.5 E5:.5 F#5 | C#5:3 |"
      "B4 D5 G5     | F#5:1.5 E5:.5 D5 | B4 D5 F#5  | E5:3"};
  constexpr Passage kReply{
      "D3 A3 D4 F#4 | C#3 A3 C#4 E4 | B2 F#3 D4 F#4 | A2 F#3 D4 F#4 |"
      "G2 D3 B3 D4  | E2 E3 B3 D4   | A2 G3 A3 C#4  | D3 F#3 A3 D4",
      "F#5:2 A5     | E5:2 A5       | B5:1.5 A5:.5 F#5 | A5:2 F#5 |"
      "G5 F#5 D5    | B4:1.5 D5:.5 G5 | F#5:2 E5    | D5:3",
      "r D6 F#6     | r C#6 E6      | r:2 D6        | r F#6 D6 |"
      "B5:3         | r G5 B5       | A5:2 C#6      | D6 A5 F#5"};
  constexpr Passage kMiddle{
      "B2 F#3 D4 F#4 | F#2 F#3 C#4 A4 | G2 D3 B3 F#4 | F#2 D3 A3 F#4 |"
      "E2 E3 B3 G4   | B2 F#3 D4 F#4  | C3 G3 B3 E4  | A2 A3 C#4 E4",
      "r F#5 B5      | C#6:2 A5       | B5:1.5 A5:.5 G5 | A5:2 D5 |"
      "r E5 G5       | F#5:2 D5       | E5 G5 B5     | A5:2 G5",
      "D5:3          | r C#5 F#5      | D5:3         | r F#5 A4 |"
      "B4:3          | r B4 A4        | G4:2 E5      | E5 D5 C#5"};
  constexpr Passage kClose{"D3 B3 D4 G4 | D3 Bb3 E4 G4", "r B4 D5 | G5:2 E5"};

  Ensemble ensemble{3, 78};
  ensemble.play(kOpening, {.broken{piano, 0.26}, .figure = "0123.."});
  ensemble.play(kQuestion, {.melody{piano, 0.6}, .broken{piano, 0.25}, .figure = "012.3."});
  ensemble.play(kReply,
                {.melody{piano, 0.64}, .broken{piano, 0.25}, .figure = "01232.", .held{pad, 0.06}});
  ensemble.play(kMiddle, {{piano, 0.72}, {piano, 0.34}, {piano, 0.28}, "012321", {pad, 0.12}});
  ensemble.play(kReply, {{piano, 0.62}, {bell, 0.17}, {piano, 0.25}, "012321", {pad, 0.09}});
  ensemble.play(kClose,
                {.melody{piano, 0.5}, .broken{piano, 0.22}, .figure = "0123..", .held{pad, 0.06}});
  return ensemble.finish("D2 A2 F#3 E4 A4 F#5", {piano, 0.3}, 2.8);
}

/// An air for flute and harp in E minor, with the Dorian sixth of hill songs: A, B, A.
Stereo theFarFell() {
  constexpr Passage kOpening{"E2 B2 G3 B3 F#4 | E2 C#3 A3 C#4 E4"};
  constexpr Passage kAir{
      "E2 B2 G3 B3 E4 | F#2 D3 A3 D4 F#4 | G2 D3 B3 D4 G4  | A2 E3 A3 C#4 E4 |"
      "C3 G3 B3 E4 G4 | B2 G3 B3 D4 G4   | B2 F#3 A3 D4 F#4 | E2 E3 G3 B3 E4",
      "B4:1.5 E5:.5 E5 F#5:.5 G5:.5 | F#5:1.5 D5:.5 A4:1.5 r:.5 |"
      "B4 D5 G5:1.5 F#5:.5          | E5:1.5 C#5:.5 E5:1.5 r:.5 |"
      "G5:1.5 A5:.5 B5 G5           | D5:1.5 E5:.5 G5 D5 |"
      "F#5:1.5 E5:.5 D5 B4:.5 D5:.5 | E5:3 r",
      "G4:4  | A4:2 r:.5 D5:.5 F#5 | G4:2 B4:2 | A4:2 r:.5 A4:.5 C#5 |"
      "E5:4  | B4:4                | A4:2 F#4:2 | G4:2 r:.5 B4:.5 G5"};
  constexpr Passage kHeights{
      "G2 D3 B3 D4 G4 | D3 A3 D4 F#4 A4 | A2 E3 C4 E4 G4  | E2 E3 B3 E4 G4 |"
      "C3 G3 C4 E4 G4 | B2 G3 B3 D4 G4  | A2 E3 A3 C#4 E4 | B2 F#3 B3 E4 F#4",
      "r:.5 D5:.5 G5:.5 A5:.5 B5:2         | A5:1.5 F#5:.5 D5:2 |"
      "r:.5 E5:.5 A5:.5 B5:.5 C6:1.5 B5:.5 | B5 G5 E5:1.5 r:.5 |"
      "E5 G5 D6:1.5 C6:.5                  | B5:1.5 A5:.5 G5 D5 |"
      "E5 A5 C#6 A5                        | B5:2 F#5:1.5 r:.5"};
  constexpr Passage kClose{"C3 G3 B3 E4 G4 | D3 A3 D4 F#4 A4", "r G5 E5 B4 | D5:2 F#5:2"};

  Ensemble ensemble{4, 76};
  ensemble.play(kOpening, {.broken{harp, 0.36}, .figure = "01234...", .held{pad, 0.1}});
  ensemble.play(
      kAir, {.melody{flute, 0.42}, .broken{harp, 0.36}, .figure = "012.3.4.", .held{pad, 0.08}});
  ensemble.play(kHeights,
                {.melody{flute, 0.48}, .broken{harp, 0.4}, .figure = "01234232", .held{pad, 0.16}});
  ensemble.play(kAir, {{flute, 0.44}, {piano, 0.36}, {harp, 0.35}, "0123.243", {pad, 0.12}});
  ensemble.play(kClose,
                {.melody{flute, 0.34}, .broken{harp, 0.3}, .figure = "01234...", .held{pad, 0.1}});
  return ensemble.finish("E2 B2 G#3 B3 F#4 B4 E5", {harp, 0.36}, 3.4);
}

/// A lullaby for bells in six-eight, which sets out in F minor and comes to rest in A flat.
Stereo lanternsBelow() {
  constexpr Passage kOpening{"F2 C3 Ab3 G4 | Db2 Db3 Ab3 F4", "r:3 C6:3 | r:3 Ab5:3"};
  constexpr Passage kLullaby{
      "F2 C3 Ab3 F4 | Db2 Db3 Ab3 F4 | Ab2 Eb3 C4 Eb4 | G2 Eb3 Bb3 Eb4 |"
      "F2 F3 Ab3 C4 | Bb2 F3 Ab3 Db4 | Db3 F3 Ab3 C4  | C3 G3 Bb3 Eb4",
      "C5:2 F5 G5:2 Ab5 | F5:3 C5:3      | Eb5:2 Ab5 Bb5:2 C6 | Bb5:3 Eb5:3 |"
      "Ab5:2 G5 F5:2 C5 | Db5:2 F5 Ab5:3 | C6:2 Ab5 F5:2 Ab5  | G5:6",
      "Ab4:6            | r:2 Ab4 Bb4 Ab4 F4 | C5:6           | r:2 G4 Ab4 Bb4 G4 |"
      "C5:3 Ab4:3       | F4:3 Db5:3     | Ab4:3 Db5:3        | C5:2 Eb5 C5 Bb4 G4"};
  constexpr Passage kGlimmer{
      "Db3 Ab3 Db4 F4 | Eb3 Bb3 Eb4 G4 | C3 G3 Eb4 G4   | F2 F3 C4 Ab4 |"
      "Bb2 F3 Db4 Ab4 | Gb2 Db3 Bb3 F4 | G2 Db3 Bb3 F4  | C3 G3 Bb3 E4",
      "F5:3 Ab5:2 F5  | G5:3 Bb5:3     | Eb6:3 Bb5:2 G5 | Ab5:6 |"
      "Db6:3 C6:2 Ab5 | Bb5:3 F5:3     | Db5:2 F5 Bb5:3 | G5:3 E5:3",
      "r:6            | r:4 Eb6 G6     | r:6            | r:2 C6 F6 G6 Ab6 |"
      "r:6            | r:4 Db6 F6     | r:6            | r:4 C6 E6"};
  constexpr Passage kClose{"Db3 Ab3 C4 F4 | Bb2 F3 Ab3 Db4 | Eb2 Eb3 Ab3 Db4 | Eb2 Eb3 G3 Db4",
                           "F5:2 Ab5 C6:3 | Db6:3 F5:3     | Eb5:2 Ab5 C6:3  | Bb5:6"};

  Ensemble ensemble{6, 132};
  ensemble.play(kOpening, {.melody{bell, 0.25}, .held{pad, 0.2}});
  ensemble.play(kLullaby,
                {.melody{bell, 0.42}, .broken{piano, 0.2}, .figure = "0.12.3", .held{pad, 0.16}});
  ensemble.play(kGlimmer, {{piano, 0.62}, {bell, 0.16}, {harp, 0.27}, "012321", {pad, 0.2}});
  ensemble.play(kLullaby, {{bell, 0.44}, {piano, 0.36}, {harp, 0.24}, "0123.2", {pad, 0.17}});
  ensemble.play(kClose,
                {.melody{bell, 0.35}, .broken{piano, 0.2}, .figure = "0.12.3", .held{pad, 0.15}});
  return ensemble.finish("Ab2 Eb3 C4 Bb4 Eb5 Ab5", {bell, 0.25}, 4.5);
}

}  // namespace farfell::synth
