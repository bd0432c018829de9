#include "Check/RoundTrip.h"

#include <utility>

namespace tracegen {

void RoundTrip::addInput(std::string_view bytes) {
  if (!firstProblem.empty())
    return;
  if (compared > input.size() / 2)
    input.erase(0, std::exchange(compared, 0));
  input += bytes;
}

void RoundTrip::fail(std::string problem) {
  if (firstProblem.empty())
    firstProblem = std::move(problem);
}

void RoundTrip::compare(std::string_view text) {
  std::string_view expected = std::string_view(input).substr(compared);
  if (expected.starts_with(text)) {
    compared += text.size();
    return;
  }
  auto difference = std::ranges::mismatch(text, expected).in1;
  line += static_cast<uint64_t>(std::count(text.begin(), difference, '\n'));
  fail("this line is printed differently");
}

std::string_view RoundTrip::add(const Record &record) {
  if (firstProblem.empty())
    line = record.line;
  json.clear();
  printed.clear();
  writer.write(record, json);
  const Record *copy = reader.read(json.view());
  if (!copy)
    fail("this record's JSON cannot be read: " + reader.error()->message);
  else if (!printer.print(*copy, printed))
    fail("this record cannot be printed: " + printer.error());
  else if (firstProblem.empty())
    compare(printed.view());
  return printed.view();
}

void RoundTrip::finish() {
  if (compared != input.size())
    fail("the end of the input is not printed");
}

} // namespace tracegen
