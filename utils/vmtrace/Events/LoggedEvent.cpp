#include "Events/LoggedEvent.h"

#include "Records/Names.h"

namespace tracegen {

std::string EventKind::name() const {
  if (!block)
    return qualifiedName(*record);
  return qualifiedName(*block).append("/").append(record->name);
}

} // namespace tracegen
