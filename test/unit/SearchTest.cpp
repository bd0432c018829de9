#include "SearchChecks.h"

TEST(Search, AgreesWithStringView) { tracegen::test::checkRandomSearches(); }
