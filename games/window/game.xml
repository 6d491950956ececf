<?xml version="1.0" encoding="UTF-8"?>
<!-- Window. The ids of this flow's nodes are stored in journals. -->
<game id="window" name="Window" seats="1 4" width="900" height="800">
  <options>
    <option name="rounds" choices="1 3 6" default="3"/>
  </options>

  <include file="models.xml"/>

  <objects>
    <body model="sight" name="sight" seat="0" x="-120" y="100" z="85"/>
    <body model="sight" name="sight" seat="1" x="-40" y="100" z="85"/>
    <body model="sight" name="sight" seat="2" x="40" y="100" z="85"/>
    <body model="sight" name="sight" seat="3" x="120" y="100" z="85"/>

    <body model="room"/>
    <body model="waves"/>
    <body model="front" y="100"/>
    <body model="bulbs" y="100"/>
    <body model="awning" y="100"/>
    <body model="post" x="-112" y="210"/>
    <body model="post" x="112" y="210"/>
  </objects>

  <TARGETS list="[BODIES 'tin duck star apple']"/>
  <STANDING list="[WHERE TARGET TARGETS [NOT (TARGET down)]]"/>

  <!-- The shelves are numbered from 0, the lowest. From the middle, what hangs at 73 hundredths of a target's way
       from the pane's middle hides it. -->
  <LEVEL arg0="SHELF" integer="[ADD 90 [MUL 115 SHELF]]"/>
  <STAND arg0="MODEL" arg1="X" arg2="SHELF" action="(BUILD MODEL X -160 0 (LEVEL SHELF))"/>
  <HANG arg0="MODEL" arg1="X" arg2="SHELF" action="(BUILD MODEL [DIV [MUL 73 X] 100] 70 0 [ADD 147 [MUL 84 SHELF]])"/>

  <!-- Lean to the side. -->
  <PILLARS action="
    (FOR X [LIST -164 0 164] {
      (BUILD pillar [DIV [MUL 73 X] 100] 70)
      (LET BARE [RANDOM 0 2])
      (FOR SHELF [WITHOUT [RANGE 0 2] BARE] (STAND star X SHELF))})
    (FOR X [LIST -82 82] (STAND duck X [RANDOM 1 2]) (STAND tin X 0))"/>

  <!-- Rise, or duck. -->
  <BOARDS action="
    (LET SIDE [PICK [LIST -1 1]])
    (FOR SHELF [RANGE 0 2] {
      (HANG board [MUL SIDE 130] SHELF)
      (FOR X [LIST 85 175] (STAND star [MUL SIDE X] SHELF))
      (STAND [IF [EQ SHELF 1] tin duck] [MUL SIDE -95] SHELF)
      (SET SIDE [SUB 0 SIDE])})"/>

  <!-- Any way will do, and some drums hide nothing. -->
  <DRUMS action="
    (FOR SHELF [RANGE 0 2] {
      (LET PLACES [IF [EQ SHELF 1] [LIST -200 0 200] [LIST -100 100]])
      (LET BARE [IF [EQ SHELF 1] [PICK PLACES] 1])
      (FOR X PLACES (HANG drum X SHELF) [IF [NE X BARE] (STAND star X SHELF)])})
    (FOR X [LIST -100 100] (STAND duck X 1))
    (FOR X [LIST -19 19] (STAND tin X 0))
    (BUILD tin 0 -160 0 [ADD (LEVEL 0) 46])"/>

  <SET_UP arg0="ROUND" action="
    (CLEAR [LIST TARGETS [BODIES 'pillar board drum']])
    [IF [EQ [MOD ROUND 3] 1] (PILLARS) [IF [EQ [MOD ROUND 3] 2] (BOARDS) (DRUMS)]]
    (FOR X [LIST -112 112] (BUILD apple X 210 0 109))"/>

  <ARM arg0="ARMED" action="(FOR SIGHT [BODIES sight] (UPDATE SIGHT armed ARMED) (UPDATE SIGHT goal '')) (UPDATE GAME by '')"/>

  <!-- Each bot goes for one target until it is down. -->
  <CHOOSE action="(FOR SIGHT [BODIES sight] [IF [NOT [IN (SIGHT goal) STANDING]] (UPDATE SIGHT goal [PICK STANDING])])"/>

  <KNOCK arg0="TARGET" arg1="PLAYER" action="[IF [AND PLAYER [IN TARGET STANDING]] {
    (LET POINTS [IF [EQ (TARGET model) star] 3 1])
    (UPDATE TARGET down TRUE)
    (UPDATE+ PLAYER score POINTS)
    (TEXT PUBLIC [CAT 'event.' (TARGET model)] seat PLAYER points POINTS)
    (CHOOSE)}]"/>

  <SHOT arg0="TARGET" arg1="SIGHT" action="[IF (SIGHT armed) {
    (UPDATE GAME by [SEAT (SIGHT seat)])
    (PUSH TARGET 0 -160 260)
    (KNOCK TARGET (GAME by))}]"/>

  <!-- What one target takes down with it goes to whoever hit last. -->
  <ENTER arg0="ROOM" arg1="TARGET" action="(KNOCK TARGET (GAME by))"/>

  <flow name="match" locals="ROUND">
    <action id="open" do="(SET ROUND 1) (FOR PLAYER PLAYERS (UPDATE PLAYER score 0)) (UPDATE ARENA locked TRUE) (SET_UP 1)"/>
    <prompt id="look" who="PLAYERS">
      <move verb="ready"/>
    </prompt>
    <action id="announce" do="(NOTICE [CAT 'label.round_' [MOD ROUND 3]] round ROUND rounds (OPTIONS rounds))"/>
    <wait id="countdown" timeout="3000"/>
    <action id="go" do="(ARM TRUE) (CHOOSE) (UPDATE GAME began CLOCK)"/>
    <wait id="shooting" until="[EMPTY STANDING]" timeout="40000"/>
    <action id="whistle" do="
      (LET BONUS [DIV [SUB [ADD (GAME began) 40000] CLOCK] 8000])
      [IF [AND [EMPTY STANDING] [GT BONUS 0]] {
        (UPDATE+ (GAME by) score BONUS)
        (TEXT PUBLIC event.cleared seat (GAME by) points BONUS)}]
      (ARM FALSE)"/>
    <wait id="settling" timeout="1000"/>
    <predicate id="again" if="[LT ROUND (OPTIONS rounds)]" no="win"/>
    <action id="next" do="(SET ROUND [ADD ROUND 1]) (SET_UP ROUND)" next="announce"/>
    <action id="win" do="(NOTICE) (WIN [BEST PLAYER PLAYERS (PLAYER score)])"/>
  </flow>
</game>
