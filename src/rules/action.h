// An answer to a prompt, and the refusal of one.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "world/attributes.h"
#include "world/json.h"

namespace feltwork::rules {

// The values that a field of an offered action may be changed to.
struct Range {
  enum class By { dial, gestures, swing };

  world::Name field;
  int min = 0;
  int max = 0;
  int step = 1;
  By by = By::dial;
  int within_ms = 0;     // for gestures
  std::string gestures;  // their names, in order

  bool operator==(const Range&) const = default;
};

struct Action {
  world::Name verb;
  world::Attributes fields;
  std::vector<Range> ranges;

  bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

// Whether the answer is this offer, with any ranged field within its bounds.
bool takes_up(const Action& answer, const Action& offer);

// An action as a client gets it, which names the prompt that it answers.
void write(world::Writer& out, const Action& action, std::int64_t prompt);

// Ignores `prompt` and `ranges`. Gives nothing if the verb or a field is one that no game has.
std::optional<Action> action_from(const json::object& object);

// A request that is turned down, and so changes nothing.
class Refusal : public std::runtime_error {
 public:
  // `error` is a key from docs/api.md, and `reason` one from the game's texts.
  Refusal(std::string error, const std::string& message, std::string reason = {})
      : std::runtime_error{message}, error_{std::move(error)}, reason_{std::move(reason)} {}

  const std::string& error() const { return error_; }
  const std::string& reason() const { return reason_; }

 private:
  std::string error_;
  std::string reason_;
};

}  // namespace feltwork::rules
