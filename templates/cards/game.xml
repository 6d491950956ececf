<?xml version="1.0" encoding="UTF-8"?>
<!-- Five tricks. Follow suit if you can; the highest card of the suit led takes a point. -->
<game id="five-tricks" name="Five Tricks" seats="2 6">
  <objects>
    <player each="seat" x="0" y="272"/>
    <zone name="hand" each="seat" arrange="fan" sort="cards.sort" x="0" y="205" width="190"/>
    <zone name="trick" arrange="thrown" facing="up" x="0" y="0" width="220" height="220"/>
    <zone name="stock" facing="down" x="-215" y="-215" angle="45"/>
    <deck ranks="2 3 4 5 6 7 8 9 10 J Q K A" suits="S H D C"/>
  </objects>

  <flow name="match">
    <action id="deal" do="
      (COLLECT)
      (SHUFFLE STOCK)
      (DEAL 5)
      (FOR PLAYER PLAYERS (UPDATE PLAYER score 0))"/>
    <subflow id="trick" flow="trick"/>
    <predicate id="cards_left" if="[NOT [EMPTY (TURN hand)]]" yes="trick"/>
    <action id="finish" do="(WIN [BEST PLAYER PLAYERS (PLAYER score)])"/>
  </flow>

  <flow name="trick">
    <prompt id="play">
      <move verb="play" CARD="(WHO hand)" if="[IN CARD [FOLLOWS (WHO hand) TRICK]]" else="You must follow suit."
            do="(PLAY CARD TRICK) (GIVE_TURN (NEXT WHO))"/>
    </prompt>
    <predicate id="complete" if="[EQ [COUNT TRICK] [COUNT PLAYERS]]" no="play"/>
    <pause id="look" timeout="1300"/>
    <action id="gather" do="
      (GIVE_TURN [SEAT ([TAKES TRICK] by)])
      (UPDATE+ TURN score 1)
      (TEXT PUBLIC '{seat} takes the trick' seat TURN)
      (PUT TRICK STOCK)"/>
  </flow>
</game>
