#include "tests/app/language/english_finder.h"

#include <QtWidgets>

#include "core/base/words.h"

namespace levelscope::test {
namespace {

constexpr int kMostRowsRead = 200;

/// A picture that keeps only the text painted on it.
class TextTrap final : public QPaintDevice, public QPaintEngine {
 public:
  explicit TextTrap(EnglishFinder& finder) : QPaintEngine(AllFeatures), m_finder(finder) {}

  QPaintEngine* paintEngine() const override { return const_cast<TextTrap*>(this); }

 private:
  int metric(PaintDeviceMetric metric) const override { return metric == PdmDepth ? 32 : m_shape.metric(metric); }

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  Type type() const override { return User; }
  void updateState(const QPaintEngineState& /*state*/) override {}
  void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override { m_finder.read(item.text()); }
  void drawPath(const QPainterPath& /*path*/) override {}
  void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
  void drawImage(const QRectF& /*to*/, const QImage& /*image*/, const QRectF& /*from*/,
                 Qt::ImageConversionFlags /*flags*/) override {}

  struct Shape : QImage {
    using QImage::metric;
    using QImage::QImage;
  };

  EnglishFinder& m_finder;
  Shape m_shape{2048, 2048, QImage::Format_Mono};
};

void readRows(EnglishFinder& finder, const QAbstractItemModel& model, const QModelIndex& parent, int columns) {
  for (int row = 0; row < std::min(model.rowCount(parent), kMostRowsRead); ++row) {
    for (int column = 0; column < columns; ++column) {
      for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole}) {
        finder.read(model.index(row, column, parent).data(role).toString());
      }
    }
    const bool flat = model.inherits("QAbstractListModel") || model.inherits("QAbstractTableModel");
    if (!flat) readRows(finder, model, model.index(row, 0, parent), columns);
  }
}

void readObject(EnglishFinder& finder, const QObject& object) {
  for (const char* property : {"text", "title", "toolTip", "statusTip", "windowTitle", "placeholderText", "suffix",
                               "specialValueText", "accessibleName", "accessibleDescription"}) {
    finder.read(object.property(property).toString());
  }
  if (const auto* tabs = qobject_cast<const QTabBar*>(&object)) {
    for (int tab = 0; tab < tabs->count(); ++tab) finder.read(tabs->tabText(tab));
  }
  if (const auto* box = qobject_cast<const QComboBox*>(&object)) readRows(finder, *box->model(), {}, 1);
  if (const auto* view = qobject_cast<const QAbstractItemView*>(&object); view != nullptr && view->model() != nullptr) {
    readRows(finder, *view->model(), {}, view->model()->columnCount());
  }
}

}  // namespace

void EnglishFinder::read(const QString& text) {
  static const QRegularExpression kNotWords(
      R"(<[^>]*>|`[^`]*`|&\w+;|[\w*-]*\.[a-z]\w+|\x22\w+\x22|\b[A-Z]{2,}\b(?<!PACK|STEPS|OVERLAYS|COMBO|GOOD|MISS|PERFECT))"
      R"(|\b(Levelscope|Ctrl|Shift|Alt|Esc|Ins|Del|Home|End|Page Up|Page Down|PgUp|PgDown|Tab|true|false)"
      R"(|Tiled|Frozen Bubble|osu!mania|StepMania|Ogg|MiB|dance-single|json|osu|osz|sm|ssc|tmj|tmx|txt)\b)");
  static const QRegularExpression kScratchPath(
      QString(R"(\S*%1/\S*)").arg(QRegularExpression::escape(QDir::tempPath())));
  static const QRegularExpression kWord("[A-Za-z]{2}");
  static const QRegularExpression kChinese(R"(\p{Han})");
  if (m_chinese.contains(text)) return;
  if (QString(text).replace(kScratchPath, " ").replace(kNotWords, " ").contains(kWord)) {
    m_found.insert(text);
  } else if (text.contains(kChinese)) {
    m_chinese.insert(text);
  }
}

void EnglishFinder::readLabel(std::string_view english) { read(translated(english)); }

void EnglishFinder::readWindow(QWidget& window) {
  // The rest of a file dialog is Qt's, or the names of files.
  if (const auto* files = qobject_cast<const QFileDialog*>(&window)) {
    read(files->windowTitle());
    for (const QString& filter : files->nameFilters()) read(filter);
    return;
  }
  TextTrap trap(*this);
  QPainter painter(&trap);
  window.render(&painter);
  readObject(*this, window);
  for (const QObject* child : window.findChildren<QObject*>()) readObject(*this, *child);
}

}  // namespace levelscope::test
