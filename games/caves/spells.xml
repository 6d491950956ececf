<?xml version="1.0" encoding="UTF-8"?>
<!-- The spells. Each is a chain of signs, and no chain begins another. Its `effect` knows the caster as TURN. -->
<rules>
  <objects>
    <gesture name="zigzag" path="10 10 90 10 10 90 90 90"/>
    <gesture name="ring" path="50 5 27 11 11 27 5 50 11 73 27 89 50 95 73 89 89 73 95 50 89 27 73 11 50 5"/>
    <gesture name="peak" path="10 95 50 5 90 95"/>
    <gesture name="loop" path="95 15 70 42 48 66 30 76 14 70 5 50 14 30 30 24 48 34 70 58 95 85"/>

    <!-- A `kindly` spell is cast on a friend. `wish` is what the bot thinks it worth. -->
    <zone name="grimoire" boxed="1">
      <gid201 name="spark" signs="zigzag" wish="30" effect="(HURT VICTIM (STRENGTH 1 20) TURN)"/>
      <gid202 name="mend" signs="ring" kindly="1" heals="1" effect="(HEAL VICTIM (STRENGTH 2 12))"/>
      <gid203 name="ward" signs="peak ring" kindly="1" wish="16" effect="
        (UPDATE VICTIM warded (STRENGTH 2 20))
        (TEXT PUBLIC event.warded creature VICTIM points (VICTIM warded))"/>
      <gid204 name="snare" signs="peak loop" wish="26" effect="
        (UPDATE VICTIM snared (STRENGTH 1 30))
        (TEXT PUBLIC event.snared creature VICTIM points (VICTIM snared))
        (HURT VICTIM (STRENGTH 1 30) TURN)"/>
      <gid205 name="drain" signs="loop peak" wish="30" effect="
        (HEAL TURN (STRENGTH 0 20))
        (HURT VICTIM (STRENGTH 1 20) TURN)"/>
      <gid206 name="blaze" signs="loop zigzag peak" wish="34" effect="
        (FOR FOE [LIST VICTIM (FOES_AROUND TURN VICTIM)] (HURT FOE (STRENGTH 1 30) TURN))"/>
    </zone>
  </objects>

  <!-- So much, and one more for each STEP of how well the signs were drawn, from 0 to 100. -->
  <STRENGTH arg0="LEAST" arg1="STEP" integer="[ADD LEAST [DIV (GAME power) STEP]]"/>

  <!-- A spell carries four squares, needs a line of sight, and never misses. -->
  <CAN_ENCHANT arg0="CASTER" arg1="SPELL" arg2="TARGET" bool="
    [AND [NE CASTER TARGET]
         [NE (SPELL kindly) (ARE_FOES CASTER TARGET)]
         [OR [NOT (SPELL heals)] (WOUNDS TARGET)]
         [LE [DISTANCE CASTER TARGET] 4]
         [SEES CASTER TARGET (CAVE rocks)]]"/>

  <SPELLS_FOR arg0="CASTER" arg1="TARGET" list="[WHERE SPELL (CASTER spells) (CAN_ENCHANT CASTER SPELL TARGET)]"/>
  <SPELL_TARGETS arg0="CASTER" arg1="HOSTILE" list="
    [WHERE TARGET [IF (CASTER mana) AFOOT [LIST]] [AND [EQ HOSTILE (ARE_FOES CASTER TARGET)] (SPELLS_FOR CASTER TARGET)]]"/>

  <flow name="casting" arg0="TARGET" arg1="SPELLS">
    <action id="aim" do="(UPDATE GAME victim TARGET) (UPDATE GAME scroll '') (UPDATE TURN aim TARGET)"/>
    <prompt id="draw_signs">
      <move verb="cast" SPELL="SPELLS" POWER="[GESTURES (SPELL signs)]" worth="(MAGIC_WORTH SPELL TARGET)" do="
        (UPDATE GAME power POWER)
        (TEXT PUBLIC event.cast caster TURN spell SPELL target TARGET power POWER)
        (DO (SPELL effect))"/>
    </prompt>
    <pause id="look" timeout="1000"/>
    <action id="lower" do="(UPDATE TURN aim '')"/>
  </flow>
</rules>
