// Where a program's results go.

#ifndef TRACEGEN_SUPPORT_OUTPUTFILE_H
#define TRACEGEN_SUPPORT_OUTPUTFILE_H

#include <string>
#include <system_error>

namespace tracegen {

/// A file that appears only when it is complete; or a descriptor, a pipe or a
/// device, which is written as it is. After a failure it writes nothing more.
class OutputFile {
public:
  OutputFile() = default;
  OutputFile(const OutputFile &) = delete;
  OutputFile &operator=(const OutputFile &) = delete;
  /// Without `commit`, a file is left as it was.
  ~OutputFile();

  // Each returns false after a failure. "-" is standard output.
  bool open(const std::string &path);
  bool write(std::string_view text);
  bool commit();

  /// Whether `open` and `commit` would put a new file in place of an old one.
  static bool wouldReplace(const std::string &path);

  bool hasFailed() const { return bool(failure); }
  bool isDraft() const { return !draft.empty(); }
  bool isTerminal() const;

  /// Says what failed. It is empty if only the reader has gone, as `head` does.
  std::string problem() const;

private:
  bool check(std::error_code error);
  bool openDraft(const std::string &path);
  bool openInPlace(const std::string &path);

  std::string name = "standard output";
  int descriptor = 1;
  bool ownsDescriptor = false;
  /// The file that is written until `commit`, if any.
  std::string draft;
  /// Where the draft belongs, past any symbolic links.
  std::string destination;
  std::error_code failure;
};

/// Returns what messages call an output.
std::string describeOutput(const std::string &path);

} // namespace tracegen

#endif // TRACEGEN_SUPPORT_OUTPUTFILE_H
