#ifndef TRACEGEN_PORTABLE
#define TRACEGEN_PORTABLE
#endif
#include "ScanShortNumberChecks.h"
#include "SearchChecks.h"

TEST(Search, PortableAgreesWithStringView) {
  tracegen::test::checkRandomSearches();
}

TEST(ScanShortNumber, PortableAgreesWithScanCanonical) {
  tracegen::test::checkRandomShortNumbers();
}
