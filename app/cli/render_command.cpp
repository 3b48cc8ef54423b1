#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

#include "app/cli/source.h"
#include "app/game/run_picture.h"
#include "app/language/language.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/debug/history.h"
#include "core/formats/text_file.h"

namespace levelscope::cli {
namespace {

OverlaySet overlaysNamed(const std::vector<std::string>& names, const GameUi& ui) {
  QStringList keys;
  for (const Overlay& overlay : ui.overlays()) keys << overlay.key;
  OverlaySet set;
  for (const std::string& name : names) {
    const QString key = qt(name).trimmed().toLower();
    if (key == "all") {
      set.set();
    } else if (keys.contains(key)) {
      set.set(static_cast<std::size_t>(keys.indexOf(key)));
    } else {
      refuse("--overlays names '{}', expected all or any of {}", excerpt(name), keys.join(", ").toStdString());
    }
  }
  return set;
}

}  // namespace

Exit render(const Options& options) {
  const QString output = pathOf(options.output);
  if (QFileInfo(output).suffix().toLower() != "png") refuse("{}: expected a name that ends in .png", options.output);
  const Source source = openSource(options.files.front(), options);
  const LevelPtr& level = source.pack.levels.front();

  // Text needs a GUI application, but that needs no display.
  qputenv("QT_QPA_PLATFORM", "offscreen");
  // Qt would remark on the missing desktop, amid our own warnings.
  QLoggingCategory::setFilterRules("default.warning=false");
  int argumentCount = 1;
  std::string name = "levelscope-cli";
  std::array<char*, 2> arguments{name.data(), nullptr};
  std::optional<QGuiApplication> application;
  if (QCoreApplication::instance() == nullptr) application.emplace(argumentCount, arguments.data());

  const Language english({"en"});

  const GameUi& ui = uiOf(level->game());

  const OverlaySet overlays = overlaysNamed(options.overlays, ui);
  const bool showsPlay = options.frame || options.step || overlays.any() || !options.bot.empty() ||
                         !options.inputs.empty() || source.script;
  const Viewport view = Viewport::fitting(showsPlay ? ui.runBounds(*level) : ui.bounds(*level),
                                          QSizeF(options.size[0], options.size[1]), 14);
  const std::string png = pngOf(view, 1, [&](const Surface& surface) {
    if (!showsPlay) {
      ui.paintLevel(surface, level, GameUi::Detail::Editing);
      return;
    }
    Player player(source, level, options);
    player.playUntil(options.frame.value_or(0));
    RunView shown{.run = player.run(), .wholeFrame = !options.step, .overlays = overlays, .selected = options.select};
    std::unique_ptr<Trace> trace;
    if (overlays.any() || options.step) {
      trace = traceNextFrame(player.run(), player.nextInputs(), {options.select, player.isBot()}, player.method());
      shown.trace = trace.get();
      shown.steps = options.step.value_or(trace->size());
      if (shown.steps > trace->size())
        refuse("--step is {}, but frame {} has {}", shown.steps, shown.run.frame(),
               counted(std::ssize(*trace), "step"));
    }
    paintRun(surface, *ui.createStage(), shown);
  });
  if (const auto saved = saveBytes(output, png); !saved) refuse("{}: {}", options.output, saved.error());
  return Exit::Done;
}

}  // namespace levelscope::cli
