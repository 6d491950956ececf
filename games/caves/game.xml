<?xml version="1.0" encoding="UTF-8"?>
<!-- Caves & Creatures. The ids of these flows' nodes are stored in journals. -->
<game id="caves" name="Caves &amp; Creatures" seats="2 4" width="610" height="610">
  <options>
    <option name="map" choices="1 2 3"/>
    <option name="keeper"/>
    <option name="rounds" default="7" choices="5 7 10"/>
  </options>

  <objects>
    <!-- `score` is glory. `lamp` is the commander's health, from 0 to 100, for a gadget to show. -->
    <player each="seat" x="0" y="292" score="0" lamp="100"/>
    <zone name="hand" each="seat" arrange="fan" x="0" y="275" width="150"/>
    <board name="cave" columns="10" rows="10" x="0" y="-25" width="440" height="440" art="hall.svg" upright="1"/>
    <zone name="fallen" arrange="row" x="-30" y="222" width="380" height="36"/>
    <zone name="tray" arrange="row" x="195" y="224" width="50" height="50">
      <die name="d20" sides="20"/>
    </zone>
  </objects>

  <include file="creatures.xml"/>
  <include file="maps.xml"/>
  <include file="moving.xml"/>
  <include file="combat.xml"/>
  <include file="spells.xml"/>
  <include file="items.xml"/>
  <include file="trade.xml"/>
  <include file="bot.xml"/>
  <include file="tactics.xml"/>

  <flow name="match">
    <action id="set_up" do="
      (LAY_MAP)
      (MUSTER)
      (COLLECT)
      (SHUFFLE STOCK)
      (FOR PLAYER ADVENTURERS (DRAW PLAYER 2))"/>
    <subflow id="round" flow="round"/>
    <predicate id="time_left" if="[LT (GAME round) (OPTIONS rounds)]" yes="round"/>
    <action id="count_glory" do="
      (TEXT PUBLIC event.time_up)
      [IF KEEPER (FINISH [LIST KEEPER] verdict.survived) (FINISH [BEST PLAYER PLAYERS (PLAYER score)] verdict.glory)]"/>
  </flow>

  <FINISH arg0="WINNERS" arg1="REASON" action="(NOTICE REASON) (WIN WINNERS)"/>

  <flow name="round" locals="ORDER SIDE">
    <action id="initiative" do="
      (UPDATE+ GAME round 1)
      (FOR CREATURE AFOOT (UPDATE CREATURE dimmed 0))
      (FOR PLAYER PLAYERS (UPDATE PLAYER initiative [RANDOM 1 20]) (UPDATE PLAYER has_traded 0))
      [IF [AND KEEPER [EQ (GAME round) 1]] (UPDATE KEEPER initiative 0)]
      (SET ORDER [SORT PLAYER PLAYERS [SUB [RANDOM 0 99] [MUL 100 (PLAYER initiative)]]])
      (NOTICE [IF KEEPER label.hunt label.round] round (GAME round) rounds (OPTIONS rounds))
      (TEXT PUBLIC event.round round (GAME round) seat [FIRST ORDER] roll ([FIRST ORDER] initiative))"/>
    <action id="next_side" do="
      (SET SIDE [FIRST ORDER])
      (SET ORDER [LIST [WITHOUT ORDER [LIST SIDE]] SIDE])"/>
    <subflow id="first" flow="activation" SIDE="SIDE" STEP="1"/>
    <subflow id="second" flow="activation" SIDE="SIDE" STEP="2"/>
    <predicate id="more_to_act" if="[ANY CREATURE AFOOT [NOT (CREATURE dimmed)]]" yes="next_side"/>
    <action id="claim_hoard" do="
      (FOR PLAYER [IF KEEPER [LIST] PLAYERS]
        (LET CLAIM [SUM CREATURE (BAND PLAYER) (CREATURE parent hoard)])
        (UPDATE+ PLAYER score CLAIM)
        [IF CLAIM (TEXT PUBLIC event.hoard seat PLAYER glory CLAIM)])"/>
  </flow>

  <!-- One creature moves and then attacks, or moves twice. Cards are played before it is chosen, and cost nothing. -->
  <flow name="activation" arg0="SIDE" arg1="STEP" locals="ACTOR TARGET THREATS MOVES">
    <predicate id="has_ready" if="(READY SIDE)" no="end"/>
    <action id="call" do="(GIVE_TURN SIDE)"/>
    <prompt id="activate" default="hold" evaluation="(ADVANTAGE WHO)">
      <move verb="walk" PIECE="(READY WHO)" SQUARE="(DESTINATIONS PIECE)" RISK="[COUNT (LEFT_BEHIND PIECE SQUARE)]"
            worth="(WISH_TO_ADVANCE PIECE SQUARE RISK)" policy="(PLAN_TO_ADVANCE PIECE SQUARE RISK)"
            because="(WHY_WALK PIECE SQUARE)" next="threatened"
            do="(SET ACTOR PIECE) (SET THREATS (LEFT_BEHIND PIECE SQUARE)) (WALK PIECE SQUARE)"/>
      <move verb="attack" PIECE="(READY WHO)" SQUARE="(UNDER (TARGETS PIECE PIECE))"
            NEEDS="(ROLL_NEEDED PIECE PIECE [TOP SQUARE])" worth="(WISH_TO_ATTACK PIECE SQUARE)"
            policy="(PLAN_TO_ATTACK PIECE SQUARE)" because="(WHY_ATTACK PIECE [TOP SQUARE])" next="attack"
            do="(SET ACTOR PIECE) (SET TARGET [TOP SQUARE])"/>
      <move verb="conjure" PIECE="(READY WHO)" SQUARE="(UNDER (SPELL_TARGETS PIECE TRUE))"
            worth="(WISH_TO_CONJURE PIECE SQUARE)" policy="(PLAN_TO_CONJURE PIECE SQUARE)" next="conjure"
            do="(SET ACTOR PIECE) (SET TARGET [TOP SQUARE])"/>
      <move verb="aid" PIECE="(READY WHO)" SQUARE="(UNDER (SPELL_TARGETS PIECE FALSE))"
            worth="(WISH_TO_CONJURE PIECE SQUARE)" policy="(PLAN_TO_CONJURE PIECE SQUARE)" next="conjure"
            do="(SET ACTOR PIECE) (SET TARGET [TOP SQUARE])"/>
      <move verb="use" CARD="(WHO hand)" SQUARE="(UNDER (USERS WHO CARD))"
            worth="(WISH_TO_USE CARD [TOP SQUARE])" next="has_scroll"
            do="(SET TARGET [TOP SQUARE]) (USE WHO CARD TARGET)"/>
      <move verb="trade" TO="(TRADING_PARTNERS WHO)" worth="-100" next="trade" do="(SET TARGET TO)"/>
      <move verb="hold" next="end" do="
        (FOR CREATURE (READY WHO) (TIRE CREATURE))
        (TEXT PUBLIC event.held seat WHO)"/>
      <aside verb="whisper" TO="(LISTENERS WHO)" PHRASE="PHRASES" do="(WHISPER WHO TO PHRASE)"/>
    </prompt>

    <predicate id="has_scroll" if="(GAME scroll)" no="has_ready"/>
    <subflow id="read" flow="casting" TARGET="TARGET" SPELLS="[LIST (GAME scroll)]" next="has_ready"/>
    <subflow id="trade" flow="trade" SELLER="SIDE" BUYER="TARGET" next="has_ready"/>

    <predicate id="threatened" if="[AND THREATS (IS_AFOOT ACTOR)]" no="arrive"/>
    <subflow id="free_attack" flow="attack" ATTACKER="[FIRST THREATS]" DEFENDER="ACTOR" FREE="TRUE"/>
    <action id="next_threat" do="(SET THREATS [WITHOUT THREATS [LIST [FIRST THREATS]]])" next="threatened"/>
    <action id="arrive" do="(SET MOVES [ADD MOVES 1]) (GIVE_TURN ACTOR) [IF (IS_AFOOT ACTOR) (OPEN_CHEST ACTOR)]"/>
    <predicate id="may_go_on" if="[AND (IS_AFOOT ACTOR) [LT MOVES 2]]" no="done"/>

    <prompt id="follow_up" default="stay">
      <move verb="walk" PIECE="[LIST ACTOR]" SQUARE="(DESTINATIONS PIECE)" RISK="[COUNT (LEFT_BEHIND PIECE SQUARE)]"
            worth="(APPEAL PIECE SQUARE RISK)" policy="[ADD (APPEAL PIECE SQUARE RISK) (PRUDENCE PIECE SQUARE RISK)]"
            because="(WHY_WALK PIECE SQUARE)" next="threatened"
            do="(SET THREATS (LEFT_BEHIND PIECE SQUARE)) (WALK PIECE SQUARE)"/>
      <move verb="attack" PIECE="[LIST ACTOR]" SQUARE="(UNDER (TARGETS PIECE PIECE))"
            NEEDS="(ROLL_NEEDED PIECE PIECE [TOP SQUARE])" worth="(WISH_TO_ATTACK PIECE SQUARE)"
            policy="(PLAN_TO_ATTACK PIECE SQUARE)" because="(WHY_ATTACK PIECE [TOP SQUARE])" next="attack"
            do="(SET TARGET [TOP SQUARE])"/>
      <move verb="conjure" PIECE="[LIST ACTOR]" SQUARE="(UNDER (SPELL_TARGETS PIECE TRUE))"
            worth="(WISH_TO_CONJURE PIECE SQUARE)" policy="(PLAN_TO_CONJURE PIECE SQUARE)" next="conjure"
            do="(SET TARGET [TOP SQUARE])"/>
      <move verb="aid" PIECE="[LIST ACTOR]" SQUARE="(UNDER (SPELL_TARGETS PIECE FALSE))"
            worth="(WISH_TO_CONJURE PIECE SQUARE)" policy="(PLAN_TO_CONJURE PIECE SQUARE)" next="conjure"
            do="(SET TARGET [TOP SQUARE])"/>
      <move verb="stay" worth="[ADD 1 (APPEAL ACTOR (ACTOR parent) 0)]" next="done"/>
      <aside verb="whisper" TO="(LISTENERS WHO)" PHRASE="PHRASES" do="(WHISPER WHO TO PHRASE)"/>
    </prompt>

    <subflow id="attack" flow="attack" ATTACKER="ACTOR" DEFENDER="TARGET" FREE="FALSE" next="done"/>
    <action id="conjure" do="(GIVE_TURN ACTOR) (UPDATE- ACTOR mana 1)"/>
    <subflow id="cast" flow="casting" TARGET="TARGET" SPELLS="(SPELLS_FOR ACTOR TARGET)"/>
    <action id="done" do="(TIRE ACTOR)"/>
  </flow>

  <TIRE arg0="CREATURE" action="(UPDATE CREATURE dimmed 1) (UPDATE CREATURE snared '')"/>
</game>
