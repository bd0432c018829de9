#include "ScanUsualChecks.h"
#include "SearchChecks.h"

TEST(Search, AgreesWithStringView) { tracegen::test::checkRandomSearches(); }

TEST(ScanUsual, AgreesWithScanCanonical) {
  tracegen::test::checkRandomUsualNumbers();
}
