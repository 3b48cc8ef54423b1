#include "core/store/inputs_json.h"

#include "core/base/memory_guard.h"
#include "core/base/text.h"
#include "core/json/json_survey.h"

namespace levelscope {
namespace {

std::string actionsOf(const Game& game) {
  std::string keys;
  for (const NumbersKey& action : game.info().actions) {
    const std::string key = fmt::format("\"{}\"", action.key);
    keys = keys.empty() ? key : say("{} or {}", keys, key);
  }
  return keys;
}

std::array<double, 4> readActionValues(JsonValue value, const NumbersKey& action) {
  constexpr double kFarthest = 1e9;
  FieldInfo info{.key = action.key, .min = -kFarthest, .max = kFarthest, .defaultValue = 0.0};
  if (action.count == 1) return {std::get<double>(readField(value, info))};
  info.defaultValue = std::vector<double>();
  info.parts.assign(action.count, "number");
  std::array<double, 4> values{};
  std::ranges::copy(std::get<std::vector<double>>(readField(value, info)), values.begin());
  return values;
}

Input readInput(JsonValue object, const Game& game, const Level* level, Frame previousFrame) {
  static const FieldInfo kTime{.key = "ms", .min = -1e9, .max = 1e9, .defaultValue = 0.0};
  static const FieldInfo kFrame{.key = "frame", .min = 0, .max = kLastFrame, .defaultValue = 0};
  const std::vector<NumbersKey>& actions = game.info().actions;
  Input input{.frame = previousFrame};
  std::size_t actionCount = 0;
  for (const JsonValue member : requireType(object, JsonType::Object, phrase("an object in { }"))) {
    if (member.key() == kFrame.key) {
      input.frame = std::get<int>(readField(member, kFrame));
      continue;
    }
    if (game.info().timedInputs && member.key() == kTime.key) {
      input.ms = std::get<double>(readField(member, kTime));
      continue;
    }
    const auto action = std::ranges::find(actions, member.key(), &NumbersKey::key);
    if (action == actions.end()) {
      refuse("line {}: \"{}\" is not an input of this game, expected {}", member.line(), excerpt(member.key()),
             actionsOf(game));
    }
    input.action = static_cast<std::uint8_t>(action - actions.begin());
    input.values = readActionValues(member, *action);
    if (const auto objection = level != nullptr ? game.objectionTo(input, *level) : std::nullopt)
      refuseValue(member, *objection);
    ++actionCount;
  }
  if (actionCount != 1) refuseValue(object, say("an object with one {}", actionsOf(game)));
  if (game.info().timedInputs && !object.find(kTime.key))
    refuseValue(object, phrase("an object with its time in \"ms\""));
  // A recording says which frame took each input; a list written by hand need not.
  if (game.info().timedInputs && level != nullptr && !object.find(kFrame.key))
    input.frame = std::clamp(game.frameAt(input.ms, *level), 0, kLastFrame);
  return input;
}

}  // namespace

std::vector<Input> readInputList(JsonValue list, const Game& game, const Level* level) {
  std::vector<Input> inputs;
  for (const JsonValue object : requireType(list, JsonType::List, phrase("a list of inputs in [ ]"))) {
    inputs.push_back(readInput(object, game, level, inputs.empty() ? 0 : inputs.back().frame));
  }
  std::ranges::stable_sort(
      inputs, {}, [level](const Input& input) { return std::pair(input.frame, level != nullptr ? input.ms : 0); });
  return inputs;
}

Result<std::vector<Input>> readInputs(std::string_view text, const Level& level) {
  return catchRefusalAndExhaustion(
      [&] { return readInputList(JsonDocument(JsonSurvey(text).source()).root(), level.game(), &level); });
}

void writeInputList(JsonWriter& writer, std::span<const Input> inputs, const Game& game) {
  writer.beginList(JsonWriter::Layout::Lines);
  for (const Input& input : inputs) {
    writer.beginObject().member("frame", input.frame);
    if (game.info().timedInputs) writer.member("ms", input.ms);
    writeNumbers(writer, std::span(game.info().actions).subspan(input.action, 1), input.values);
    writer.end();
  }
  writer.end();
}

void writeNumbers(JsonWriter& writer, std::span<const NumbersKey> keys, std::span<const double> values) {
  for (const NumbersKey& each : keys) {
    each.count == 1 ? writer.member(each.key, values[0]) : writer.member(each.key, values.first(each.count));
    values = values.subspan(each.count);
  }
}

}  // namespace levelscope
