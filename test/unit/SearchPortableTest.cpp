#ifndef TRACEGEN_PORTABLE
#define TRACEGEN_PORTABLE
#endif
#include "SearchChecks.h"

TEST(Search, PortableAgreesWithStringView) {
  tracegen::test::checkRandomSearches();
}
