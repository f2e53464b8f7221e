#include <QJsonArray>
#include <iostream>

#include "cli/commands.h"
#include "cli/output.h"
#include "core/error.h"
#include "game/notation.h"
#include "worldgen/columns.h"

namespace farfell {
namespace {

void listNames(const Options& options) {
  QJsonArray names;
  for (const Destination& destination : allDestinations()) {
    names.append(QString::fromUtf8(nameOf(destination)));
    if (!options.json) std::cout << nameOf(destination) << '\n';
  }
  if (options.json) report(options, {{"names", names}});
}

}  // namespace

void locate(const Options& options) {
  if (options.list) return listNames(options);
  const std::optional<Destination> destination = destinationNamed(options.name);
  if (!destination)
    throw UsageError{
        (options.name.empty() ? "say what to locate" : "nothing is called '" + options.name + "'") +
        "; farfell locate --list gives the names"};
  const std::string name{nameOf(*destination)};

  const Generator generator = options.terrain().generator();
  const ColumnPos from = options.columnOrSpawn(generator);
  const std::optional<Spot> spot = generator.locate(*destination, from);
  if (!spot)
    throw Failure{"no " + name + " is within " + std::to_string(Generator::kSearchRadius) +
                  " blocks; search from another place with --at"};
  if (!options.json) {
    std::cout << textOf(spot->feet) << '\n';
    return;
  }
  report(options, {{"name", QString::fromStdString(name)},
                   {"position", QString::fromStdString(textOf(spot->feet))},
                   {"yaw", spot->yaw},
                   {"distance", std::round(glm::length(offset(from, columnOf(spot->feet))))}});
}

}  // namespace farfell
