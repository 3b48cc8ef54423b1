#pragma once

#include <QLabel>
#include <QTabWidget>
#include <QTreeWidget>

#include "app/debugger/breakpoints.h"
#include "app/debugger/plots.h"
#include "app/debugger/session_panel.h"
#include "app/look/icons.h"
#include "core/debug/history.h"

namespace levelscope {

/// The selected thing, or else the run: why it fared as it did, its fields, the choices that it weighed, its history.
class InspectorPanel : public SessionPanel {
  Q_OBJECT

 public:
  InspectorPanel(Session& session, Breakpoints& breakpoints, Plots& plots);

 private:
  /// What a background job's answer is about.
  struct Subject {
    ThingId thing;
    Frame frame;
    bool operator==(const Subject&) const = default;
  };

  void refresh() override;
  /// No title hides it.
  void showTab(int tab, const std::optional<QString>& title);
  void showFields(const Snapshot& previous);
  void showChoices();
  void showHistory();
  void showAnswer();
  void findHistory(ThingId thing);
  void findEarlierAnswers(ThingId thing);
  void forget();

  Plots& m_plots;
  QLabel* m_title;
  QLabel* m_answer;
  QLabel* m_footnote;
  QAction* m_break;
  QTabWidget* m_tabs = new QTabWidget;
  QTreeWidget* m_fields;
  QTreeWidget* m_choices;
  QTreeWidget* m_historyTable;
  QIcon m_plotIcon = icon("plot", &Theme::dimText);
  QIcon m_plottedIcon = icon("plot", &Theme::accent);
  std::weak_ptr<const Trace> m_choicesTrace;
  std::optional<Subject> m_historySubject;
  std::optional<Subject> m_answersSubject;
  std::vector<Remark> m_history;
  std::vector<Remark> m_earlierAnswers;
  Job m_historyJob;
  Job m_answersJob;
};

}  // namespace levelscope
