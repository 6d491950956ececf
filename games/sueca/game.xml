<?xml version="1.0" encoding="UTF-8"?>
<!-- Sueca. The ids of these flows' nodes are stored in journals. -->
<game id="sueca" name="Sueca" seats="4" teams="2" bot="trick.bot">
  <options>
    <option name="real_cards" choices="0 1 2"/>
    <option name="target" default="4" choices="1 2 3 4 5 6 7 8 10 12 16 20"/>
    <option name="clockwise"/>
    <option name="all_points"/>
    <option name="tie_doubles"/>
    <option name="renounce" choices="4 2 1"/>
  </options>

  <objects>
    <team each="team" score="0" points="0"/>
    <player each="seat" x="0" y="272"/>
    <counter name="points"/>
    <zone name="stock" facing="down" x="0" y="0"/>
    <zone name="hand" each="seat" arrange="fan" sort="trick.sort" x="0" y="205" width="270"/>
    <zone name="trick" arrange="thrown" x="0" y="0" width="220" height="220"/>
    <zone name="last_trick" facing="down" x="-205" y="-205" angle="225"/>
    <zone name="won" each="team" facing="down" x="-205" y="205" angle="-45"/>
    <sheet x="205" y="-205"/>
    <deck ranks="2 3 4 5 6 7 J Q K A" suits="S H D C"/>
    <ranking plain="A:11 7:10 K:4 J:3 Q:2 6 5 4 3 2" trumps="A:11 7:10 K:4 J:3 Q:2 6 5 4 3 2"/>
  </objects>

  <include file="tricks.xml"/>
  <include file="scoring.xml"/>

  <TEAM_OF arg0="PLAYER" object="[NTH TEAMS [ADD (PLAYER team) 1]]"/>
  <AT_THE_TABLE list="[WHERE PLAYER SEATS (PLAYER real)]"/>

  <!-- Remarks go by the trick on the table alone, so they give nothing away. -->
  <COMMENT arg0="POINTS" action="
    (LET WHICH [MOD [ADD POINTS ((TEAM_OF TURN) tricks)] 3])
    [IF [GE POINTS 20] {
      (REMARK TURN [CAT remark.won WHICH])
      (REMARK (NEXT TURN) [CAT remark.lost WHICH])}]"/>

  <flow name="match" locals="SHUFFLER DEALER">
    <action id="begin" do="[IF (OPTIONS clockwise) (TURN_ABOUT)]"/>
    <predicate id="sheet_only" if="[AND REAL_CARDS [EQ (OPTIONS real_cards) 2]]" no="roles"/>
    <subflow id="keep_score" flow="keep_score" next="finish"/>

    <!-- The shuffler's partner cuts, the next player deals, and the shuffler leads. -->
    <action id="roles" do="
      (SET SHUFFLER [IF SHUFFLER (NEXT SHUFFLER) TURN])
      (SET DEALER (NEXT (NEXT (NEXT SHUFFLER))))
      (TOKEN dealer DEALER)"/>
    <action id="collect" do="
      (COLLECT)
      (UPDATE GAME trump '')
      (UPDATE GAME redeal '')
      (FOR TEAM TEAMS (UPDATE TEAM points 0) (UPDATE TEAM tricks 0))
      (GIVE_TURN SHUFFLER)
      (NOTICE label.roles shuffler SHUFFLER cutter (NEXT (NEXT SHUFFLER)) dealer DEALER)
      (EVENT PUBLIC deal_started number [ADD [COUNT (GAME deals)] 1])
      (EVENT PUBLIC shuffles seat SHUFFLER)
      (EVENT PUBLIC cuts seat (NEXT (NEXT SHUFFLER)))
      (EVENT PUBLIC deals seat DEALER)"/>
    <chance id="shuffle" step="cards.shuffle"/>
    <action id="deal" do="(DEAL 10) (GIVE_TURN DEALER)"/>
    <subflow id="receive" flow="receive" no="collect"/>

    <predicate id="dealt_by_hand" if="(DEALER real)" yes="trump"/>
    <action id="turn_up" next="lead" do="
      (SHOW (TOP (DEALER hand)))
      (UPDATE GAME trump ((TOP (DEALER hand)) suit))"/>
    <prompt id="trump" step="cards.name_trump"/>
    <action id="lead" do="
      (NOTICE label.trump suit (GAME trump))
      (EVENT PUBLIC trump seat DEALER suit (GAME trump))
      (GIVE_TURN SHUFFLER)"/>

    <subflow id="trick" flow="trick" no="dropped"/>
    <action id="count" do="
      (UPDATE+ (TEAM_OF TURN) points [TALLY LAST_TRICK])
      (COMMENT [TALLY LAST_TRICK])"/>
    <predicate id="cards_left" step="cards.in_hands" yes="trick"/>
    <action id="score" do="(RECORD OUTCOME)"/>
    <predicate id="dropped" if="(GAME redeal)" yes="collect"/>

    <!-- With real cards even the last deal has its result, which leaves time to mend a misread card or count a pile. -->
    <predicate id="ends_here" if="[AND IS_WON [NOT REAL_CARDS]]" yes="finish"/>
    <prompt id="result" step="everyone" timeout="[IF REAL_CARDS [IF IS_WON 120000 15000] 20000]">
      <aside verb="enter" SIDE="TEAMS" POINTS="[BETWEEN 60 120]" if="(WHO real)" next="ends_here"
             do="(COUNTED SIDE POINTS) (CHANGE [COUNT (GAME deals)] (FIRST_TEAMS SIDE POINTS))"/>
    </prompt>
    <predicate id="won" if="IS_WON" no="roles"/>
    <action id="finish" do="(WIN [BEST TEAM TEAMS (TEAM score)])"/>
  </flow>

  <flow name="play" locals="CARD SUIT TRICK OFFENDER">
    <!-- If the table has lost the thread, the players can score the deal themselves, or drop it. -->
    <prompt id="play" step="trick.play">
      <aside verb="enter" SIDE="TEAMS" POINTS="[BETWEEN 60 120]" if="(WHO real)" next="fail"
             do="(COUNTED SIDE POINTS) (RECORD (FIRST_TEAMS SIDE POINTS))"/>
      <aside verb="redeal" if="(WHO real)" do="(UPDATE GAME redeal 1)" next="fail"/>
    </prompt>
    <predicate id="doubted" if="CARD" no="end"/>
    <action id="doubt" do="(SET OFFENDER TURN)"/>
    <prompt id="renounce" who="AT_THE_TABLE" close="first" default="misread">
      <move verb="misread" do="(SET CARD '')" next="play"/>
      <move verb="forgive" do="(SET CARD '') (UPDATE (OFFENDER hand) lacks 0)" next="play"/>
      <move verb="confirm" next="fail" do="
        (EVENT PUBLIC renounce seat OFFENDER card CARD suit SUIT trick TRICK)
        (RECORD [CAT renounce (OFFENDER team)])"/>
    </prompt>
  </flow>
</game>
