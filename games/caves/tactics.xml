<?xml version="1.0" encoding="UTF-8"?>
<!-- What the strong bot adds to the easy one's wishes, and how it judges where its search has led. -->
<rules>
  <!-- In twentieths of a point of health: what the foes who could reach this square would do to the creature there. -->
  <PERIL arg0="CREATURE" arg1="SQUARE" integer="
    [SUM FOE (FOES CREATURE)
      [IF [LE [DISTANCE FOE SQUARE] [ADD (FOE speed) (FOE range)]]
        [MUL (FOE damage) [MAX 1 [SUB [ADD 21 (FOE bonus)] (CREATURE armour)]]] 0]]"/>

  <!-- The Wyrm need only outlast its hunters, so it fights until it is badly hurt, and then keeps out of their reach. -->
  <CAUTION arg0="CREATURE" arg1="SQUARE" integer="
    (LET HEALTH (CREATURE health))
    [IF [EQ CREATURE WYRM] [DIV [MUL 30 (PERIL CREATURE SQUARE)] [MUL HEALTH HEALTH]]
      [DIV [MUL 3 (PERIL CREATURE SQUARE)] [MUL 2 HEALTH]]]"/>

  <FLANKS arg0="CREATURE" arg1="SQUARE" bool="[ANY FOE (FOES_AROUND CREATURE SQUARE) (FLANKING CREATURE SQUARE FOE)]"/>

  <BESETS_COMMANDER arg0="CREATURE" arg1="FOE" bool="
    (LET CHIEF (CREATURE commander))
    [AND [NE CHIEF CREATURE] (IS_AFOOT CHIEF) [EQ [DISTANCE FOE CHIEF] 1]]"/>

  <!-- What it is worth to be rid of a creature. -->
  <MENACE arg0="CREATURE" integer="
    [ADD [DIV [MUL (CREATURE damage) [ADD 6 (CREATURE bonus)]] 2]
         [MUL 8 (CREATURE mana)]
         [IF KEEPER [IF [EQ CREATURE WYRM] 100 0] [ADD [MUL 10 (CREATURE level)] [IF (CREATURE parent hoard) 5 0]]]]"/>

  <!-- Of so much damage, with so many chances in twenty. A foe at the commander's side comes first. -->
  <TOLL arg0="CREATURE" arg1="FOE" arg2="DAMAGE" arg3="CHANCES" integer="
    [DIV [MUL 4 CHANCES [MIN DAMAGE (FOE health)] [ADD (MENACE FOE) [IF (BESETS_COMMANDER CREATURE FOE) 6 0]]]
         [MUL 20 (FOE health)]]"/>

  <!-- A flank counts twice, since the friend on the far side gains by it too. -->
  <BLOW_TOLL arg0="CREATURE" arg1="FROM" arg2="FOE" integer="
    (TOLL CREATURE FOE (CREATURE damage) [SUB [ADD 21 (FLANKING CREATURE FROM FOE)] (ROLL_NEEDED CREATURE FROM FOE)])"/>

  <SPELL_TOLL arg0="CREATURE" arg1="TARGET" integer="
    [IF [NOT (ARE_FOES CREATURE TARGET)] 20
      [IF [IN BLAZE (CREATURE spells)]
        [SUM FOE [LIST TARGET (FOES_AROUND CREATURE TARGET)] (TOLL CREATURE FOE 3 20)]
        (TOLL CREATURE TARGET 4 20)]]"/>

  <!-- Of going to a square, against staying where it is. -->
  <PRUDENCE arg0="CREATURE" arg1="SQUARE" arg2="RISK" integer="
    [SUB [ADD (CAUTION CREATURE (CREATURE parent)) [IF (CAN_LOOT CREATURE SQUARE) 50 0]]
         (CAUTION CREATURE SQUARE)
         [IF RISK [SUM FOE (LEFT_BEHIND CREATURE SQUARE) (TOLL FOE CREATURE (FOE damage) 10)] 0]]"/>

  <PLAN_TO_ADVANCE arg0="CREATURE" arg1="SQUARE" arg2="RISK" integer="
    [ADD (WISH_TO_ADVANCE CREATURE SQUARE RISK)
         [IF [EQ CREATURE (NEXT_TO_GO (OWNER CREATURE))]
           [ADD (PRUDENCE CREATURE SQUARE RISK)
                [LAST [SORT WORTH [MAP FOE (TARGETS CREATURE SQUARE) (BLOW_TOLL CREATURE SQUARE FOE)] WORTH]]]
           0]]"/>

  <PLAN_TO_ATTACK arg0="CREATURE" arg1="SQUARE" integer="
    [ADD (WISH_TO_ATTACK CREATURE SQUARE) (BLOW_TOLL CREATURE CREATURE [TOP SQUARE])]"/>

  <PLAN_TO_CONJURE arg0="CREATURE" arg1="SQUARE" integer="
    [ADD (WISH_TO_CONJURE CREATURE SQUARE) (SPELL_TOLL CREATURE [TOP SQUARE])]"/>

  <!-- A creature that has yet to act this round is worth a little more. -->
  <MIGHT arg0="CREATURE" integer="
    [ADD [DIV [MUL (MENACE CREATURE) [ADD (CREATURE health_max) [MUL 2 (CREATURE health)]]] (CREATURE health_max)]
         [IF (CREATURE dimmed) 0 8]
         [DIV (CAUTION CREATURE CREATURE) -3]]"/>

  <!-- A point of glory is 25. Might counts for less as time runs out. -->
  <PROSPECTS arg0="PLAYER" integer="
    (LET ROUNDS_LEFT [SUB [ADD (OPTIONS rounds) 1] (GAME round)])
    [ADD [MUL 25 (PLAYER score)]
         [SUM CREATURE (BAND PLAYER)
           [ADD [DIV [MUL (MIGHT CREATURE) [ADD 2 [MIN 5 ROUNDS_LEFT]]] 7]
                [IF (CREATURE parent hoard) [IF [EQ ROUNDS_LEFT 1] 25 12] [SUB 0 (NEARNESS CREATURE (CAVE gold))]]]]]"/>

  <NEARNESS arg0="CREATURE" arg1="PLACES" integer="[FIRST [SORT STEPS [MAP PLACE PLACES [DISTANCE CREATURE PLACE]] STEPS]]"/>

  <!-- With a keeper, the plans above do better than a count of might, so the search looks only for the end of the match. -->
  <ADVANTAGE arg0="PLAYER" integer="
    [IF KEEPER 0 [SUB (PROSPECTS PLAYER) [LAST [SORT WORTH [MAP RIVAL (OTHERS PLAYER) (PROSPECTS RIVAL)] WORTH]]]]"/>

  <WHY_WALK arg0="CREATURE" arg1="SQUARE" string="
    [IF (FLANKS CREATURE SQUARE) hint.flank [IF [AND (SQUARE hoard) [NOT KEEPER]] hint.hoard '']]"/>

  <WHY_ATTACK arg0="CREATURE" arg1="FOE" string="
    [IF [LE (FOE health) (CREATURE damage)] hint.finish
      [IF (BESETS_COMMANDER CREATURE FOE) hint.guard [IF (FLANKING CREATURE CREATURE FOE) hint.flank '']]]"/>
</rules>
