#include "cli/commands.h"
#include "cli/output.h"
#include "core/error.h"
#include "render/world_view.h"
#include "ui/display.h"
#include "ui/png_file.h"

namespace farfell {

void screenshot(const Options& options) {
  const BlockImages images = options.images();
  Game game{options.start()};
  game.setForecast(options.weather.value_or(Forecast::Changing));
  const Display display{false};
  WorldView view{game, images, options.quality().resolved(display.driver().suitedPreset()),
                 options.threads};
  {
    ProgressLine progress{"Building the view"};
    view.streamAll([&](std::size_t done, std::size_t total) { progress.show(done, total); });
  }
  if (options.shaders) view.shaders().load({*options.shaders});
  Frame frame = view.frame();
  frame.effect = options.effect;
  const QImage image = view.capture(frame, options.sizeOrDefault());
  savePng(image, options.output);
  if (const auto& damage = game.terrain().damage(); !damage.empty())
    throw Failure{"the picture lacks some blocks: " + damage.begin()->second};
  if (options.json)
    report(options, {{"file", QString::fromStdString(options.output)},
                     {"width", image.width()},
                     {"height", image.height()}});
}

}  // namespace farfell
