// That the OpenAPI document has the host's routes. web/tests/api holds real traffic against its schemas.
#include <gmock/gmock.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "net/api.h"
#include "store/file.h"

namespace feltwork::net {
namespace {

TEST(OpenApi, DescribesEveryRouteOfTheHostAndNoOther) {
  const json::value document = json::parse(store::read_file(FELTWORK_SOURCE "/docs/openapi.json"));
  std::vector<std::string> described;
  for (const auto& [path, operations] : document.at("paths").as_object()) {
    for (const auto& [method, operation] : operations.as_object()) {
      described.push_back(boost::to_upper_copy(std::string{method}) + " " +
                          boost::replace_first_copy(std::string{path}, "{code}", "CODE"));
    }
  }
  EXPECT_THAT(api_routes(), testing::UnorderedElementsAreArray(described));
}

}  // namespace
}  // namespace feltwork::net
