#include "ScanShortNumberChecks.h"
#include "SearchChecks.h"

TEST(Search, AgreesWithStringView) { tracegen::test::checkRandomSearches(); }

TEST(ScanShortNumber, AgreesWithScanCanonical) {
  tracegen::test::checkRandomShortNumbers();
}
