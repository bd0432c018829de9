#include "Events/EventLog.h"

#include "Events/Rotation.h"
#include "Records/Log.h"

#include "tracegen/EventReader.h"

namespace tracegen {

bool EventLog::readParts(const std::vector<std::string> &parts, size_t log,
                         llvm::function_ref<bool(const LoggedEvent &)> visit) {
  size_t firstName = names.size();
  std::unique_ptr<Input> input;
  std::optional<LogWarnings> warnings;
  bool hasFailed = false;
  auto nextPart = [&]() -> Source * {
    hasFailed = input && input->failed();
    if (warnings)
      warnings->finish();
    size_t part = names.size() - firstName;
    if (hasFailed || part == parts.size())
      return nullptr;
    warnings.reset();
    input = Input::open(parts[part], output);
    if ((hasFailed = !input))
      return nullptr;
    names.push_back(input->name());
    warnings.emplace(*input);
    return input.get();
  };
  if (!nextPart())
    return false;

  ReaderOptions readerOptions = dialects.readerOptions();
  readerOptions.onRefusal = [&](Refusal refusal, uint64_t line) {
    warnings->noteRefusal(refusal, line);
  };
  EventOptions options{.onRecord =
                           [&](const Record &record) {
                             warnings->note(record);
                             if (onRecord)
                               onRecord(record);
                           },
                       .nextPart = nextPart,
                       .firstId = lastId + 1};
  if (!selection.filter.acceptsEverything())
    options.pieces = selection.types();
  if (wantsText)
    options.pieces.push_back(&Text::_info());
  EventReader reader(*input, std::move(readerOptions), std::move(options));

  uint64_t earlierRuns = runCount;
  while (const Event *event = reader.next()) {
    LoggedEvent logged{*event, names[firstName + event->part], std::nullopt,
                       log};
    lastId = event->id;
    if (event->run) {
      logged.run = earlierRuns + *event->run;
      runCount = std::max(runCount, *logged.run);
    }
    if (warnings && event->record.info->dialect)
      warnings->note(event->record);
    if (selection.isOfChosenType(*event))
      gaps.note(logged);
    if ((hasStopped = !visit(logged)))
      break;
  }
  gaps.lines += reader.lineCount();
  gaps.unrecognisedLines += reader.unrecognisedLineCount();
  return !hasFailed;
}

bool EventLog::read(const std::vector<std::string> &paths,
                    llvm::function_ref<bool(const LoggedEvent &)> visit) {
  gaps.hasSeveralFiles = paths.size() > 1;
  std::vector<std::vector<std::string>> logs;
  if (joinsRotations)
    logs = groupRotations(paths, dialects.readerOptions());
  else
    for (const std::string &path : paths)
      logs.push_back({path});
  for (size_t log = 0; log < logs.size() && !hasStopped; ++log)
    if (!readParts(logs[log], log, visit))
      return false;
  return true;
}

} // namespace tracegen
