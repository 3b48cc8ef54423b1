#include "app/shell/field_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QWheelEvent>

#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"
#include "core/base/overloaded.h"

namespace levelscope {
namespace {

using Edited = std::function<void(Result<FieldValue>)>;

class StillComboBox final : public QComboBox {
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

void showQuietly(QDoubleSpinBox* box, double value) {
  const QSignalBlocker quiet(box);
  box->setValue(value);
}

template <class Number>
FieldEditor numberEditor(const FieldInfo& info, const Edited& edited) {
  auto* box = new NumberBox(info.min, info.max, std::is_integral_v<Number> ? 0 : info.decimals);
  if (!info.unit.empty()) box->setSuffix((info.unit == "°" ? "" : " ") + localised(info.unit));
  box->setSpecialValueText(localised(info.unset));
  QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                   [edited](double value) { edited(static_cast<Number>(value)); });
  return {box, [box](const FieldValue& value) { showQuietly(box, std::get<Number>(value)); }};
}

FieldEditor partsEditor(const FieldInfo& info, const Edited& edited) {
  auto* holder = new QWidget;
  auto* grid = new QGridLayout(holder);
  grid->setContentsMargins({});
  grid->setSpacing(4);
  // The shown values are kept apart from the boxes, which would round those that were not touched.
  const auto shown = std::make_shared<std::vector<double>>();
  std::vector<NumberBox*> boxes;
  for (int part = 0; part < std::ssize(info.parts); ++part) {
    NumberBox* box = boxes.emplace_back(new NumberBox(info.min, info.max, info.decimals));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setToolTip(capitalised(localised(info.parts[part])));
    box->setAccessibleName(localised(info.label) + ' ' + localised(info.parts[part]));
    // A pair explains itself. More go one to a row, under their names.
    const int across = info.parts.size() > 2 ? 1 : 2;
    if (across == 1) box->setPrefix(capitalised(localised(info.parts[part])) + ": ");
    grid->addWidget(box, part / across, part % across);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box,
                     [edited, shown, part, ascending = info.ascending](double value) {
                       std::vector<double> values = *shown;
                       for (int other = 0; ascending && other < std::ssize(values); ++other) {
                         values[other] = other < part ? std::min(values[other], value) : std::max(values[other], value);
                       }
                       values[part] = value;
                       edited(values);
                     });
  }
  return {holder, [boxes, shown](const FieldValue& value) {
            *shown = std::get<std::vector<double>>(value);
            for (std::size_t part = 0; part < boxes.size(); ++part) showQuietly(boxes[part], (*shown)[part]);
          }};
}

FieldEditor keywordEditor(const FieldInfo& info, const Edited& edited) {
  auto* box = new StillComboBox;
  box->setFocusPolicy(Qt::StrongFocus);
  for (const std::string_view keyword : info.keywords) box->addItem(capitalised(localised(keyword)));
  QObject::connect(box, &QComboBox::activated, box, [edited](int index) { edited(index); });
  return {box, [box](const FieldValue& value) { box->setCurrentIndex(std::get<int>(value)); }};
}

FieldEditor flagEditor(const Edited& edited) {
  auto* box = new QCheckBox;
  QObject::connect(box, &QCheckBox::clicked, box, [edited](bool checked) { edited(checked); });
  return {box, [box](const FieldValue& value) { box->setChecked(std::get<bool>(value)); }};
}

template <class T>
FieldEditor lineEditor(const FieldInfo& info, const Edited& edited, std::string (*format)(const T&),
                       std::optional<T> (*parse)(const QString&)) {
  auto* line = new QLineEdit;
  line->setMaxLength(std::numeric_limits<int>::max());
  line->setPlaceholderText(localised(info.unset));
  QObject::connect(line, &QLineEdit::editingFinished, line, [line, edited, parse, &info] {
    if (!line->isModified()) return;
    line->setModified(false);
    const std::optional<T> value = parse(line->text());
    edited(value ? Result<FieldValue>(*value)
                 : failure("is '{}', expected {}", line->text().toStdString(), info.expectation()));
  });
  return {line, [line, format](const FieldValue& value) {
            const QString text = qt(format(std::get<T>(value)));
            if (text == line->text()) return;
            line->setText(text);
            line->setCursorPosition(0);
          }};
}

template <class T>
std::string joined(const std::vector<T>& items) {
  return fmt::to_string(fmt::join(items, ", "));
}

std::optional<std::uint64_t> parseUnsigned(const QString& text) {
  bool valid = false;
  const std::uint64_t value = text.toULongLong(&valid);
  return valid ? std::optional(value) : std::nullopt;
}

std::optional<std::vector<std::string>> parseWords(const QString& text) {
  std::vector<std::string> words;
  static const QRegularExpression kCommas("[,，、]");
  for (const QString& word : text.split(kCommas)) {
    if (!word.trimmed().isEmpty()) words.push_back(word.trimmed().toStdString());
  }
  return words;
}

std::optional<std::vector<double>> parseNumbers(const QString& text) {
  static const QRegularExpression kSeparators("[,;\\s]+");
  std::vector<double> numbers;
  for (const QString& word : text.split(kSeparators, Qt::SkipEmptyParts)) {
    bool valid = false;
    numbers.push_back(word.toDouble(&valid));
    if (!valid) return std::nullopt;
  }
  return numbers;
}

}  // namespace

FieldEditor makeFieldEditor(const FieldInfo& info, const Edited& edited) {
  return std::visit(
      Overloaded{
          [&](bool) { return flagEditor(edited); },
          [&](int) { return info.keywords.empty() ? numberEditor<int>(info, edited) : keywordEditor(info, edited); },
          [&](double) { return numberEditor<double>(info, edited); },
          [&](std::uint64_t) {
            return lineEditor<std::uint64_t>(
                info, edited, [](const std::uint64_t& value) { return fmt::to_string(value); }, parseUnsigned);
          },
          [&](const std::string&) {
            return lineEditor<std::string>(
                info, edited, [](const std::string& text) { return text; },
                [](const QString& text) { return std::optional(text.toStdString()); });
          },
          [&](const std::vector<double>&) {
            return info.parts.empty() ? lineEditor<std::vector<double>>(info, edited, joined, parseNumbers)
                                      : partsEditor(info, edited);
          },
          [&](const std::vector<std::string>&) {
            return lineEditor<std::vector<std::string>>(info, edited, joined, parseWords);
          }},
      info.defaultValue);
}

}  // namespace levelscope
