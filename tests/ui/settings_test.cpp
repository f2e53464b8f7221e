#include "ui/settings.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace farfell {
namespace {

class TypedSettings : public testing::Test {
 protected:
  /// A new file each time, since QSettings remembers what it has read.
  SettingsFile fileOf(const QByteArray& content) {
    QFile file{folder.filePath(QString::number(files++))};
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(content);
    return SettingsFile{file.fileName()};
  }

  QTemporaryDir folder;
  int files = 0;
};

TEST_F(TypedSettings, KeysMayBeSpeltLooselyAndAChangeReplacesThem) {
  const SettingsFile file = fileOf(
      "# mine\n[Video]\n  Field of View = 90 ; wider\nRENDER-SCALE=50\n[ sound ]\nMusic=5\n"
      "music_folder=~/Music #2.\n");
  const Settings loaded = file.load();
  EXPECT_EQ(loaded.fieldOfView, 90);
  EXPECT_EQ(loaded.renderScale, 50);
  EXPECT_EQ(loaded.musicVolume, 5);
  EXPECT_EQ(loaded.musicFolder, QDir::homePath() + "/Music #2.");

  Settings changed = loaded;
  changed.fieldOfView = 60;
  ASSERT_TRUE(file.saveChanges(loaded, changed));
  EXPECT_EQ(file.load().fieldOfView, 60);
  EXPECT_EQ(file.load().renderScale, 50);
}

TEST_F(TypedSettings, NumbersMayHaveMarksAndUnits) {
  for (const QByteArray text :
       {"4096", "4,096", "4.096", "4 096", "4096.0", "4095,6", "4.096,00", "+4096", "4096 # far",
        "4096.", "４０９６", "\"4096\"", "4096 Blocks"})
    EXPECT_EQ(fileOf("[video]\nview=" + text).load().quality.view, 4096) << text.data();
  for (const QByteArray text : {"", "4k", "1e3", "4,0,9", "nan"})
    EXPECT_FALSE(fileOf("[video]\nview=" + text).load().quality.view) << text.data();
  EXPECT_EQ(fileOf("[sound]\nmaster=35%").load().masterVolume, 35);
  EXPECT_EQ(fileOf("[video]\nview=99999999999").load().quality.view, Settings::kViews.high);
}

TEST_F(TypedSettings, ADamagedFileKeepsWhatIsSoundAndCanBeSavedAgain) {
  EXPECT_TRUE(rc::check([&](const std::string& damage) {
    const SettingsFile file =
        fileOf("[video]\nfield_of_view=90\n[sound" + QByteArray::fromStdString(damage));
    const Settings loaded = file.load();
    RC_ASSERT(loaded.fieldOfView == 90);
    Settings changed = loaded;
    changed.dayLength = 7;
    RC_ASSERT(file.saveChanges(loaded, changed));
    QFile saved{file.path()};
    RC_ASSERT(saved.open(QIODevice::ReadOnly));
    const Settings again = fileOf(saved.readAll()).load();
    RC_ASSERT(again.fieldOfView == 90 && again.dayLength == 7);
  }));
}

TEST_F(TypedSettings, AFolderInTheFilesPlaceGivesDefaultsAndRefusesChanges) {
  const SettingsFile file{folder.path()};
  EXPECT_EQ(file.load().fieldOfView, Settings{}.fieldOfView);
  Settings changed;
  changed.dayLength = 7;
  EXPECT_FALSE(file.saveChanges({}, changed));
}

}  // namespace
}  // namespace farfell
