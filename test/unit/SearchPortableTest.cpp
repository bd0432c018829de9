#ifndef TRACEGEN_PORTABLE
#define TRACEGEN_PORTABLE
#endif
#include "ScanUsualChecks.h"
#include "SearchChecks.h"

TEST(Search, PortableAgreesWithStringView) {
  tracegen::test::checkRandomSearches();
}

TEST(ScanUsual, PortableAgreesWithScanCanonical) {
  tracegen::test::checkRandomUsualNumbers();
}
