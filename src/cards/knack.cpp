#include "cards/knack.h"

namespace feltwork::cards {

const Knack usual_knack{
#include "cards/knack.inc"
};

}  // namespace feltwork::cards
