<?xml version="1.0" encoding="UTF-8"?>
<!--
  The items. Each carries its own code, which knows the creature that holds it as TURN:
    use, unuse         as it is put on, drunk or read, and as another takes its `slot`
    on_hit, on_struck  when its wearer hits, or is hit from close by
  A potion that `needs` something is only for a creature that has that need. `price` is its worth to the bot.
-->
<rules>
  <objects>
    <zone name="stock" facing="down" boxed="1"/>
    <zone name="used" facing="up" boxed="1"/>
    <deck back="back.svg">
      <face name="sabre" art="sabre.svg" slot="weapon" price="2"
            use="(BOOST damage 1) (BOOST swung 1)" unuse="(BOOST damage -1) (BOOST swung -1)"/>
      <face name="maul" art="maul.svg" slot="weapon" price="2"
            use="(BOOST damage 3) (BOOST bonus -2)" unuse="(BOOST damage -3) (BOOST bonus 2)"/>
      <face name="dirk" art="dirk.svg" slot="weapon" price="2" use="(BOOST bonus 3)" unuse="(BOOST bonus -3)"/>
      <face name="sling" art="sling.svg" slot="weapon" price="2" use="(BOOST range 2)" unuse="(BOOST range -2)"/>
      <face name="fang" art="fang.svg" slot="weapon" price="3" on_hit="(HEAL TURN 2)"/>

      <face name="mail" art="mail.svg" slot="garb" price="2"
            use="(BOOST armour 3) (BOOST speed -1)" unuse="(BOOST armour -3) (BOOST speed 1)"/>
      <face name="buckler" art="buckler.svg" slot="garb" price="2" use="(BOOST armour 2)" unuse="(BOOST armour -2)"/>
      <face name="cloak" art="cloak.svg" slot="garb" price="2"
            use="(BOOST armour 1) (BOOST speed 1)" unuse="(BOOST armour -1) (BOOST speed -1)"/>
      <face name="thorns" art="thorns.svg" slot="garb" price="2" on_struck="(HURT TURN 2 VICTIM)"/>

      <face name="boots" art="boots.svg" slot="charm" price="1" use="(BOOST speed 2)" unuse="(BOOST speed -2)"/>
      <face name="amulet" art="amulet.svg" slot="charm" price="2"
            use="(BOOST health_max 4) (SET_HEALTH TURN [ADD (TURN health) 4])"
            unuse="(BOOST health_max -4) (SET_HEALTH TURN (TURN health))"/>
      <face name="horn" art="horn.svg" slot="charm" price="1"
            use="(BOOST nerve 8) (BOOST bonus 1)" unuse="(BOOST nerve -8) (BOOST bonus -1)"/>

      <face name="balm" art="balm.svg" price="2" needs="health" use="(HEAL TURN 6)"/>
      <face name="haste" art="haste.svg" price="3" needs="rest" use="(UPDATE TURN dimmed 0)"/>
      <face name="fury" art="fury.svg" price="2" use="(BOOST damage 2) (BOOST armour -2)"/>
      <face name="moonwater" art="moonwater.svg" price="1" needs="magic" use="(BOOST mana 2)"/>

      <face name="spark_scroll" art="spark_scroll.svg" price="2" spell="gid201" use="(READ SELF)"/>
      <face name="ward_scroll" art="ward_scroll.svg" price="1" spell="gid203" use="(READ SELF)"/>
      <face name="snare_scroll" art="snare_scroll.svg" price="2" spell="gid204" use="(READ SELF)"/>
      <face name="blaze_scroll" art="blaze_scroll.svg" price="3" spell="gid206" use="(READ SELF)"/>
    </deck>
  </objects>

  <BOOST arg0="NUMBER" arg1="BY" action="(UPDATE+ TURN NUMBER BY)"/>
  <READ arg0="SCROLL" action="(UPDATE GAME scroll (SCROLL spell))"/>

  <READERS arg0="PLAYER" arg1="SCROLL" arg2="TARGET" list="
    [WHERE CREATURE (BAND PLAYER) (CAN_ENCHANT CREATURE (SCROLL spell) TARGET)]"/>

  <HAS_NEED arg0="CREATURE" arg1="NEED" bool="
    [IF [EQ NEED health] (WOUNDS CREATURE) [IF [EQ NEED rest] (CREATURE dimmed) (CREATURE spells)]]"/>

  <!-- The creatures on which a card can be played: a scroll's targets, or else those of the player's that it would serve. -->
  <USERS arg0="PLAYER" arg1="CARD" list="
    [IF (CARD spell)
      [WHERE TARGET AFOOT (READERS PLAYER CARD TARGET)]
      [WHERE CREATURE (BAND PLAYER) [OR [NOT (CARD needs)] (HAS_NEED CREATURE (CARD needs))]]]"/>

  <!-- The nearest who can reads a scroll. Whatever was worn in an item's slot is thrown away. -->
  <USE arg0="PLAYER" arg1="CARD" arg2="TARGET" action="
    (PUT CARD USED)
    (GIVE_TURN [IF (CARD spell) [FIRST [SORT READER (READERS PLAYER CARD TARGET) [DISTANCE READER TARGET]]] TARGET])
    (TEXT PUBLIC [IF (CARD slot) event.wears [IF (CARD spell) event.reads event.drinks]] creature TURN card (CARD card))
    [IF (CARD slot) {
      (DO (TURN (CARD slot) unuse))
      (UPDATE TURN (CARD slot) CARD)}]
    (DO (CARD use))"/>
</rules>
