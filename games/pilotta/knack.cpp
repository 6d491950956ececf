#include "pilotta/knack.h"

namespace feltwork::pilotta {

const cards::Knack knack{
#include "pilotta/knack.inc"
};

}  // namespace feltwork::pilotta
