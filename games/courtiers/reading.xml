<?xml version="1.0" encoding="UTF-8"?>
<!-- How the strong bot reads the others. It goes only by what everyone has heard. -->
<rules>
  <!--
    Since a player's cards last changed: their `claims`, the roles that they have `spurned` when those would have served,
    and the false ones that a challenge has `exposed`. In the whole match: how often they have `doubted` and `trusted`
    a claim, and how often their own was `proved`, or they were `caught`.
  -->
  <REMEMBER arg0="PLAYER" arg1="ROLE" action="
    [IF [NOT [IN ROLE (PLAYER claims)]] (UPDATE PLAYER claims [LIST (PLAYER claims) ROLE])]"/>
  <SPURN arg0="PLAYER" arg1="ROLES" action="(UPDATE PLAYER spurned [DISTINCT [LIST (PLAYER spurned) [ITEMS ROLES]]])"/>
  <FORGET arg0="PLAYER" arg1="ROLES" action="(UPDATE PLAYER claims [WITHOUT (PLAYER claims) ROLES])"/>
  <CLEAR_DOUBTS arg0="PLAYER" action="(UPDATE PLAYER spurned '') (UPDATE PLAYER exposed '')"/>

  <!-- In percent: how readily a player bluffs, and challenges. Each starts at a guess, and follows what they do. -->
  <DECEIT arg0="PLAYER" integer="
    (LET LIES [ADD (PLAYER caught) (BOASTS PLAYER) [ANY ROLE (PLAYER claims) [IN ROLE (PLAYER spurned)]]])
    [DIV [ADD 35 [MUL 100 LIES]] [ADD 1 LIES (PLAYER proved)]]"/>
  <SUSPICION arg0="PLAYER" integer="
    [DIV [ADD 30 [MUL 100 (PLAYER doubted)]] [ADD 1 (PLAYER doubted) (PLAYER trusted)]]"/>

  <PLAUSIBILITY arg0="PLAYER" integer="
    (LET ODDS 1000000)
    (FOR ROLE (PLAYER claims) [IF [NOT (HOLDS PLAYER ROLE)] (SET ODDS [DIV [MUL ODDS (DECEIT PLAYER)] 100])])
    (FOR ROLE (PLAYER spurned) [IF (HOLDS PLAYER ROLE) (SET ODDS [DIV ODDS 4])])
    [IF [ANY ROLE (PLAYER exposed) (HOLDS PLAYER ROLE)] 0 [ADD 1 ODDS]]"/>

  <IS_CLAIMED arg0="PLAYER" arg1="ROLE" bool="[ANY RIVAL (OTHERS PLAYER) [IN ROLE (RIVAL claims)]]"/>

  <!-- The bot bluffs those who let claims pass. It expects the others to keep to their stories and their habits. -->
  <DARES arg0="PLAYER" arg1="ROLE" arg2="BOT" bool="
    [AND [NOT [IN ROLE (PLAYER exposed)]]
         [IF [EQ PLAYER BOT]
           [AND [LE [SUM RIVAL (OTHERS BOT) (SUSPICION RIVAL)] 15]
                [OR [IN ROLE (BOT claims)] [LT [COUNT (BOT claims)] (BOT lives)]]]
           [OR [IN ROLE (PLAYER claims)] [LT [RANDOM 0 99] (DECEIT PLAYER)]]]
         [LT (LOST_COPIES ROLE) 3]]"/>

  <PLAN_AS arg0="ROLE" arg1="GAIN" arg2="BOT" integer="
    [IF (HOLDS TURN ROLE) GAIN [IF (DARES TURN ROLE BOT) [SUB GAIN 15] 0]]"/>

  <RESOLVE arg0="PLAYER" arg1="DEED" arg2="ROLE" arg3="BOT" integer="
    [IF (HOLDS PLAYER ROLE) 100 [IF [OR [AND [EQ DEED assassinate] [EQ (PLAYER lives) 1]] (DARES PLAYER ROLE BOT)] 60 0]]"/>

  <!-- A last life that is about to be poisoned has nothing to lose. -->
  <CALLS arg0="PLAYER" arg1="CLAIMANT" arg2="ROLE" arg3="BOT" bool="
    [OR [EQ (SEEN PLAYER ROLE) 3]
        [IN ROLE (CLAIMANT exposed)]
        [AND [EQ ROLE poisoner] [EQ (PLAYER lives) 1] [EQ [COUNT PLAYERS] 2] [NOT (HOLDS PLAYER physician)]]
        [IF [EQ PLAYER BOT] [GT (DECEIT CLAIMANT) 60]
          [LT [RANDOM 0 99] [ADD (SUSPICION PLAYER) [MUL 40 (BOASTS CLAIMANT)]]]]]"/>

  <BLUFF arg0="PLAYER" arg1="ROLE" string="[IF [OR (PLAYER real) (HOLDS PLAYER ROLE)] '' hint.bluff]"/>
</rules>
