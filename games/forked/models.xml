<?xml version="1.0" encoding="UTF-8"?>
<!-- What Forked! is built from. For a real forklift of another size, change the first model. Its front is towards -y. -->
<objects>
  <arena/>

  <model name="forklift" drive="forklift" real="1" speed="260" friction="30" marker="520" marker_y="35" marker_z="80">
    <solid width="110" depth="136" height="76" z="4" hidden="1"/>
    <solid width="82" depth="126" height="32" z="12" colour="seat" finish="metal" ghost="1"/>
    <solid width="86" depth="44" height="42" y="45" z="30" colour="seat" finish="metal" ghost="1"/>
    <solid width="88" depth="6" height="14" y="67" z="14" finish="stripes" ghost="1"/>
    <solid width="64" depth="18" height="22" y="-50" z="40" colour="seat" finish="metal" ghost="1"/>
    <solid width="44" depth="40" height="8" y="2" z="44" colour="#5a3520" finish="wood" ghost="1"/>
    <solid shape="cone" width="36" height="52" y="2" z="48" colour="#2f6fb5" finish="wood" ghost="1"/>
    <solid shape="sphere" width="25" y="1" z="80" colour="#e8b98c" finish="wood" ghost="1"/>
    <solid shape="sphere" width="28" depth="30" height="19" z="92" colour="#ffd23e" finish="metal" ghost="1"/>
    <solid shape="cylinder" width="26" height="4" y="-32" z="66" colour="#24282c" ghost="1"/>
    <solid shape="cylinder" lies="x" width="15" depth="52" height="52" x="-47" y="-28" colour="#26221f" ghost="1"/>
    <solid shape="cylinder" lies="x" width="15" depth="52" height="52" x="47" y="-28" colour="#26221f" ghost="1"/>
    <solid shape="cylinder" lies="x" width="15" depth="36" height="36" x="-47" y="44" colour="#26221f" ghost="1"/>
    <solid shape="cylinder" lies="x" width="15" depth="36" height="36" x="47" y="44" colour="#26221f" ghost="1"/>
    <solid shape="cylinder" lies="x" width="112" depth="27" height="27" y="-28" z="13" colour="#fbf5e6" finish="metal" ghost="1"/>
    <solid shape="cylinder" lies="x" width="112" depth="18" height="18" y="44" z="9" colour="#fbf5e6" finish="metal" ghost="1"/>
    <solid width="5" depth="5" height="62" x="-35" y="-48" z="60" colour="#33383d" finish="metal" ghost="1"/>
    <solid width="5" depth="5" height="62" x="35" y="-48" z="60" colour="#33383d" finish="metal" ghost="1"/>
    <solid width="5" depth="5" height="52" x="-35" y="28" z="70" colour="#33383d" finish="metal" ghost="1"/>
    <solid width="5" depth="5" height="52" x="35" y="28" z="70" colour="#33383d" finish="metal" ghost="1"/>
    <solid width="7" depth="86" height="5" x="-35" y="-10" z="120" colour="seat" finish="metal" ghost="1"/>
    <solid width="7" depth="86" height="5" x="35" y="-10" z="120" colour="seat" finish="metal" ghost="1"/>
    <solid width="72" depth="7" height="5" y="28" z="120" colour="seat" finish="metal" ghost="1"/>
    <solid width="72" depth="7" height="5" y="-48" z="120" colour="seat" finish="metal" ghost="1"/>
    <solid width="7" depth="7" height="170" x="-26" y="-70" z="4" colour="#33383d" finish="metal" ghost="1"/>
    <solid width="7" depth="7" height="170" x="26" y="-70" z="4" colour="#33383d" finish="metal" ghost="1"/>
    <solid width="59" depth="7" height="6" y="-70" z="174" colour="#33383d" finish="metal" ghost="1"/>
    <solid shape="cylinder" width="11" height="11" y="28" z="125" colour="#ffb03a" finish="lamp" ghost="1"/>
    <!-- A crate whose middle is this high over the forks has been picked up. -->
    <solid width="70" depth="80" height="140" y="-112" z="58" feels="crate"/>
    <part name="forks" real="1" y="-80" joint="slider" axis="z" least="0" most="125" friction="100"
          marker="521" marker_y="40" marker_z="95">
      <solid width="7" depth="56" height="3" x="-8" y="-28" z="2" colour="#c9ced3" finish="metal"/>
      <solid width="7" depth="56" height="3" x="8" y="-28" z="2" colour="#c9ced3" finish="metal"/>
      <solid width="58" depth="6" height="52" y="3" z="2" colour="#4a5157" finish="metal"/>
    </part>
  </model>

  <!-- It stands on four feet, so the forks go in from any side. -->
  <model name="crate" placeable="1" mass="40" friction="75" bounce="10" marker="522" markers="4">
    <solid width="56" height="46" z="10" colour="#d7a562" finish="crate"/>
    <solid width="10" x="-23" y="-23" colour="#a87a42" finish="wood"/>
    <solid width="10" x="23" y="-23" colour="#a87a42" finish="wood"/>
    <solid width="10" x="-23" y="23" colour="#a87a42" finish="wood"/>
    <solid width="10" x="23" y="23" colour="#a87a42" finish="wood"/>
  </model>

  <model name="goal" placeable="1" marker="526" markers="2">
    <solid shape="cylinder" width="12" height="210" x="-105" finish="stripes"/>
    <solid shape="cylinder" width="12" height="210" x="105" finish="stripes"/>
    <solid shape="cylinder" lies="x" width="222" depth="10" height="10" z="205" colour="seat" finish="metal" ghost="1"/>
    <solid width="198" depth="10" height="1" colour="ivory" ghost="1"/>
    <solid width="198" depth="24" height="210" feels="crate"/>
  </model>

  <model name="wall" placeable="1" marker="528" markers="4">
    <solid width="180" depth="24" height="70" colour="#b5573c" finish="brick"/>
    <solid width="184" depth="28" height="4" z="70" colour="#d8cdb8" ghost="1"/>
  </model>
</objects>
