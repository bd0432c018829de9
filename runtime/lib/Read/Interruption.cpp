#include "Read/Interruption.h"

namespace tracegen {

/// The lines of other output in a row that a block outlasts.
static constexpr unsigned patienceIfLacking = 1000;
static constexpr unsigned patienceIfComplete = 100;
static constexpr unsigned patienceIfAlone = 8;

static bool lacksMemberAfter(const Position &position, VersionSet versions) {
  for (const Slot &slot : position.path)
    for (size_t later = slot.member + 1; later < slot.block->members.size();
         ++later)
      versions &= ~slot.block->members[later].requiredIn;
  return versions == 0;
}

Interruption::Interruption(Position &position, const BlockSetting &setting)
    : setting(setting), position(&position) {
  bool isAlone =
      position.line->mayStandAlone && position.path.back().member == 0;
  lacksMember = !isAlone && lacksMemberAfter(position, setting.versions);
  if (std::ranges::any_of(position.moves, [](const auto &moves) {
        return !moves.front().to->line->followsDirectly;
      }))
    patience = 1 + (isAlone       ? patienceIfAlone
                    : lacksMember ? patienceIfLacking
                                  : patienceIfComplete);
}

Interruption::Interruption(const Checkpoint &checkpoint, BlockMap &map) {
  if (!checkpoint.position)
    return;
  const Checkpoint::Block &block = checkpoint.block;
  *this = {map.copyOf(*checkpoint.position),
           {block.versions, block.allowed, block.flags, block.hasLooseLines,
            block.margin}};
  patience = block.patience;
  hasGap = block.hasGap;
}

bool Checkpoint::operator==(const Checkpoint &other) const {
  return offset == other.offset && line == other.line && input == other.input &&
         (position && other.position
              ? position->path == other.position->path && block == other.block
              : position == other.position);
}

Span<Position::Move> Interruption::movesTo(const RecordInfo &line) const {
  if (isTooLateFor(line))
    return {};
  for (const std::vector<Position::Move> &moves : position->moves)
    if (moves.front().to->line == &line)
      return moves;
  return {};
}

/// Any program may print such a line, so it shows nothing.
static bool isOnlyWords(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) {
    return byte == ' ' || byte == '\t' ||
           static_cast<unsigned>((byte | 0x20) - 'a') < 26;
  });
}

bool Interruption::follow(Span<Position::Move> moves, const Match &line,
                          BlockMap &map) {
  for (const Position::Move &move : moves) {
    VersionSet &versions = at<Meta>(line.data).versions;
    const VersionSet own = versions;
    // A top-level line fits more versions than its block does.
    if ((own & setting.versions) != 0)
      versions = own & setting.versions;
    bool isFollowed = advance(setting, move, line);
    versions = own;
    if (isFollowed) {
      map.explore(*move.to);
      *this = {*move.to, setting};
      hasGap = false;
      patience = std::max<unsigned>(patience, !position->moves.empty());
      return true;
    }
  }
  return false;
}

bool Interruption::recognize(const RawLine &line, Recognizer &recognizer,
                             Match &match, Span<Position::Move> &moves) {
  return recognizeMember(line, recognizer.recognize(line, match), recognizer,
                         match, moves);
}

bool Interruption::recognizePiece(const RawLine &line, Recognizer &recognizer,
                                  Match &match, Span<Position::Move> &moves) {
  bool isRecord = recognizer.recognize(line, match);
  moves = isRecord ? movesTo(*match.info) : Span<Position::Move>();
  return !moves.empty() ||
         recognizeMember(line, isRecord, recognizer, match, moves);
}

/// `isRecord` says whether `match` holds the line's top-level reading.
bool Interruption::recognizeMember(const RawLine &line, bool isRecord,
                                   Recognizer &recognizer, Match &match,
                                   Span<Position::Move> &moves) {
  moves = {};
  bool isSurelyForeign =
      isRecord && match.start == 0 && match.repairs < repair::Prefix &&
      !match.info->opensWithText && movesTo(*match.info).empty();
  if (isSurelyForeign || (!isRecord && recognizer.refusal()) ||
      (!lacksMember && isOnlyWords(line.text)))
    return isRecord;
  if (recognizer.recognizeInBlock(line, *position->expected, setting, match) &&
      !isTooLateFor(*match.info)) {
    moves = position->moves[match.choice];
    return true;
  }
  // That attempt has spoilt the match. It may be a member's, in mid-line.
  if (!isRecord || !recognizer.recognize(line, match))
    return false;
  moves = movesTo(*match.info);
  return true;
}

} // namespace tracegen
