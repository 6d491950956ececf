<?xml version="1.0" encoding="UTF-8"?>
<!-- Racing. The ids of these flows' nodes are stored in journals. -->
<game id="racing" name="Racing" seats="1 4" width="1000" height="700">
  <options>
    <option name="mode" choices="0 1 2"/>
    <option name="rounds" choices="1 3 5" default="3"/>
    <option name="laps" choices="1 3 5" default="3"/>
  </options>

  <include file="models.xml"/>

  <objects>
    <counter name="lap"/>
    <counter name="best" unit="ms"/>
    <counter name="hits"/>

    <body model="car" name="car" seat="0"/>
    <body model="car" name="car" seat="1"/>
    <body model="car" name="car" seat="2"/>
    <body model="car" name="car" seat="3"/>

    <body model="start" x="-60" y="230" angle="-90"/>
    <body model="gate" x="360" y="170" angle="-45"/>
    <body model="gate" x="360" y="-170" angle="45"/>
    <body model="gate" x="-360" y="-170" angle="135"/>
    <body model="gate" x="-370" y="150" angle="-150"/>

    <body model="ramp" x="110" y="-195" angle="90" width="110" depth="140" height="35"/>
    <body model="boxes" x="-80" y="-190" angle="90"/>
    <body model="box" x="-190" y="-10" angle="15" width="60" depth="100" height="50"/>
    <body model="seesaw" x="50" y="0" angle="-90"/>
    <body model="wall" x="130" y="105"/>
    <body model="wall" x="110" y="-95"/>
    <body model="tree" x="245" y="-35"/>
    <body model="tree" x="-120" y="85"/>
    <body model="tree" x="465" y="-310"/>
    <body model="tree" x="-465" y="305"/>
    <body model="lamppost" x="470" y="315"/>
    <body model="lamppost" x="-470" y="-315"/>
    <body model="lamppost" x="245" y="50"/>
  </objects>

  <DUEL bool="[EQ (OPTIONS mode) 1]"/>
  <SANDBOX bool="[EQ (OPTIONS mode) 2]"/>
  <GATES list="[LIST [BODIES start] [BODIES gate]]"/>
  <DRIVER arg0="CAR" object="[SEAT (CAR seat)]"/>

  <!-- After the last comes the first; for a gate that has gone, so does the first. -->
  <GATE_AFTER arg0="GATE" object="[NTH GATES [ADD 1 [MOD [POSITION GATE GATES] [MAX 1 [COUNT GATES]]]]]"/>

  <!-- On the grid the leader starts last. In a duel each car starts at a gate of its own. -->
  <LINE_UP action="
    (WHILE [LT [COUNT GATES] 2] (BUILD gate 0 [SUB [MUL 460 [COUNT GATES]] 230] [SUB 90 [MUL 180 [COUNT GATES]]]))
    (LET PLACE 0)
    (FOR PLAYER [SORT EACH PLAYERS (EACH score)] {
      [IF DUEL
        (RESET (PLAYER car) [NTH GATES [ADD 1 [MOD PLACE [COUNT GATES]]]] 0 [MUL 80 [DIV PLACE [COUNT GATES]]])
        (RESET (PLAYER car) [FIRST GATES] [SUB [MUL 70 [MOD PLACE 2]] 35] [ADD 60 [MUL 85 [DIV PLACE 2]]])]
      (UPDATE (PLAYER car) goal '')
      (SET PLACE [ADD PLACE 1])})
    (RESET [BODIES boxes])
    (NUMBER_GATES)"/>

  <NUMBER_GATES action="(FOR GATE [BODIES gate] (UPDATE GATE label [IF [OR DUEL [EQ GATE [FIRST GATES]]] '' [SUB [POSITION GATE GATES] 1]]))"/>
  <HOLD arg0="STILL" action="(FOR CAR [BODIES car] (UPDATE CAR held STILL))"/>
  <SET_OFF action="(FOR CAR [BODIES car] (UPDATE CAR goal (GATE_AFTER [FIRST GATES])) (UPDATE CAR since CLOCK))"/>

  <!-- A lap whose next gate has gone begins again, at the start line. -->
  <PLACED action="
    (NUMBER_GATES)
    [IF SANDBOX (FOR CAR [BODIES car] [IF [NOT [IN (CAR goal) GATES]] {
      (UPDATE CAR goal [FIRST GATES])
      (UPDATE CAR since -1)}])]"/>

  <!-- New walls rise out of the table, so the cars first go where the walls have openings. -->
  <DRAWN action="(LINE_UP) [IF SANDBOX (SET_OFF)]"/>

  <!-- A car's start follows it from gate to gate, so that is where it is put back. -->
  <ENTER arg0="GATE" arg1="CAR" action="[IF [EQ GATE (CAR goal)] {
    (FOR AXIS 'x y angle' (UPDATE CAR [CAT AXIS] (GATE [CAT AXIS])))
    (UPDATE CAR goal (GATE_AFTER GATE))
    [IF [EQ GATE [FIRST GATES]] (LAP CAR (DRIVER CAR) [SUB CLOCK (CAR since)])]}]"/>

  <!-- A lap that began before the clock did was not a whole one. -->
  <LAP arg0="CAR" arg1="PLAYER" arg2="TIME" action="
    (UPDATE CAR since CLOCK)
    [IF [AND [GT [COUNT GATES] 1] [LE TIME CLOCK] [OR [NOT (PLAYER best)] [LT TIME (PLAYER best)]]] {
      (UPDATE PLAYER best TIME)
      (TEXT PLAYER event.best time_ms TIME)}]
    [IF (GAME racing) [IF [LT (PLAYER lap) (OPTIONS laps)] (UPDATE+ PLAYER lap 1) (FINISH CAR PLAYER)]]"/>

  <FINISH arg0="CAR" arg1="PLAYER" action="
    (UPDATE+ PLAYER score [SUB [COUNT PLAYERS] (GAME finished)])
    (UPDATE+ GAME finished 1)
    (UPDATE CAR done TRUE)
    (UPDATE CAR goal '')
    (SAY PLAYER label.place place (GAME finished) time_ms [SUB CLOCK (GAME began)])
    (TEXT PUBLIC event.finished seat PLAYER place (GAME finished))"/>

  <!-- A bot goes for whoever hit it last. -->
  <SHOT arg0="CAR" arg1="SHOOTER" action="[IF (CAR armed) {
    (UPDATE+ (DRIVER SHOOTER) hits 1)
    (UPDATE CAR goal SHOOTER)}]"/>

  <flow name="match" locals="ROUND">
    <action id="open" do="(SET ROUND 0) (FOR PLAYER PLAYERS (UPDATE PLAYER score 0)) (LINE_UP)"/>
    <predicate id="free_play" if="SANDBOX" yes="roam"/>

    <prompt id="build" who="PLAYERS">
      <move verb="ready"/>
    </prompt>
    <action id="grid" do="
      (SET ROUND [ADD ROUND 1])
      (HUSH)
      (NOTICE [IF DUEL label.round label.race] round ROUND rounds (OPTIONS rounds) laps (OPTIONS laps))
      (UPDATE ARENA locked TRUE)
      (LINE_UP)
      (HOLD TRUE)"/>
    <wait id="countdown" timeout="3000"/>
    <predicate id="armed" if="DUEL" yes="duel"/>
    <subflow id="race" flow="race" next="tally"/>
    <subflow id="duel" flow="duel"/>
    <action id="tally" do="(UPDATE ARENA locked FALSE) (FOR CAR [BODIES car] (UPDATE CAR goal ''))"/>
    <predicate id="again" if="[LT ROUND (OPTIONS rounds)]" yes="build"/>
    <action id="win" do="(WIN [BEST PLAYER PLAYERS (PLAYER score)])"/>

    <action id="roam" do="(SET_OFF)"/>
    <prompt id="sandbox" who="PLAYERS">
      <move verb="finish"/>
      <aside verb="tidy" do="(RESET [BODIES boxes])"/>
      <aside verb="rescue" do="(RESET (WHO car))"/>
    </prompt>
    <action id="leave" do="(WIN PLAYERS)"/>
  </flow>

  <flow name="race">
    <action id="go" do="
      (UPDATE GAME racing TRUE)
      (UPDATE GAME finished 0)
      (UPDATE GAME began CLOCK)
      (FOR PLAYER PLAYERS (UPDATE PLAYER lap 1) (UPDATE (PLAYER car) done FALSE))
      (SET_OFF)
      (HOLD FALSE)"/>
    <wait id="laps" until="(GAME finished)" timeout="300000">
      <aside verb="rescue" do="(RESET (WHO car))"/>
    </wait>
    <wait id="run_in" until="[ALL CAR [BODIES car] (CAR done)]" timeout="30000">
      <aside verb="rescue" do="(RESET (WHO car))"/>
    </wait>
    <action id="flag" do="(UPDATE GAME racing FALSE)"/>
  </flow>

  <flow name="duel">
    <action id="go" do="
      (FOR PLAYER PLAYERS {
        (UPDATE PLAYER hits 0)
        (UPDATE (PLAYER car) armed TRUE)
        [IF [NE PLAYER [NEXT PLAYER]] (UPDATE (PLAYER car) goal ([NEXT PLAYER] car))]})
      (HOLD FALSE)"/>
    <wait id="fight" until="[ANY PLAYER PLAYERS [GE (PLAYER hits) 10]]" timeout="90000">
      <aside verb="rescue" do="(RESET (WHO car))"/>
    </wait>
    <action id="cease" do="
      (FOR CAR [BODIES car] (UPDATE CAR armed FALSE))
      (FOR PLAYER [BEST EACH [WHERE ONE PLAYERS (ONE hits)] (EACH hits)] {
        (UPDATE+ PLAYER score 1)
        (TEXT PUBLIC event.duel_won seat PLAYER)})"/>
  </flow>
</game>
