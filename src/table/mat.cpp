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

}  // namespace

void set_mat(const Transaction& change) {
  change.require_owner();
  const std::string_view design = text_field(change.body(), "design");
  if (design != "markers" && design != "garden" && design != "harbour" && design != "screen") {
    throw Refusal{"bad_option", "'design' must be markers, garden, harbour or screen."};
  }
  change.table().remove_children(root, "mat"_n);
  if (design != "markers") {
    const int usual = design == "screen" ? usual_screen_mm : static_cast<int>(vision::mat_width_mm);
    const int width = has_field(change.body(), "width") ? width_in(change.body()) : usual;
    change.table().add(root, "mat"_n, {}, {{"design"_n, design}, {"width"_n, width}});
  }
}

// The picture is no secret, but it would make every view large.
void set_own_mat(const Transaction& change) {
  change.require_owner();
  const std::string_view jpeg = text_field(change.body(), "jpeg");
  change.table().remove_children(root, "mat"_n);
  change.table().add(root, "mat"_n, {},
                     {{"design"_n, "own"},
                      {"width"_n, width_in(change.body())},
                      {"edition"_n, fingerprint(jpeg)},
                      {"jpeg"_n, jpeg, world::no_one}});
}

Input own_mat_input(std::string_view jpeg, std::int64_t width_mm, std::string actor) {
  require_jpeg(jpeg);
  return {.kind = "own_mat",
          .body = {{"jpeg", store::to_base64(jpeg)}, {"width", width_mm}},
          .actor = std::move(actor)};
}

std::string own_mat(const State& state) {
  const std::optional<world::NodeId> mat = state.table.find_child(root, "mat"_n);
  if (!mat || !state.table[*mat].has("jpeg"_n)) {
    throw Refusal{"not_found", "This table has no picture of its own."};
  }
  return store::from_base64(state.table[*mat].text("jpeg"_n)).value();
}

}  // namespace feltwork::table
