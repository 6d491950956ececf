#include "table/mat.h"

#include "store/base64.h"
#include "table/fields.h"
#include "table/picture_relay.h"
#include "table/secrets.h"
#include "table/transaction.h"
#include "vision/markers/mat.h"

namespace feltwork::table {

using rules::Refusal;
using world::root;

namespace {

constexpr int narrowest_mm = 50;
constexpr int widest_mm = 5000;
constexpr int usual_screen_mm = 520;

int width_in(const json::object& body) {
  return integer_field(body, "width", narrowest_mm, widest_mm);
}

const world::Node& with_picture(const world::Tree& table) {
  const std::optional<world::NodeId> mat = table.find_child(root, "mat"_n);
  if (!mat || !table[*mat].has("jpeg"_n)) {
    throw Refusal{"not_found", "This table has no picture of its own."};
  }
  return table[*mat];
}

int usual_width(const world::Tree& table, std::string_view design) {
  if (design == "own") {
    return with_picture(table).integer("own_width"_n);
  }
  if (design != "markers" && design != "garden" && design != "harbour" && design != "screen") {
    throw Refusal{"bad_option", "'design' must be markers, garden, harbour, screen or own."};
  }
  return design == "screen" ? usual_screen_mm : static_cast<int>(vision::mat_width_mm);
}

// The node stays, so that the table's own picture is there to go back to.
world::NodeId choose(world::Tree& table, std::string_view design, int width) {
  const std::optional<world::NodeId> kept = table.find_child(root, "mat"_n);
  const world::NodeId mat = kept ? *kept : table.add(root, "mat"_n);
  table.set(mat, "design"_n, design);
  table.set(mat, "width"_n, width);
  return mat;
}

}  // namespace

void set_mat(const Transaction& change) {
  change.require_owner();
  const std::string_view design = text_field(change.body(), "design");
  const int usual = usual_width(change.table(), design);
  choose(change.table(), design, has_field(change.body(), "width") ? width_in(change.body()) : usual);
}

// The picture is no secret, but it would make every view large.
void set_own_mat(const Transaction& change) {
  change.require_owner();
  const std::string_view jpeg = text_field(change.body(), "jpeg");
  const int width = width_in(change.body());
  const world::NodeId mat = choose(change.table(), "own", width);
  change.table().set(mat, "own_width"_n, width);
  change.table().set(mat, "edition"_n, fingerprint(jpeg));
  change.table().set(mat, "jpeg"_n, jpeg, world::no_one);
}

Input own_mat_input(std::string_view jpeg, std::int64_t width_mm, std::string actor) {
  require_jpeg(jpeg);
  return {.kind = "own_mat",
          .body = {{"jpeg", store::to_base64(jpeg)}, {"width", width_mm}},
          .actor = std::move(actor)};
}

std::string own_mat(const State& state) {
  return store::from_base64(with_picture(state.table).text("jpeg"_n)).value();
}

}  // namespace feltwork::table
