#include "app/rating/bot_skills.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSettings>

#include "app/look/qt_text.h"
#include "app/shell/field_editor.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

QString settingOf(const Game& game, BotKind kind, const FieldInfo& field) {
  return QString("bots/%1/%2/%3").arg(qt(game.info().key), qt(nameOf(kind)), qt(field.key));
}

double numberIn(const FieldValue& value) {
  return std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
}

class SkillsDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(SkillsDialog)

 public:
  SkillsDialog(QWidget* parent, const Game& game) : QDialog(parent), m_game(game) {
    setWindowTitle(tr("Bot Skills: %1").arg(localised(game.info().title)));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    for (const Field<Skill>& field : game.bots().skillFields()) {
      QLabel* label = plainLabel(localised(field.info.label), "quiet");
      label->setWordWrap(false);
      label->setToolTip(plainToolTip(localised(field.info.help)));
      grid->addWidget(label, grid->rowCount(), 0);
    }
    for (const BotKind kind : kBotKinds) addColumn(*grid, kind);
    QDialogButtonBox* buttons =
        dialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
      for (const BotKind kind : kBotKinds) m_skills[kind] = m_game.bots().skillOf(kind);
      for (const auto& show : m_shows) show();
    });
    QVBoxLayout* layout = column(this, 14, 12);
    layout->addWidget(plainLabel(tr("These numbers are kept on this computer and used for every level of the game. "
                                    "The perfect bot makes no errors."),
                                 "quiet"));
    layout->addLayout(grid);
    layout->addWidget(buttons);
  }

  void keep() const {
    QSettings settings;
    for (const auto& [kind, skill] : m_skills) {
      for (const Field<Skill>& field : m_game.bots().skillFields()) {
        const QString key = settingOf(m_game, kind, field.info);
        const bool usual = field.get(skill) == field.get(m_game.bots().skillOf(kind));
        usual ? settings.remove(key) : settings.setValue(key, numberIn(field.get(skill)));
      }
    }
  }

 private:
  void addColumn(QGridLayout& grid, BotKind kind) {
    const int place = static_cast<int>(kind) + 1;
    Skill& skill = m_skills[kind] = chosenSkill(m_game, kind);
    grid.addWidget(plainLabel(titleOf(kind), "heading"), 0, place);
    grid.setColumnMinimumWidth(place, 122);
    for (int row = 1; const Field<Skill>& field : m_game.bots().skillFields()) {
      const FieldEditor editor = makeFieldEditor(field.info, [&skill, &field](const Result<FieldValue>& entered) {
        if (const auto value = entered.and_then([&](const FieldValue& typed) { return field.info.validated(typed); }))
          field.set(skill, *value);
      });
      editor.widget->setObjectName(qt(nameOf(kind)) + '.' + qt(field.info.key));
      editor.widget->setAccessibleName(titleOf(kind) + ", " + localised(field.info.label));
      editor.widget->setToolTip(plainToolTip(localised(field.info.help)));
      editor.widget->setEnabled(kind != BotKind::Perfect);
      m_shows.emplace_back([editor, &skill, &field] { editor.show(field.get(skill)); })();
      grid.addWidget(editor.widget, row++, place);
    }
  }

  const Game& m_game;
  std::map<BotKind, Skill> m_skills;
  std::vector<std::function<void()>> m_shows;
};

}  // namespace

QString titleOf(BotKind kind) {
  static constexpr std::array kTitles{QT_TRANSLATE_NOOP("Bot", "Novice"), QT_TRANSLATE_NOOP("Bot", "Casual"),
                                      QT_TRANSLATE_NOOP("Bot", "Expert"), QT_TRANSLATE_NOOP("Bot", "Perfect")};
  return QCoreApplication::translate("Bot", kTitles[static_cast<std::size_t>(kind)]);
}

Skill chosenSkill(const Game& game, BotKind kind) {
  Skill skill = game.bots().skillOf(kind);
  const QSettings settings;
  for (const Field<Skill>& field : game.bots().skillFields()) {
    const QVariant kept = settings.value(settingOf(game, kind, field.info));
    if (!kept.isValid()) continue;
    const bool whole = std::holds_alternative<int>(field.info.defaultValue);
    if (const auto value = field.info.validated(whole ? FieldValue(kept.toInt()) : FieldValue(kept.toDouble())))
      field.set(skill, *value);
  }
  return skill;
}

bool editSkills(QWidget* parent, const Game& game) {
  SkillsDialog dialog(parent, game);
  if (dialog.exec() != QDialog::Accepted) return false;
  dialog.keep();
  return true;
}

}  // namespace levelscope
