<?xml version="1.0" encoding="UTF-8"?>
<!-- Where a creature can go, and what it sees and finds there. -->
<rules>
  <PACE arg0="CREATURE" integer="[MAX 1 [SUB [ADD (CREATURE speed) (COMMAND CREATURE speed)] (CREATURE snared)]]"/>

  <!-- Rock and foes bar the way, friends do not, and a move ends where it comes next to a foe. -->
  <DESTINATIONS arg0="CREATURE" list="
    (LET ENEMIES (FOES CREATURE))
    [WHERE SQUARE
      [REACH CREATURE (PACE CREATURE) [LIST (CAVE rocks) ENEMIES] (CAVE rough) [MAP FOE ENEMIES [AROUND FOE]]]
      [EMPTY SQUARE]]"/>

  <FOES_AROUND arg0="CREATURE" arg1="PLACE" list="
    [WHERE OTHER [MAP SQUARE [AROUND PLACE] [TOP SQUARE]] (ARE_FOES OTHER CREATURE)]"/>

  <!-- The foes whose reach it would leave. Each gets a free attack. -->
  <LEFT_BEHIND arg0="CREATURE" arg1="TO" list="[WHERE FOE (FOES_AROUND CREATURE CREATURE) [GT [DISTANCE FOE TO] 1]]"/>

  <WALK arg0="CREATURE" arg1="TO" action="(GIVE_TURN CREATURE) (PUT CREATURE TO)"/>

  <!-- Screens shade whatever is not in a creature's `sight`. -->
  <LOOK_ABOUT arg0="CREATURE" action="(UPDATE CREATURE sight [IN_SIGHT CREATURE (CAVE rocks)])"/>
  <ARRIVE arg0="PIECE" action="(LOOK_ABOUT PIECE)"/>
  <MOVE arg0="PIECE" action="(LOOK_ABOUT PIECE)"/>

  <!-- The horde has no use for chests. Only the finder is told what one held. -->
  <CAN_LOOT arg0="CREATURE" arg1="SQUARE" bool="[AND [EQ (SQUARE ground) chest] [NOT (CREATURE rivals)]]"/>

  <OPEN_CHEST arg0="CREATURE" action="
    [IF (CAN_LOOT CREATURE (CREATURE parent)) {
      (LET FINDER (OWNER CREATURE))
      (LAY (CREATURE parent) '' looted.svg)
      (UPDATE+ FINDER score 1)
      (DRAW FINDER)
      (TEXT PUBLIC event.opened creature CREATURE)
      (TEXT FINDER event.found card ([TOP (FINDER hand)] card))}]"/>
</rules>
