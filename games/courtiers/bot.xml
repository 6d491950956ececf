<?xml version="1.0" encoding="UTF-8"?>
<!-- The easy bot: what each move is worth to it. Letting a claim or a deed pass is worth 50. -->
<rules>
  <COPIES arg0="CARDS" arg1="ROLE" integer="[SUM CARD CARDS [EQ (CARD card) ROLE]]"/>
  <LOST_COPIES arg0="ROLE" integer="[SUM PLAYER SEATS (COPIES (PLAYER lost) ROLE)]"/>
  <SEEN arg0="PLAYER" arg1="ROLE" integer="[ADD (COPIES (PLAYER hand) ROLE) (LOST_COPIES ROLE)]"/>
  <BOASTS arg0="PLAYER" integer="[MAX 0 [SUB [COUNT (PLAYER claims)] (PLAYER lives)]]"/>

  <WISH arg0="GAIN" integer="[ADD GAIN [RANDOM 0 12]]"/>

  <!-- It bluffs now and then, more readily if it has told the same story before, and never with a spent role. -->
  <WISH_AS arg0="ROLE" arg1="GAIN" integer="
    (LET DARING [IF [IN ROLE (TURN claims)] 60 [MUL 7 (TURN lives)]])
    [IF [OR (HOLDS TURN ROLE) [AND [LT [RANDOM 0 99] DARING] [LT (LOST_COPIES ROLE) 3]]] (WISH GAIN) 0]"/>

  <THREAT arg0="RIVAL" integer="[ADD (RIVAL coins) [MUL 4 (RIVAL lives)]]"/>
  <LOOT arg0="RIVAL" integer="
    [IF [OR [IN cutpurse (RIVAL claims)] [IN envoy (RIVAL claims)]] 0 [MUL 22 [MIN 2 (RIVAL coins)]]]"/>
  <EXPOSURE arg0="RIVAL" integer="[IF [IN physician (RIVAL claims)] 0 [ADD 55 (THREAT RIVAL)]]"/>

  <!-- It parts first with a role that it has twice, and then with the least useful. -->
  <SPARENESS arg0="CARD" integer="
    [ADD [MUL 10 (COPIES (CARD parent) (CARD card))]
         [POSITION (CARD card) 'treasurer poisoner cutpurse physician envoy']]"/>

  <!-- Sure of a bluff when it can see all three copies; otherwise warier of a player who has claimed much. -->
  <DOUBT arg0="PLAYER" arg1="CLAIMANT" arg2="ROLE" integer="
    (LET KNOWN (SEEN PLAYER ROLE))
    [IF [EQ KNOWN 3] 100 [RANDOM 0 [ADD 50 [MUL KNOWN KNOWN 6] [MUL (BOASTS CLAIMANT) 25] [MUL 2 (PLAYER lives)]]]]"/>

  <!-- With one life left, a false physician is its only hope. -->
  <NERVE arg0="PLAYER" arg1="DEED" arg2="ROLE" integer="
    [IF [OR (HOLDS PLAYER ROLE) [AND [EQ DEED assassinate] [EQ (PLAYER lives) 1]]] 100 [RANDOM 0 55]]"/>
</rules>
