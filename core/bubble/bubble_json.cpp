#include "core/bubble/bubble_json.h"

#include "core/base/text.h"

namespace levelscope::bubble {
namespace {

void readRow(JsonValue text, int row, Board& board) {
  static const FieldInfo kLetters{.alphabet = kKindLetters, .defaultValue = std::string()};
  requireType(text, JsonType::Text, "text for each row, such as \"R G . B\"");
  const auto clean = kLetters.validated(std::string(text.text()));
  if (!clean) refuse("line {}: row {} of \"rows\" {}", text.line(), row, clean.error());
  const auto& letters = std::get<std::string>(*clean);
  const int room = board.grid().columnsIn(row);
  if (std::ssize(letters) > room) {
    refuse("line {}: row {} of \"rows\" has {} cells, expected at most {}{}", text.line(), row, letters.size(), room,
           room < board.grid().columns() ? " in a short shifted row" : "");
  }
  for (int column = 0; column < std::ssize(letters); ++column) {
    board.set(Place{row, column}, kindOf(letters[column]).value_or(Kind::Empty));
  }
}

std::string rowText(const Board& board, int row) {
  std::string text = board.grid().isShifted(row) ? " " : "";
  board.grid().forEachInRow(row, [&](Cell cell) { text.append({letterOf(board.at(cell)), ' '}); });
  text.pop_back();
  return text;
}

}  // namespace

std::shared_ptr<BubbleLevel> readBubbleLevel(ObjectReader& reader) {
  auto level = std::make_shared<BubbleLevel>();
  reader.read(Shape::fields(), level->shape);
  reader.read(Supply::fields(), level->supply);
  reader.readNested("rules", Rules::fields(), level->rules, ObjectReader::UnknownKeys::Warn);
  const auto rows = reader.take("rows");
  level->board = Board(level->shape.grid(rows ? static_cast<int>(rows->size()) : 0));
  if (rows) {
    int row = 0;
    for (const JsonValue text : requireType(*rows, JsonType::List, "a list of rows"))
      readRow(text, row++, level->board);
    if (row > level->shape.height) level->fitBoardToShape();
  }
  return level;
}

void writeBubbleLevel(JsonWriter& writer, const BubbleLevel& level) {
  writeFields(writer, Shape::fields(), level.shape);
  writeFields(writer, Supply::fields(), level.supply);
  writeNested(writer, "rules", level.rules);
  writer.key("rows").beginList(JsonWriter::Layout::Lines);
  for (int row = 0; row < level.board.usedRows(); ++row) writer.value(rowText(level.board, row));
  writer.end();
}

}  // namespace levelscope::bubble
