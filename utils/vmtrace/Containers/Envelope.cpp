#include "Containers/Envelope.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

namespace tracegen {

using Value = JsonView::Value;

/// Docker cuts a longer line into pieces of this size.
static constexpr size_t dockerPieceBytes = size_t(16) << 10;

static Value find(Span<JsonView::Member> members, std::string_view name) {
  for (const JsonView::Member &member : members)
    if (member.key == name)
      return member.value;
  return {};
}

static void endLine(std::string &text) {
  if (!text.ends_with('\n'))
    text += '\n';
}

std::string_view EnvelopeReader::stringOf(Members members,
                                          std::string_view name) {
  return json.string(find(members, name)).valueOr({});
}

/// A shipper may have taken the line feeds off, so only the size shows one of
/// Docker's pieces that it passed on.
static void endShippedLine(std::string &text) {
  if (text.size() != dockerPieceBytes)
    endLine(text);
}

std::optional<LinePiece> EnvelopeReader::openDocker(Members members) {
  Optional<std::string_view> text = json.string(find(members, "log"));
  Optional<std::string_view> stream = json.string(find(members, "stream"));
  if (!text || !stream || !find(members, "time"))
    return std::nullopt;
  LinePiece piece{std::string(*text), std::string(*stream)};
  size_t ownKeys = find(members, "attrs") ? 4 : 3;
  if (members.size() > ownKeys)
    endShippedLine(piece.text);
  return piece;
}

/// The journal writes a value as a string, as an array of bytes if it is not
/// printable UTF-8, or as null if it is long. A field that an entry has several
/// times is an array of those.
bool EnvelopeReader::appendLines(Value value, LinePiece &piece) {
  auto appendOne = [&](Value one) {
    std::string line;
    auto appendByte = [&](Value number) {
      uint8_t byte = 0;
      bool isByte = !llvm::StringRef(number.text).getAsInteger(10, byte);
      line += static_cast<char>(byte);
      return isByte;
    };
    if (one.text == "null") {
      piece.isOmitted = true;
      return true;
    }
    if (Optional<std::string_view> text = json.string(one))
      line = *text;
    else if (!json.allElements(one, appendByte))
      return false;
    endLine(line);
    piece.text += line;
    return true;
  };
  return appendOne(value) || json.allElements(value, appendOne);
}

std::optional<LinePiece> EnvelopeReader::openJournal(Members members) {
  auto isFieldName = [](const JsonView::Member &member) {
    return llvm::all_of(member.key, [](char byte) {
      return (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
             byte == '_';
    });
  };
  Value message = find(members, "MESSAGE");
  LinePiece piece;
  if (!find(members, "__CURSOR") &&
      !(message && llvm::all_of(members, isFieldName)))
    return std::nullopt;
  if (message && !appendLines(message, piece))
    return std::nullopt;

  // A service's output is cut by the journal, and a container's by Docker,
  // whose two streams differ in priority.
  piece.stream = stringOf(members, "_STREAM_ID");
  if (piece.stream.empty())
    piece.stream.append(stringOf(members, "CONTAINER_ID"))
        .append(stringOf(members, "PRIORITY"));
  if (!piece.text.empty() &&
      (stringOf(members, "_LINE_BREAK") == "line-max" ||
       stringOf(members, "CONTAINER_PARTIAL_MESSAGE") == "true"))
    piece.text.pop_back();
  return piece;
}

/// A dot leads into an object, or is part of a key.
Value EnvelopeReader::follow(Members members, std::string_view path) {
  if (Value value = find(members, path))
    return value;
  for (size_t dot = path.find('.'); dot != std::string_view::npos;
       dot = path.find('.', dot + 1))
    if (Value inner = find(members, path.substr(0, dot)))
      return follow(json.members(inner), path.substr(dot + 1));
  return {};
}

std::optional<LinePiece> EnvelopeReader::openByKey(Members members) {
  Value value = key.empty() ? Value() : follow(members, key);
  LinePiece piece;
  if (Optional<std::string_view> text = json.string(value)) {
    piece.text = *text;
    endShippedLine(piece.text);
  } else if (!appendLines(value, piece) || piece.isOmitted) {
    return std::nullopt;
  }
  sawKey = true;
  piece.stream = stringOf(members, "stream");
  return piece;
}

std::optional<LinePiece> EnvelopeReader::open(std::string_view object) {
  Members members = json.members(json.read(object));
  for (auto way : {&EnvelopeReader::openByKey, &EnvelopeReader::openDocker,
                   &EnvelopeReader::openJournal})
    if (std::optional<LinePiece> piece = (this->*way)(members))
      return piece;
  return std::nullopt;
}

std::string_view EnvelopeReader::guessTextKey(std::string_view object) {
  Members members = json.members(json.read(object));
  if (!find(members, "_record"))
    for (std::string_view usual : {"message", "log", "textPayload"})
      if (json.string(find(members, usual)))
        return usual;
  return {};
}

} // namespace tracegen
