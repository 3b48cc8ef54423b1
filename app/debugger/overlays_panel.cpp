#include "app/debugger/overlays_panel.h"

#include <QCheckBox>
#include <QComboBox>

#include "app/game/legend.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

OverlaysPanel::OverlaysPanel(Session& session) : m_session(session) {
  column(this)->setContentsMargins(10, 2, 10, 8);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  connect(&session, &Session::gameChanged, this, &OverlaysPanel::rebuild);
  if (session.isActive()) rebuild();
}

void OverlaysPanel::rebuild() {
  delete std::exchange(m_content, new QWidget);
  layout()->addWidget(m_content);
  auto* grid = new QGridLayout(m_content);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(5);
  const std::vector<Overlay>& overlays = m_session.ui().overlays();
  for (int index = 0; index < std::ssize(overlays); ++index) {
    const Overlay& overlay = overlays[index];
    auto* box = new QCheckBox(overlay.title);
    box->setObjectName(overlay.key + "Overlay");
    box->setIcon(paintedIcon(
        [&overlay](QPainter& painter, const QRectF& rect) { paintLegendMark(painter, rect, overlay.legend.front()); }));
    box->setFont(interfaceFont(12));
    box->setToolTip(plainToolTip(overlay.help));
    box->setChecked(m_session.overlays()[index]);
    connect(box, &QCheckBox::toggled, this,
            [this, index](bool on) { m_session.setOverlays(m_session.overlays().set(index, on)); });
    grid->addWidget(box, index / 2, index % 2);
  }
  const GameInfo& game = m_session.ui().game().info();
  if (game.methods.empty()) return;
  auto* methods = new QComboBox;
  methods->setObjectName("method");
  methods->setAccessibleName(localised(game.methodTitle));
  for (const std::string_view method : game.methods) methods->addItem(capitalised(localised(method)));
  methods->setCurrentIndex(static_cast<int>(m_session.method()));
  connect(methods, &QComboBox::currentIndexChanged, &m_session, &Session::setMethod);
  const int row = grid->rowCount();
  grid->addWidget(plainLabel(localised(game.methodTitle), "quiet"), row, 0);
  grid->addWidget(methods, row, 1);
}

}  // namespace levelscope
