// libFuzzer's entry. An input that starts with '<' is a whole game.xml; any other is a piece of DHG.
#include <boost/algorithm/string/replace.hpp>

#include "tests/fuzz/exercise.h"
#include "tests/support/sketch.h"

namespace {

std::string game_round(std::string code) {
  boost::replace_all(code, "\"", "&quot;");
  return feltwork::tests::game_xml(
      R"(<objects><zone name="hand" each="seat"/><zone name="stock"/><zone name="cup"><die/></zone>
    <deck ranks="8 A" suits="S H"><face name="wolf" fangs="2"/></deck><sheet/>
    <board name="grid" columns="2" rows="2"><gid7 column="0" row="0"/></board></objects><secret name="bid" values="0..3"/>
    <flow name="f"><action id="a" do="(COLLECT) (DEAL 1) )" +
      code + "\"/></flow>");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string text{bytes, bytes + size};
  feltwork::tests::exercise({{"game.xml", text.starts_with('<') ? text : game_round(text)}}, 40);
  return 0;
}
