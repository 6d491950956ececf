// A table's choice of mat, and its own picture, through the real program.
#include <gmock/gmock.h>

#include "table/advance.h"
#include "table/mat.h"
#include "tests/host/serving.h"
#include "tests/support/practice_table.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string jpeg_of(std::size_t bytes) {
  std::string jpeg = "\xFF\xD8\xFF";
  while (jpeg.size() < bytes) {
    jpeg += static_cast<char>(jpeg.size());
  }
  return jpeg;
}

class Mats : public Serving {
 public:
  std::string send(const std::string& picture, const std::string& width, const std::string& token) {
    return client.fetch("POST", table.path("mat?width=" + width), picture, token).verdict();
  }

  std::string choose(const std::string& design, const std::string& token) {
    return client.post(table.path("commands"), {{"command", "set_mat"}, {"design", design}}, token).verdict();
  }

  std::string view() { return client.get(table.path("view"), table.tokens[0]).text; }

  SeatedTable table{client, 1};
};

TEST_F(Mats, OnlyTheOwnerChoosesOneAndEverySeatIsTold) {
  EXPECT_EQ(choose("garden", table.tokens[0]), "403 owner_only");
  EXPECT_EQ(choose("tartan", table.owner), "400 bad_option");
  EXPECT_EQ(choose("own", table.owner), "404 not_found");
  EXPECT_EQ(choose("garden", table.owner), "200");
  EXPECT_THAT(view(), HasSubstr(R"("kind":"mat","design":"garden","width":277)"));
  EXPECT_EQ(client.get(table.path("mat")).verdict(), "404 not_found");
  EXPECT_EQ(choose("markers", table.owner), "200");
  EXPECT_THAT(view(), HasSubstr(R"("design":"markers")"));
}

TEST_F(Mats, TheTablesOwnPictureIsKeptWhileAnotherIsChosen) {
  EXPECT_EQ(send(jpeg_of(100), "300", table.owner), "200");
  for (const char* design : {"garden", "markers", "own"}) {
    EXPECT_EQ(choose(design, table.owner), "200");
    EXPECT_EQ(client.get(table.path("mat")).text, jpeg_of(100));
  }
  EXPECT_THAT(view(), testing::AllOf(HasSubstr(R"("design":"own")"), HasSubstr(R"("width":300)")));
}

TEST_F(Mats, APictureComesBackWholeAndStaysOutOfViews) {
  const std::string jpeg = jpeg_of(table::largest_mat - 1);
  EXPECT_EQ(send(jpeg, "300", table.tokens[0]), "403 owner_only");
  EXPECT_EQ(send("GIF89a", "300", table.owner), "400 malformed");
  EXPECT_EQ(send(jpeg_of(100), "wide", table.owner), "400 malformed");
  EXPECT_EQ(send(jpeg, "300", table.owner), "200");
  EXPECT_LT(view().size() + client.get(table.path("history")).text.size(), 20'000);
  EXPECT_TRUE(client.get(table.path("mat")).text == jpeg);
}

TEST(Mat, OutlastsTheHost) {
  const ScratchFolder folder;
  RunningHost host{folder / "data"};
  Client client{host.port};
  const SeatedTable table{client, 1};
  EXPECT_EQ(client.fetch("POST", table.path("mat?width=210"), jpeg_of(300'000), table.owner).status, 200);
  host.stop(SIGKILL);
  RunningHost again{folder / "data"};
  EXPECT_TRUE(Client{again.port}.get(table.path("mat")).text == jpeg_of(300'000));
  EXPECT_EQ(again.stop(SIGTERM), 0);
}

TEST(Mat, GoesOnToARematch) {
  PracticeTable table;
  table.take(table::own_mat_input(jpeg_of(1000), 210, PracticeTable::owner));
  const table::State next =
      table::advance({}, table::rematch_creation(table.state, "NEXT", "seed"), catalog()).state;
  EXPECT_TRUE(table::own_mat(next) == jpeg_of(1000));
  EXPECT_THAT(world::json_text(next.table, 0), Not(HasSubstr("jpeg")));
}

}  // namespace
}  // namespace feltwork::tests
