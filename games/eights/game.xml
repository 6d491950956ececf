<?xml version="1.0" encoding="UTF-8"?>
<!-- Eights. The ids of this flow's nodes are stored in journals. -->
<game id="eights" name="Eights" seats="2 6">
  <options>
    <option name="twos"/>
    <option name="queens"/>
    <option name="aces"/>
  </options>

  <objects>
    <player each="seat" x="0" y="272"/>
    <zone name="hand" each="seat" arrange="fan" sort="cards.sort" x="0" y="205" width="190"/>
    <zone name="stock" facing="down" x="-42" y="0"/>
    <zone name="discards" facing="up" x="42" y="0"/>
    <deck ranks="2 3 4 5 6 7 8 9 10 J Q K A" suits="S H D C" back="back.svg"/>
  </objects>

  <FITS arg0="CARD" bool="[OR [EQ (CARD suit) (GAME suit)] [EQ (CARD rank) (GAME rank)] [EQ (CARD rank) 8]]"/>

  <HELD arg0="PLAYER" arg1="SUIT" integer="[COUNT [WHERE CARD (PLAYER hand) [EQ (CARD suit) SUIT]]]"/>

  <!-- When the stock runs out, all the discards but the top one are shuffled into it. -->
  <PICK_UP arg0="PLAYER" action="
    [IF [EMPTY STOCK] {
      (PUT [WITHOUT DISCARDS (TOP DISCARDS)] STOCK)
      (SHUFFLE STOCK)}]
    (DRAW PLAYER)"/>

  <!-- The table calls this for each card that is played. -->
  <PLAYED arg0="CARD" action="
    (UPDATE GAME rank (CARD rank))
    (UPDATE GAME suit (CARD suit))
    (NOTICE)"/>

  <SKIP arg0="WHY" action="
    (GIVE_TURN (NEXT TURN))
    (SAY TURN WHY)
    (TEXT PUBLIC event.skipped seat TURN)"/>

  <flow name="match">
    <action id="deal" do="
      (COLLECT)
      (SHUFFLE STOCK)
      (DEAL [IF [EQ [COUNT PLAYERS] 2] 7 5])
      (WHILE [OR [EMPTY DISCARDS] [EQ (GAME rank) 8]] (PLAY (TOP STOCK) DISCARDS))"/>

    <prompt id="play">
      <move verb="play" CARD="(WHO hand)" if="(FITS CARD)" else="refusal.match"
            do="(HUSH) (PLAY CARD DISCARDS)" worth="[NE (CARD rank) 8]"/>
      <move verb="draw" tap="STOCK" if="[AND STUCK [GT [ADD [COUNT STOCK] [COUNT DISCARDS]] 1]]"
            do="(PICK_UP WHO)" next="play"/>
      <move verb="pass" if="STUCK" do="(SAY WHO label.pass) (TEXT PUBLIC event.passed seat WHO)" next="pass_on"/>
    </prompt>
    <predicate id="out" if="[EMPTY (TURN hand)]" yes="win"/>
    <predicate id="wild" if="[EQ (GAME rank) 8]" no="house_rules"/>

    <prompt id="name_suit" next="pass_on">
      <move verb="name" SUIT="'S H D C'" worth="[ADD [MIN 3 (HELD WHO SUIT)] [RANDOM 0 3]]"
            do="(UPDATE GAME suit SUIT) (NOTICE label.suit suit SUIT) (TEXT PUBLIC event.named seat WHO suit SUIT)"/>
    </prompt>

    <action id="house_rules" do="
      [IF [AND (OPTIONS twos) [EQ (GAME rank) 2]] {
        (SKIP label.draws_two)
        (PICK_UP TURN)
        (PICK_UP TURN)}]
      [IF [AND (OPTIONS queens) [EQ (GAME rank) 'Q']] (SKIP label.skipped)]
      [IF [AND (OPTIONS aces) [EQ (GAME rank) 'A']] {
        (TURN_ABOUT)
        (SAY TURN label.reversed)
        (TEXT PUBLIC event.reversed)}]"/>
    <action id="pass_on" do="(GIVE_TURN (NEXT TURN))" next="play"/>
    <action id="win" do="(WIN TURN)"/>
  </flow>
</game>
