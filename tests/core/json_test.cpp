#include <QStringEncoder>

#include <nlohmann/json.hpp>

#include "app/look/qt_text.h"
#include "core/base/byte_search.h"
#include "core/base/random.h"
#include "core/formats/text_file.h"
#include "core/json/json_fields.h"
#include "tests/support/suite.h"

namespace levelscope::test {

class JsonTest : public QObject {
  Q_OBJECT

  static Result<std::string> copyOf(std::string_view text) {
    return catchRefusal([&] { return JsonWriter().copy(JsonDocument(text).root()).take(); });
  }

 private slots:
  static void theParserAgreesWithAnother() {
    const std::string sound =
        "{\"a\": [0, -1.5e+3, 2E-2, 1e308, true, false, null, [], {}], \"b\\u00e9\": {\"a\": "
        "\"x\\n\\\"\\\\é\\ud83d\\ude00\"}, \"\": \"\"}";
    constexpr std::string_view kLetters = "{}[]\",:\\ \n\t0199eE.+-utfn\xC3\xA9";
    Random random(9);
    for (int round = 0; round < 3000; ++round) {
      std::string text = sound;
      for (int edits = random.below(3); edits > 0; --edits) {
        const std::string letter(random.below(2), kLetters[random.below(kLetters.size())]);
        text.replace(random.below(static_cast<int>(text.size())), random.below(2), letter);
      }
      if (round % 10 == 0) text.resize(random.below(static_cast<int>(text.size())));
      const Result<std::string> ours = copyOf(text);
      if (!ours && qt(ours.error()).contains("is repeated")) continue;
      QVERIFY2(ours.has_value() == nlohmann::json::accept(text), text.c_str());
      if (ours) QVERIFY2(nlohmann::json::parse(*ours) == nlohmann::json::parse(text), text.c_str());
    }
  }

  static void errorsNameTheirCause() {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"{\n'a': 1}", "expected a key in straight double quotes"},
             {"{\"a\": 1\n\"b\": 2}", "line 2: not valid JSON at '\"', expected a comma or }"},
             {"[“a”]", "at '“'"},
             {"[\"C:\\songs\"]", "write a backslash as"},
             {"[\"a\nb\"]", "line 1: not valid JSON at '\\x0a', expected the closing quote"},
             {"[1e999]", "the number 1e999 is too large"},
             {"[NaN]", "at 'NaN'"},
             {"[tru", "cut short"},
             {"{\"a\": {\"a\": 1}, \"\\u0061\": 2}", "\"a\" is repeated"},
             {"{} {}", "expected the end of the file"}}) {
      const Result<std::string> copy = copyOf(text);
      QVERIFY2(!copy, text);
      VERIFY_MENTIONS(qt(copy.error()), cause);
    }
  }

  static void numbersAreWrittenInTheirShortestForm() {
    Random random(4);
    for (const double number :
         {0.0, -0.0, 1e15, 1e16, -123456789012345.0, 0.1, -2.2250738585072014e-308, random.unit()})
      QCOMPARE(JsonWriter().value(number).take(), fmt::to_string(number + 0.0));
  }

  static void longTextIsDecodedWhole() {
    const QString text = QString("aé泡😀\n").repeated(40'000);
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
      const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
      QVERIFY(decodeText(bytes) == text.toStdString());
      // The second cut falls between the halves of a UTF-16 pair.
      for (const int cut : {3, 4}) {
        VERIFY_MENTIONS(qt(decodeLeniently(bytes.chopped(cut)).fault), "line 40000: holds bytes that are not");
      }
    }
  }

  static void byteSearchesAgreeWithTheStandardOnes() {
    Random random(2);
    for (int round = 0; round < 300; ++round) {
      std::string text(1 + random.below(600), 'a');
      for (int marks = random.below(3); marks > 0; --marks)
        text[random.below(static_cast<int>(text.size()))] = "xy"[marks % 2];
      const std::size_t from = random.below(100);
      QCOMPARE((firstOf<'x', 'y'>(text, from)), std::min(text.find_first_of("xy", from), text.size()));
      QCOMPARE((countOf<'a', 'x'>(text)), text.size() - std::ranges::count(text, 'y'));
    }
  }
};

LEVELSCOPE_SUITE(JsonTest);

}  // namespace levelscope::test

#include "json_test.moc"
