#include <QLoggingCategory>
#include <iostream>

#include "cli/arguments.h"
#include "core/error.h"

int main(int argc, char** argv) {
  // libpng remarks on the colour profiles of many sound pictures.
  QLoggingCategory::setFilterRules("qt.gui.imageio.warning=false");
  try {
    farfell::runCommandLine(argc, argv);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "farfell: " << error.what() << '\n';
    return dynamic_cast<const farfell::UsageError*>(&error) != nullptr ? 2 : 1;
  }
}
