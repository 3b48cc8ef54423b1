#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QTextEdit>

#include "app/widgets/job.h"
#include "core/store/pack_json.h"

namespace levelscope {

/// An import's choices on the left, and on the right what they make and what that loses.
class ImportDialog : public QDialog {
  Q_OBJECT

 public:
  /// Once it has been accepted.
  const LoadedPack& made() const { return m_made.value(); }
  /// Waits for the latest choices to be made into a pack.
  void accept() override;

 protected:
  ImportDialog(QWidget* parent, const QString& path, const QString& instruction);

  QVBoxLayout& choices() { return *m_choices; }
  /// `make` runs on another thread, and may throw Refusal.
  void remake(std::function<LoadedPack()> make);

 private:
  struct Preview {
    Result<LoadedPack> made;
    QImage picture{};
    QString summary{};
  };

  void present(Preview preview);

  QVBoxLayout* m_choices = new QVBoxLayout;
  QLabel* m_picture = new QLabel;
  QLabel* m_summary;
  QTextEdit* m_account = new QTextEdit;
  QPushButton* m_import = nullptr;
  Result<LoadedPack> m_made;
  Job m_making;
  bool m_acceptWhenMade = false;
};

}  // namespace levelscope
