#pragma once

#include <QCoreApplication>

#include "app/fruit/fruit_art.h"
#include "core/fruit/round.h"

namespace levelscope::fruit {

/// What follows a frame's events for a moment: the blade's trail, falling halves, juice, blasts and pop-ups.
class Effects {
  Q_DECLARE_TR_FUNCTIONS(FruitEffects)

 public:
  /// `round` is as the events left it. False once nothing moves.
  bool advance(const Round& round, std::span<const Event> events);
  void paintBehind(const Surface& surface) const;
  void paintInFront(const Surface& surface) const;

 private:
  struct Slash {
    Swipe swipe;
    int age = 0;
  };
  struct Piece {
    Half half;
    Vec2 velocity;
    double spin;
    int age = 0;
  };
  /// Juice, or for a bomb its blast.
  struct Burst {
    Disc disc;
    Vec2 way;
    int age = 0;
  };
  struct PopUp {
    Vec2 at;
    QString text;
    QColor colour;
    int size;
    int age = 0;
  };

  void add(const Round& round, const Event& event);
  void split(const Flight& flight, const Disc& disc, Frame frame, const Swipe& swipe);
  void paintTrail(const Surface& surface) const;

  std::vector<Slash> m_trail;
  std::vector<Piece> m_pieces;
  std::vector<Burst> m_bursts;
  std::vector<PopUp> m_popUps;
};

}  // namespace levelscope::fruit
