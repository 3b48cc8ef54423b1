#include "app/rating/generate_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

#include "app/look/qt_text.h"
#include "app/rating/bot_skills.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

class GenerateDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(GenerateDialog)

 public:
  GenerateDialog(QWidget* parent, const GenerateRequest& suggested) : QDialog(parent) {
    setWindowTitle(tr("Generate Levels"));
    for (const Game* game : allGames()) {
      m_game->addItem(localised(game->info().title));
      if (game == suggested.order.game) m_game->setCurrentIndex(m_game->count() - 1);
    }
    for (const BotKind bot : kBotKinds) m_bot->addItem(titleOf(bot));
    m_bot->setCurrentIndex(static_cast<int>(suggested.bot));
    m_count->setValue(suggested.order.count);
    m_rate->setSuffix("%");
    m_rate->setSingleStep(5);
    m_rate->setValue(100 * suggested.order.target.winRate);
    m_seed->setValue(static_cast<double>(suggested.order.seed));
    m_symmetric->setChecked(suggested.order.symmetric);
    m_intoOpenPack->setEnabled(suggested.intoOpenPack);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("&Game"), m_game);
    form->addRow(tr("&Levels"), m_count);
    form->addRow(tr("&Win rate"), m_rate);
    form->addRow(tr("For the &bot"), m_bot);
    form->addRow(tr("&Seed"), m_seed);
    form->addRow(QString(), m_symmetric);
    form->addRow(QString(), m_intoOpenPack);
    QDialogButtonBox* buttons = dialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Generate"));
    QVBoxLayout* layout = column(this, 14, 12);
    layout->addWidget(plainLabel(tr("Each level is drawn at random, then adjusted until the bot wins it at this rate. "
                                    "The same seed makes the same levels."),
                                 "quiet"));
    layout->addLayout(form);
    layout->addWidget(buttons);
    setMinimumWidth(360);
    m_count->setFocus();
    m_count->selectAll();
  }

  GenerateRequest request() const {
    const Game* game = allGames()[m_game->currentIndex()];
    const BotKind bot = kBotKinds[m_bot->currentIndex()];
    return {{game,
             {chosenSkill(*game, bot), m_rate->value() / 100},
             static_cast<std::uint64_t>(m_seed->value()),
             static_cast<int>(m_count->value()),
             m_symmetric->isChecked()},
            bot,
            m_intoOpenPack->isChecked()};
  }

 private:
  QComboBox* m_game = new QComboBox;
  NumberBox* m_count = new NumberBox(1, 1000, 0);
  NumberBox* m_rate = new NumberBox(1, 99, 0);
  QComboBox* m_bot = new QComboBox;
  NumberBox* m_seed = new NumberBox(0, 1e9, 0);
  QCheckBox* m_symmetric = new QCheckBox(tr("&Mirror left to right"));
  QCheckBox* m_intoOpenPack = new QCheckBox(tr("&Add to the open pack"));
};

}  // namespace

std::optional<GenerateRequest> askWhatToGenerate(QWidget* parent, const GenerateRequest& suggested) {
  GenerateDialog dialog(parent, suggested);
  return dialog.exec() == QDialog::Accepted ? std::optional(dialog.request()) : std::nullopt;
}

}  // namespace levelscope
