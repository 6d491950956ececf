<?xml version="1.0" encoding="UTF-8"?>
<!-- Lay a stone on any free square. The first to have enough of them in a line wins. -->
<game id="in-a-row" name="In a Row" seats="2 3">
  <options>
    <option name="length" default="4" choices="3 4 5"/>
  </options>

  <objects>
    <board name="grid" columns="7" rows="7" x="0" y="0" width="420" height="420"/>
  </objects>

  <!-- How many of a player's stones lie in a line next to a square, one way. -->
  <RUN arg0="SQUARE" arg1="PLAYER" arg2="X" arg3="Y" integer="
    (LET STONE [TOP [BEYOND SQUARE X Y]])
    [IF [AND STONE [EQ (STONE seat) (PLAYER seat)]] [ADD 1 (RUN STONE PLAYER X Y)] 0]"/>

  <!-- The longest line that a stone on this square would be part of. -->
  <LINE arg0="SQUARE" arg1="PLAYER" integer="
    [ADD 1 [MAX [ADD (RUN SQUARE PLAYER 1 0) (RUN SQUARE PLAYER -1 0)]
                [ADD (RUN SQUARE PLAYER 0 1) (RUN SQUARE PLAYER 0 -1)]
                [ADD (RUN SQUARE PLAYER 1 1) (RUN SQUARE PLAYER -1 -1)]
                [ADD (RUN SQUARE PLAYER 1 -1) (RUN SQUARE PLAYER -1 1)]]]"/>

  <!-- The table calls this whenever a piece comes onto a board. -->
  <ARRIVE arg0="STONE" arg1="SQUARE" action="[IF [GE (LINE SQUARE TURN) (OPTIONS length)] (WIN TURN)]"/>

  <flow name="match">
    <prompt id="lay">
      <move verb="lay" SQUARE="GRID" if="[EMPTY SQUARE]" do="(NEW SQUARE stone seat WHO)"
            worth="[MAX [MUL 2 (LINE SQUARE WHO)] [SUB [MUL 2 (LINE SQUARE (NEXT WHO))] 1]]"/>
    </prompt>
    <action id="pass_on" do="(GIVE_TURN (NEXT TURN))"/>
    <predicate id="has_room" if="[ANY SQUARE GRID [EMPTY SQUARE]]" yes="lay"/>
  </flow>
</game>
