#include <gtest/gtest.h>

#include <QFile>
#include <QTemporaryDir>

#include "core/error.h"
#include "game/world_shelf.h"

namespace farfell {
namespace {

TEST(Shelf, TellsWhenItsFolderCannotHoldWorlds) {
  const QTemporaryDir home;
  EXPECT_FALSE(WorldShelf{home.filePath("new/deep").toStdString()}.problem());

  // Permissions would not stop root.
  QFile obstacle{home.filePath("file")};
  ASSERT_TRUE(obstacle.open(QIODevice::WriteOnly));
  const WorldShelf shelf{obstacle.fileName().toStdString()};
  EXPECT_TRUE(shelf.problem().value_or("").starts_with("nothing can be saved in " +
                                                       shelf.folder().string()));
  EXPECT_THROW(shelf.resume(), Failure);
  EXPECT_TRUE(shelf.list().empty());
}

}  // namespace
}  // namespace farfell
