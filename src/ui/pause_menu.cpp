#include "ui/pause_menu.h"

#include <QLabel>
#include <QPushButton>

#include "audio/audio.h"
#include "game/open_world.h"

namespace farfell {

PauseMenu::PauseMenu(ScreenStack& screens, OpenWorld& world, Audio& audio,
                     const PauseChoices& choices)
    : Screen("Farfell", {360, 0}) {
  addButton(
      body(), "Resume", [this] { leave(); }, Role::Primary)
      ->setFocus();
  addButton(body(), "Blocks", choices.blocks);
  addButton(body(), "Tools", choices.tools);
  addButton(body(), "Import a picture or model…", choices.import);
  addButton(body(), "Map", choices.map);
  addButton(body(), "Settings", choices.settings);
  addButton(body(), "Worlds", choices.worlds);
  addButton(body(), "Save and quit", choices.quit);

  if (Terrain& terrain = world.game().terrain(); !terrain.damage().empty()) {
    addButton(body(), "Give up the damaged land…", [&screens, &terrain] {
      screens.open<Question>(
          "Give up the damaged land?",
          "What was built in it cannot be read, and untouched land is shown in its place. If you "
          "give it up, you can build there again.",
          std::vector<Question::Answer>{{"Keep it as it is"},
                                        {"Give it up", [&terrain] { terrain.abandonDamaged(); }}});
    });
  }
  if (world.saveFailure()) addButton(body(), "Save elsewhere…", choices.saveElsewhere);

  body().addSpacing(6);
  QBoxLayout& music = addRow(body());
  QLabel* track = addParagraph(music, "♪ " + audio.trackTitle(), Role::Note);
  music.setStretch(0, 1);
  addButton(music, "Next", [&audio, track] {
    audio.nextTrack();
    track->setText("♪ " + audio.trackTitle());
  });
}

}  // namespace farfell
