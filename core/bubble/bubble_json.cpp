#include "core/bubble/bubble_json.h"

#include "core/bubble/row_text.h"

namespace levelscope::bubble {
namespace {

void readRow(JsonValue text, int row, Board& board) {
  requireType(text, JsonType::Text, phrase("text for each row, such as \"R G . B\""));
  const auto kinds = readKinds(text.text());
  if (!kinds) refuse("line {}: row {} of \"rows\" {}", text.line(), row, kinds.error());
  const int room = board.grid().columnsIn(row);
  if (std::ssize(*kinds) > room) {
    if (room < board.grid().columns())
      refuse("line {}: row {} of \"rows\" has {} cells, expected at most {} in a short shifted row", text.line(), row,
             kinds->size(), room);
    refuse("line {}: row {} of \"rows\" has {} cells, expected at most {}", text.line(), row, kinds->size(), room);
  }
  for (int column = 0; column < std::ssize(*kinds); ++column) board.set(Place{row, column}, (*kinds)[column]);
}

}  // namespace

std::shared_ptr<BubbleLevel> readLevel(ObjectReader& reader) {
  auto level = std::make_shared<BubbleLevel>();
  reader.read(Shape::fields(), level->shape);
  reader.read(Supply::fields(), level->supply);
  reader.readNested("rules", Rules::fields(), level->rules, ObjectReader::UnknownKeys::Warn);
  const auto rows = reader.take("rows");
  level->board = Board(level->shape.grid(rows ? static_cast<int>(rows->size()) : 0));
  if (rows) {
    int row = 0;
    for (const JsonValue text : requireType(*rows, JsonType::List, phrase("a list of rows")))
      readRow(text, row++, level->board);
    if (row > level->shape.height) level->fitBoardToShape();
  }
  return level;
}

void writeLevel(JsonWriter& writer, const BubbleLevel& level) {
  writeFields(writer, Shape::fields(), level.shape);
  writeFields(writer, Supply::fields(), level.supply);
  writeNested(writer, "rules", level.rules);
  writer.key("rows").beginList(JsonWriter::Layout::Lines);
  for (int row = 0; row < level.board.usedRows(); ++row) writer.value(rowText(level.board, row));
  writer.end();
}

ObjectSchema levelSchema() {
  return ObjectSchema()
      .add(Shape::fields())
      .add(Supply::fields())
      .addNested<Rules>("rules")
      .addList("rows",
               "A letter for each cell, from the ceiling down: R G B Y P O W K, # stone, * bomb, ? rainbow, % random "
               "and . empty. A ! marks the bubble before it.",
               R"({"type": "string"})", kMostRows);
}

}  // namespace levelscope::bubble
