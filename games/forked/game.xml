<?xml version="1.0" encoding="UTF-8"?>
<!-- Forked! The ids of this flow's nodes are stored in journals. -->
<game id="forked" name="Forked!" seats="1 2" width="1000" height="700">
  <options>
    <option name="mode" choices="0 1 2"/>
    <option name="rounds" choices="1 3 5" default="3"/>
  </options>

  <include file="models.xml"/>

  <objects>
    <counter name="best" unit="ms"/>

    <!-- The first seat's forklift can be a real one. -->
    <body model="forklift" name="forklift" seat="0" x="-350" y="240" marker="520"/>
    <body model="forklift" name="forklift" seat="1" x="350" y="-240" angle="180"/>
    <body model="crate" name="load" each="seat" x="-290" y="-50" angle="-12"/>
    <body model="goal" name="posts" each="seat" x="-220" y="-250" angle="-15"/>
  </objects>

  <FOOTBALL bool="[EQ (OPTIONS mode) 0]"/>
  <SANDBOX bool="[EQ (OPTIONS mode) 2]"/>

  <!-- It stands between the two courses, and is for knocking down. -->
  <BUILD_WALL action="
    (FOR ROW [RANGE 0 4]
      (FOR COLUMN [RANGE 0 2] (BUILD crate 0 [SUB [MUL 58 COLUMN] 58] 0 [MUL 56 ROW])))"/>

  <!-- Whoever has lost their crate or their posts gets new ones. -->
  <SET_OUT arg0="PLAYER" action="
    (LET SIDE [SUB 1 [MUL 2 (PLAYER seat)]])
    [IF [NOT (PLAYER load)] (GIVE PLAYER load (BUILD crate [MUL SIDE -290] [MUL SIDE -50]))]
    [IF [NOT (PLAYER posts)] (GIVE PLAYER posts (BUILD goal [MUL SIDE -220] [MUL SIDE -250]))]
    (UPDATE (PLAYER forklift) cargo (PLAYER load))
    (UPDATE (PLAYER forklift) goal [IF FOOTBALL (PLAYER posts) ''])
    (UPDATE (PLAYER load) lifted FALSE)
    (UPDATE PLAYER done FALSE)"/>

  <GIVE arg0="PLAYER" arg1="NAME" arg2="BODY" action="(UPDATE BODY seat (PLAYER seat)) (UPDATE BODY name NAME)"/>
  <HOLD arg0="STILL" action="(FOR FORKLIFT [BODIES forklift] (UPDATE FORKLIFT held STILL))"/>

  <ENTER arg0="ZONE" arg1="CRATE" action="
    (FOR PLAYER PLAYERS [IF [AND (GAME timing) [EQ CRATE ((PLAYER forklift) cargo)]] {
      [IF [EQ ZONE (PLAYER forklift)] {
        (UPDATE CRATE lifted TRUE)
        [IF [NOT FOOTBALL] (FINISH PLAYER)]}]
      [IF [AND FOOTBALL [EQ ZONE (PLAYER posts)]] [IF (CRATE lifted) (FINISH PLAYER) (TEXT PLAYER event.lift_first)]]}])"/>

  <FINISH arg0="PLAYER" action="
    (LET TIME [SUB CLOCK (GAME began)])
    [IF [NOT (GAME taken)] (UPDATE+ PLAYER score 1)]
    (UPDATE GAME taken TRUE)
    [IF [OR [NOT (PLAYER best)] [LT TIME (PLAYER best)]] (UPDATE PLAYER best TIME)]
    (UPDATE PLAYER done TRUE)
    (REST (PLAYER forklift))
    (SAY PLAYER label.time time_ms TIME)
    (TEXT PUBLIC [IF FOOTBALL event.goal event.picked_up] seat PLAYER time_ms TIME)"/>

  <REST arg0="FORKLIFT" action="(UPDATE FORKLIFT cargo '') (UPDATE FORKLIFT goal '')"/>

  <flow name="match" locals="ROUND">
    <action id="open" do="(SET ROUND 0) (FOR PLAYER PLAYERS (UPDATE PLAYER score 0)) (BUILD_WALL)"/>
    <predicate id="free_play" if="SANDBOX" yes="sandbox"/>

    <prompt id="build" who="PLAYERS">
      <move verb="ready"/>
    </prompt>
    <action id="set_out" do="
      (SET ROUND [ADD ROUND 1])
      (HUSH)
      (NOTICE [IF FOOTBALL label.football label.pick_up] round ROUND rounds (OPTIONS rounds))
      (UPDATE ARENA locked TRUE)
      (FOR PLAYER PLAYERS (SET_OUT PLAYER))
      (RESET [BODIES 'forklift crate'])
      (HOLD TRUE)"/>
    <wait id="countdown" timeout="3000"/>
    <action id="go" do="(UPDATE GAME timing TRUE) (UPDATE GAME taken FALSE) (UPDATE GAME began CLOCK) (HOLD FALSE)"/>
    <wait id="task" until="[ALL PLAYER PLAYERS (PLAYER done)]" timeout="120000">
      <aside verb="give_up" if="[NOT (WHO done)]" do="(UPDATE WHO done TRUE) (REST (WHO forklift))"/>
    </wait>
    <action id="whistle" do="
      (UPDATE GAME timing FALSE)
      (UPDATE ARENA locked FALSE)
      (FOR FORKLIFT [BODIES forklift] (REST FORKLIFT))"/>
    <predicate id="again" if="[LT ROUND (OPTIONS rounds)]" yes="build"/>
    <action id="win" do="(WIN [BEST PLAYER PLAYERS (PLAYER score)])"/>

    <prompt id="sandbox" who="PLAYERS">
      <move verb="finish"/>
      <aside verb="tidy" do="(RESET [BODIES 'forklift crate'])"/>
    </prompt>
    <action id="leave" do="(WIN PLAYERS)"/>
  </flow>
</game>
